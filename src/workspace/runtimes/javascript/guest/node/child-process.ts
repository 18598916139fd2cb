/** `node:child_process`. A child always runs to its end before the program goes on. */
import EventEmitter from 'events/events.js';
import type { Output } from '../../../../program.ts';
import { withCode } from '../runtime/errors.ts';
import { host, library } from '../runtime/host.ts';
import { absolute, type PathLike } from './fs-errors.ts';
import { ChildOutput } from './child-output.ts';
import { lacking } from './members.ts';

interface Options {
  cwd?: PathLike;
  env?: Record<string, string | number | undefined>;
  input?: string | Uint8Array;
  encoding?: string;
  stdio?: string | unknown[];
  shell?: boolean | string;
  timeout?: number;
}

interface Command {
  line: string;
  options: Options;
  /** The program, if no shell stands between to say that it is missing. */
  file?: string;
}

type Captured = string | Uint8Array | null;
type Callback = (error: Error | null, stdout: Captured, stderr: Captured) => void;

interface Result {
  output: Output;
  /** `null` if it was killed, or never started. `error` then says which. */
  status: number | null;
  signal: 'SIGTERM' | null;
  error?: Error & { code?: string };
  stdout: Captured;
  stderr: Captured;
}

const NOT_FOUND = 127;

const modeOf = ({ stdio }: Options, descriptor: number): unknown =>
  (Array.isArray(stdio) ? stdio[descriptor] : stdio) ?? 'pipe';

function run({ line, options, file }: Command, caller = 'spawnSync'): Result {
  const { cwd = '.', env = process.env, input = '', encoding, timeout } = options;
  const variables = Object.entries(env).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, String(value)]],
  );
  const output = host('shell', line, {
    cwd: absolute(cwd),
    env: Object.fromEntries(variables) as Record<string, string>,
    stdin: input.toString(),
    ...(timeout && { timeLimit: timeout }),
  });
  const failed = (code: string): Error => withCode(code, new Error(`${caller} ${file ?? '/bin/sh'} ${code}`));
  if (
    file !== undefined &&
    output.exitCode === NOT_FOUND &&
    output.stderr.includes(`${file}: command not found`)
  )
    return { output, error: failed('ENOENT'), status: null, signal: null, stdout: null, stderr: null };

  const capture = (stream: 'stdout' | 'stderr', descriptor: number): Captured => {
    const mode = modeOf(options, descriptor);
    if (mode === 'inherit') process[stream].write(output[stream]);
    if (mode !== 'pipe') return null;
    return encoding && encoding !== 'buffer' ? output[stream] : library('buffer').Buffer.from(output[stream]);
  };
  const streams = { output, stdout: capture('stdout', 1), stderr: capture('stderr', 2) };
  return output.cutShort
    ? { ...streams, status: null, signal: 'SIGTERM', error: failed('ETIMEDOUT') }
    : { ...streams, status: output.exitCode, signal: null };
}

function failure(line: string, { output, status, signal, stdout, stderr }: Result): Error {
  const message = `Command failed: ${line}${stderr !== null && output.stderr ? `\n${output.stderr}` : ''}`;
  return Object.assign(new Error(message), { status, signal, stdout, stderr });
}

function checked(name: string, value: unknown): string {
  if (typeof value === 'string') return value;
  const message = `The "${name}" argument must be of type string. Received ${typeof value}`;
  throw withCode('ERR_INVALID_ARG_TYPE', new TypeError(message));
}

const optionsAmong = (rest: unknown[]): Options =>
  rest.find((each) => typeof each === 'object' && !Array.isArray(each)) ?? {};

/** The arguments of `exec`. */
const shellCommand = (line: unknown, ...rest: unknown[]): Command => ({
  line: checked('command', line),
  options: optionsAmong(rest),
});

/** The arguments of `spawn` and `execFile`, in which the list may be left out. */
function programCommand(program: unknown, ...rest: unknown[]): Command {
  const file = checked('file', program);
  const args = (rest.find(Array.isArray) ?? []) as unknown[];
  const options = optionsAmong(rest);
  const words = [file === process.execPath ? 'node' : file, ...args.map(String)];
  const quote = (word: string): string =>
    /^[\w./=-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
  return options.shell
    ? { line: words.join(' '), options }
    : { line: words.map(quote).join(' '), options, file };
}

function runOrThrow(command: Command): Captured {
  const result = run(command);
  const { error, status, signal, stdout, stderr } = result;
  if (command.options.stdio === undefined && stderr !== null) process.stderr.write(result.output.stderr);
  if (error) throw Object.assign(error, { status, signal, stdout, stderr });
  if (status !== 0) throw failure(command.line, result);
  return stdout;
}

function spawnSync(...args: [unknown, ...unknown[]]): object {
  const { output: _whole, ...result } = run(programCommand(...args));
  return { ...result, output: result.error?.code === 'ENOENT' ? null : [null, result.stdout, result.stderr] };
}

/** The child runs once the program has had the chance to listen to it, and to write its input. */
function start(command: Command, onEnd?: (result: Result) => void): EventEmitter {
  const { options } = command;
  let input = '';
  const write = (chunk: string | Uint8Array = ''): boolean => Boolean((input += chunk.toString()));
  const piped = <Stream>(descriptor: number, stream: Stream): Stream | null =>
    modeOf(options, descriptor) === 'pipe' ? stream : null;
  const child = Object.assign(new EventEmitter(), {
    stdin: piped(0, Object.assign(new EventEmitter(), { write, end: write })),
    stdout: piped(1, new ChildOutput()),
    stderr: piped(2, new ChildOutput()),
    exitCode: null as number | null,
    // By the time that anyone could kill it, it has ended.
    kill: () => false,
  });
  process.nextTick(() => {
    const result = run({ ...command, options: { ...options, input } }, 'spawn');
    const { output, error, status, signal } = result;
    if (error?.code === 'ENOENT') {
      if (onEnd) onEnd(result);
      else child.emit('error', error);
      return;
    }
    child.emit('spawn');
    child.stdout?.deliver(output.stdout);
    child.stderr?.deliver(output.stderr);
    child.exitCode = status;
    child.emit('exit', status, signal);
    onEnd?.(result);
    child.emit('close', status, signal);
  });
  return child;
}

/** Makes `exec` or `execFile`, which `util.promisify` turns into a promise of both outputs. */
function withCallback(read: (first: unknown, ...rest: unknown[]) => Command): unknown {
  const begin = (first: unknown, ...rest: unknown[]): EventEmitter => {
    const command = read(first, ...rest);
    const callback = rest.find((each) => typeof each === 'function') as Callback | undefined;
    return start(
      { ...command, options: { encoding: 'utf8', ...command.options, stdio: 'pipe' } },
      (result) => {
        const { error, status, signal, stdout, stderr } = result;
        if (error?.code === 'ENOENT') return callback?.(error, '', '');
        const how = { code: status, killed: signal !== null };
        callback?.(status === 0 ? null : Object.assign(failure(command.line, result), how), stdout, stderr);
      },
    );
  };
  const promised = (first: unknown, ...rest: unknown[]): Promise<object> =>
    new Promise((resolve, reject) => {
      const done: Callback = (error, stdout, stderr) => (error ? reject(error) : resolve({ stdout, stderr }));
      begin(first, ...rest, done);
    });
  return Object.assign(begin, { [Symbol.for('nodejs.util.promisify.custom')]: promised });
}

export const childProcess = {
  ...lacking('child_process', 'fork'),
  execSync: (...args: [unknown, ...unknown[]]): Captured => runOrThrow(shellCommand(...args)),
  execFileSync: (...args: [unknown, ...unknown[]]): Captured => runOrThrow(programCommand(...args)),
  spawnSync,
  spawn: (...args: [unknown, ...unknown[]]): EventEmitter => start(programCommand(...args)),
  exec: withCallback(shellCommand),
  execFile: withCallback(programCommand),
};
