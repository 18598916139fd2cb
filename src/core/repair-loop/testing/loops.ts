import { anchorTracker } from '../../../analysis/anchors.ts';
import { handoffOf } from '../../../analysis/handoff.ts';
import { ledgerOf } from '../../../analysis/ledger.ts';
import type { Act } from '../../../runs/interventions.ts';
import type { RunOptions } from '../../../runs/run.ts';
import { fix, play, TWO_FAULTS } from '../../../runs/testing/play.ts';
import type { TurnEvent } from '../../events.ts';

/** A complete finding, named after its file, that holds until `fix(file)`. */
export const found = (file: string, more: object = {}) => ({
  id: file.toUpperCase(),
  place: `${file}:1`,
  trigger: 'Read it.',
  wrong: 'It is bad.',
  check: `grep -q good ${file}`,
  ...more,
});
export const review = (...findings: object[]) => ({ final: 'Reviewed.', findings });
/** The steps of a repair, the message that ends it, and the review that follows. */
export const round = (...steps: object[]) => [...steps, { final: 'Repaired.' }, review()];

export const LOOP = { ...TWO_FAULTS, repair: {} };
export const BOTH = review(found('a'), found('b'));
export const MENDS_BOTH = [BOTH, ...round(fix('a')), ...round(fix('b'))];

/** Runs a loop over `TWO_FAULTS`, unless `more` says otherwise. */
export async function loop(model: object[], more: object = {}, options: RunOptions = {}) {
  const run = await play({ ...LOOP, model, ...more }, options);
  const ledger = ledgerOf(run.events)!;
  return {
    ...run,
    ledger,
    handoff: handoffOf(run.events, run.end)!,
    rounds: run
      .all('round_validated')
      .map(({ outcome, rolledBack }) => (rolledBack ? `${outcome}, undone` : outcome)),
    findings: Object.fromEntries(ledger.findings.map((each) => [each.id, `${each.class} ${each.status}`])),
  };
}

/** Runs it again, with the learner acting right after the first event that fits. */
export async function loopWith(
  act: Act,
  after: (event: TurnEvent) => boolean,
  model: object[],
  more: object = {},
) {
  const { events } = await loop(model, more);
  const at = events.map(anchorTracker())[events.findIndex(after)]!;
  return loop(model, more, { interventions: [{ ...act, at }] });
}
