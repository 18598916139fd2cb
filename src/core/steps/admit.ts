/** `parsing`, `checking_permission` and `awaiting_approval`: asked for is not yet run. */
import { RISK } from '../config/budgets.ts';
import { identityOf } from '../tools/call-identity.ts';
import { withoutOutput } from '../tools/calls.ts';
import {
  budgetStop,
  close,
  currentCall,
  emit,
  goTo,
  isReviewing,
  outOfBudget,
  permissionsOf,
  remember,
  spend,
  type Draft,
} from '../harness.ts';
import { decide, proposedRules, sandboxOf, type Decision, type Subject } from '../policy/permissions.ts';
import { stopBefore, type Stop } from '../policy/progress.ts';
import * as prompts from '../context/prompts.ts';
import type { Approval } from '../protocol.ts';
import { ANSWERS, type Status } from '../states.ts';
import type { CommandShape, PatchShape } from '../workspace-port.ts';

export function parse(h: Draft): void {
  for (const duplicate of h.step.duplicates) emit(h, 'harness', { type: 'call_dropped', ...duplicate });
  h.step.duplicates = [];

  const open = currentCall(h);
  const { id, action, tool } = open.call;
  const withdrawn = open.tool !== null && !h.session.tools.some(({ name }) => name === tool);
  open.before = h.session.snapshot.version;
  emit(h, 'harness', { type: 'call_parsed', callId: id, withdrawn });
  if (action.kind !== 'invalid') return goTo(h, 'checking_permission');

  const stop = stopForCall(h);
  if (stop) return abort(h, stop);
  spend(h, { toolCalls: 1 });
  refuse(h, 'invalid');
}

function stopForCall(h: Draft): Stop | null {
  const { work, session, turn } = h;
  const call = identityOf(currentCall(h).call);
  return (
    outOfBudget(h, 'call') ?? stopBefore(work.trail, call, session.snapshot.version, turn.budgets.repeats)
  );
}

export function checkPermission(h: Draft): void {
  const { call, tool, decision } = currentCall(h);
  // Back from an approval, or from a run that the sandbox blocked.
  if (decision) return follow(h, decision);

  const stop = stopForCall(h);
  if (stop) return abort(h, stop);
  const { action } = call;
  if (action.kind === 'shell') h.need = { kind: 'command_shape', command: action.command };
  else if (action.kind === 'patch') {
    const settings = permissionsOf(h);
    const job = { patch: action.patch, directory: settings.directory, access: sandboxOf(settings) };
    h.need = { kind: 'patch_shape', snapshot: h.session.snapshot, job };
  } else judge(h, { kind: 'tool', effect: tool?.effect ?? 'external' }, [identityOf(call)]);
}

export function judgeCommand(h: Draft, shape: CommandShape): void {
  const { call } = currentCall(h);
  if (call.action.kind !== 'shell') throw new Error(`${call.id} is not a command.`);
  const { command, escalate } = call.action;
  judge(h, { kind: 'shell', command, escalated: escalate !== null, shape }, [identityOf(call)]);
}

export function judgePatch(h: Draft, shape: PatchShape): void {
  judge(
    h,
    { kind: 'patch', shape },
    shape.paths.map((path) => `patch ${path}`),
  );
}

function judge(h: Draft, subject: Subject, grants: readonly string[]): void {
  const { session } = h;
  const settings = permissionsOf(h);
  let decision = decide(subject, settings);
  if (isReviewing(h) && decision.verdict === 'refuse' && decision.because !== 'rule') {
    decision = { ...decision, because: 'review' };
  }
  if (decision.verdict === 'ask') {
    const granted = grants.length > 0 && grants.every((grant) => session.grants.includes(grant));
    const nobody = !settings.interactive && settings.reviewer === 'user';
    if (granted) decision = { ...decision, verdict: 'run', because: 'session_grant' };
    else if (nobody) decision = { ...decision, verdict: 'refuse', because: 'nobody_to_ask' };
  }
  const overRisk = h.work.usage.risk + RISK.unconfined > h.turn.budgets.risk;
  if (decision.verdict !== 'refuse' && !decision.sandboxed && overRisk)
    return abort(h, budgetStop(h, 'risk'));

  currentCall(h).grants = grants;
  spend(h, { toolCalls: 1 });
  follow(h, decision);
}

function follow(h: Draft, decision: Decision): void {
  const open = currentCall(h);
  open.decision = decision;
  emit(h, 'harness', { type: 'permission_decided', callId: open.call.id, decision });
  if (decision.verdict === 'refuse') refuse(h, decision.because === 'answer' ? 'denied' : 'forbidden');
  else goTo(h, decision.verdict === 'ask' ? 'awaiting_approval' : 'executing');
}

function refuse(h: Draft, status: Status): void {
  currentCall(h).result = withoutOutput(status);
  goTo(h, 'recording');
}

export function abort(h: Draft, stop: Stop): void {
  h.work.stop = stop;
  emit(h, 'harness', { type: 'call_stopped', callId: currentCall(h).call.id, stop });
  refuse(h, 'aborted');
}

function pendingDecision(h: Draft): Decision {
  const { call, decision } = currentCall(h);
  if (!decision) throw new Error(`${call.id} awaits an approval that nothing asked for.`);
  return decision;
}

export function askForApproval(h: Draft): void {
  const decision = pendingDecision(h);
  const { reviewer } = h.turn.settings;
  const answers = ANSWERS.filter((answer) => answer !== 'allow_rule' || proposedRules(decision).length > 0);
  emit(h, 'harness', {
    type: 'approval_requested',
    callId: currentCall(h).call.id,
    decision,
    reviewer,
    answers,
  });
  h.need = { kind: 'approval', reviewer };
}

export function takeAnswer(h: Draft, { answer, rationale }: Approval): void {
  const { session, work } = h;
  const { reviewer } = h.turn.settings;
  const open = currentCall(h);
  const decision = pendingDecision(h);
  const rulesAdded = answer === 'allow_rule' ? proposedRules(decision) : [];
  emit(h, reviewer, { type: 'approval_answered', callId: open.call.id, answer, rationale, rulesAdded });
  if (answer === 'cancel') return close(h, { turn: 'interrupted', by: reviewer });

  if (answer === 'allow_session') session.grants = [...session.grants, ...open.grants];
  if (rulesAdded.length > 0) {
    session.addedRules = [...session.addedRules, ...rulesAdded];
    remember(h, { kind: 'permissions', text: prompts.rulesAdded(rulesAdded) });
  }
  if (reviewer === 'guardian') work.guardianDenials = answer === 'deny' ? work.guardianDenials + 1 : 0;
  open.rationale = rationale;
  open.decision = { ...decision, verdict: answer === 'deny' ? 'refuse' : 'run', because: 'answer' };
  goTo(h, 'checking_permission');
}
