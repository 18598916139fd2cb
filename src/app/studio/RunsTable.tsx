import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Plan, Scenario } from '../../scenario/scenario.ts';
import { variantName } from '../player/story/runs.ts';
import type { Checked } from './useDiagnosis.ts';
import { useStudioWords } from './words.ts';

interface RunsTableProps {
  scenario: Scenario;
  checked: Checked;
  variant: string | null;
  onChoose(variant: string | null): void;
}

/** Endings are spelled as in the file and not translated, since the author has to type them. */
const verdictText = (verdict: Plan['expect']): string =>
  [verdict?.ending, verdict?.reason].filter(Boolean).join(' · ');

export function RunsTable({ scenario, checked, variant, onChoose }: RunsTableProps): ReactNode {
  const w = useStudioWords();
  const say = w.studio.runs;
  return (
    <div className="card runs-table">
      <table aria-label={say.title}>
        <thead>
          <tr>
            <th>{say.run}</th>
            <th>{say.expected}</th>
            <th>{say.actual}</th>
          </tr>
        </thead>
        <tbody>
          {scenario.plans.map((plan) => {
            const run = checked.runs.find((each) => each.variant === plan.variant);
            const Icon = run?.endedAsExpected ? Check : X;
            return (
              <tr key={plan.variant ?? ''}>
                <th scope="row">
                  <button aria-pressed={plan.variant === variant} onClick={() => onChoose(plan.variant)}>
                    {variantName(scenario, plan.variant, w)}
                  </button>
                </th>
                <td>
                  {plan.expect ? (
                    <code>{verdictText(plan.expect)}</code>
                  ) : (
                    <span className="muted">{say.anything}</span>
                  )}
                </td>
                <td className={run && `tone-${run.endedAsExpected ? 'good' : 'bad'}`}>
                  {run ? (
                    <span className="verdict">
                      <Icon
                        role="img"
                        aria-label={run.endedAsExpected ? say.agrees : say.differs}
                        strokeWidth={3}
                      />
                      <code>{verdictText(run.actual)}</code>
                    </span>
                  ) : (
                    <span className="muted">
                      {checked.loads && checked.status === 'running' ? w.page.brief.running : '—'}
                    </span>
                  )}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
