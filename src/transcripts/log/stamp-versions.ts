/** Gives each event its version. This comes last, since a later record may say that an earlier call never ran. */
import { countWhile } from '../../analysis/view.ts';
import type { Call } from '../../core/tools/calls.ts';
import type { EventOf, TurnEvent } from '../../core/events.ts';
import type { Version } from '../../core/workspace-port.ts';
import { FileTracker } from '../edits/file-tracker.ts';
import { effectsOf } from '../edits/in-tools.ts';
import type { Outcome } from '../results.ts';

/** What may have changed the files at an event. */
export type FileCause =
  | { kind: 'call'; call: Call; outcome: Outcome }
  /** They were put back as that turn left them. */
  | { kind: 'restored'; turn: number }
  /** Another task begins, on other files. */
  | { kind: 'replaced' };

export function stampVersions(events: readonly TurnEvent[], causes: ReadonlyMap<TurnEvent, FileCause>): void {
  let files = new FileTracker();
  const { versions } = files;
  const leftByTurn = [versions.current];
  const testedBy = new Map<Call, Version>();
  /** For calls that say when they ran: the version that each replaced, and the moment. */
  const replaced: { version: Version; at: number }[] = [];

  function applyCall(
    event: EventOf<'tool_finished'>,
    call: Call,
    { edits, revealed = [], ran }: Outcome,
  ): Version {
    const { status } = event.result;
    // A command that fails may well have made its edit first. An editor that fails has not.
    const took =
      status === 'ok' || status === 'unknown' || (status === 'error' && call.action.kind === 'shell');
    const before = versions.current;
    const { changes, tested } = files.apply(took ? (edits ?? effectsOf(call, event.result)) : []);
    event.changes = changes.concat(took ? files.reveal(revealed) : []);
    if (!ran) return tested;
    if (changes.length === 0)
      return replaced[countWhile(replaced, ({ at }) => at <= ran.from)]?.version ?? tested;
    replaced.push({ version: before, at: ran.until });
    return tested;
  }

  for (const event of events) {
    const cause = causes.get(event);
    if (cause?.kind === 'restored') files.restore(leftByTurn[cause.turn] ?? versions.current);
    if (cause?.kind === 'replaced') {
      versions.advance();
      files = new FileTracker(versions);
    }
    if (cause?.kind === 'call' && event.type === 'tool_finished') {
      // A background command has a second result, and made its edits at the first.
      const tested = testedBy.get(cause.call) ?? applyCall(event, cause.call, cause.outcome);
      testedBy.set(cause.call, tested);
      if (tested !== versions.current && cause.call.action.kind === 'shell') event.ranOn = tested;
    }
    event.version = versions.current;
    if (cause?.kind !== 'restored') leftByTurn[event.turn] = versions.current;
  }
}
