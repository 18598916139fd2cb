import type { ReactNode } from 'react';
import { HandedInNote } from '../progress/FreshStart.tsx';
import { HandIn } from '../progress/HandIn.tsx';
import { HOME } from '../routing/route.ts';
import { useScrollToTop } from '../ui/new-page.ts';
import { SafariNote } from '../ui/SafariNote.tsx';
import { useTitle } from '../ui/useTitle.ts';
import { useWords } from '../words/words.ts';
import './quiz.css';

/** The frame of a self-check and of the review. */
export function QuizPage({
  title,
  intro,
  next,
  children,
}: {
  title: string;
  intro: string;
  next?: ReactNode;
  children: ReactNode;
}): ReactNode {
  const { toCourse } = useWords().course.quiz;
  useTitle(title);
  useScrollToTop(title);
  return (
    <div className="quiz">
      <header>
        <h1>{title}</h1>
        <p className="muted">{intro}</p>
      </header>
      <HandedInNote />
      {children}
      <SafariNote />
      <div className="row">
        {next}
        <a className="button" href={HOME}>
          {toCourse}
        </a>
        <HandIn />
      </div>
    </div>
  );
}
