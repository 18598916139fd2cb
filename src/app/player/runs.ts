/** Starts runs in the worker, and feeds their events to the store. */
import { anchorTracker } from '../../analysis/anchors.ts';
import type { TurnEvent } from '../../core/events.ts';
import type { Plan } from '../../scenario/scenario.ts';
import type { Act } from '../../scenario/interventions.ts';
import { askEngine } from '../engine/engine.ts';
import { playLink } from '../route.ts';
import type { RunSpec } from '../run-spec.ts';
import { head, jumpTo, move } from './cursor.ts';
import { FRESH_RUN, usePlayer, type PlayerState } from './store.ts';

const { getState, setState } = usePlayer;

let current: { plan: Plan } | null = null;

/** Shows the run that a link names, at its place. */
export function openRun(plan: Plan, run: RunSpec, at: string | null): void {
  const { run: shown, lostPlace } = getState();
  const same = current?.plan === plan && shown !== null && playLink(shown) === playLink(run) && !lostPlace;
  if (!same) {
    setState({ ...FRESH_RUN, run, tab: 'events' });
    compute(plan, run);
  }
  if (at === null) jumpTo(-1);
  else head({ to: 'anchor', at });
}

export function closeRun(): void {
  current = null;
  jumpTo(-1);
  setState({ ...FRESH_RUN, run: null });
}

/** Acts at the cursor. The past stays as it is; the future is computed afresh. */
export function intervene(act: Act): void {
  const { run, anchors, events, cursor } = getState();
  const at = anchors[cursor];
  if (!current || !run || at === undefined) return;
  const earlier = run.interventions.filter((made) => anchors.indexOf(made.at) < cursor);
  const next = { ...run, interventions: [...earlier, { ...act, at }] };
  // A history entry of its own, so that the browser's Back button undoes it.
  history.pushState(null, '', playLink(next, at));
  setState({
    run: next,
    events: events.slice(0, cursor + 1),
    anchors: anchors.slice(0, cursor + 1),
    visited: cursor,
  });
  compute(current.plan, next);
  head({ to: act.kind === 'answer' ? 'step' : 'event', times: 1 });
}

export function retryRun(): void {
  const { run } = getState();
  if (current && run) compute(current.plan, run);
}

/** A run is deterministic, so the events that the store already has are simply passed over. */
function compute(plan: Plan, { interventions }: RunSpec): void {
  const job = (current = { plan });
  const anchorOf = anchorTracker();
  const events: TurnEvent[] = [];
  const anchors: string[] = [];
  let flushing: ReturnType<typeof setTimeout> | undefined;

  const flush = (outcome: Partial<PlayerState> = {}): void => {
    clearTimeout(flushing);
    flushing = undefined;
    if (current !== job) return;
    const grown = events.length > getState().events.length;
    setState({ ...(grown && { events: [...events], anchors: [...anchors] }), ...outcome });
    move();
  };
  const collect = (event: TurnEvent): void => {
    events.push(event);
    anchors.push(anchorOf(event));
    flushing ??= setTimeout(flush, 16);
  };

  setState({ status: 'running', failure: null });
  askEngine('run', { plan, interventions, attended: true }, collect).then(
    ({ waiting }) => {
      const lostPlace = interventions.find(({ at }) => !anchors.includes(at))?.at ?? null;
      flush({ status: waiting ? 'waiting' : 'done', lostPlace });
    },
    (error: unknown) => flush({ status: 'failed', failure: String(error) }),
  );
}
