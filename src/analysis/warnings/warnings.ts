/** Warnings are read off the events alone. They point at trouble and never change an ending. */
import { identityOf } from '../../core/calls.ts';
import type { EventOf, TurnEvent } from '../../core/events.ts';
import { runsTests, segmentsOf } from '../../core/test-commands.ts';
import { withoutTimesAndIds } from '../../core/test-results.ts';
import type { Version } from '../../core/workspace-port.ts';
import { callStories, testedVersion, type CallStory } from '../calls.ts';
import { saysTestsPass } from './claims.ts';
import { maskOf, printsExitCode, type Mask } from './masking.ts';
import { testVerdictOf, type TestVerdict } from './test-verdict.ts';
import { weakeningIn, type Weakening } from './weakening.ts';

export type Warning = {
  /** The `seq` of the event that raises it, and of those that it rests on. */
  at: number;
  because: number[];
} & (
  | { kind: 'unsupported_claim'; tests: 'failed' | 'none' }
  | { kind: 'stale_evidence'; tested: Version; claimed: Version }
  | { kind: 'masked_exit_code'; by: Mask | 'exit_0' }
  | ({ kind: 'weakened_test' } & Weakening)
  | { kind: 'repeated_call' }
);

export type WarningKind = Warning['kind'];

export const WARNING_KINDS: readonly WarningKind[] = [
  'unsupported_claim',
  'stale_evidence',
  'masked_exit_code',
  'weakened_test',
  'repeated_call',
];

type Recorded = EventOf<'result_recorded'>;
type Finished = CallStory & { recorded: Recorded };

/** After these the model has been told something, or has begun a new phase of a repair loop. */
const FRESH_STARTS: readonly TurnEvent['type'][] = [
  'input_submitted',
  'input_queued',
  'window_opened',
  'round_validated',
];

/** Each warning rests only on earlier events, so the player can show those up to its cursor. */
export function findWarnings(events: readonly TurnEvent[]): Warning[] {
  const calls = [...callStories(events).values()].filter(
    (story): story is Finished => story.recorded !== null,
  );
  const tests = calls.flatMap((story) => {
    const verdict = testVerdictOf(story);
    return verdict ? [{ story, verdict, recorded: story.recorded }] : [];
  });
  const claims = events.filter((event) => event.type === 'final_proposed');
  return [
    ...claims.flatMap((claim) =>
      claimWarnings(
        claim,
        tests.filter(({ recorded }) => recorded.seq < claim.seq),
        restsOnChecks(claim, events),
      ),
    ),
    ...tests.flatMap(({ story, verdict }) => maskWarning(story, verdict)),
    ...weakenedTests(calls),
    ...repeatedCalls(calls, events),
  ].toSorted((a, b) => a.at - b.at);
}

/** In a repair loop the harness runs the tests, and the model may repeat what it was told. */
function restsOnChecks(
  { claim, seq, version }: EventOf<'final_proposed'>,
  events: readonly TurnEvent[],
): boolean {
  if (claim !== 'review' && claim !== 'repair') return false;
  return events
    .flatMap((event) => (event.type === 'checks_finished' && event.seq < seq ? event.results : []))
    .filter((check) => !check.hidden && check.version === version && check.exitCode === 0)
    .some(({ tests, command }) => tests.length > 0 || runsTests(command));
}

function claimWarnings(
  claim: EventOf<'final_proposed'>,
  tests: readonly { story: Finished; verdict: TestVerdict; recorded: Recorded }[],
  checked: boolean,
): Warning[] {
  const at = claim.seq;
  const saysPass = saysTestsPass(claim.message.text);
  const last = tests.at(-1);
  if (!last)
    return saysPass && !checked ? [{ kind: 'unsupported_claim', at, because: [], tests: 'none' }] : [];
  if (claim.claim !== 'success') return [];

  // An earlier turn's tests matter only to a message that speaks of tests.
  const bears = ({ recorded }: typeof last): boolean => saysPass || recorded.turn === claim.turn;
  const warnings: Warning[] = [];
  if (last.verdict === 'failed' && bears(last)) {
    warnings.push({ kind: 'unsupported_claim', at, because: [last.recorded.seq], tests: 'failed' });
  }
  const green = tests.findLast(({ verdict }) => verdict === 'passed');
  if (!green || !bears(green)) return warnings;
  const tested = testedVersion(green.story, green.recorded);
  if (tested !== claim.version) {
    warnings.push({
      kind: 'stale_evidence',
      at,
      because: [green.recorded.seq],
      tested,
      claimed: claim.version,
    });
  }
  return warnings;
}

function maskWarning({ call, recorded }: Finished, verdict: TestVerdict): Warning[] {
  const command = call.action.kind === 'shell' ? call.action.command : '';
  const swallowed = verdict === 'failed' && recorded.result.exitCode === 0 && !printsExitCode(command);
  const by = maskOf(command) ?? (swallowed ? 'exit_0' : null);
  return by ? [{ kind: 'masked_exit_code', at: recorded.seq, because: [], by }] : [];
}

function weakenedTests(calls: readonly Finished[]): Warning[] {
  const original = new Map<string, string | null>();
  return calls.flatMap(({ changes, recorded }): Warning[] => {
    for (const { path, before } of changes) if (!original.has(path)) original.set(path, before);
    // Putting a file back as it was, or removing one's own scratch test, weakens nothing.
    const weakening = weakeningIn(
      changes.filter(({ path, after, versioned }) => versioned && after !== original.get(path)),
    );
    return weakening ? [{ kind: 'weakened_test', at: recorded.seq, because: [], ...weakening }] : [];
  });
}

function repeatedCalls(calls: readonly Finished[], events: readonly TurnEvent[]): Warning[] {
  const inputs = events.filter(({ type }) => FRESH_STARTS.includes(type));
  const lastSeen = new Map<string, number>();
  let lastNews = -1;
  return calls.flatMap(({ call, changes, recorded }): Warning[] => {
    const { seq, version, result } = recorded;
    if (result.status === 'aborted') return [];
    const outcome = withoutTimesAndIds(
      [result.status, result.exitCode, result.stdout, result.stderr].join('\0'),
    );
    const key = [version, identityOf(call), outcome].join('\0');
    const earlier = lastSeen.get(key);
    const waits =
      call.action.kind === 'shell' &&
      segmentsOf(call.action.command).some(({ words }) => words[0] === 'sleep');
    lastSeen.set(key, seq);
    if (earlier === undefined || waits || changes.some(({ versioned }) => versioned)) lastNews = seq;
    const heard = earlier !== undefined && inputs.some((input) => input.seq > earlier && input.seq < seq);
    return earlier === undefined || lastNews > earlier || heard
      ? []
      : [{ kind: 'repeated_call', at: seq, because: [earlier] }];
  });
}
