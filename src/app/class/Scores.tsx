import type { ReactNode } from 'react';
import { lessonsIn, scoreOf, type ScenarioTally } from '../../learning/results/tally.ts';
import type { Listed } from './FileRow.tsx';
import { countScenario } from './handed-in-store.ts';
import { percent, percentText, scenarioName } from './tables.ts';
import { useClassWords } from './words.ts';

interface ScoresProps {
  students: readonly Listed[];
  tallies: readonly ScenarioTally[];
  /** The tallies that count towards the scores: those of the scenarios that are ticked. */
  counted: readonly ScenarioTally[];
}

/** One student who plays ahead would lower everyone's share of all questions, so scenarios can be unticked. */
export function Scores({ students, tallies, counted }: ScoresProps): ReactNode {
  const w = useClassWords();
  const say = w.teaching.scores;
  return (
    <section className="card stack scores">
      <h2>{say.title}</h2>
      {tallies.length > 1 && (
        <fieldset className="row">
          <legend className="hint">{say.counted}</legend>
          {tallies.map((tally) => (
            <label key={tally.id}>
              <input
                type="checkbox"
                checked={counted.includes(tally)}
                onChange={({ target }) => countScenario(tally.id, target.checked)}
              />
              {scenarioName(tally, w)}
            </label>
          ))}
        </fieldset>
      )}
      <div className="score-table" role="region" aria-label={say.title} tabIndex={0}>
        <table>
          <thead>
            <tr>
              {say.columns.map((column) => (
                <th key={column} scope="col">
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {students.map(({ label, progress }) => {
              const { marks, answered, right } = scoreOf(progress, counted);
              return (
                <tr key={label}>
                  <th scope="row">{label}</th>
                  <td>{`${answered} / ${marks.length}`}</td>
                  <td>{right}</td>
                  <td>{percentText(percent(right, answered))}</td>
                  <td>
                    <b>{percentText(percent(right, marks.length))}</b>
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
      {lessonsIn(counted).length < counted.length && <p className="hint">{say.editions}</p>}
      {say.explained.map(([name, meaning]) => (
        <p key={name} className="hint">
          <b>{name}</b> {meaning}
        </p>
      ))}
    </section>
  );
}
