import { Check, Link, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { primary } from '../../core/text.ts';
import { countedRuns, editionInUse, lessonsOf, numberOf, type CountedRun } from '../../learning/course.ts';
import type { Editions } from '../../learning/editions.ts';
import { isSameScenario } from '../../learning/identity.ts';
import { answersTo, hasWork, missedIn, progressIn, type Progress } from '../../learning/progress.ts';
import { catalogEntry, type CatalogEntry } from '../../scenario/catalog.ts';
import { startLink } from '../lesson/links.ts';
import { lastOpenLesson } from '../storage/guide.ts';
import { useHasCode } from '../storage/lab-code.ts';
import { fetchOpenedLinks } from '../storage/opened-links.ts';
import { usePreferences } from '../storage/preferences.ts';
import { useProgress } from '../storage/progress.ts';
import { carrying, quizLink, REVIEW } from '../routing/route.ts';
import { Rich } from '../ui/Rich.tsx';
import { useFetched } from '../ui/useFetched.ts';
import { authored } from '../../language/rich.ts';
import { useWords } from '../words/words.ts';
import { HandedInNote } from './FreshStart.tsx';
import { LabCard } from './LabCard.tsx';
import { useHomeWords } from './words.ts';

export function Course({ entries }: { entries: readonly CatalogEntry[] }): ReactNode {
  const w = useHomeWords();
  const { progress } = useProgress();
  const hasCode = useHasCode();
  const [opened] = useFetched(fetchOpenedLinks);
  const questions = usePreferences((preferences) => preferences.questions);
  const ordered = lessonsOf(entries);
  const unitOf = ([{ unit }]: Editions<CatalogEntry>): string => primary(unit ?? '');
  // Only neighbouring scenarios are grouped, to keep the instructor's order. So a unit may appear twice.
  const units: Editions<CatalogEntry>[][] = [];
  for (const [at, lesson] of ordered.entries()) {
    const before = ordered[at - 1];
    if (before && unitOf(before) === unitOf(lesson)) units.at(-1)?.push(lesson);
    else units.push([lesson]);
  }
  const links = (opened?.kind === 'found' ? opened.value : [])
    .map(({ scenario, packed }) => ({ entry: catalogEntry(scenario), packed }))
    .filter(
      ({ entry }) =>
        (hasWork(progressIn(progress, entry)) || hasCode(entry)) &&
        !entries.some((own) => isSameScenario(own, entry)),
    );
  const missed = [...entries, ...links.map(({ entry }) => entry)].flatMap((entry) =>
    missedIn(progress, entry),
  ).length;

  return (
    <section className="course">
      <header className="panel-head">
        <h2>{w.course.title}</h2>
        {questions && missed > 0 && (
          <a className="button" href={REVIEW}>
            <RotateCcw />
            {w.records.review.link(missed)}
          </a>
        )}
      </header>
      <HandedInNote />
      {units.map((unit) => (
        <section key={unit[0]?.[0].id}>
          {(units.length > 1 || unit[0]?.[0].unit) && (
            <h3 className="unit">{w.text(unit[0]?.[0].unit ?? w.course.otherUnit)}</h3>
          )}
          <ul className="scenario-cards">
            {unit.map((editions) => (
              <Card
                key={editions[0].id}
                editions={editions}
                mark={numberOf(ordered, editions[0])}
                withQuestions={questions}
              />
            ))}
          </ul>
        </section>
      ))}
      {links.length > 0 && (
        <section>
          <h3 className="unit">{w.records.fromLinks}</h3>
          <ul className="scenario-cards">
            {links.map(({ entry, packed }) => (
              <Card
                key={packed}
                editions={[entry]}
                packed={packed}
                mark={<Link />}
                withQuestions={questions}
              />
            ))}
          </ul>
        </section>
      )}
    </section>
  );
}

interface ScenarioCardProps {
  editions: Editions<CatalogEntry>;
  /** The scenario's text, if it came in a link. */
  packed?: string;
  /** What stands before the title, until a tick takes its place. */
  mark: ReactNode;
  withQuestions: boolean;
}

interface Counts {
  runs: readonly CountedRun[];
  played: number;
  questions: readonly string[];
  right: number;
  finished: boolean;
}

function countsIn(progress: Progress, entry: CatalogEntry, withQuestions: boolean): Counts {
  const answers = answersTo(progress, entry);
  const runs = countedRuns(progress, entry);
  const questions = withQuestions ? entry.questions : [];
  const played = runs.filter((run) => run.played).length;
  const right = questions.filter((question) => answers.get(question)?.latest).length;
  return { runs, questions, played, right, finished: played === runs.length && right === questions.length };
}

function Card({ editions, ...props }: ScenarioCardProps): ReactNode {
  const { progress } = useProgress();
  if (!editions[0].lab) return <ScenarioCard editions={editions} {...props} />;
  return <LabCard entry={editionInUse(progress, editions)} {...props} />;
}

/** It shows one edition of its lesson: a finished one, or else the one in use. */
function ScenarioCard({ editions, packed, mark, withQuestions }: ScenarioCardProps): ReactNode {
  const w = useWords();
  const { progress } = useProgress();
  const entry =
    editions.find((each) => countsIn(progress, each, withQuestions).finished) ??
    editionInUse(progress, editions, (each) => each.id === lastOpenLesson());
  const { id, title, summary } = entry;
  const { runs, questions, played, right, finished } = countsIn(progress, entry, withQuestions);

  return (
    <li className="card">
      <a className="scenario-link" href={carrying(startLink(entry), packed)}>
        <span className="scenario-number" data-finished={finished}>
          {finished ? <Check strokeWidth={3} /> : mark}
        </span>
        {w.text(title)}
      </a>
      <div>
        <p className="muted">{summary && <Rich>{authored(w.text(summary))}</Rich>}</p>
        {editions.length > 1 && (
          <p className="editions" role="group" aria-label={w.lesson.editions.title}>
            {editions.map((each) => (
              <a key={each.id} href={startLink(each)} aria-current={each === entry}>
                {w.text(each.edition?.name ?? w.lesson.editions.original)}
              </a>
            ))}
            <span className="hint">{w.lesson.editions.either(editions.length)}</span>
          </p>
        )}
      </div>
      <span className="meter-bar tone-good">
        <span style={{ width: `${(100 * (played + right)) / (runs.length + questions.length)}%` }} />
      </span>
      <p className="panel-head hint">
        {[
          w.course.runs(played, runs.length),
          ...(questions.length > 0 ? [w.course.answers(right, questions.length)] : []),
        ].join(' · ')}
        {questions.length > 0 && (
          <a className="event-link" href={carrying(quizLink(id), packed)}>
            {w.course.check}
          </a>
        )}
      </p>
    </li>
  );
}
