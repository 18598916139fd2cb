import { useEffect, useRef, type ReactNode } from 'react';
import type { Prediction } from '../../learning/answers.ts';
import type { Mark } from '../../learning/marking.ts';
import { nameOf } from '../../language/names.ts';
import type { Question } from '../../scenario/quiz.ts';
import { RichWithTerms } from '../glossary/RichWithTerms.tsx';
import { authored } from '../../language/rich.ts';
import { useWords } from '../words/words.ts';

interface FeedbackProps {
  question: Question;
  prediction: Prediction | null;
  mark: Mark;
  /** What to say about this very answer, before the question's own explanation. */
  advice?: string | null;
  children?: ReactNode;
}

export function Feedback({ question, prediction, mark, advice, children }: FeedbackProps): ReactNode {
  const w = useWords();
  const say = w.course.quiz;
  const { right, option } = mark;
  const callout = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    // A mark that comes back with the page must not pull the reader away from where they are.
    const holder = callout.current?.closest('.question');
    if (!holder || holder.matches(':focus-within, :hover'))
      callout.current?.scrollIntoView({ block: 'nearest' });
  }, []);
  // Where another try is the point, the explanation would spoil it.
  const withheld = !right && (question.kind === 'goal' || question.kind === 'choice');
  const texts = [advice ?? option?.why ?? null, withheld ? null : question.why].flatMap((text) =>
    text === null ? [] : [authored(w.text(text))],
  );
  const answer = prediction && !right ? [say.answerIs(nameOf(prediction.answer, w))] : [];
  return (
    <p ref={callout} className={`callout feedback tone-${right ? 'good' : 'bad'}`}>
      <strong>{right ? say.right : say.wrong}</strong>{' '}
      <RichWithTerms>{w.outcomes.sentences([...answer, ...texts])}</RichWithTerms>
      {children}
    </p>
  );
}
