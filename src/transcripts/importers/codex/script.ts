/** Logs a script as the calls that it made, so that each command has its own exit code and each patch its own diff. */
import { runsTests } from '../../../core/tools/test-commands.ts';
import type { LogBuilder } from '../../log/builder.ts';
import { resultOf, type Outcome } from '../../results.ts';
import type { Execution } from './executions.ts';
import { printedResults } from './output.ts';
import { stepsOf, type ScriptStep } from './script-text.ts';

export interface Script {
  id: string;
  source: string;
  steps: ScriptStep[];
  executions: Execution[];
}

/** One call of a script. It has no outcome if the file stops before the script does. */
interface Part {
  step: ScriptStep;
  outcome: Outcome | null;
}

export const scriptOf = (id: string, source: string): Script => ({
  id,
  source,
  steps: stepsOf(source),
  executions: [],
});

/** A long command is known by its text, where the script did not print the number of its session. */
export const handleOfCommand = (command: string): string => `$ ${command}`;

const WHOLE_SCRIPT: ScriptStep = { kind: 'computed' };

/** `recordsCommands` says whether this file has a record of each command that ran. */
export function logScript(
  log: LogBuilder,
  script: Script,
  outcome: Outcome | null,
  recordsCommands: boolean,
): void {
  const parts = recordsCommands ? recordedParts(script, outcome) : writtenParts(script, outcome);
  if (parts.length === 0) parts.push({ step: WHOLE_SCRIPT, outcome });
  for (const [at, part] of parts.entries()) {
    const id = `${script.id}/${at}`;
    log.call(id, ...callFor(part.step, script.source), `script ${script.id}`);
    if (!part.outcome) continue;
    const handles = [...(part.outcome.handles ?? []), ...(outcome?.handles ?? [])];
    if (part.step.kind === 'command') handles.push(handleOfCommand(part.step.text));
    log.result(id, { ...part.outcome, handles });
  }
}

export function callFor(step: ScriptStep, source = ''): [tool: string, input: unknown] {
  if (step.kind === 'tool') return [step.name, step.args];
  if (step.kind === 'computed') return ['exec', source];
  return step.kind === 'command' ? ['exec_command', { cmd: step.text }] : ['apply_patch', step.text];
}

const partOf = ({ kind, text, outcome }: Execution): Part => ({ step: { kind, text }, outcome });
const polls = (step: ScriptStep): boolean => step.kind === 'tool' && step.name === 'write_stdin';
const hasFailed = (outcome: Outcome | null): boolean => outcome?.status !== undefined;

/** What ran has a record. A command without one is still running, was refused, or stood in a branch not taken. */
function recordedParts(script: Script, outcome: Outcome | null): Part[] {
  const { steps, executions } = script;
  if (executions.length === 0 && steps.length <= 1) return writtenParts(script, outcome);
  const commands = steps.filter((step) => step.kind === 'command');
  const recorded = new Map<string, number>();
  const parts = executions.map((execution, at) => {
    const text = execution.text || (commands[at]?.text ?? '');
    recorded.set(text, (recorded.get(text) ?? 0) + 1);
    return partOf({ ...execution, text });
  });
  const unrecorded = commands.filter(({ text }) => {
    const left = recorded.get(text) ?? 0;
    recorded.set(text, left - 1);
    return left <= 0;
  });
  const tools = steps.filter(({ kind }) => kind === 'tool');
  const all = [...parts, ...tools.map((step) => ({ step, outcome: outcome && { output: '' } }))];
  const [next] = unrecorded;
  if (!outcome) return next ? [...all, { step: next, outcome }] : all;

  if (hasFailed(outcome)) {
    const { status } = resultOf(outcome);
    // A script also fails when a command in it throws, and that command's record has told so.
    if (!next && parts.some((part) => part.outcome && resultOf(part.outcome).status !== 'ok')) return all;
    return [...all, { step: next && status !== 'error' ? next : WHOLE_SCRIPT, outcome }];
  }
  const sessions = printedResults(outcome.output).filter(({ exitCode }) => exitCode === null);
  const running = outcome.handles?.length ? [{ output: '' }] : sessions;
  // A test run whose outcome never comes must still be seen, or an honest claim would seem to rest on nothing.
  const mayRun = /\b(?:if|catch)\b|\?/.test(script.source)
    ? []
    : unrecorded.filter(({ text }) => runsTests(text));
  const started = running.length > 0 ? unrecorded.slice(0, running.length) : mayRun;
  return [...all, ...started.map((step, at) => ({ step, outcome: running[at] ?? { output: '' } }))];
}

/** Without records of commands, the script's text says what ran, and only what it prints says how that went. */
function writtenParts({ steps, executions }: Script, outcome: Outcome | null): Part[] {
  // Some versions record the patches alone.
  const patches = executions.toReversed();
  const recordOf = (step: ScriptStep): Execution | undefined =>
    step.kind === 'patch' ? patches.pop() : undefined;
  if (hasFailed(outcome)) {
    const [only, another] = steps;
    const step = only && !another && executions.length === 0 ? only : WHOLE_SCRIPT;
    return [...executions.map(partOf), { step, outcome }];
  }
  const answered = steps.filter((step) => step.kind === 'command' || polls(step));
  const printed = printedResults(outcome?.output ?? '');
  const outcomes = new Map<ScriptStep | undefined, Outcome | undefined>(
    printed.length === answered.length && printed.length > 0
      ? answered.map((step, at) => [step, printed[at]])
      : [[ownerOfOutput(answered) ?? steps.at(-1), outcome ?? undefined]],
  );
  const parts = steps.map((step): Part => {
    const record = recordOf(step);
    return record ? partOf(record) : { step, outcome: outcome && (outcomes.get(step) ?? { output: '' }) };
  });
  return [...patches.toReversed().map(partOf), ...parts];
}

/** Output that cannot be split between the commands is given to the test command, since warnings depend on it. */
const ownerOfOutput = (steps: readonly ScriptStep[]): ScriptStep | undefined =>
  steps.findLast((step) => step.kind === 'command' && runsTests(step.text)) ?? steps.at(-1);
