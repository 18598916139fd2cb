import type { ExecResult } from 'just-bash/browser';
import { internals, type StockInterpreter } from './internals.ts';
import type { ShellContext } from './shell-context.ts';
import { exitCodeAfter, signalName, type ShellProcess } from './shell-process.ts';

/** What a builtin needs of our interpreter. */
interface Interpreter extends Pick<StockInterpreter, 'ctx' | 'runCommand'> {
  readonly shell: ShellContext;
  process: ShellProcess;
  exitAfterCommand: boolean;
  runTrap(action: string, status: number): Promise<ExecResult>;
}

/** `stock` runs just-bash's builtin of the same name. */
type Builtin = (
  interpreter: Interpreter,
  args: string[],
  stock: (args: string[]) => Promise<ExecResult>,
) => Promise<ExecResult>;

const SUCCESS: ExecResult = { exitCode: 0, stdout: '', stderr: '' };

const kill: Builtin = async (interpreter, args) => {
  const [first = '', second = ''] = args;
  const optionCount = first === '-s' ? 2 : first.startsWith('-') ? 1 : 0;
  const signal = signalName(['TERM', first.slice(1), second][optionCount] ?? '');
  const targets = args.slice(optionCount);
  if (signal === undefined || signal === 'ERR' || targets.length === 0) {
    return {
      exitCode: 2,
      stdout: '',
      stderr: 'kill: usage: kill [-s sigspec | -sigspec] pid | jobspec ...\n',
    };
  }
  if (!targets.includes(String(interpreter.ctx.state.virtualPid))) {
    const results = targets.map((target) => interpreter.process.killJob(target, signal));
    return results.find((result) => result.exitCode !== 0) ?? SUCCESS;
  }
  if (signal === 'EXIT') return SUCCESS;
  const action = signal === 'KILL' ? undefined : interpreter.process.traps.get(signal);
  if (action === undefined) throw new internals.ExitError(exitCodeAfter(signal));
  return { ...(await interpreter.runTrap(action, 0)), exitCode: 0 };
};

/** just-bash does not know `-E`, so it is taken out here. */
const set: Builtin = (interpreter, args, stock) => {
  const kept: string[] = [];
  for (let index = 0; index < args.length; index++) {
    const arg = args[index] ?? '';
    if (!/^[-+][A-Za-z]+$/.test(arg)) return stock([...kept, ...args.slice(index)]);
    const name = arg.endsWith('o') ? args[++index] : undefined;
    if (arg.includes('E') || name === 'errtrace') interpreter.process.inheritsErrorTrap = arg.startsWith('-');
    const letters = arg.replace(name === 'errtrace' ? /[Eo]/g : /E/g, '');
    if (letters.length > 1) kept.push(letters);
    if (name !== undefined && name !== 'errtrace') kept.push(name);
  }
  return kept.length === 0 && args.length > 0 ? Promise.resolve(SUCCESS) : stock(kept);
};

/** `exec COMMAND` replaces the shell, so nothing runs after it, not even the `EXIT` trap. */
const exec: Builtin = async (interpreter, args, stock) => {
  const result = await stock(args);
  if (args.length === 0) return result;
  interpreter.process.traps.delete('EXIT');
  interpreter.exitAfterCommand = true;
  return result;
};

const umask: Builtin = (_interpreter, args) =>
  Promise.resolve(
    args.length === 0
      ? { ...SUCCESS, stdout: '0022\n' }
      : { exitCode: 1, stdout: '', stderr: 'bash: umask: changing the mask is not supported here\n' },
  );

/** As in bash, a variable carries an exported function to child shells. */
const exportBuiltin: Builtin = ({ shell, ctx: { state } }, args, stock) => {
  if (args[0] !== '-f') return stock(args);
  for (const name of args.slice(1)) {
    const definition = state.functions.get(name);
    if (!definition)
      return Promise.resolve({ exitCode: 1, stdout: '', stderr: `bash: export: ${name}: not a function\n` });
    const variable = `BASH_FUNC_${name}%%`;
    shell.exportedFunctions.set(variable, { name, definition });
    state.env.set(variable, '() { ... }');
    state.exportedVars.add(variable);
  }
  return Promise.resolve(SUCCESS);
};

/** just-bash's `local` ignores most attributes. Inside a function, `declare` is the same and knows them. */
const local: Builtin = (interpreter, args, stock) =>
  interpreter.ctx.state.callDepth > 0 && /^-[a-zA-Z]*[ilurx]/.test(args[0] ?? '')
    ? interpreter.runCommand('declare', args, [], '')
    : stock(args);

/** just-bash's `command -v` looks only in `/usr/bin`. */
const command: Builtin = async (interpreter, args, stock) => {
  const result = await stock(args);
  const isMissed = args[0] === '-v' && args.length === 2 && result.exitCode !== 0;
  return isMissed ? interpreter.runCommand('which', args.slice(1), [], '') : result;
};

/** When `shift` goes past the last parameter, bash fails silently. just-bash would print an error. */
const shift: Builtin = async (_interpreter, args, stock) => {
  const result = await stock(args);
  return result.stderr.includes('out of range') ? { exitCode: 1, stdout: '', stderr: '' } : result;
};

/** just-bash's `cd` can leave a path that starts with `//` when it goes through the root. This fixes it. */
const cd: Builtin = async ({ ctx: { state } }, args, stock) => {
  const result = await stock(args);
  if (state.cwd.startsWith('//')) state.env.set('PWD', (state.cwd = state.cwd.slice(1)));
  return result;
};

const shopt: Builtin = ({ shell }, args, stock) => {
  if (args.includes('inherit_errexit') && /^-[su]$/.test(args[0] ?? ''))
    shell.inheritsErrexit = args[0] === '-s';
  return stock(args);
};

const BUILTINS = new Map<string, Builtin>([
  ['trap', ({ process, ctx }, args) => Promise.resolve(process.trap(args, ctx.state.callDepth))],
  ['wait', ({ process }, args) => Promise.resolve(process.wait(args))],
  ['jobs', ({ process }, args) => Promise.resolve(process.listJobs(args))],
  ['umask', umask],
  ['kill', kill],
  ['set', set],
  ['exec', exec],
  ['local', local],
  ['command', command],
  ['shift', shift],
  ['cd', cd],
  ['shopt', shopt],
  ['export', exportBuiltin],
]);

/** The builtins that just-bash lacks or gets wrong. */
export function ownBuiltin(name: string): Builtin | undefined {
  return BUILTINS.get(name);
}
