import { useState, type ReactNode } from 'react';
import type { Prediction } from '../../learning/answers.ts';
import { withAnswer } from '../../learning/progress.ts';
import { changeProgress } from '../progress.ts';
import { askOf, type Outcome } from '../quiz/answering.ts';
import { Feedback } from '../quiz/Feedback.tsx';
import { PredictionOptions } from '../quiz/PredictionOptions.tsx';
import { Badge } from '../ui/Badge.tsx';
import { Rich } from '../ui/Rich.tsx';
import { useWords } from '../words/words.ts';
import { head } from './cursor.ts';
import { isUnanswered, type Posed } from './predictions.ts';
import { useScene } from './scene.ts';
import { usePlayer } from './store.ts';

interface PredictionCardProps {
  posed: Posed;
  prediction: Prediction;
  /** What is shown instead, if it had been answered before the cursor came here. */
  children: ReactNode;
}

export function PredictionCard({ posed, prediction, children }: PredictionCardProps): ReactNode {
  const w = useWords();
  const say = w.course.quiz;
  const { scenario } = useScene();
  const { question } = posed;
  const [open] = useState(() => isUnanswered(scenario, posed));
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const decided = usePlayer(({ anchors }) => anchors[prediction.decided.seq] ?? '');
  if (!open) return children;

  const onAnswer = (given: Outcome): void => {
    setOutcome(given);
    changeProgress((progress) =>
      withAnswer(progress, scenario, question.id, {
        right: given.right,
        chose: given.chose ?? null,
        at: Date.now(),
      }),
    );
  };
  return (
    <div className="moment prediction">
      <header>
        <Badge tone="info" text={say.kinds.predict} />
        <h2>
          <Rich>{askOf(question, prediction, w)}</Rich>
        </h2>
      </header>
      <PredictionOptions prediction={prediction} outcome={outcome} onAnswer={onAnswer} />
      <div aria-live="polite">
        {outcome ? (
          <Feedback question={question} prediction={prediction} outcome={outcome}>
            <button className="event-link" onClick={() => head({ to: 'anchor', at: decided })}>
              {say.goOn}
            </button>
          </Feedback>
        ) : (
          <p className="hint">{say.skipHint}</p>
        )}
      </div>
    </div>
  );
}
