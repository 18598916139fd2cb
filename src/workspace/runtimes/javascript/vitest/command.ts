import type { Process } from '../../../program.ts';
import { NODE_PATH } from '../commands/node.ts';
import { isKind } from '../file-calls.ts';
import { explain } from '../../halt.ts';
import { Job } from '../job.ts';
import { Modules } from '../modules/modules.ts';
import { ancestors, dirname, resolvePath } from '../paths.ts';
import { NODE_VERSION, VITEST_VERSION, type TestOptions } from '../protocol.ts';
import { UsageError, type OutputBuffer } from '../../output-buffer.ts';
import { readArguments, type Arguments } from './arguments.ts';
import { DEFAULT_OPTIONS } from './defaults.ts';
import { findTestFiles } from './discover.ts';
import { formatError, formatFailures } from './format-failures.ts';
import { formatJson } from './format-json.ts';
import { formatFile, formatSummary, STYLES } from './format-progress.ts';
import { testsOf, toTestRun, type FileResult } from './results.ts';
import { runFile, type Context } from './run-file.ts';

const CONFIG_FILES = ['vitest', 'vite'].flatMap((tool) =>
  ['ts', 'mts', 'cts', 'js', 'mjs', 'cjs'].map((extension) => `${tool}.config.${extension}`),
);
const VITEST_ENV = {
  VITEST: 'true',
  TEST: 'true',
  MODE: 'test',
  BASE_URL: '/',
  DEV: '1',
  PROD: '',
  SSR: '1',
  VITEST_POOL_ID: '1',
  VITEST_WORKER_ID: '1',
};

export async function runVitest(process: Process, buffer: OutputBuffer): Promise<number> {
  const args = readArguments(process.args);
  if (args.version) {
    buffer.write('stdout', `vitest/${VITEST_VERSION} linux-x64 node-v${NODE_VERSION}\n`);
    return 0;
  }
  const startedAt = process.now();
  const env = { NODE_ENV: 'test', ...process.env, ...VITEST_ENV };
  const launch = { argv: [NODE_PATH, 'vitest'], cwd: process.cwd, env };
  const context: Context = {
    job: new Job(process),
    modules: new Modules(process.files, 'tsx'),
    buffer,
    launch,
  };
  const options = await resolveOptions(process, args, context);
  const modules = new Modules(process.files, 'vitest', options.alias);
  const style = STYLES.find((each) => options.reporters.includes(each));
  const print = (stream: 'stdout' | 'stderr', text: string): void => {
    if (style) buffer.write(stream, text);
  };

  print('stdout', `\n RUN  v${VITEST_VERSION} ${options.root}\n\n`);
  const paths = findTestFiles(
    process.files,
    resolvePath(options.root, args.dir ?? '.'),
    options,
    args.filters,
  );
  const results: FileResult[] = [];
  let failedTests = 0;
  let haltCode: number | undefined;
  for (const path of paths) {
    const { result, ending } = await runFile(
      { ...context, modules, launch: { ...launch, env: { ...env, ...options.env } } },
      path,
      { ...options, bail: options.bail && options.bail - failedTests, silent: options.silent || !style },
    );
    results.push(result);
    print('stdout', formatFile(result.report, style ?? 'default'));
    failedTests += testsOf(result.report).filter(({ task }) => task.state === 'fail').length;
    if (['time', 'compute', 'output'].includes(ending.kind)) haltCode = explain(ending).exitCode;
    if (haltCode !== undefined || (options.bail > 0 && failedTests >= options.bail)) break;
  }

  const foundNothing = paths.length === 0 && !options.passWithNoTests;
  const failed = results.some(
    ({ report, unhandled }) =>
      report.state === 'fail' || (unhandled.length > 0 && !options.dangerouslyIgnoreUnhandledErrors),
  );
  const times = { startedAt, endedAt: process.now() };
  if (paths.length === 0) print(foundNothing ? 'stderr' : 'stdout', noTestFiles(options, args.filters));
  else {
    print('stdout', style === 'dot' ? '\n' : '');
    print('stderr', formatFailures(results, modules, options.root));
    print('stdout', formatSummary(results, paths.length, times));
  }
  if (options.reporters.includes('json')) {
    writeJson(process, buffer, options, formatJson(results, modules, startedAt, !failed && !foundNothing));
  }
  const run = toTestRun(results);
  if (foundNothing) run.errors.push({ file: null, message: 'No test files found' });
  process.reportTests(run);
  return haltCode ?? (failed || foundNothing ? 1 : 0);
}

async function resolveOptions(process: Process, args: Arguments, context: Context): Promise<TestOptions> {
  const start = resolvePath(process.cwd, args.options.root ?? '.');
  const candidates = args.config
    ? [resolvePath(start, args.config)]
    : ancestors(start).flatMap((folder) => CONFIG_FILES.map((name) => resolvePath(folder, name)));
  const path = candidates.find((candidate) => isKind(process.files, candidate, 'file'));
  if (args.config && !path) throw new UsageError(`vitest: cannot find the configuration file ${args.config}`);

  const configured = path ? await readConfig(process, path, context) : {};
  const allowOnly = !process.env.CI || process.env.CI === 'false';
  const merged = { ...DEFAULT_OPTIONS, allowOnly, ...configured, ...args.options };
  const root = args.options.root ? start : resolvePath(process.cwd, merged.root);
  const options: TestOptions = {
    ...merged,
    root,
    exclude: [...(configured.exclude ?? DEFAULT_OPTIONS.exclude), ...(args.options.exclude ?? [])],
    setupFiles: merged.setupFiles.map((file) => resolvePath(root, file)),
    seed: merged.seed || (merged.shuffle ? Math.floor(process.random() * 1e9) : 0),
  };
  requireSimulated(options);
  return options;
}

async function readConfig(process: Process, path: string, context: Context): Promise<Partial<TestOptions>> {
  const { job, modules, buffer, launch } = context;
  let options: Partial<TestOptions> | undefined;
  let problem: { text: string; message: string } | undefined;
  const ending = await job.run('vitest', { ...launch, task: { kind: 'config', path } }, modules, {
    write: (stream, text) => buffer.write(stream, text),
    report(event) {
      if (event.kind === 'config') options = event.options;
      if (event.kind === 'unhandled') {
        problem = { text: formatError(event.error, modules, dirname(path)), message: event.error.message };
      }
    },
  });
  if (options) return options;
  const message = `failed to load config from ${path}`;
  process.reportTests({
    tests: [],
    errors: [{ file: null, message: `${message}: ${problem?.message ?? ''}` }],
  });
  throw new UsageError(
    `${message}\n\n${problem?.text ?? explain(ending).message}`,
    explain(ending).exitCode || 1,
  );
}

function requireSimulated({ environment, reporters, testNamePattern }: TestOptions): void {
  const reporter = reporters.find((name) => ![...STYLES, 'json'].includes(name));
  if (reporter) throw new UsageError(`vitest: the reporter "${reporter}" is not simulated in Turnlab`);
  if (environment !== 'node')
    throw new UsageError(`vitest: the environment "${environment}" is not simulated in Turnlab`);
  try {
    RegExp(testNamePattern);
  } catch {
    throw new UsageError(`SyntaxError: Invalid regular expression: /${testNamePattern}/`);
  }
}

function noTestFiles({ passWithNoTests, include, exclude }: TestOptions, filters: string[]): string {
  const filter = filters.length > 0 ? `filter: ${filters.join(', ')}\n` : '';
  return (
    `No test files found, exiting with code ${passWithNoTests ? 0 : 1}\n\n` +
    `${filter}include: ${include.join(', ')}\nexclude:  ${exclude.join(', ')}\n\n`
  );
}

function writeJson(process: Process, buffer: OutputBuffer, options: TestOptions, json: string): void {
  if (!options.outputFile) return buffer.write('stdout', `${json}\n`);
  const path = resolvePath(options.root, options.outputFile);
  process.files.makeDirectory(dirname(path), { recursive: true });
  process.files.write(path, json);
  buffer.write('stdout', `JSON report written to ${path}\n`);
}
