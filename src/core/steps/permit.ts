/** `checking_permission` and `awaiting_approval`: may this call run? */
import { RISK } from '../config/budgets.ts';
import type { Settings } from '../config/settings.ts';
import { rulesAdded } from '../context/prompts.ts';
import type { HookAnswer } from '../hooks/answer.ts';
import { lineageOf, type Turn } from '../lifetimes.ts';
import { accessOf } from '../policy/access.ts';
import { proposedRules, withHookAnswer, type Decision, type Subject } from '../policy/permissions.ts';
import type { Approval } from '../protocol.ts';
import { ANSWERS } from '../states.ts';
import { identityOf } from '../tools/call-identity.ts';
import type { Call } from '../tools/calls.ts';
import { toolOf } from './parse.ts';
import { addToHistory, emit } from './turn-state.ts';
import { ask, askWorkspace, enter, type Steps } from './waiting.ts';

export interface Permission {
  decision: Decision;
  /** What "allow for this session" would grant. */
  grants: readonly string[];
  /** The risk that is certain before it runs: that of leaving the sandbox. */
  risk: number;
}

/** The turn's settings, with the rules that approvals have added. */
export function permissionsOf({ settings, session, phase }: Turn): Settings {
  return phase.narrow({ ...settings, rules: [...settings.rules, ...session.addedRules] });
}

export function* checkPermission(turn: Turn, call: Call, hooks: HookAnswer): Steps<Permission> {
  const subject = yield* inspect(turn, call);
  const grants =
    subject.kind === 'patch' ? subject.shape.paths.map((path) => `patch ${path}`) : [identityOf(call)];
  const settings = permissionsOf(turn);
  const decided = withHookAnswer(turn.phase.decide(subject, settings), hooks, settings);
  const decision = withoutNeedlessQuestion(turn, decided, grants);
  const leavesSandbox = decision.verdict !== 'refuse' && !decision.sandboxed;
  return { decision, grants, risk: leavesSandbox ? RISK.unconfined : 0 };
}

/** Reads what the call would do. Nothing runs. */
function* inspect(turn: Turn, call: Call): Steps<Subject> {
  const { action } = call;
  if (action.kind === 'shell') {
    const { shape } = yield* ask(turn, { kind: 'command_shape', command: action.command });
    return { kind: 'shell', command: action.command, escalated: action.escalate !== null, shape };
  }
  if (action.kind === 'patch') {
    const settings = permissionsOf(turn);
    const job = { patch: action.patch, directory: settings.directory, access: accessOf(settings, true) };
    const { shape } = yield* askWorkspace(turn, { kind: 'patch_shape', job });
    return { kind: 'patch', shape };
  }
  if (action.kind === 'delegate') {
    const childrenLeft = turn.budgets.children - turn.work.children;
    return { kind: 'delegation', depth: lineageOf(turn).length, childrenLeft };
  }
  // A plan touches nothing.
  if (action.kind === 'plan') return { kind: 'tool', effect: 'read' };
  return { kind: 'tool', effect: toolOf(turn, call)?.effect ?? 'external' };
}

/** Nobody is asked if an earlier approval covers the call, or if nobody is there. */
function withoutNeedlessQuestion(turn: Turn, decision: Decision, grants: readonly string[]): Decision {
  const { session, settings } = turn;
  if (decision.verdict !== 'ask') return decision;
  const isGranted = grants.length > 0 && grants.every((grant) => session.grants.includes(grant));
  if (isGranted && decision.because !== 'hook')
    return { ...decision, verdict: 'run', because: 'session_grant' };
  if (!settings.interactive && settings.reviewer === 'user')
    return { ...decision, verdict: 'refuse', because: 'nobody_to_ask' };
  return decision;
}

export function logDecision(turn: Turn, call: Call, decision: Decision): void {
  emit(turn, 'harness', { type: 'permission_decided', callId: call.id, decision });
}

export function* askForApproval(turn: Turn, { id: callId }: Call, decision: Decision): Steps<Approval> {
  const { reviewer } = turn.settings;
  const rules = proposedRules(decision);
  const answers = ANSWERS.filter((answer) =>
    answer === 'allow_rule' ? rules.length > 0 : answer !== 'allow_session' || decision.because !== 'hook',
  );
  yield* enter(turn, 'awaiting_approval');
  emit(turn, 'harness', { type: 'approval_requested', callId, decision, reviewer, answers });

  const { answer, rationale } = yield* ask(turn, { kind: 'approval', reviewer });
  const added = answer === 'allow_rule' ? rules : [];
  emit(turn, reviewer, { type: 'approval_answered', callId, answer, rationale, rulesAdded: added });
  return { answer, rationale };
}

/** Keeps what the answer grants beyond this call, and turns the question into a decision. */
export function* applyAnswer(
  turn: Turn,
  call: Call,
  { decision, grants }: Permission,
  { answer }: Approval,
): Steps<Decision> {
  const { session, work, settings } = turn;
  const rules = answer === 'allow_rule' ? proposedRules(decision) : [];
  if (answer === 'allow_session') session.grants = [...session.grants, ...grants];
  if (rules.length > 0) {
    session.addedRules = [...session.addedRules, ...rules];
    addToHistory(turn, { kind: 'permissions', text: rulesAdded(rules) });
  }
  if (settings.reviewer === 'guardian')
    work.guardianDenials = answer === 'deny' ? work.guardianDenials + 1 : 0;

  yield* enter(turn, 'checking_permission');
  const verdict = answer === 'deny' ? 'refuse' : 'run';
  const answered: Decision = { ...decision, verdict, because: 'answer' };
  logDecision(turn, call, answered);
  return answered;
}
