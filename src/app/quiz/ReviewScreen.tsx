import { useState, type ReactNode } from 'react';
import { isSameScenario } from '../../learning/identity.ts';
import { missedIn, recordsOf, type Lesson } from '../../learning/progress.ts';
import { catalogEntry } from '../../scenario/catalog.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { useRecordWords } from '../progress/words.ts';
import { fetchOpenedLinks } from '../storage/opened-links.ts';
import { useProgress } from '../storage/progress.ts';
import { fetchCatalog } from '../site/scenarios.ts';
import { Loading } from '../ui/on-demand.tsx';
import { ErrorPage } from '../ui/ErrorPage.tsx';
import { useFetched } from '../ui/useFetched.ts';
import { WithScenario } from '../frame/WithScenario.tsx';
import { TranslationsContext } from '../words/words.ts';
import { attemptIn, attemptKey, useAttempts } from './attempts.ts';
import { QuestionCard } from './QuestionCard.tsx';
import { QuizPage } from './QuizPage.tsx';
import { PackedContext } from './run-links.ts';
import { note, noted } from './visit.ts';

export default function ReviewScreen(): ReactNode {
  const w = useRecordWords();
  const say = w.records.review;
  const [catalog, retryCatalog] = useFetched(fetchCatalog);
  const [links, retryLinks] = useFetched(fetchOpenedLinks);
  const [visit] = useState(() => noted('review') ?? note('review', String(Date.now())));
  const { progress } = useProgress();
  const attempts = useAttempts();
  if (!catalog || !links) return <Loading />;
  if (catalog.kind !== 'found')
    return <ErrorPage message={w.page.problems.download} onRetry={retryCatalog} />;
  if (links.kind !== 'found') return <ErrorPage message={w.page.problems.download} onRetry={retryLinks} />;

  // A question that was put right on this visit stays, with its mark.
  const listedIn = (lesson: Lesson): string[] => {
    const missed = missedIn(progress, lesson);
    const isReviewed = (id: string): boolean => attemptIn(attempts, attemptKey(lesson, id)).review === visit;
    return lesson.questions.filter((id) => missed.includes(id) || isReviewed(id));
  };
  const own = catalog.value.filter((entry) => listedIn(entry).length > 0);
  const linked = links.value.flatMap(({ scenario, packed }) => {
    const above = own.filter((entry) => isSameScenario(entry, scenario)).flatMap(listedIn);
    const listed = listedIn(catalogEntry(scenario)).filter((id) => !above.includes(id));
    return listed.length > 0 ? [{ scenario, packed, listed }] : [];
  });
  const atHand = [...catalog.value, ...links.value.map(({ scenario }) => scenario)];
  const elsewhere = recordsOf(progress)
    .filter((record) => !atHand.some((scenario) => isSameScenario(scenario, record)))
    .map((record) => ({
      ...record,
      missed: Object.values(record.questions).filter(({ latest }) => !latest).length,
    }))
    .filter(({ missed }) => missed > 0);

  const tried = Object.values(progress).some(({ questions }) => Object.keys(questions).length > 0);
  const nothing = own.length + linked.length + elsewhere.length === 0;
  return (
    <QuizPage title={say.title} intro={nothing ? (tried ? say.none : say.untried) : w.course.quiz.intro}>
      {own.map((entry) => (
        <WithScenario key={entry.id} id={entry.id}>
          {(scenario) => <Missed scenario={scenario} listed={listedIn(entry)} visit={visit} />}
        </WithScenario>
      ))}
      {linked.map(({ scenario, packed, listed }) => (
        <PackedContext key={packed} value={packed}>
          <TranslationsContext value={scenario.translations}>
            <Missed scenario={scenario} listed={listed} visit={visit} />
          </TranslationsContext>
        </PackedContext>
      ))}
      {elsewhere.map(({ id, title = id, missed }, at) => (
        <p key={at} className="callout tone-warn">
          {say.elsewhere(missed, w.text(title))}
        </p>
      ))}
    </QuizPage>
  );
}

function Missed({
  scenario,
  listed,
  visit,
}: {
  scenario: Scenario;
  listed: string[];
  visit: string;
}): ReactNode {
  return (
    <>
      <h2>{useRecordWords().text(scenario.title)}</h2>
      <ol>
        {scenario.quiz
          .filter(({ id }) => listed.includes(id))
          .map((question) => (
            <QuestionCard key={question.id} scenario={scenario} question={question} review={visit} />
          ))}
      </ol>
    </>
  );
}
