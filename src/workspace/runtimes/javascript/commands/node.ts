import type { TestRun } from '../../../../core/workspace-port.ts';
import { portPath } from '../../../files/paths.ts';
import type { Process } from '../../../program.ts';
import { isKind } from '../file-calls.ts';
import { explain } from '../../halt.ts';
import { Job } from '../job.ts';
import { Modules } from '../modules/modules.ts';
import { findFile } from '../modules/resolve.ts';
import { resolvePath } from '../paths.ts';
import { NODE_VERSION, type Stream, type TaskReport } from '../protocol.ts';
import { UsageError, type OutputBuffer } from '../../output-buffer.ts';
import { fileAsTest, findTestFiles, formatTest, formatTotals, hasFailed, resultsOf } from './node-test.ts';

export const NODE_PATH = '/usr/bin/node';

const TAP_HEADER = 'TAP version 13\n';

/** Options that make no difference here, since TypeScript always runs and nothing warns. */
const IGNORED_OPTIONS =
  /^--(no-warnings|no-deprecation|enable-source-maps|trace-[\w-]+|experimental-(strip|transform)-types|max-old-space-size=\d+)$/;

interface Invocation {
  /** The text after `-e` or `-p`. */
  code?: string;
  print: boolean;
  check: boolean;
  test: boolean;
  version: boolean;
  asModule: boolean;
  preload: string[];
  envFiles: string[];
  /** The file, if any, and its arguments. */
  rest: string[];
}

export async function runNode(name: 'node' | 'tsx', process: Process, buffer: OutputBuffer): Promise<number> {
  const invocation = readArguments(name, process.args);
  if (invocation.version) {
    buffer.write('stdout', `v${NODE_VERSION}\n`);
    return 0;
  }
  const tests: TaskReport[] = [];
  const startedAt = process.now();
  const print = (text: string): void => buffer.write('stdout', text);
  const results: TestRun['tests'] = [];
  const errors: TestRun['errors'] = [];
  const printTests = (path: string, finished: TaskReport[]): void => {
    for (const test of finished) print(formatTest(test, tests.push(test)));
    results.push(...finished.flatMap((test) => resultsOf(test, portPath(path))));
  };
  let printed = '';
  const keeping = (output: Pick<OutputBuffer, 'write'>): Pick<OutputBuffer, 'write'> => ({
    write(stream, text) {
      printed += text;
      output.write(stream, text);
    },
  });
  let exitCode = 0;
  if (invocation.test) {
    const paths = findTestFiles(process.files, process.cwd, invocation.rest);
    const asComments = { write: (_stream: Stream, text: string) => print(text.replace(/^(?=.)/gm, '# ')) };
    print(TAP_HEADER);
    for (const path of paths) {
      const ran = await runScript(name, process, { ...invocation, rest: [path] }, keeping(asComments));
      printTests(path, ran.tests);
      const hasCrashed = ran.exitCode !== 0 && !ran.tests.some(hasFailed);
      if (ran.tests.length > 0 && !hasCrashed) continue;
      const whole = fileAsTest(path, hasCrashed);
      print(formatTest(whole, tests.push(whole)));
      // To the harness, a file that crashes has failed to load, and one that declares no tests is itself a test.
      if (hasCrashed) errors.push({ file: portPath(path), message: 'test failed' });
      else results.push({ file: portPath(path), name: '(the whole file)', status: 'passed', message: '' });
    }
  } else {
    const ran = await runScript(name, process, invocation, keeping(buffer));
    exitCode = ran.exitCode;
    if (ran.tests.length > 0) print(TAP_HEADER);
    printTests(ran.file ?? '[eval]', ran.tests);
    exitCode ||= Number(tests.some(hasFailed));
    if (ran.file !== undefined) process.reportScript(ran.file, exitCode);
  }
  if (invocation.test || tests.length > 0) {
    print(formatTotals(tests, process.now() - startedAt));
    process.reportTests({ tests: results, errors, ...(printed !== '' && { printed }) });
  }
  return exitCode || Number(tests.some(hasFailed));
}

/** `tests` are those that the script declared with `node:test`. */
async function runScript(
  name: 'node' | 'tsx',
  process: Process,
  invocation: Invocation,
  output: Pick<OutputBuffer, 'write'>,
): Promise<{ exitCode: number; tests: TaskReport[]; file?: string }> {
  const { code, print, preload, rest } = invocation;
  const tests: TaskReport[] = [];
  const modules = new Modules(process.files, print ? 'print' : name);
  const evaluated = code !== undefined || rest[0] === undefined || rest[0] === '-';
  let path: string;
  if (evaluated) {
    const extension = name === 'tsx' ? '.ts' : invocation.asModule ? '.mjs' : '';
    path = resolvePath(process.cwd, (code === undefined ? '[stdin]' : '[eval]') + extension);
    modules.give(path, code ?? process.stdin);
  } else path = findEntry(process, rest[0] ?? '');
  if (invocation.check) return { exitCode: checkSyntax(modules, path), tests };

  const launch = {
    argv: evaluated ? [NODE_PATH, ...rest] : [NODE_PATH, path, ...rest.slice(1)],
    cwd: process.cwd,
    env: { ...readEnvFiles(process, invocation.envFiles), ...process.env },
    task: { kind: 'script', path, preload, evaluated, print } as const,
  };
  const ending = await new Job(process).run('node', launch, modules, {
    write: (stream, text) => output.write(stream, text),
    report(event) {
      if (event.kind !== 'finished') return;
      tests.push(...(event.file.children ?? []));
      if (event.file.errors.length > 0) tests.push({ ...fileAsTest(path, true), errors: event.file.errors });
    },
  });
  for (const specifier of modules.guessed)
    output.write(
      'stderr',
      `Note: Node would not find '${specifier}' without its extension. That is not simulated in Turnlab.\n`,
    );
  const { message, exitCode } = explain(ending);
  if (ending.kind !== 'exit') output.write('stderr', `${message}\n`);
  return { exitCode, tests, file: evaluated ? undefined : path };
}

function readArguments(name: string, args: readonly string[]): Invocation {
  const rest = [...args];
  const flags = { print: false, check: false, test: false, version: false, asModule: false };
  const invocation: Invocation = { ...flags, preload: [], envFiles: [], rest };
  while (/^-./.test(rest[0] ?? '')) {
    const argument = rest.shift() ?? '';
    if (argument === '--') break;
    const [option = '', attached] = argument.split(/=(.*)/s);
    const value = (): string => {
      const given = attached ?? rest.shift();
      if (given === undefined) throw new UsageError(`${name}: ${option} requires an argument`, 9);
      return given;
    };
    if (option === '-v' || option === '--version') invocation.version = true;
    else if (option === '-c' || option === '--check') invocation.check = true;
    else if (option === '--test') invocation.test = true;
    else if (option === '-e' || option === '--eval') invocation.code = value();
    else if (['-p', '-pe', '--print'].includes(option)) {
      invocation.print = true;
      if (rest[0] !== '-e') invocation.code = value();
    } else if (option === '--input-type') invocation.asModule = value() === 'module';
    else if (option === '--env-file') invocation.envFiles.push(value());
    else if (['-r', '--require', '--import', '--loader'].includes(option)) {
      const specifier = value();
      if (!/^(tsx|ts-node)(\/|$)/.test(specifier)) invocation.preload.push(specifier);
    } else if (!IGNORED_OPTIONS.test(argument)) {
      throw new UsageError(`${name}: the option ${option} is not simulated in Turnlab`, 9);
    }
  }
  return invocation;
}

function findEntry(process: Process, file: string): string {
  const path = resolvePath(process.cwd, file);
  const found = findFile(process.files, path);
  if (found) return found;
  throw new UsageError(`Error: Cannot find module '${path}'\n\nNode.js v${NODE_VERSION}`);
}

function checkSyntax(modules: Modules, path: string): number {
  try {
    modules.load(path);
    return 0;
  } catch (error) {
    throw new UsageError((error as { at?: string }).at ?? String(error));
  }
}

function readEnvFiles(process: Process, files: string[]): Record<string, string> {
  const env: Record<string, string> = {};
  for (const file of files) {
    const path = resolvePath(process.cwd, file);
    if (!isKind(process.files, path, 'file')) throw new UsageError(`node: ${file}: not found`, 9);
    const assignments = /^ *(?:export )?(\w+) *= *(?:"([^"]*)"|'([^']*)'|([^#\n]*))/gm;
    for (const [, name = '', double, single, bare = ''] of process.files
      .readText(path)
      .matchAll(assignments)) {
      env[name] = double ?? single ?? bare.trim();
    }
  }
  return env;
}
