import type { ReactNode } from 'react';
import { ledgerOf, type Ledger } from '../../../analysis/ledger.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { ExportButtons } from '../../ui/ExportButtons.tsx';
import { Facts } from '../../ui/Facts.tsx';
import { markdownOf } from '../../words/markdown.ts';
import { code } from '../../../language/rich.ts';
import { useWords, type Words } from '../../words/words.ts';
import { useScene } from '../state/scene.ts';
import { classTally, findingFacts, roundFacts } from '../../../language/narrator/rounds.ts';
import { roundMark } from '../story/marks.ts';
import { ConvergenceChart } from './ConvergenceChart.tsx';
import { FindingLine, FindingList } from './Findings.tsx';

export function RoundsPanel(): ReactNode {
  const w = useWords();
  const say = w.rounds;
  const { view, frozen } = useScene();
  const ledger = ledgerOf(view.past);
  if (!ledger) return <p className="panel muted">{say.notYet}</p>;

  const { started, findings, rounds, decisions } = ledger;
  const { exits } = say;
  const mustClear = exits.or(started.policy.mustClear.map((priority) => say.priorities[priority]));
  return (
    <div className="panel">
      <ConvergenceChart rounds={rounds} />
      <header className="panel-head">
        <h3>{say.ledger}</h3>
        {rounds.length > 0 && (
          <ExportButtons
            name="ledger"
            data={{ rounds, findings, decisions }}
            markdown={() => ledgerMarkdown(ledger, w)}
          />
        )}
      </header>
      {rounds.length === 0 && <p className="muted">{say.noRounds}</p>}
      <div>
        {rounds.map((round) => (
          <Disclosure
            key={round.round}
            className="pack"
            summary={
              <>
                <b>{say.round(round.round)}</b>
                <FindingLine finding={round.finding} />
                <Badge {...roundMark(round, w)} />
              </>
            }
          >
            <Facts facts={roundFacts(round, w)} />
          </Disclosure>
        ))}
      </div>
      {decisions.map(({ text, settled }, at) => (
        <p key={at} className="speech role-user">
          <b>{[say.decision, ...settled].join(' · ')}</b>
          {w.text(text)}
        </p>
      ))}
      <h3>{say.findings}</h3>
      <p className="hint">{classTally(findings, w) || say.noFindings}</p>
      <FindingList findings={findings} />
      <h3>{exits.title}</h3>
      <Facts
        facts={[
          [exits.complete, exits.completeWhen(mustClear)],
          [exits.stop, exits.stopWhen(frozen.budgets.rounds, frozen.budgets.repeats)],
          [exits.rollback, exits.rollbackWhen(started.policy.rollback)],
        ]}
      />
    </div>
  );
}

function ledgerMarkdown({ rounds, findings, decisions }: Ledger, w: Words): string {
  const say = w.rounds;
  return markdownOf(say.ledger, [
    ...rounds.map((round) => ({ heading: say.round(round.round), facts: roundFacts(round, w) })),
    ...decisions.map(({ text, settled }) => ({
      heading: say.decision,
      facts: [[say.decision, w.text(text)] as const, [say.statuses.settled, settled.map(code)] as const],
    })),
    ...findings.map((finding) => ({
      heading: `${code(finding.id)} · ${say.statuses[finding.status]}`,
      facts: findingFacts(finding, w),
    })),
  ]);
}
