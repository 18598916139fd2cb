import type { ReactNode } from 'react';
import { both, SIDES } from '../../analysis/compare/align.ts';
import { spendingOf } from '../../analysis/compare/totals.ts';
import { METERS } from '../../core/config/budgets.ts';
import { toneOf } from '../player/story/marks.ts';
import { amount } from '../../language/format.ts';
import type { Compared } from './compared.ts';
import { SideTag } from './SideTag.tsx';
import { useCompareWords } from './words.ts';

const MEASURES = ['toolCalls', 'requests', 'files', 'time', 'tokens', 'cost', 'risk'] as const;

export function Spending({ compared: { runs, views } }: { compared: Compared }): ReactNode {
  const w = useCompareWords();
  const say = w.compare.spent;
  const spent = both((side) => spendingOf(runs[side].events));
  const tones = both((side) => (runs[side].end ? toneOf(runs[side].end) : 'plain'));
  return (
    <section className="card sheet-part spending" aria-label={say.title}>
      <h2>{say.title}</h2>
      <dl>
        {MEASURES.map((measure) => {
          const meter = METERS.find((known) => known === measure);
          const most = Math.max(spent.a[measure], spent.b[measure]);
          return (
            <div key={measure}>
              <dt>
                {measure === 'requests' || measure === 'files' ? say[measure] : w.terms.meters[measure][0]}
              </dt>
              {SIDES.map((side) => {
                const value = spent[side][measure];
                const { started } = views[side];
                // A budget holds for one turn, so it says nothing about a sum over several.
                const limited = meter && started?.turn === 1 && started.budgetsSet.includes(meter);
                return (
                  <dd key={side} className={`tone-${tones[side]}`}>
                    <SideTag side={side} />
                    <span
                      className="spending-bar"
                      style={{ width: `calc((100% - 9.5em) * ${value / most || 0})` }}
                    />
                    <span>
                      {meter === 'tokens' && '≈'}
                      {meter ? amount(meter, value) : value}{' '}
                      {limited && (
                        <span className="muted">{say.of(amount(meter, started.budgets[meter]))}</span>
                      )}
                    </span>
                  </dd>
                );
              })}
            </div>
          );
        })}
      </dl>
    </section>
  );
}
