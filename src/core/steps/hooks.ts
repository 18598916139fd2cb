/** Running the user's hooks at each of their points, and acting on what they answer. */
import * as prompts from '../context/prompts.ts';
import { cutMiddle } from '../context/tokens.ts';
import { jointAnswer, NO_ANSWER, readAnswer, type HookAnswer } from '../hooks/answer.ts';
import { hooksAt, STOP_BLOCKS_ALLOWED, timeLimitOf, type CallPoint, type Hook } from '../hooks/hooks.ts';
import { hookInput, resultFields, type InputFields } from '../hooks/input.ts';
import { toolUsesOf, withInput } from '../hooks/tool-use.ts';
import type { HookPlace } from '../events.ts';
import type { Outcome, Turn } from '../lifetimes.ts';
import { UNCONFINED } from '../policy/access.ts';
import type { FinalMessage } from '../policy/contract.ts';
import { primary } from '../text.ts';
import type { Call } from '../tools/calls.ts';
import { mergeChanges } from '../tools/changes.ts';
import { exitCodeOf, sentBy, WORKSPACE_ROOT } from '../workspace-port.ts';
import { nextJob } from './jobs.ts';
import { logLeaks } from './leaks.ts';
import { stopAt } from './stopping.ts';
import { emit } from './turn-state.ts';
import { askWorkspace, pause, type Steps } from './waiting.ts';

/** These see the user's task before the model does. A subagent's task is not the user's. */
export function* runPromptHooks(turn: Turn): Steps<HookAnswer> {
  if (turn.origin) return NO_ANSWER;
  const hooks = hooksAt(turn.settings.hooks, 'UserPromptSubmit');
  return jointAnswer(
    yield* runEach(turn, hooks, { point: 'UserPromptSubmit' }, { prompt: primary(turn.task) }),
  );
}

/** Returns the call as the hooks left it, and their answer, which the permission check takes into account. */
export function* runHooksBefore(turn: Turn, call: Call): Steps<{ call: Call; answer: HookAnswer }> {
  const answer = yield* runOnCall(turn, 'PreToolUse', call, {});
  tellWithResult(turn, 'PreToolUse', answer.context);
  const action =
    answer.decision !== 'block' && answer.updatedInput && withInput(call.action, answer.updatedInput);
  return { call: action ? { ...call, action } : call, answer };
}

/** The call has run, so these can undo nothing. They can only tell the model something. */
export function* runHooksAfter(turn: Turn, call: Call, outcome: Outcome): Steps {
  const { work } = turn;
  const { result, duration = 0 } = outcome;
  if (result.status === 'aborted') return;
  // An interrupt while a hook runs must not lose the call's result.
  work.open = work.open.map((open, at) => (at === 0 ? { ...open, outcome } : open));
  const point = result.status === 'ok' ? 'PostToolUse' : 'PostToolUseFailure';
  const answer = yield* runOnCall(turn, point, call, { ...resultFields(result), duration_ms: duration });
  if (answer.decision === 'block') tellWithResult(turn, point, answer.reason);
  tellWithResult(turn, point, answer.context);
}

/** Returns what the model is to be told, if a hook will not let it stop yet. */
export function* runStopHooks(turn: Turn, message: FinalMessage): Steps<string | null> {
  const { work } = turn;
  if (turn.origin) return null;
  const fields = {
    stop_hook_active: work.stopBlocks > 0,
    last_assistant_message: primary(prompts.finalMessage(message)),
    background_tasks: [],
    session_crons: [],
  };
  const overruled = work.stopBlocks >= STOP_BLOCKS_ALLOWED;
  const hooks = hooksAt(turn.settings.hooks, 'Stop');
  const { decision, reason, context } = jointAnswer(
    yield* runEach(turn, hooks, { point: 'Stop', overruled }, fields),
  );
  work.stopBlocks = decision === 'block' ? work.stopBlocks + 1 : 0;
  if (decision !== 'block' || overruled || work.halt) return null;
  return prompts.fromHook('Stop', [reason, context].filter(Boolean).join('\n'));
}

function tellWithResult({ work }: Turn, point: CallPoint, text: string | null): void {
  if (text !== null) work.hookNotes = [...work.hookNotes, prompts.fromHook(point, text)];
}

function* runOnCall(turn: Turn, point: CallPoint, call: Call, more: InputFields): Steps<HookAnswer> {
  const { hooks, directory } = turn.settings;
  const answers: HookAnswer[] = [];
  for (const { names, input } of hooks[point] ? toolUsesOf(call, directory) : []) {
    const fields = { tool_name: names[0], tool_input: input, tool_use_id: call.id, ...more };
    const place = { point, callId: call.id };
    answers.push(...(yield* runEach(turn, hooksAt(hooks, point, names), place, fields, call)));
  }
  return jointAnswer(answers);
}

function* runEach(
  turn: Turn,
  hooks: readonly Hook[],
  place: HookPlace,
  fields: InputFields,
  call?: Call,
): Steps<HookAnswer[]> {
  const answers: HookAnswer[] = [];
  for (const hook of hooks) {
    answers.push(yield* runHook(turn, hook, place, hookInput(turn, place.point, fields), call));
    yield* pause(turn);
  }
  return answers;
}

/** A hook is the user's own command, so it has no sandbox and spends no budget. */
function* runHook(turn: Turn, hook: Hook, place: HookPlace, input: string, call?: Call): Steps<HookAnswer> {
  const { session, work, settings } = turn;
  const { command } = hook;
  const job = nextJob(turn, UNCONFINED, timeLimitOf(hook));
  const env = { ...job.env, CLAUDE_PROJECT_DIR: WORKSPACE_ROOT };
  const { execution: ran } = yield* askWorkspace(turn, {
    kind: 'execution',
    job: { ...job, kind: 'shell', command, env, stdin: `${input}\n` },
  });

  const { stdout, stderr, timedOut } = ran;
  const duration = timedOut ? job.timeLimit : ran.slept;
  session.clock += duration;
  if (duration > 0) work.overlapStart = null;
  // Like a call, a hook that was stopped leaves nothing behind.
  const changes = timedOut ? [] : ran.changes;
  if (!timedOut) session.snapshot = ran.after;
  if (changes.length > 0) work.evidence = [];
  work.changes = mergeChanges(work.changes, changes);

  const answer = usable(readAnswer(place.point, ran), settings.outputLimit, call);
  if (answer.halt !== null) work.halt ??= stopAt(turn, 'hook_halted', { message: answer.halt });
  const output = { exitCode: exitCodeOf(ran), stdout, stderr, timedOut, duration, changes, ...sentBy(ran) };
  emit(turn, 'hook', { type: 'hook_finished', ...place, command, input, ...output, effect: answer });
  logLeaks(turn, ran, { kind: 'hook', command });
  return answer;
}

/** Long texts are cut as a result is, and new arguments that the call cannot take make the answer void. */
function usable(answer: HookAnswer, limit: number, call?: Call): HookAnswer {
  const { decision, reason, context, updatedInput } = answer;
  if (decision !== 'block' && call && updatedInput && !withInput(call.action, updatedInput))
    return { ...NO_ANSWER, fault: 'bad_field' };
  const cut = (text: string): string => cutMiddle(text, limit).text;
  return { ...answer, reason: cut(reason), context: context && cut(context) };
}
