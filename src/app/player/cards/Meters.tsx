import { memo, type ReactNode } from 'react';
import { METERS, NOTHING_SPENT } from '../../../core/config/budgets.ts';
import { usePreferences } from '../../storage/preferences.ts';
import { amount } from '../../../language/format.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Nothing, onDemand } from '../../ui/on-demand.tsx';
import { useWords } from '../../words/words.ts';
import { setsContextWindow } from '../state/frozen.ts';
import { useScene } from '../state/scene.ts';

const NEARLY_SPENT = 0.8;

const WindowMeter = onDemand(async () => (await import('./WindowMeter.tsx')).WindowMeter, {
  Waiting: Nothing,
});

export function Meters(): ReactNode {
  const w = useWords();
  const { plan, view, frozen } = useScene();
  const full = usePreferences(({ detail }) => detail === 'full');
  const usage = view.event?.usage ?? NOTHING_SPENT;
  const child = view.lineage.at(-1);
  const hasRounds = !child && Boolean(plan.turns[(view.event?.turn ?? 1) - 1]?.repair);
  const hasWindow = setsContextWindow(plan);
  // A newcomer sees the budgets that the scenario sets, and any other once it starts to matter.
  const needed = METERS.filter(
    (meter) =>
      full ||
      frozen.budgetsSet.includes(meter) ||
      shareOf(usage[meter], frozen.budgets[meter]) >= NEARLY_SPENT,
  );
  const shown = needed.length > 0 || hasRounds || hasWindow ? needed : METERS.slice(0, 1);
  const rounds = view.turn.filter(({ type }) => type === 'window_opened').length;
  // After a decision the rounds keep their numbers, while their budget starts afresh.
  const resumed = plan.turns[(view.event?.turn ?? 1) - 1]?.decision;
  const latest = view.past.findLast((event) => event.type === 'window_opened')?.round ?? 0;
  const earlier = resumed ? latest - rounds : 0;

  return (
    <section className="meters" aria-label={w.page.player.budgets}>
      {child && <Badge tone="info" text={child.name} />}
      {hasWindow && <WindowMeter />}
      {hasRounds && (
        <Meter
          name={earlier > 0 ? w.rounds.meterFrom(earlier + 1) : w.settings.labels.rounds}
          meaning={w.page.player.roundsMeaning}
          used={rounds}
          limit={frozen.budgets.rounds}
          reading={`${rounds} / ${frozen.budgets.rounds}`}
        />
      )}
      {shown.map((meter) => {
        const [name = '', meaning = ''] = w.terms.meters[meter];
        const [used, limit] = [usage[meter], frozen.budgets[meter]];
        const reading = `${meter === 'tokens' ? '≈' : ''}${amount(meter, used)} / ${amount(meter, limit)}`;
        return <Meter key={meter} {...{ name, meaning, used, limit, reading }} />;
      })}
    </section>
  );
}

const shareOf = (used: number, limit: number): number => Math.min(1, used / limit || 0);

interface MeterProps {
  name: string;
  meaning: string;
  used: number;
  limit: number;
  reading: string;
}

const Meter = memo(function Meter({ name, meaning, used, limit, reading }: MeterProps): ReactNode {
  const share = shareOf(used, limit);
  const tone = share === 1 ? 'bad' : share >= NEARLY_SPENT ? 'warn' : 'plain';
  return (
    <div
      className={`meter card tone-${tone}`}
      title={meaning}
      role="meter"
      aria-label={name}
      aria-valuemin={0}
      aria-valuemax={limit}
      aria-valuenow={Math.min(used, limit)}
      aria-valuetext={reading}
    >
      <span className="muted">{name}</span>
      <b>{reading}</b>
      <span className="meter-bar">
        <span style={{ transform: `translateX(${(share - 1) * 100}%)` }} />
      </span>
    </div>
  );
});
