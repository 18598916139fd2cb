/** Commands that outlive their call. A poll or a notification brings their outcome later. */
import type { Call, CallResult } from '../../core/tools/calls.ts';
import { idOf } from '../json.ts';
import { resultOf, type Outcome } from '../results.ts';
import { argumentsOf, typesIntoTerminal } from '../tools.ts';

/** What is learned of such a command. Without a status or an exit code, it is only more output. */
export interface Update extends Pick<Outcome, 'output' | 'exitCode' | 'status'> {
  /** The output is all of it, and not only what is new. */
  whole?: boolean;
}

interface Task {
  call: Call;
  /** The latest that was logged. */
  result: CallResult;
  output: string;
}

/** The handle of the command that was last left running, for a poll that names none. */
const LATEST = '';

export class BackgroundTasks {
  private readonly byHandle = new Map<string, Task>();
  private readonly updated = new Set<Task>();

  add(handles: readonly string[], call: Call, result: CallResult): void {
    const task = { call, result, output: result.stdout };
    for (const handle of handles) if (handle !== LATEST) this.byHandle.set(handle, task);
    if (call.action.kind === 'shell') this.byHandle.set(LATEST, task);
  }

  has(handle: string): boolean {
    return this.byHandle.has(handle);
  }

  isRunning(handle: string): boolean {
    return this.byHandle.get(handle)?.result.status === 'unknown';
  }

  /** Gives the call and its new result, if this update ends it. */
  update(handle: string, { output, exitCode = null, status, whole }: Update): Omit<Task, 'output'> | null {
    const task = this.byHandle.get(handle);
    if (!task || (handle === LATEST && !this.isRunning(handle))) return null;
    if (output !== '') task.output = whole || task.output === '' ? output : `${task.output}\n${output}`;
    this.updated.add(task);
    if (!this.isRunning(handle) || (exitCode === null && (status ?? 'unknown') === 'unknown')) return null;
    task.result = resultOf({ output: task.output, exitCode, status });
    return task;
  }

  /** Output that came after a command's last result is put into that result. */
  finish(): void {
    for (const { result, output } of this.updated) result.stdout = output;
  }
}

const POLLS = /^(?:write_stdin|BashOutput|TaskOutput|AgentOutputTool)$/i;
const OUTPUT_FILE = /tasks[\\/]+(\w+)\.output\b/;
/** Control-C. The exit code of a watcher that was stopped says nothing of its tests. */
const INTERRUPT = /\\u0003|"C-c"/;

/** If a call asks after a background command: which, and what it has learned. */
export function polledBy(call: Call, { output, exitCode }: Outcome): [handle: string, Update] | null {
  if (call.nature !== 'waits') {
    const read = OUTPUT_FILE.exec(call.args.slice(0, 1000))?.[1];
    return read === undefined ? null : [read, { output: output.replace(/^ *\d+[→\t]/gm, '') }];
  }
  const args = argumentsOf(call.args);
  const update = taggedUpdate(output) ?? (INTERRUPT.test(call.args) ? { output } : { output, exitCode });
  if ('cell_id' in args) return [`cell ${idOf(args.cell_id)}`, update];
  if (!POLLS.test(call.tool) && !typesIntoTerminal(call.tool, args)) return null;
  return [idOf(args.session_id ?? args.bash_id ?? args.task_id ?? args.shell_id), update];
}

/** Claude Code's words for how a task stands. One that was stopped has no outcome. */
export const statusOfTask = (word: unknown): Update['status'] =>
  word === 'completed' ? 'ok' : word === 'failed' ? 'error' : undefined;

/** Claude Code answers a poll in tags. Those inside the output are the command's own words. */
function taggedUpdate(text: string): Update | null {
  if (!/^<(?:retrieval_)?status>/.test(text)) return null;
  const opening = /<(?:output|stdout|stderr)>/.exec(text);
  const index = opening?.index ?? text.length;
  const head = text.slice(0, index);
  const status = statusOfTask(/<status>(\w+)</.exec(head)?.[1]);
  const code = /<exit_code>(-?\d{1,10})</.exec(head)?.[1];
  const output = text
    .slice(index)
    .replace(/<\/?(?:output|stdout|stderr)>|<timestamp>[^<]*<\/timestamp>/g, '')
    .trim();
  const whole = opening?.[0] === '<output>';
  return status && code !== undefined ? { output, whole, exitCode: Number(code) } : { output, whole, status };
}
