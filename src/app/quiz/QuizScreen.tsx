import { useEffect, type ReactNode } from 'react';
import { catalogEntry } from '../../scenario/catalog.ts';
import { placeOnPath } from '../../scenario/lesson.ts';
import type { Question } from '../../scenario/quiz.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { HandedInNote } from '../home/FreshStart.tsx';
import { HandIn } from '../home/HandIn.tsx';
import { startLink } from '../lesson/links.ts';
import { NextLesson } from '../lesson/NextLesson.tsx';
import { HOME } from '../routing/route.ts';
import { SafariNote } from '../ui/SafariNote.tsx';
import { useWords } from '../words/words.ts';
import { QuestionCard } from './QuestionCard.tsx';
import './quiz.css';

export default function QuizScreen({ scenario }: { scenario: Scenario }): ReactNode {
  const w = useWords();
  const say = w.course.quiz;
  // The player has asked these already, so they come after the questions that are new.
  const metOnTheWay = scenario.quiz.filter(
    ({ kind, variant }) => kind === 'predict' && placeOnPath(scenario.lesson, variant),
  );
  const cards = (questions: readonly Question[]): ReactNode => (
    <ol>
      {questions.map((question) => (
        <QuestionCard key={question.id} scenario={scenario} question={question} />
      ))}
    </ol>
  );
  return (
    <QuizPage
      title={say.title(w.text(scenario.title))}
      intro={scenario.quiz.length > 0 ? say.intro : say.none}
      next={<NextLesson after={scenario} />}
    >
      <a className="button" href={startLink(catalogEntry(scenario))}>
        {scenario.lab ? w.lesson.toLab : scenario.lesson ? say.toLesson : say.toPlayer}
      </a>
      <h2 className="visually-hidden">{w.course.check}</h2>
      {cards(scenario.quiz.filter((question) => !metOnTheWay.includes(question)))}
      {metOnTheWay.length > 0 && (
        <>
          <header className="met-on-the-way">
            <h2>{say.metOnTheWay}</h2>
            <p className="muted">{say.metOnTheWayHint}</p>
          </header>
          {cards(metOnTheWay)}
        </>
      )}
    </QuizPage>
  );
}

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
  useEffect(() => {
    document.title = `${title} · Turnlab`;
    scrollTo(0, 0);
  }, [title]);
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
