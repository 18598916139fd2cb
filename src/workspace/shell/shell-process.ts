import type { ExecResult } from 'just-bash/browser';
import { singleQuoted } from '../../core/quoting.ts';
import type { Clock } from '../clock.ts';

/** `EXIT` is signal 0, and `ERR` is not a signal but is trapped like one. */
const SIGNALS = 'EXIT HUP INT QUIT ILL TRAP ABRT BUS FPE KILL USR1 SEGV USR2 PIPE ALRM TERM'.split(' ');

export function signalName(spelling: string): string | undefined {
  const name = /^\d+$/.test(spelling)
    ? SIGNALS[Number(spelling)]
    : spelling.toUpperCase().replace(/^SIG/, '');
  return name !== undefined && (name === 'ERR' || SIGNALS.includes(name)) ? name : undefined;
}

export function exitCodeAfter(signal: string): number {
  return 128 + SIGNALS.indexOf(signal);
}

export interface BackgroundJob {
  pid: number;
  command: string;
  exitCode: number;
  /** When the job ends, as a value of the clock's `slept` counter. */
  endsAt: number;
}

function reply(exitCode: number, stdout = '', stderr = ''): ExecResult {
  return { exitCode, stdout, stderr };
}

/** What each shell and subshell has of its own and just-bash lacks: traps and background jobs. */
export class ShellProcess {
  readonly traps = new Map<string, string>();
  readonly jobs: BackgroundJob[] = [];
  /** How deep in functions the `ERR` trap was set. Deeper ones do not inherit it without `set -E`. */
  errorTrapDepth = 0;
  inheritsErrorTrap = false;
  private readonly clock: Clock;

  constructor(clock: Clock) {
    this.clock = clock;
  }

  fork(): ShellProcess {
    const child = new ShellProcess(this.clock);
    const onError = this.traps.get('ERR');
    child.inheritsErrorTrap = this.inheritsErrorTrap;
    if (this.inheritsErrorTrap && onError !== undefined) child.traps.set('ERR', onError);
    return child;
  }

  /** The `trap` builtin. */
  trap(args: readonly string[], callDepth: number): ExecResult {
    const [first, ...rest] = args[0] === '--' ? args.slice(1) : args;
    if (first === undefined || first === '-p') return reply(0, this.listTraps(rest));
    const resets = first === '-' || rest.length === 0;
    let stderr = '';
    for (const spelling of rest.length === 0 ? [first] : rest) {
      const signal = signalName(spelling);
      if (signal === undefined) {
        const problem = /^(DEBUG|RETURN)$/.test(spelling)
          ? 'not supported here'
          : 'invalid signal specification';
        stderr += `bash: trap: ${spelling}: ${problem}\n`;
      } else if (resets) {
        this.traps.delete(signal);
      } else {
        this.traps.set(signal, first);
        if (signal === 'ERR') this.errorTrapDepth = callDepth;
      }
    }
    return reply(stderr === '' ? 0 : 1, '', stderr);
  }

  /** The `wait` builtin. The jobs have run already; what is left is to let their time pass. */
  wait(args: readonly string[]): ExecResult {
    if (args.length === 0) {
      for (const job of this.jobs.splice(0)) this.clock.sleep(job.endsAt - this.clock.slept);
      return reply(0);
    }
    let result = reply(0);
    for (const id of args) {
      const job = id === '-n' ? this.takeFirstToEnd() : this.findJob(id);
      if (job) this.clock.sleep(job.endsAt - this.clock.slept);
      result = job
        ? reply(job.exitCode)
        : reply(127, '', `bash: wait: pid ${id} is not a child of this shell\n`);
    }
    return result;
  }

  /** The `jobs` builtin. */
  listJobs(args: readonly string[]): ExecResult {
    const lines = this.jobs.map((job, index) => {
      if (job.endsAt <= this.clock.slept) return '';
      const mark = ['+', '-'][this.jobs.length - 1 - index] ?? ' ';
      return args.includes('-p')
        ? `${job.pid}\n`
        : `[${index + 1}]${mark}  ${'Running'.padEnd(24)}${job.command}\n`;
    });
    return reply(0, lines.join(''));
  }

  /** Signal `EXIT`, which is `kill -0`, only asks whether the job is still there. */
  killJob(id: string, signal: string): ExecResult {
    const job = this.findJob(id);
    if (!job || job.endsAt <= this.clock.slept)
      return reply(1, '', `bash: kill: (${id}) - No such process\n`);
    if (signal !== 'EXIT') Object.assign(job, { endsAt: this.clock.slept, exitCode: exitCodeAfter(signal) });
    return reply(0);
  }

  private findJob(id: string): BackgroundJob | undefined {
    if (/^%[%+]?$/.test(id)) return this.jobs.at(-1);
    return id.startsWith('%')
      ? this.jobs[Number(id.slice(1)) - 1]
      : this.jobs.find((job) => String(job.pid) === id);
  }

  private takeFirstToEnd(): BackgroundJob | undefined {
    const soonest = Math.min(...this.jobs.map((job) => job.endsAt));
    return this.jobs.splice(
      this.jobs.findIndex((job) => job.endsAt === soonest),
      1,
    )[0];
  }

  private listTraps(only: readonly string[]): string {
    return [...SIGNALS, 'ERR']
      .filter(
        (signal) => this.traps.has(signal) && (only.length === 0 || only.map(signalName).includes(signal)),
      )
      .map((signal) => {
        const action = singleQuoted(this.traps.get(signal) ?? '');
        return `trap -- ${action} ${signal === 'EXIT' || signal === 'ERR' ? signal : `SIG${signal}`}\n`;
      })
      .join('');
  }
}
