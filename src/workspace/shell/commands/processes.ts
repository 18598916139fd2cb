/** Commands that start other commands, or wait. */
import { singleQuoted } from '../../../core/quoting.ts';
import { reasonOf } from '../../files/errors.ts';
import type { Output } from '../../program.ts';
import { Failure, printed, stdinText, type CommandCall, type Result } from './command.ts';
import { parseOptions, requireOperands } from './options.ts';

export async function bash(call: CommandCall): Promise<Result> {
  const args = [...call.args];
  const flags: string[] = [];
  let letters = '';
  while (/^[-+]./.test(args[0] ?? '')) {
    const arg = args.shift() ?? '';
    if (arg === '--') break;
    if (arg === '--version') return printed('just-bash, a bash-compatible shell inside the simulator\n');
    if (/^--(login|norc|noprofile)$/.test(arg)) continue;
    if (arg.startsWith('--')) throw new Failure(`${arg}: invalid option`, 2);
    letters += arg;
    const forSet = arg.replace(/[clis]/g, '');
    if (forSet.length > 1) flags.push(forSet, ...(arg.endsWith('o') ? args.splice(0, 1) : []));
  }

  const common = { cwd: call.cwd, env: call.env, flags };
  const [first, ...rest] = args;
  if (letters.includes('c')) {
    if (first === undefined) throw new Failure('-c: option requires an argument', 2);
    const parameters = rest.length > 0 ? rest : [call.name];
    return call.shell.run({ ...common, source: first, parameters, stdin: call.stdin() });
  }
  if (first === undefined || letters.includes('s')) {
    return call.shell.run({ ...common, source: stdinText(call), parameters: [call.name, ...args] });
  }
  return call.shell.run({
    ...common,
    source: readScript(call, first),
    path: first,
    parameters: args,
    stdin: call.stdin(),
  });
}

function readScript(call: CommandCall, name: string): string {
  try {
    return call.files.readText(call.path(name));
  } catch (error) {
    throw new Failure(`${name}: ${reasonOf(error)}`, call.files.find(call.path(name)) ? 126 : 127);
  }
}

/** Runs a command's words in a child process. */
async function spawn(call: CommandCall, words: string[], env = call.env, cwd = call.cwd): Promise<Output> {
  const source = words.map(singleQuoted).join(' ');
  const output = await call.shell.run({ source, cwd, env, stdin: call.stdin() });
  const notFound = `bash: line 1: ${words[0]}: command not found\n`;
  if (output.stdout + output.stderr !== notFound) return output;
  const what = call.name === 'env' ? `‘${words[0]}’` : `failed to run command ‘${words[0]}’`;
  throw new Failure(`${what}: No such file or directory`, 127);
}

function listVariables(variables: Readonly<Record<string, string>>): string {
  return Object.entries(variables)
    .map(([name, value]) => `${name}=${value}\n`)
    .join('');
}

export async function env(call: CommandCall): Promise<Result> {
  const spec = 'i,ignore-environment u,unset= C,chdir=';
  const options = parseOptions(call.args, spec, { stopAtOperand: true, failureCode: 125 });
  const variables = new Map(options.has('i') ? [] : Object.entries(call.env));
  for (const name of options.values('u')) variables.delete(name);
  const words = [...options.operands];
  while (words[0]?.includes('=')) {
    const [name = '', ...value] = words.shift()?.split('=') ?? [];
    variables.set(name, value.join('='));
  }
  if (words.length === 0) return printed(listVariables(Object.fromEntries(variables)));
  const folder = options.value('C');
  const cwd = folder === undefined ? call.cwd : call.files.open(call.path(folder)).path;
  return spawn(call, words, Object.fromEntries(variables), cwd);
}

export function printenv(call: CommandCall): Result {
  if (call.args.length === 0) return printed(listVariables(call.env));
  const found = call.args.filter((name) => Object.hasOwn(call.env, name));
  return printed(
    found.map((name) => `${call.env[name]}\n`).join(''),
    found.length === call.args.length ? 0 : 1,
  );
}

export function nohup(call: CommandCall): Promise<Result> {
  return spawn(call, requireOperands(parseOptions(call.args, '', { stopAtOperand: true })));
}

const MILLISECONDS_IN: Record<string, number> = { '': 1000, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };

function parseDuration(text: string, failureCode: number): number {
  if (/^inf(inity)?$/.test(text)) return Infinity;
  const [, amount, unit = ''] = /^(\d+\.?\d*|\.\d+)([smhd]?)$/.exec(text) ?? [];
  if (amount === undefined) throw new Failure(`invalid time interval ‘${text}’`, failureCode);
  return Math.round(Number(amount) * (MILLISECONDS_IN[unit] ?? 0));
}

export function sleep(call: CommandCall): Result {
  const durations = requireOperands(parseOptions(call.args, '')).map((text) => parseDuration(text, 1));
  return printed('', call.machine.clock.sleep(durations.reduce((sum, each) => sum + each)) ? 0 : 1);
}

export async function timeout(call: CommandCall): Promise<Result> {
  const spec = 's,signal= k,kill-after= preserve-status foreground';
  const options = parseOptions(call.args, spec, { stopAtOperand: true, failureCode: 125 });
  const [duration, ...words] = options.operands;
  if (duration === undefined || words.length === 0) throw new Failure('missing operand', 125);
  const limit = parseDuration(duration, 125);
  if (limit === 0) return spawn(call, words);
  const { value, cutShort } = await call.machine.clock.within(limit, () => spawn(call, words));
  if (!cutShort) return value;
  const killed = /^(9|(SIG)?KILL)$/.test(options.value('s') ?? '');
  return { ...value, exitCode: killed ? 137 : options.has('preserve-status') ? 143 : 124 };
}
