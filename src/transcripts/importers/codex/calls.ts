/** A rollout tells of a call up to three times: as the model asked, as Codex ran it, and as the model was answered. */
import type { Call } from '../../../core/tools/calls.ts';
import { stringOf } from '../../json.ts';
import type { LogBuilder } from '../../log/builder.ts';
import { resultOf, type Outcome } from '../../results.ts';
import type { Execution } from './executions.ts';
import { codexOutcome, printedResults } from './output.ts';
import { callFor, handleOfCommand, logScript, scriptOf, type Script } from './script.ts';

interface Open {
  /** The commands that it spells out, and `PATCH` for any patch. */
  expects: Set<string>;
  executions: Execution[];
  /** A script is logged once its calls are known. Any other call is logged at once. */
  script: Script | null;
}

const PATCH = '\0patch';
/** Once this many later calls have begun, a call is taken to get no more records. */
const MOST_OPEN = 64;

export class RolloutCalls {
  private readonly seen = new Set<string>();
  private readonly open = new Map<string, Open>();
  /** Commands of earlier calls that ended while a call was open. They are logged after it. */
  private readonly ended: [handle: string, Outcome][] = [];
  private recordsCommands = false;

  constructor(private readonly log: LogBuilder) {}

  ask(id: string, tool: string, input: unknown): void {
    if (id !== '' && this.seen.has(id)) return;
    this.seen.add(id);
    const [oldest = ''] = this.open.keys();
    if (this.open.size >= MOST_OPEN) this.close(oldest, null);
    if (tool !== 'exec' || /^\s*\{\s*"/.test(stringOf(input)) || typeof input !== 'string') {
      const call = this.log.call(id, tool, input);
      if (this.log.pairing.awaiting(id))
        this.open.set(id, { expects: expectedOf(call), executions: [], script: null });
      return;
    }
    const script = scriptOf(id, input);
    const texts = script.steps.flatMap((step) =>
      step.kind === 'patch' ? PATCH : 'text' in step ? step.text : [],
    );
    this.open.set(id, { expects: new Set(texts), executions: script.executions, script });
    const early = this.log.pairing.takeEarly(id);
    if (early) this.close(id, early);
  }

  /** False if it belongs to no call. */
  answer(id: string, output: unknown): boolean {
    const outcome = codexOutcome(output);
    if (this.open.has(id)) this.close(id, outcome);
    else if (!this.seen.has(id) || this.log.pairing.awaiting(id)) return this.log.result(id, outcome);
    return true;
  }

  /** False if no call accounts for it. */
  executed(execution: Execution): boolean {
    const { kind, id, text, process, outcome } = execution;
    const { background } = this.log;
    this.recordsCommands ||= kind === 'command';
    const calls = [...this.open.values()];
    const known = [process, id].filter((handle) => handle !== '' && background.has(handle));
    const owner =
      this.open.get(id) ??
      (known.some((handle) => background.isRunning(handle))
        ? undefined
        : calls.find(({ expects }) => expects.has(kind === 'patch' ? PATCH : text)));
    const handle =
      known[0] ?? (background.isRunning(handleOfCommand(text)) ? handleOfCommand(text) : undefined);
    if (!owner && handle !== undefined) {
      this.ended.push([handle, outcome]);
      if (calls.length === 0) this.logEnded();
      return true;
    }
    if (!owner && id !== '' && this.seen.has(id)) return true;
    // A script may compute its command. A record without one can only be that of the open call.
    const taker = owner ?? calls.find(({ script }) => script !== null || text === '');
    taker?.executions.push(execution);
    return taker !== undefined;
  }

  /** For a record that no call accounts for, such as that of a script that went on after it was answered. */
  logAlone({ kind, id, text, outcome }: Execution): void {
    this.log.call(id, ...callFor({ kind, text }));
    this.log.result(id, outcome);
  }

  /** The model has gone on, or the turn is over. */
  closeAll(): void {
    for (const id of this.open.keys()) this.close(id, null);
  }

  private close(id: string, told: Outcome | null): void {
    const { script, executions = [] } = this.open.get(id) ?? {};
    this.open.delete(id);
    if (script) logScript(this.log, script, told, this.recordsCommands);
    else {
      const outcome = merged(
        executions.at(-1)?.outcome,
        told && withPrintedResult(this.log.pairing.awaiting(id), told),
      );
      if (outcome) this.log.result(id, outcome);
    }
    this.logEnded();
  }

  private logEnded(): void {
    for (const [handle, outcome] of this.ended.splice(0))
      this.log.update(handle, { ...outcome, whole: true });
  }
}

function expectedOf({ action }: Call): Set<string> {
  return new Set(action.kind === 'shell' ? [action.command] : action.kind === 'patch' ? [PATCH] : []);
}

/** `wait` brings the rest of what a script prints. */
function withPrintedResult(call: Call | undefined, told: Outcome): Outcome {
  const [only, another] = call?.tool === 'wait' ? printedResults(told.output) : [];
  return only && !another ? only : told;
}

/** The record has the exit code. Only the model's copy says that a sandbox, a time limit or a person stopped the call. */
function merged(recorded: Outcome | undefined, told: Outcome | null): Outcome | null {
  if (!recorded || !told) return recorded ?? told;
  const { status } = resultOf(told);
  const stopped = status !== 'ok' && status !== 'error' && status !== 'unknown';
  return { ...told, ...recorded, output: recorded.output || told.output, ...(stopped && { status }) };
}
