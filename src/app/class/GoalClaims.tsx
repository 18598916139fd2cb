import type { ReactNode } from 'react';
import type { GoalSettings } from '../../learning/progress.ts';
import type { ScenarioTally } from '../../learning/results/tally.ts';
import { WHAT_IF_KEYS } from '../../scenario/what-if.ts';
import { Badge } from '../ui/Badge.tsx';
import { Disclosure } from '../ui/Disclosure.tsx';
import type { Listed } from './FileRow.tsx';
import { useGradingWords } from './grading/words.ts';
import { scenarioName } from './tables.ts';
import type { Replays } from './useReplays.ts';
import { useClassWords } from './words.ts';

const TONES = { solved: 'good', unsolved: 'bad', unplayed: 'warn', waiting: 'plain' } as const;

interface GoalClaimsProps {
  students: readonly Listed[];
  tallies: readonly ScenarioTally[];
  replays: Replays;
}

/** The settings with which each student solved each goal, and what came of playing them again. */
export function GoalClaims({ students, tallies, replays }: GoalClaimsProps): ReactNode {
  const w = useClassWords();
  const say = useGradingWords().grading.results;
  const goals = tallies.flatMap((tally) =>
    tally.questions.flatMap(({ question, claims }) => {
      const rows = students.flatMap(({ label, progress }) => {
        const settings = claims.get(progress);
        if (!question || settings === undefined) return [];
        return { label, settings, replay: settings ? replays.of(question, settings) : 'unplayed' };
      });
      return question && rows.length > 0 ? { tally, question, rows } : [];
    }),
  );
  if (goals.length === 0) return null;
  return (
    <section className="card stack goal-claims">
      <h2>{say.goals}</h2>
      <p className="hint">{say.goalsUse}</p>
      {goals.map(({ tally, question, rows }) => (
        <Disclosure
          key={`${tally.id}/${question.id}`}
          open={rows.some(({ replay }) => replay === 'unsolved')}
          summary={
            <span>
              <b>{scenarioName(tally, w)}</b> <span className="hint">{question.id}</span>
            </span>
          }
        >
          <ul className="ruled">
            {rows.map(({ label, settings, replay }) => (
              <li key={label}>
                <div>
                  <b>{label}</b>
                  {settings ? <Settings settings={settings} /> : <p className="hint">{say.noSettings}</p>}
                </div>
                <Badge tone={TONES[replay]} text={say.replayed[replay]} />
              </li>
            ))}
          </ul>
        </Disclosure>
      ))}
    </section>
  );
}

function Settings({ settings }: { settings: GoalSettings }): ReactNode {
  const w = useGradingWords();
  const entries = Object.entries(settings);
  if (entries.length === 0) return <p className="hint">{w.grading.results.noChanges}</p>;
  return entries.map(([key, value]) => {
    const known = WHAT_IF_KEYS.find((each) => each === key);
    return (
      <p key={key} className="hint">
        {w.outcomes.labelled(known ? w.settings.labels[known] : key, '')}
        <code>{value}</code>
      </p>
    );
  });
}
