/** `node:child_process`. A child always runs to its end before the program goes on. */
import type { Output } from '../../../../program.ts';
import { host, library } from '../runtime/host.ts';
import { absolute, type PathLike } from './fs-errors.ts';
import { lacking } from './members.ts';

interface Options {
  cwd?: PathLike;
  env?: Record<string, string | number | undefined>;
  input?: string | Uint8Array;
  encoding?: string;
  stdio?: string | unknown[];
  shell?: boolean | string;
}

type Captured = string | Uint8Array | null;
type Callback = (error: Error | null, stdout: Captured, stderr: Captured) => void;

const NOT_FOUND = 127;

function run(line: string, { cwd = '.', env = process.env, input = '', encoding, stdio }: Options): Result {
  const variables = Object.entries(env).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, String(value)]],
  );
  const output = host('shell', line, {
    cwd: absolute(cwd),
    env: Object.fromEntries(variables) as Record<string, string>,
    stdin: input.toString(),
  });
  const capture = (stream: 'stdout' | 'stderr', descriptor: number): Captured => {
    const mode = (Array.isArray(stdio) ? stdio[descriptor] : stdio) ?? 'pipe';
    if (mode === 'inherit') process[stream].write(output[stream]);
    if (mode !== 'pipe') return null;
    return encoding && encoding !== 'buffer' ? output[stream] : library('buffer').Buffer.from(output[stream]);
  };
  return { output, status: output.exitCode, stdout: capture('stdout', 1), stderr: capture('stderr', 2) };
}

interface Result {
  output: Output;
  status: number;
  stdout: Captured;
  stderr: Captured;
}

function failure(line: string, { output, status, stdout, stderr }: Result): Error {
  const message = `Command failed: ${line}${stderr !== null && output.stderr ? `\n${output.stderr}` : ''}`;
  return Object.assign(new Error(message), { status, signal: null, stdout, stderr });
}

/** The arguments of `spawnSync` and `execFile`, in which the list may be left out. */
function commandLine(file: string, ...rest: unknown[]): [string, Options] {
  const args = (rest.find(Array.isArray) ?? []) as unknown[];
  const options = (rest.find((each) => typeof each === 'object' && !Array.isArray(each)) ?? {}) as Options;
  const words = [file === process.execPath ? 'node' : file, ...args.map(String)];
  const quote = (word: string): string =>
    /^[\w./=-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
  return [(options.shell ? words : words.map(quote)).join(' '), options];
}

function execSync(line: string, options: Options = {}): Captured {
  const result = run(line, options);
  if (options.stdio === undefined) process.stderr.write(result.output.stderr);
  if (result.status !== 0) throw failure(line, result);
  return result.stdout;
}

function spawnSync(file: string, ...rest: unknown[]): object {
  const [line, options] = commandLine(file, ...rest);
  const { output, status, stdout, stderr } = run(line, options);
  if (status === NOT_FOUND && !options.shell && output.stderr.includes(`${file}: command not found`)) {
    const error = Object.assign(new Error(`spawnSync ${file} ENOENT`), { code: 'ENOENT' });
    return { error, status: null, signal: null, stdout: null, stderr: null };
  }
  return { status, signal: null, output: [null, stdout, stderr], stdout, stderr };
}

/** Makes `exec` or `execFile`, which `util.promisify` turns into a promise of both outputs. */
function withCallback(read: (first: string, ...rest: unknown[]) => [string, Options]): unknown {
  const start = (first: string, ...rest: unknown[]): void => {
    const [line, options] = read(first, ...rest);
    const result = run(line, { encoding: 'utf8', ...options, stdio: 'pipe' });
    const error = result.status === 0 ? null : Object.assign(failure(line, result), { code: result.status });
    const callback = rest.find((each) => typeof each === 'function') as Callback | undefined;
    if (callback) process.nextTick(callback, error, result.stdout, result.stderr);
  };
  const promised = (first: string, ...rest: unknown[]): Promise<object> =>
    new Promise((resolve, reject) => {
      const done: Callback = (error, stdout, stderr) => (error ? reject(error) : resolve({ stdout, stderr }));
      start(first, ...rest, done);
    });
  return Object.assign(start, { [Symbol.for('nodejs.util.promisify.custom')]: promised });
}

export const childProcess = {
  ...lacking('child_process', 'spawn fork'),
  execSync,
  spawnSync,
  execFileSync: (file: string, ...rest: unknown[]): Captured => execSync(...commandLine(file, ...rest)),
  exec: withCallback((line, options) => [line, typeof options === 'object' ? { ...options } : {}]),
  execFile: withCallback(commandLine),
};
