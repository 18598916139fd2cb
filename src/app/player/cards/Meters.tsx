import type { ReactNode } from 'react';
import { METERS, NOTHING_SPENT } from '../../../core/config/budgets.ts';
import { usePreferences } from '../../storage/preferences.ts';
import { amount } from '../../../language/format.ts';
import { useWords } from '../../words/words.ts';
import { useScene } from '../state/scene.ts';

const NEARLY_SPENT = 0.8;

export function Meters(): ReactNode {
  const w = useWords();
  const { view, frozen } = useScene();
  const full = usePreferences(({ detail }) => detail === 'full');
  const usage = view.event?.usage ?? NOTHING_SPENT;
  const share = (meter: (typeof METERS)[number]): number =>
    Math.min(1, usage[meter] / frozen.budgets[meter] || 0);
  // A newcomer sees the budgets that the scenario sets, and any other once it starts to matter.
  const needed = METERS.filter(
    (meter) => full || frozen.budgetsSet.includes(meter) || share(meter) >= NEARLY_SPENT,
  );

  return (
    <section className="meters" aria-label={w.page.player.budgets}>
      {(needed.length > 0 ? needed : METERS.slice(0, 1)).map((meter) => {
        const [name, meaning] = w.terms.meters[meter];
        const limit = frozen.budgets[meter];
        const reading = `${meter === 'tokens' ? '≈' : ''}${amount(meter, usage[meter])} / ${amount(meter, limit)}`;
        const tone = share(meter) === 1 ? 'bad' : share(meter) >= NEARLY_SPENT ? 'warn' : 'plain';
        return (
          <div
            key={meter}
            className={`meter card tone-${tone}`}
            title={meaning}
            role="meter"
            aria-label={name}
            aria-valuemin={0}
            aria-valuemax={limit}
            aria-valuenow={Math.min(usage[meter], limit)}
            aria-valuetext={reading}
          >
            <span className="muted">{name}</span>
            <b>{reading}</b>
            <span className="meter-bar">
              <span style={{ width: `${share(meter) * 100}%` }} />
            </span>
          </div>
        );
      })}
    </section>
  );
}
