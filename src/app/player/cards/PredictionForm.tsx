import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Prediction } from '../../../learning/answers.ts';
import type { Mark } from '../../../learning/marking.ts';
import { askOf, recordAnswer } from '../../quiz/answering.ts';
import { Feedback } from '../../quiz/Feedback.tsx';
import { PredictionOptions } from '../../quiz/PredictionOptions.tsx';
import { Badge } from '../../ui/Badge.tsx';
import { Rich } from '../../ui/Rich.tsx';
import { useWords } from '../../words/words.ts';
import { head } from '../state/cursor.ts';
import type { Posed } from '../state/predictions.ts';
import { useScene } from '../state/scene.ts';
import { usePlayer } from '../state/store.ts';

export function PredictionForm({ posed, prediction }: { posed: Posed; prediction: Prediction }): ReactNode {
  const w = useWords();
  const say = w.course.quiz;
  const { scenario } = useScene();
  const { question } = posed;
  const [mark, setMark] = useState<Mark | null>(null);
  const decided = usePlayer(({ anchors }) => anchors[prediction.decided.seq] ?? '');
  // The form may arrive after the card has been scrolled to, and it is taller than what it replaces.
  const form = useRef<HTMLDivElement>(null);
  useEffect(() => {
    form.current?.scrollIntoView({ block: 'nearest' });
  }, []);

  const choose = (chose: string): void => {
    const earned = { right: chose === prediction.answer, chose };
    setMark(earned);
    recordAnswer(scenario, question, earned);
  };
  return (
    <div ref={form} className="moment prediction">
      <header>
        <Badge tone="info" text={say.kinds.predict} />
        <h2>
          <Rich>{askOf(question, prediction, w)}</Rich>
        </h2>
      </header>
      <PredictionOptions prediction={prediction} mark={mark} onChoose={choose} />
      <div aria-live="polite">
        {mark ? (
          <Feedback question={question} prediction={prediction} mark={mark}>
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
