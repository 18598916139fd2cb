import type { ReactNode } from 'react';
import { catalogEntry } from '../../scenario/catalog.ts';
import { placeOnPath } from '../../scenario/lesson.ts';
import type { Question } from '../../scenario/quiz.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { startLink } from '../lesson/links.ts';
import { NextLesson } from '../lesson/NextLesson.tsx';
import { useWords } from '../words/words.ts';
import { QuestionCard } from './QuestionCard.tsx';
import { QuizPage } from './QuizPage.tsx';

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
