/** After a triage: which finding is repaired next, and whether a person must be asked first. */
import type { Turn } from '../lifetimes.ts';
import { violationsOf } from '../policy/protection.ts';
import type { HandoffCause, Stop } from '../policy/stop-rules.ts';
import type { Answer } from '../states.ts';
import { stopAt } from '../steps/stopping.ts';
import { emit } from '../steps/turn-state.ts';
import { ask, enter, type Steps } from '../steps/waiting.ts';
import { byPriority, familyOf, filesOf, regroup, withFinding, type Finding } from './findings.ts';
import { findingsOf, keepFindings } from './record.ts';
import type { Loop } from './state.ts';

/** The most urgent root cause that the loop can work on; failing that, the most urgent of all. */
export function nextFinding(turn: Turn, loop: Loop): Finding | undefined {
  const blocking = findingsOf(turn)
    .filter(({ status }) => status === 'open' || status === 'unproven')
    .filter(({ priority }) => loop.policy.mustClear.includes(priority))
    .toSorted(byPriority);
  return blocking.find((finding) => !handoffCauseOf(turn, loop, finding)) ?? blocking[0];
}

function handoffCauseOf(turn: Turn, loop: Loop, finding: Finding): HandoffCause | null {
  if (finding.status === 'unproven') return { finding: finding.id, rule: 'unproven' };
  const family = familyOf(finding, findingsOf(turn));
  const asking = family.find(({ question }) => question !== null);
  if (asking) return { rule: 'decision', finding: asking.id };
  const wanted = filesOf(family).map((path) => ({
    path,
    before: loop.oldFiles.includes(path) ? '' : null,
    versioned: true,
  }));
  const files = violationsOf(turn.contract, wanted, turn.work.withPython).map(({ path }) => path);
  return files.length > 0 ? { finding: finding.id, rule: 'permission', files } : null;
}

export function stopBeforeRound(turn: Turn, loop: Loop, finding: Finding): Stop | null {
  return stopAt(turn, 'before_round', {
    finding: finding.id,
    handoff: handoffCauseOf(turn, loop, finding),
    done: loop.rounds.length,
    unconfirmable: needsConfirmation(loop, finding) && !turn.settings.interactive,
  });
}

export function needsConfirmation({ policy, asked }: Loop, { id, attempts }: Finding): boolean {
  return policy.confirm && attempts === 0 && asked !== id;
}

export function* confirm(turn: Turn, loop: Loop, { id: finding }: Finding): Steps<Answer> {
  loop.asked = finding;
  yield* enter(turn, 'awaiting_approval');
  emit(turn, 'harness', { type: 'confirmation_requested', finding });

  const { answer } = yield* ask(turn, { kind: 'approval', reviewer: 'user' });
  if (answer === 'deny') {
    // Only this finding is dismissed. Those that were merged into it stand by themselves again.
    const findings = withFinding(findingsOf(turn), finding, { status: 'settled' });
    keepFindings(turn, regroup(findings, loop.policy.mustClear));
  }
  emit(turn, 'user', { type: 'confirmation_answered', finding, answer, findings: findingsOf(turn) });
  if (answer !== 'cancel') yield* enter(turn, 'verifying');
  return answer;
}
