import { useState, type ReactNode } from 'react';
import { missedIn } from '../../learning/progress.ts';
import { useProgress } from '../progress.ts';
import { fetchCatalog } from '../scenarios.ts';
import { Problem } from '../ui/Problem.tsx';
import { useFetched } from '../ui/useFetched.ts';
import { WithScenario } from '../WithScenario.tsx';
import { useWords } from '../words/words.ts';
import { QuestionCard } from './QuestionCard.tsx';
import { QuizPage } from './QuizScreen.tsx';

export default function ReviewScreen(): ReactNode {
  const w = useWords();
  const say = w.course.quiz;
  const [catalog, retry] = useFetched(fetchCatalog);
  // As it stood on arrival, so that a question does not vanish the moment it is answered.
  const [progress] = useState(() => useProgress.getState().progress);
  if (!catalog) return <p className="loading">{w.page.problems.loading}</p>;
  if (catalog.kind !== 'found') return <Problem message={w.page.problems.download} onRetry={retry} />;

  const lessons = catalog.value
    .map((entry) => ({ id: entry.id, missed: missedIn(progress, entry) }))
    .filter(({ missed }) => missed.length > 0);
  return (
    <QuizPage title={say.reviewTitle} intro={lessons.length > 0 ? say.intro : say.reviewNone}>
      {lessons.map(({ id, missed }) => (
        <WithScenario key={id} id={id}>
          {(scenario) => (
            <>
              <h2>{w.text(scenario.title)}</h2>
              <ol>
                {scenario.quiz.map(
                  (question) =>
                    missed.includes(question.id) && (
                      <QuestionCard key={question.id} scenario={scenario} question={question} />
                    ),
                )}
              </ol>
            </>
          )}
        </WithScenario>
      ))}
    </QuizPage>
  );
}
