import { Bash, type BashOptions, type ExecResult, type IFileSystem } from 'just-bash/browser';
import { LIBRARY_COMMANDS } from '../command-names.ts';
import { toLatin1 } from '../files/bytes.ts';
import { reasonOf } from '../files/errors.ts';
import { COST, type Machine } from '../machine.ts';
import type { Output } from '../program.ts';
import { customCommands } from './commands/registry.ts';
import { provideDevices } from './devices.ts';
import { internals, type ScriptNode, type ShellState } from './internals.ts';
import { MendedInterpreter } from './interpreter.ts';
import { libraryFiles } from './library-files.ts';
import { limitOf } from './library-work.ts';
import type { Script, ShellContext } from './shell-context.ts';
import type { Streams } from './streams.ts';
import { memoryOf, restoreShellState, type ShellMemory } from './terminal.ts';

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
export class Shell implements ShellContext {
  readonly machine: Machine;
  readonly libraryFiles: IFileSystem;
  streams: Streams = { shared: false, inputIsPiped: false, outputIsPiped: false };
  running: MendedInterpreter | null = null;
  readonly unsupportedNotices = new Set<string>();
  readonly exportedFunctions: ShellContext['exportedFunctions'] = new Map();
  inheritsErrexit = false;
  private readonly commands = customCommands(this);
  private depth = 0;
  private lastPid = FIRST_PID;

  constructor(machine: Machine) {
    this.machine = machine;
    this.libraryFiles = libraryFiles(machine);
  }

  run(script: Script): Promise<Output> {
    const run = (): Promise<Output> => this.runScript(script);
    return this.machine.aroundScript?.(script.source, run) ?? run();
  }

  private async runScript(script: Script): Promise<Output> {
    const problem = syntaxError(script);
    if (problem !== null) return { exitCode: 2, stdout: '', stderr: problem };
    this.machine.spend(COST.shell + script.source.length * COST.byte);
    provideDevices(this.machine, script.source, script.stdin);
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
      // just-bash calls this again for `time` and for arithmetic. Those calls need the script's exported
      // variables, so they are copied in.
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
      if (terminal) restoreShellState(this, state, terminal.memory as ShellMemory | null);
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
