/** Which run is shown, and the learner's acts that change it. */
import { viewAt } from '../../../analysis/view.ts';
import { isApplicable } from '../../../runs/is-applicable.ts';
import type { Act } from '../../../runs/interventions.ts';
import type { Plan, Scenario } from '../../../scenario/scenario.ts';
import { withWhatIfs } from '../../../runs/what-if-plans.ts';
import { pushAddress } from '../../routing/address.ts';
import { lengthOfLink } from '../../site/received.ts';
import { LONGEST_LINK, playLink } from '../../routing/route.ts';
import { writeRun, type RunSpec } from '../../routing/run-spec.ts';
import { cancelJob, compute } from './compute.ts';
import { head, jumpTo } from './cursor.ts';
import { FRESH_RUN, usePlayer, type Motion } from './store.ts';

const { getState, setState } = usePlayer;

/** Shows the run that a link names, at its place. */
export function openRun(scenario: Scenario, written: Plan, run: RunSpec, at: string | null): void {
  const { shown, lostPlace, tab } = getState();
  if (shown?.written !== written || writeRun(shown.run) !== writeRun(run) || lostPlace) {
    setState({
      ...FRESH_RUN,
      shown: { scenario, run, written, plan: withWhatIfs(written, run.whatIfs) },
      // Someone who is reading the loop changes a setting to see which way the code goes now.
      tab: tab === 'code' && shown?.scenario.id === scenario.id ? tab : 'events',
    });
    compute();
  }
  if (at === null) return jumpTo(-1);
  setState({ linkedTurn: Math.max(getState().linkedTurn, Number.parseInt(at)) });
  head({ to: 'anchor', at });
}

export function closeRun(): void {
  cancelJob();
  jumpTo(-1);
  setState({ ...FRESH_RUN, shown: null });
}

/** Characters reserved in a link for the cursor's position, so that it still fits when the cursor moves. */
const LONGEST_ANCHOR = 80;

/** Gives a branch a history entry of its own, so that the browser's Back button undoes it. */
function enter(run: RunSpec, at: string | null): boolean {
  const tooLong = lengthOfLink(playLink(run)) + LONGEST_ANCHOR > LONGEST_LINK;
  setState({ tooLong });
  if (!tooLong) pushAddress(playLink(run, at));
  return !tooLong;
}

/** Runs a turn again from its start, under other settings. */
export function rerun(
  changes: Pick<RunSpec, 'whatIfs' | 'interventions'>,
  turn: number,
  toEnd: boolean,
): boolean {
  const { shown } = getState();
  if (!shown) return false;
  const run = { ...shown.run, ...changes };
  const start = turn > 1 ? `${turn}.0.queued` : null;
  if (!enter(run, start)) return false;
  openRun(shown.scenario, shown.written, run, start);
  if (toEnd) head({ to: 'end' });
  return true;
}

/** How far the cursor goes by itself, to show what came of an act. */
function followUp({ kind }: Act): Motion {
  if (kind === 'take_seat') return { to: 'end' };
  // Two steps: the first shows the call's result, and the second reaches the request that carries it.
  // For a delegation they show the subagent's task, and reach its first request.
  if (kind === 'shell' || kind === 'patch' || kind === 'delegate') return { to: 'step', times: 2 };
  return { to: kind === 'answer' || kind === 'final' ? 'step' : 'event', times: 1 };
}

/** A message sent twice is one message, and a second edit of a file was typed without the first. */
function canPrecede(first: Act, second: Act): boolean {
  if (first.kind === 'say') return second.kind !== 'say' || second.text !== first.text;
  return first.kind === 'edit' && (second.kind !== 'edit' || second.path !== first.path);
}

/** Acts at the cursor. The past stays as it is; the future is computed afresh. False if it was not done. */
export function intervene(act: Act): boolean {
  const { shown, anchors, events, warnings, closing, status, motion } = getState();
  const cursor = Math.max(getState().cursor, 0);
  const at = anchors[cursor];
  if (!shown || at === undefined || motion?.to === 'anchor') return false;
  if (closing[cursor] || !isApplicable(act, viewAt(events, cursor))) return false;
  // Giving the same answer again changes nothing, so the moves that followed it stay.
  const given = shown.run.interventions.find((made) => made.at === at);
  if (act.kind === 'answer' && given?.kind === 'answer' && given.answer === act.answer) {
    head(followUp(act));
    return true;
  }
  const earlier = shown.run.interventions.filter((made) => anchors.slice(0, cursor).includes(made.at));
  // An act replaces those made at the same event, but not one that the learner has yet to see the result of.
  const isUnseen = status === 'running' && cursor === events.length - 1;
  const unseen = shown.run.interventions.filter(
    (made) => isUnseen && made.at === at && canPrecede(made, act),
  );
  const run = { ...shown.run, interventions: [...earlier, ...unseen, { ...act, at }] };
  if (!enter(run, at)) return false;

  const continues = status === 'waiting' && cursor === events.length - 1;
  const past = {
    events: events.slice(0, cursor + 1),
    anchors: anchors.slice(0, cursor + 1),
    warnings: warnings.filter((warning) => warning.at <= cursor),
  };
  setState({ shown: { ...shown, run }, ...past, posed: [], cursor, visited: cursor, motion: null });
  compute(continues ? shown.run : null);
  head(followUp(act));
  return true;
}
