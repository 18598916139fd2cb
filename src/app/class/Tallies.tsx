import type { ReactNode } from 'react';
import { hardestFirst, type ScenarioTally } from '../../learning/results/tally.ts';
import { Rich } from '../ui/Rich.tsx';
import { authored } from '../../language/rich.ts';
import { mistakesOf, percent, percentText, questionText, scenarioName } from './tables.ts';
import { useClassWords } from './words.ts';

export function Tallies({ tallies }: { tallies: readonly ScenarioTally[] }): ReactNode {
  const w = useClassWords();
  const say = w.teaching.results;
  return (
    <>
      <section className="card stack">
        <h2>{say.byMisconception}</h2>
        <p className="hint">{say.hardestFirst}</p>
        <ul className="ruled tallies">
          {hardestFirst(tallies).map((tally) => (
            <li key={tally.id}>
              <div>
                <b>
                  <Rich>{authored(w.text(tally.scenario?.misconception ?? tally.title))}</Rich>
                </b>
                <p className="hint">{say.missedBy(scenarioName(tally, w), tally.missed, tally.tried)}</p>
              </div>
              <Share {...tally} />
            </li>
          ))}
        </ul>
      </section>
      <section className="card stack">
        <h2>{say.byQuestion}</h2>
        {tallies.map((tally) => (
          <ByQuestion key={tally.id} tally={tally} />
        ))}
      </section>
    </>
  );
}

function ByQuestion({ tally }: { tally: ScenarioTally }): ReactNode {
  const w = useClassWords();
  const say = w.teaching.results;
  return (
    <section className="by-question">
      <h3>
        {scenarioName(tally, w)} <span className="hint">{say.played(tally.players.size)}</span>
      </h3>
      {!tally.scenario && <p className="callout tone-warn">{say.unknownScenario}</p>}
      <ul className="ruled tallies">
        {tally.questions.map((question) => (
          <li key={question.id}>
            <div>
              <Rich>{questionText(question, w)}</Rich>
              <ul className="mistakes">
                {mistakesOf(question, w).map(({ answer, why, students }, at) => (
                  <li key={at}>
                    <span className="badge tone-bad">{say.chose(students)}</span>
                    <span>
                      <Rich>{answer}</Rich>
                      <span className="muted why">
                        <Rich>{why ?? ''}</Rich>
                      </span>
                    </span>
                  </li>
                ))}
              </ul>
            </div>
            <Share {...question} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Share({ right, answered }: { right: number; answered: number }): ReactNode {
  const say = useClassWords().teaching.results;
  const share = percent(right, answered);
  return (
    <div
      className={`share-right tone-${share === null ? 'plain' : share >= 75 ? 'good' : share >= 50 ? 'warn' : 'bad'}`}
    >
      <b>{percentText(share)}</b>
      <span className="hint">{say.rightFirst(right, answered)}</span>
      <span className="meter-bar">
        <span style={{ width: `${share ?? 0}%` }} />
      </span>
    </div>
  );
}
