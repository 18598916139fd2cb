import { ArrowLeftRight, Columns2 } from 'lucide-react';
import { useEffect, useMemo, type ReactNode } from 'react';
import type { Plan, Scenario } from '../../scenario/scenario.ts';
import type { SettingKey } from '../../scenario/what-if.ts';
import { PageHead } from '../compare/PageHead.tsx';
import { useWork } from '../compare/useWork.ts';
import { useCompareWords } from '../compare/words.ts';
import { variantName } from '../player/story/runs.ts';
import { compareLink, linkTo } from '../route.ts';
import { plainRun, writeRun, type RunSpec } from '../run-spec.ts';
import { Problem } from '../ui/Problem.tsx';
import { brief } from '../words/rich.ts';
import { AXES, axisKeys, readAxes, type Axes } from './axes.ts';
import { EndingsTable } from './EndingsTable.tsx';
import { fillGrid } from './fill.ts';
import './map.css';

export default function MapScreen({
  scenario,
  query,
}: {
  scenario: Scenario;
  query: URLSearchParams;
}): ReactNode {
  const { problems } = useCompareWords().page;
  const axes = useMemo(() => readAxes(query), [query]);
  const variant = query.get('variant') || null;
  const plan = scenario.plans.find((candidate) => candidate.variant === variant);
  useEffect(() => {
    scrollTo(0, 0);
  }, []);

  if ('damaged' in axes)
    return <Problem message={problems.damagedLink(brief(axes.damaged))} scenario={scenario.id} />;
  if (!plan) return <Problem message={problems.noVariant(brief(variant ?? ''))} scenario={scenario.id} />;
  return <EndingsMap scenario={scenario} plan={plan} axes={axes} />;
}

const linkToMap = (run: RunSpec, axes: Axes<SettingKey>): string =>
  linkTo('map', run.scenario, writeRun(run), new URLSearchParams(axes).toString());

interface EndingsMapProps {
  scenario: Scenario;
  plan: Plan;
  axes: Axes<SettingKey>;
}

function EndingsMap({ scenario, plan, axes }: EndingsMapProps): ReactNode {
  const w = useCompareWords();
  const say = w.compare.map;
  const spec = useMemo(() => plainRun(scenario.id, plan.variant), [scenario, plan]);
  const job = useMemo(() => fillGrid(scenario, { spec, plan }, axes), [scenario, spec, plan, axes]);
  const { value: grid, failure, retry } = useWork(job);
  if (failure) return <Problem message={w.page.problems.engine} detail={failure} onRetry={retry} />;

  const swapped = { rows: axes.columns, columns: axes.rows };
  const keys = [...new Set([...axisKeys(plan), axes.rows, axes.columns])];
  // Choosing what the other axis has makes the two trade places.
  const withAxis = (axis: keyof typeof axes, key: SettingKey): Axes<SettingKey> =>
    key === swapped[axis] ? swapped : { ...axes, [axis]: key };
  const [done, all] = grid ? [grid.cells.length, grid.rows.length * grid.columns.length] : [0, 1];
  return (
    <div className="sheet map">
      <PageHead title={w.compare.title(w.text(scenario.title), say.title)} lede={say.lede}>
        <a className="button" href={compareLink(spec)}>
          <Columns2 />
          {w.steering.runs.compare}
        </a>
      </PageHead>
      <section className="card" aria-label={w.steering.runs.map}>
        <div className="row map-bar">
          {scenario.plans.length > 1 && (
            <LinkSelect
              label={w.page.player.run}
              chosen={linkToMap(spec, axes)}
              links={scenario.plans.map(({ variant }) => [
                linkToMap({ ...spec, variant }, axes),
                variantName(scenario, variant, w),
              ])}
            />
          )}
          {AXES.map((axis) => (
            <LinkSelect
              key={axis}
              label={say.axes[axis]}
              chosen={linkToMap(spec, axes)}
              links={keys.map((key) => [linkToMap(spec, withAxis(axis, key)), w.steering.keys[key]])}
            />
          ))}
          <a className="icon-button" href={linkToMap(spec, swapped)} aria-label={say.swap} title={say.swap}>
            <ArrowLeftRight />
          </a>
          <div className="map-progress hint">
            {/* Only the end is announced: a count of every cell would drown all else. */}
            <span>{!grid ? say.measuring : done < all && say.progress(done, all)}</span>
            <span role="status">{done === all && say.done(all)}</span>
            {done < all && <progress aria-label={say.progressLabel} max={all} value={done} />}
          </div>
        </div>
        {grid && <EndingsTable axes={axes} grid={grid} />}
      </section>
    </div>
  );
}

interface LinkSelectProps {
  label: string;
  chosen: string;
  links: readonly (readonly [link: string, name: string])[];
}

/** Every choice is another map, with an address of its own. */
function LinkSelect({ label, chosen, links }: LinkSelectProps): ReactNode {
  return (
    <label className="button chooser">
      <span className="muted">{label}</span>
      <select aria-label={label} value={chosen} onChange={({ target }) => location.assign(target.value)}>
        {links.map(([link, name], at) => (
          <option key={at} value={link}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
