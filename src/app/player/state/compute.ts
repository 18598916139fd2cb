/** Has the worker compute the run that is shown, and feeds its events to the store. */
import { anchorTracker } from '../../../analysis/anchors.ts';
import { endsTask } from '../../../analysis/children.ts';
import { closesTask } from '../../../analysis/view.ts';
import type { TurnEvent } from '../../../core/events.ts';
import { guidedNotes } from '../../../learning/path-notes.ts';
import { departureOf } from '../../../runs/lesson.ts';
import { placeOnPath } from '../../../scenario/lesson.ts';
import { askEngine } from '../../engine/engine.ts';
import type { RunSpec } from '../../routing/run-spec.ts';
import { keepBranch } from '../../storage/branches.ts';
import { move } from './cursor.ts';
import { mayAskAtOpening } from './predictions.ts';
import { usePlayer, type PlayerState } from './store.ts';

const { getState, setState } = usePlayer;

/** Only the latest job may write to the store. Each earlier one is cancelled. */
let latestJob = new AbortController();

/** For work that belongs to the run as it is now, and is of no use once the learner acts or leaves. */
export const runSignal = (): AbortSignal => latestJob.signal;

export function cancelJob(): void {
  latestJob.abort();
  latestJob = new AbortController();
}

/** The events so far, with what the store keeps beside each. */
class Log {
  readonly events: TurnEvent[] = [];
  readonly anchors: string[] = [];
  readonly closing: boolean[] = [];
  private readonly anchorOf = anchorTracker();

  add(event: TurnEvent, closed = false): void {
    const wasClosing = this.events.at(-1)?.turn === event.turn && this.closing.at(-1) === true;
    this.closing.push(closed || wasClosing || closesTask(event));
    this.events.push(event);
    this.anchors.push(this.anchorOf(event));
  }
}

type Shown = NonNullable<PlayerState['shown']>;

/** `null` until it has been downloaded. Only a run's opening is shown without it. */
let findings: typeof import('./findings.ts') | null = null;

/** Whether the worker has sent an event of a whole run, and so has more than its first file. */
let hasEngine = false;

/** A run is deterministic, so the events that the store already has are simply passed over. */
function publish({ scenario, plan, run }: Shown, log: Log, outcome: Partial<PlayerState> = {}): void {
  const { events, anchors, closing } = log;
  const leftAt = departureOf(plan, events, run.interventions, run.whatIfs);
  const own = leftAt !== null;
  const running = outcome.status === undefined;
  const warnings = findings?.findWarnings(events) ?? [];
  setState({
    own,
    lesson: guidedNotes(plan, placeOnPath(scenario.lesson, run.variant), events, warnings, leftAt),
    posed: findings && !own ? findings.posedIn(scenario, run.variant, events, running) : [],
    ...(events.length > getState().events.length && {
      events: [...events],
      anchors: [...anchors],
      closing: [...closing],
      warnings,
    }),
    ...outcome,
  });
  move();
}

/** Lets the learner begin while the rest of the engine is on its way. */
async function showOpening(shown: Shown, signal: AbortSignal): Promise<void> {
  const { scenario, plan, run } = shown;
  if (run.interventions.length > 0 || mayAskAtOpening(scenario, run.variant)) return;
  const log = new Log();
  for (const event of await askEngine('opening', { plan }, { signal })) log.add(event);
  if (!signal.aborted) publish(shown, log);
}

/** Milliseconds for which events are gathered, so that the page is not drawn again for each. */
const GATHER_FOR = 16;

async function showWholeRun(shown: Shown, signal: AbortSignal, grownFrom: RunSpec | null): Promise<void> {
  const { plan, run } = shown;
  const { interventions } = run;
  const log = new Log();
  let gathering: ReturnType<typeof setTimeout> | undefined;
  const flush = (outcome?: Partial<PlayerState>): void => {
    clearTimeout(gathering);
    gathering = undefined;
    if (findings && !signal.aborted) publish(shown, log, outcome);
  };
  const onEvent = (event: TurnEvent, closed: boolean): void => {
    hasEngine = true;
    log.add(event, closed);
    gathering ??= setTimeout(flush, GATHER_FOR);
  };
  const downloadFindings = async (): Promise<void> => {
    findings = await import('./findings.ts');
    if (log.events.length > 0) flush();
  };

  const [{ waiting }] = await Promise.all([
    askEngine('run', { plan, interventions, attended: true }, { onEvent, signal }),
    findings ?? downloadFindings(),
  ]).finally(() => clearTimeout(gathering));

  const { events, anchors } = log;
  const lostPlace = interventions.find(({ at }) => !anchors.includes(at))?.at ?? null;
  const end = events.at(-1);
  const verdict = !waiting && endsTask(end) ? { ending: end.ending, reason: end.reason } : null;
  const endings = events.flatMap((event) => (endsTask(event) ? [event.ending] : []));
  const isOwn = departureOf(plan, events, interventions, run.whatIfs) !== null;
  if (isOwn && !lostPlace) keepBranch(run, verdict, grownFrom, endings);
  flush({ status: waiting ? 'waiting' : 'done', lostPlace });
}

/** `grownFrom` is the branch that this run continues, and replaces among the saved ones. */
export function compute(grownFrom: RunSpec | null = null): void {
  const { shown } = getState();
  if (!shown) return;
  cancelJob();
  const signal = runSignal();
  setState({ status: 'running', failure: null });
  const show = async (): Promise<void> => {
    if (!findings || !hasEngine) await showOpening(shown, signal);
    await showWholeRun(shown, signal, grownFrom);
  };
  show().catch((error: unknown) => {
    if (!signal.aborted) setState({ status: 'failed', failure: String(error) });
  });
}

/** A page remembers a failed import, so that one takes a reload. The address holds the place. */
export const tryAgain = (): void => (findings ? compute() : location.reload());
