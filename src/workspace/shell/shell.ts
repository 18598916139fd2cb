import { Bash, type BashOptions, type ExecResult, type IFileSystem } from 'just-bash/browser';
import { LIBRARY_COMMANDS } from '../command-names.ts';
import { toLatin1 } from '../files/bytes.ts';
import { reasonOf } from '../files/errors.ts';
import { COST, type Machine } from '../machine.ts';
import type { Output } from '../program.ts';
import { customCommands } from './commands/table.ts';
import { provideDevices } from './devices.ts';
import { internals, type ScriptNode, type ShellState } from './internals.ts';
import { MendedInterpreter } from './interpreter.ts';
import { libraryFiles } from './library-files.ts';
import { limitOf } from './library-work.ts';
import type { Streams } from './streams.ts';
import { memoryOf, recall, type ShellMemory } from './terminal.ts';
import type { Terminal } from '../terminal.ts';

export interface Script {
  source: string;
  cwd: string;
  env: Readonly<Record<string, string>>;
  stdin?: Uint8Array;
  /** Set when the source came from a file. */
  path?: string;
  /** `$0`, `$1` and so on. */
  parameters?: readonly string[];
  /** Arguments for `set`, such as `-e`. */
  flags?: string[];
  /** Set when a person typed the source, into a shell that goes on afterwards. */
  terminal?: Terminal;
}

const MEBIBYTE = 2 ** 20;
const DEEPEST_NESTING = 64;
const FIRST_PID = 1000;

/** Bounds on one command's work. The machine's allowance bounds the whole line. None reads a clock. */
const LIMITS: BashOptions['executionLimits'] = {
  maxExecutionTimeMs: Infinity,
  maxOutputSize: 32 * MEBIBYTE,
  maxStringLength: 16 * MEBIBYTE,
  maxLiveBytes: 128 * MEBIBYTE,
  maxCallDepth: 200,
};

/** Runs one execution's scripts: the command line, and every child shell that it starts. */
export class Shell {
  readonly machine: Machine;
  readonly libraryFiles: IFileSystem;
  streams: Streams = { shared: false, inputIsPiped: false, outputIsPiped: false };
  /** The interpreter that last started a command. */
  running: MendedInterpreter | null = null;
  /** Each line in which a command said that something is not simulated. */
  readonly refusals = new Set<string>();
  /** The functions of `export -f`, by the name of the variable that hands each one on. */
  readonly exportedFunctions = new Map<string, { name: string; definition: unknown }>();
  /** `shopt -s inherit_errexit`, which just-bash accepts and ignores. */
  inheritsErrexit = false;
  private readonly commands = customCommands(this);
  private depth = 0;
  private lastPid = FIRST_PID;

  constructor(machine: Machine) {
    this.machine = machine;
    this.libraryFiles = libraryFiles(machine);
  }

  /** Runs a script in a fresh shell, which knows nothing but `env`. */
  async run(script: Script): Promise<Output> {
    const problem = syntaxError(script);
    if (problem !== null) return { exitCode: 2, stdout: '', stderr: problem };
    this.machine.spend(COST.shell + script.source.length * COST.byte);
    provideDevices(this.machine, script.source);
    const [name = 'bash', ...args] = script.parameters ?? [];
    const parameters = { ...Object.fromEntries([name, ...args].entries()), '#': String(args.length) };
    const { exitCode, stdout, stderr } = await this.nested(() =>
      this.createBash(script).exec(script.source, {
        env: { ...parameters, '@': args.join(' '), '*': args.join(' ') },
        stdin: script.stdin && toLatin1(script.stdin),
        stdinKind: 'bytes',
        rawScript: true,
      }),
    );
    return { exitCode, stdout, stderr };
  }

  /** Stops processes that start each other without end. */
  async nested(run: () => Promise<ExecResult>): Promise<ExecResult> {
    if (this.depth >= DEEPEST_NESTING) this.machine.outOfCompute('nesting');
    if (this.machine.stopped) return { exitCode: 1, stdout: '', stderr: '' };
    this.depth++;
    try {
      return await run();
    } finally {
      this.depth--;
    }
  }

  nextPid(): number {
    return ++this.lastPid;
  }

  private createBash(script: Script): Bash {
    const bash = new Bash({
      fs: this.libraryFiles,
      cwd: script.cwd,
      env: { ...script.env, PWD: script.cwd },
      commands: [...LIBRARY_COMMANDS],
      customCommands: this.commands,
      executionLimits: LIMITS,
      // Meant for measuring coverage, this hook is told of every expansion, and of every step inside jq.
      coverage: { hit: () => this.machine.spend(COST.step) },
      processInfo: { pid: this.nextPid() },
      // That feature rewrites the page's globals, to guard against code that we never run.
      defenseInDepth: false,
    });
    let started = false;
    const interpret = async (options: unknown, state: ShellState, tree: ScriptNode): Promise<ExecResult> => {
      const parent = this.running;
      // Later calls come from `time` and from arithmetic, which would miss what the script exported.
      for (const [name, value] of Object.entries(started ? (parent?.buildExportedEnv() ?? {}) : {})) {
        if (name !== 'PWD') state.env.set(name, value);
        state.exportedVars.add(name);
      }
      if (started && parent) inherit(state, parent.ctx.state);
      (state.arrays ??= new Map()).set('BASH_VERSINFO', {
        kind: 'indexed',
        elements: new Map(Object.entries(['5', '2', '15'])),
      });
      for (const [variable, { name, definition }] of this.exportedFunctions)
        if (variable in script.env) state.functions.set(name, definition);
      // just-bash exports these whether or not it was given them.
      for (const name of started ? [] : ['HOME', 'PATH', 'OLDPWD'])
        if (!(name in script.env)) state.exportedVars.delete(name);
      const flags = started ? [] : (script.flags ?? []);
      const terminal = started ? undefined : script.terminal;
      if (terminal) recall(this, state, terminal.memory as ShellMemory | null);
      started = true;
      state.currentSource = script.path;
      state.sourceStack = script.path === undefined ? [] : [script.path];
      try {
        return await new MendedInterpreter(options, state, this, script.path ?? null).runProcess(tree, flags);
      } catch (error) {
        if (error instanceof internals.LimitError && !this.machine.stopped)
          this.machine.outOfCompute(limitOf(error));
        throw error;
      } finally {
        this.running = parent;
        if (terminal) terminal.memory = memoryOf(this, state);
      }
    };
    return Object.assign(bash, { interpret });
  }
}

/** just-bash starts a fresh shell for `$(…)` inside arithmetic, where bash starts a subshell. */
function inherit(state: ShellState, parent: ShellState): void {
  for (const [name, value] of parent.env) state.env.set(name, value);
  for (const [name, definition] of parent.functions) state.functions.set(name, definition);
  state.arrays = structuredClone(parent.arrays);
  state.cwd = parent.cwd;
}

function syntaxError({ source, path }: Script): string | null {
  try {
    internals.parse(source);
    return null;
  } catch (error) {
    const [, line = '1', problem = reasonOf(error)] =
      /^(?:Parse error at|line) (\d+)(?::\d+)?: (.*)/s.exec(reasonOf(error)) ?? [];
    const labelled = /^(unexpected EOF|syntax error)/.test(problem) ? problem : `syntax error: ${problem}`;
    return `${path ?? 'bash: -c'}: line ${line}: ${labelled}\n`;
  }
}
