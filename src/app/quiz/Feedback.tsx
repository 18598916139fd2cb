import { useEffect, useRef, type ReactNode } from 'react';
import type { Prediction } from '../../learning/answers.ts';
import type { Question } from '../../scenario/quiz.ts';
import { RichWithTerms } from '../glossary/RichWithTerms.tsx';
import { authored } from '../words/rich.ts';
import { nameOf } from '../../learning/terms/names.ts';
import { useWords } from '../words/words.ts';
import type { Outcome } from './answering.ts';

interface FeedbackProps {
  question: Question;
  prediction: Prediction | null;
  outcome: Outcome;
  children: ReactNode;
}

export function Feedback({
  question,
  prediction,
  outcome: { right, because },
  children,
}: FeedbackProps): ReactNode {
  const w = useWords();
  const say = w.course.quiz;
  const callout = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    callout.current?.scrollIntoView({ block: 'nearest' });
  }, [right, because]);
  // Where another try is the point, the explanation would spoil it.
  const withheld = !right && (question.kind === 'goal' || question.kind === 'choice');
  const texts = [because ?? null, withheld ? null : question.why].flatMap((text) =>
    text === null ? [] : [authored(w.text(text))],
  );
  const answer = prediction && !right ? [say.answerIs(nameOf(prediction.answer, w.terms))] : [];
  return (
    <p ref={callout} className={`callout feedback tone-${right ? 'good' : 'bad'}`}>
      <strong>{right ? say.right : say.wrong}</strong>{' '}
      <RichWithTerms>{w.outcomes.sentences([...answer, ...texts])}</RichWithTerms>
      {children}
    </p>
  );
}
