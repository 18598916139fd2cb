import { Check, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { missedIn, own, progressIn } from '../../learning/progress.ts';
import { primary } from '../../core/text.ts';
import type { CatalogEntry } from '../../scenario/catalog.ts';
import { usePreferences } from '../preferences.ts';
import { useProgress } from '../progress.ts';
import { playLink, quizLink, REVIEW } from '../route.ts';
import { Rich } from '../ui/Rich.tsx';
import { authored } from '../words/rich.ts';
import { useWords } from '../words/words.ts';

export function Course({ entries }: { entries: readonly CatalogEntry[] }): ReactNode {
  const w = useWords();
  const { progress } = useProgress();
  const questions = usePreferences((preferences) => preferences.questions);
  const ordered = entries.toSorted((a, b) => (a.order ?? Number.MAX_VALUE) - (b.order ?? Number.MAX_VALUE));
  const unitOf = ({ unit }: CatalogEntry): string => primary(unit ?? '');
  // A unit that is interrupted is shown twice, so that the order stays the instructor's.
  const units: CatalogEntry[][] = [];
  for (const [at, entry] of ordered.entries()) {
    const before = ordered[at - 1];
    if (before && unitOf(before) === unitOf(entry)) units.at(-1)?.push(entry);
    else units.push([entry]);
  }
  const missed = entries.flatMap((entry) => missedIn(progress, entry)).length;

  return (
    <section className="course">
      <header className="panel-head">
        <h2>{w.course.title}</h2>
        {questions && missed > 0 && (
          <a className="button" href={REVIEW}>
            <RotateCcw />
            {w.course.progress.review(missed)}
          </a>
        )}
      </header>
      {units.map((unit) => (
        <section key={unit[0]?.id}>
          {(units.length > 1 || unit[0]?.unit) && (
            <h3 className="unit">{w.text(unit[0]?.unit ?? w.course.otherUnit)}</h3>
          )}
          <ul className="scenario-cards">
            {unit.map((entry) => (
              <ScenarioCard
                key={entry.id}
                entry={entry}
                number={ordered.indexOf(entry) + 1}
                withQuestions={questions}
              />
            ))}
          </ul>
        </section>
      ))}
    </section>
  );
}

function ScenarioCard({
  entry,
  number,
  withQuestions,
}: {
  entry: CatalogEntry;
  number: number;
  withQuestions: boolean;
}): ReactNode {
  const w = useWords();
  const { id, title, summary, variants } = entry;
  const done = progressIn(useProgress().progress, entry);
  const runs = ['', ...variants.map((variant) => variant.id)];
  const questions = withQuestions ? entry.questions : [];
  const played = runs.filter((run) => done.runs.includes(run)).length;
  const right = questions.filter((question) => own(done.questions, question)?.latest).length;
  const finished = played > 0 && right === questions.length;

  return (
    <li className="card">
      <a className="scenario-link" href={playLink({ scenario: id })}>
        <span className="scenario-number" data-finished={finished}>
          {finished ? <Check strokeWidth={3} /> : number}
        </span>
        {w.text(title)}
      </a>
      <p className="muted">{summary && <Rich>{authored(w.text(summary))}</Rich>}</p>
      <span className="meter-bar tone-good">
        <span style={{ width: `${(100 * (played + right)) / (runs.length + questions.length)}%` }} />
      </span>
      <p className="panel-head hint">
        {[
          w.course.runs(played, runs.length),
          ...(questions.length > 0 ? [w.course.answers(right, questions.length)] : []),
        ].join(' · ')}
        {questions.length > 0 && (
          <a className="event-link" href={quizLink(id)}>
            {w.course.check}
          </a>
        )}
      </p>
    </li>
  );
}
