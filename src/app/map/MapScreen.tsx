import { ArrowLeftRight, Columns2 } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import type { Scenario } from '../../scenario/scenario.ts';
import type { SettingKey } from '../../scenario/what-if.ts';
import { useBranches } from '../storage/branches.ts';
import { planned, type Planned } from '../compare/compute.ts';
import { PageHead } from '../compare/PageHead.tsx';
import { useWork } from '../compare/useWork.ts';
import { useCompareWords } from '../compare/words.ts';
import { runName } from '../player/story/runs.ts';
import { compareLink, mapLink } from '../routing/route.ts';
import { isBranch, plainRun, readRun } from '../routing/run-spec.ts';
import { EngineFailure } from '../ui/EngineFailure.tsx';
import { ErrorPage } from '../ui/ErrorPage.tsx';
import { brief } from '../../language/rich.ts';
import { useScrollToTop } from '../ui/new-page.ts';
import { AXES, axisKeys, readAxes, type Axes } from './axes.ts';
import { EndingsTable } from './EndingsTable.tsx';
import { fillGrid } from './fill.ts';
import { linkToMap } from './link.ts';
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
  const spec = useMemo(() => readRun(scenario.id, query), [scenario, query]);
  const base = useMemo(() => ('damaged' in spec ? null : planned(scenario, spec)), [scenario, spec]);
  useScrollToTop();

  if ('damaged' in axes)
    return <ErrorPage message={problems.damagedLink(brief(axes.damaged))} scenario={scenario.id} />;
  if ('damaged' in spec)
    return <ErrorPage message={problems.damagedLink(brief(spec.damaged))} scenario={scenario.id} />;
  if (!base)
    return <ErrorPage message={problems.noVariant(brief(spec.variant ?? ''))} scenario={scenario.id} />;
  return <EndingsMap scenario={scenario} base={base} axes={axes} />;
}

interface EndingsMapProps {
  scenario: Scenario;
  base: Planned;
  axes: Axes<SettingKey>;
}

function EndingsMap({ scenario, base, axes }: EndingsMapProps): ReactNode {
  const w = useCompareWords();
  const say = w.compare.map;
  const { spec, plan } = base;
  const branches = useBranches((state) => state.branches).map(({ run }) => run);
  const job = useMemo(() => fillGrid(scenario, base, axes), [scenario, base, axes]);
  const { value: grid, failure, retry } = useWork(job);
  if (failure) return <EngineFailure failure={failure} onRetry={retry} />;

  const swapped = { rows: axes.columns, columns: axes.rows };
  const keys = [...new Set([...axisKeys(plan), axes.rows, axes.columns])];
  // Choosing what the other axis has makes the two trade places.
  const withAxis = (axis: keyof typeof axes, key: SettingKey): Axes<SettingKey> =>
    key === swapped[axis] ? swapped : { ...axes, [axis]: key };
  const runs = [
    ...scenario.plans.map(({ variant }) => plainRun(scenario.id, variant)),
    ...branches.filter((run) => run.scenario === scenario.id),
    spec,
  ];
  const starts = new Map(runs.map((run) => [linkToMap(run, axes), runName(scenario, run, w)]));
  const [done, all] = grid ? [grid.cells.length, grid.rows.length * grid.columns.length] : [0, 1];
  return (
    <div className="sheet map">
      <PageHead title={w.compare.title(w.text(scenario.title), say.title)} lede={say.lede}>
        <a className="button" href={compareLink(spec)}>
          <Columns2 />
          {w.steering.runs.compare}
        </a>
      </PageHead>
      {plan.recorded && <p className="callout tone-warn">{say.ofRecording(plan.recorded.model)}</p>}
      {isBranch(spec) && (
        <p className="callout tone-info">
          {say.fromBranch} <a href={mapLink(spec)}>{say.withoutBranch}</a>
        </p>
      )}
      <section className="card" aria-label={w.steering.runs.map}>
        <div className="row map-bar">
          {starts.size > 1 && (
            <LinkSelect label={w.page.player.run} chosen={linkToMap(spec, axes)} links={[...starts]} />
          )}
          {AXES.map((axis) => (
            <LinkSelect
              key={axis}
              label={say.axes[axis]}
              chosen={linkToMap(spec, axes)}
              links={keys.map((key) => [linkToMap(spec, withAxis(axis, key)), w.settings.labels[key]])}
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
        {grid && <EndingsTable axes={axes} grid={grid} base={base} />}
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
