/** just-bash's commands, with their arguments or their messages put right. */
import { toText } from '../../files/bytes.ts';
import { isStackOverflow, READ_ONLY, reasonOf } from '../../files/errors.ts';
import { portPath } from '../../files/paths.ts';
import type { Output } from '../../program.ts';
import { fullTime } from '../dates.ts';
import { Failure, Report, type Call, type Command, type Result } from './command.ts';
import { parseOptions } from './options.ts';

/** The library's tools hide a refused write, or blame a missing file. */
async function owningUpToRefusals(call: Call, args: string[], exitCode: number): Promise<Result> {
  const { refusals } = call.machine.sandbox;
  const before = refusals.length;
  const result = await call.library(args).catch((error: unknown) => {
    if (refusals.length === before) throw error;
    return { stdout: '', stderr: '', exitCode };
  });
  const targets = new Set(refusals.slice(before).map(({ target }) => portPath(target)));
  if (targets.size === 0) return result;
  const stderr = [...targets]
    .map((target) => `${call.name}: cannot write '${target}': ${READ_ONLY}\n`)
    .join('');
  return { exitCode, stdout: result.stdout, stderr };
}

function writer(exitCode: number): Command {
  return (call) => owningUpToRefusals(call, call.args, exitCode);
}

async function sed(call: Call): Promise<Output> {
  // `-i` takes a suffix only when it is attached, as in `-i.bak` or `-ni.bak`.
  const args = call.args.flatMap((arg, index) => {
    const [, flags, suffix] = call.args[index - 1] === '-e' ? [] : (/^-([nErsu]*)i(.*)$/s.exec(arg) ?? []);
    return flags === undefined ? [arg] : [...(flags ? [`-${flags}`] : []), `--in-place=${suffix}`];
  });
  const options = parseOptions(
    args,
    'n,quiet,silent E,r,regexp-extended e,expression= f,file= in-place s,separate u,unbuffered',
  );
  const names = [...options.operands];
  const scripts = options.has('e') || options.has('f') ? options.values('e') : names.splice(0, 1);
  for (const script of scripts) {
    const delimiter = /^s([^\w\s\\])/.exec(script)?.[1];
    if (delimiter !== undefined && script.split(delimiter).length < 4) {
      throw new Failure(`-e expression #1, char ${script.length}: unterminated \`s' command`);
    }
  }
  const program = [
    ...['n', 'E'].filter(options.has).map((flag) => `-${flag}`),
    ...scripts.flatMap((script) => ['-e', script]),
    ...options.values('f').flatMap((file) => ['-f', file]),
  ];
  const inPlace = options.has('in-place');
  if (inPlace && names.length === 0) throw new Failure('no input files');

  const report = new Report('sed', 2);
  const readable = names.filter(
    (name) =>
      name === '-' || report.attempt(`can't read ${name}`, () => void call.files.readBytes(call.path(name))),
  );
  if (names.length > 0 && readable.length === 0) return report;
  for (const inputs of inPlace || options.has('s') ? readable.map((name) => [name]) : [readable]) {
    const result = await owningUpToRefusals(call, [...program, ...inputs], 4);
    const output = { ...result, stdout: toText(result.stdout) };
    report.exitCode = output.exitCode || report.exitCode;
    const edits = inPlace && output.stderr === '';
    report.include(edits ? { ...output, stdout: '' } : output);
    if (edits) replaceFile(call, report, inputs[0] ?? '', output.stdout, options.value('in-place') ?? '');
  }
  return report;
}

/** Like GNU sed, this puts a new file in the old one's place, so a link is replaced, not followed. */
function replaceFile(call: Call, report: Report, name: string, text: string, backupSuffix: string): void {
  const { files } = call;
  const path = call.path(name);
  try {
    const { mode } = files.open(path).node;
    files.atomically(() => {
      if (backupSuffix === '') files.remove(path, { recursive: false });
      else files.rename(path, path + backupSuffix);
      files.write(path, text);
      files.setMetadata(path, { mode });
    });
  } catch (error) {
    report.warn(`couldn't edit ${name}: ${reasonOf(error)}`);
    report.exitCode = 4;
  }
}

/** The library does not take a value inside a cluster, as in `-rk2`. */
function sort(call: Call): Promise<Result> {
  const args = call.args.flatMap((arg) => {
    const [, flags, rest] = /^(-[bcdfhMnrsuV]+)([kot].*)$/s.exec(arg) ?? [];
    return flags === undefined ? [arg] : [flags, `-${rest}`];
  });
  return owningUpToRefusals(call, args, 2);
}

/** The library's format has no times. */
async function stat(call: Call): Promise<Result> {
  const options = parseOptions(call.args, 'c,format= L,dereference');
  const format = options.value('c');
  if (format === undefined) return call.library(options.operands);
  const report = new Report('stat');
  for (const name of options.operands) {
    const modified = call.files.find(call.path(name))?.modified ?? 0;
    const filled = format
      .replaceAll('%Y', String(Math.floor(modified / 1000)))
      .replaceAll('%y', fullTime(modified));
    const result = await call.library(['-c', filled, name]);
    report.include({ ...result, stdout: toText(result.stdout) });
    report.exitCode ||= result.exitCode;
  }
  return report;
}

const ISO_FORMATS: Record<string, string> = { d: '%F', h: '%FT%H%z', m: '%FT%H:%M%z', s: '%FT%T%z' };

async function date(call: Call): Promise<Result> {
  const iso = call.args.map((arg) => /^(?:-I|--iso-8601=?)(.?)/.exec(arg)).find((match) => match !== null);
  const fraction = call.args.some((arg) => /^(-[ud]*d|--date)/.test(arg))
    ? 0
    : call.machine.clock.now() % 1000;
  const nanoseconds = String(fraction * 1e6).padStart(9, '0');
  const args = call.args.map((arg) => {
    if (arg === iso?.input) return `+${ISO_FORMATS[iso[1] || 'd'] ?? ''}`;
    return arg.startsWith('+')
      ? arg.replace(/%(\d?)N/g, (_all, digits: string) => nanoseconds.slice(0, Number(digits || 9)))
      : arg;
  });
  const result = await call.library(args);
  return iso
    ? { ...result, stdout: toText(result.stdout).replace(/(T.*[+-]\d\d)(\d\d)$/m, '$1:$2') }
    : result;
}

async function cat(call: Call): Promise<Result> {
  const result = await call.library(call.args);
  const stderr = result.stderr.replace(/^cat: (.*): No such file or directory$/gm, (line, name: string) =>
    call.files.find(call.path(name))?.kind === 'directory' ? `cat: ${name}: Is a directory` : line,
  );
  return { ...result, stderr };
}

/** The library quotes the host's JSON parser, whose words differ between browsers. */
async function jq(call: Call): Promise<Result> {
  const result = await call.library(call.args);
  if (isStackOverflow(result.stderr)) throw new Failure('nested too deeply', 5);
  return /JSON|Unexpected token/.test(result.stderr) && result.exitCode !== 0
    ? { ...result, stderr: 'jq: parse error: invalid JSON text\n' }
    : result;
}

/** The library prints a finite stream. That serves a pipe, but alone `yes` never ends. */
function yes(call: Call): Promise<Result> | Result {
  if (call.shell.streams.outputIsPiped) return call.library(call.args);
  call.machine.outOfCompute();
  return { exitCode: 1, stdout: '', stderr: '' };
}

export const WRAPPED: Record<string, Command> = {
  awk: writer(2),
  cat,
  date,
  // What `-exec` starts speaks for itself.
  find: (call) =>
    call.args.includes('-delete') ? owningUpToRefusals(call, call.args, 1) : call.library(call.args),
  gunzip: writer(1),
  gzip: writer(1),
  jq,
  mktemp: writer(1),
  od: (call) => call.library(call.args.flatMap((arg) => (/^-t./.test(arg) ? ['-t', arg.slice(2)] : [arg]))),
  sed,
  sort,
  stat,
  split: writer(1),
  yes,
};
