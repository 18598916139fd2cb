import * as runnerApi from '@vitest/runner';
import type { Task, VitestRunner } from '@vitest/runner';
import { processError } from '@vitest/utils/error';
import { setSafeTimers } from '@vitest/utils/timers';
import * as chai from 'chai';
import { disableDefaultColors } from 'tinyrainbow';
import type { TestEvent, TestOptions } from '../../protocol.ts';
import { createConsole } from '../runtime/console.ts';
import { runEventLoop, timerFunctions } from '../runtime/event-loop.ts';
import { host } from '../runtime/host.ts';
import { Loader } from '../runtime/loader.ts';
import type { GuestProcess } from '../runtime/process.ts';
import { configApi } from './config.ts';
import { checkAssertionCount, createExpect, globalExpect, resetExpect } from './expect.ts';
import { ModuleMocks } from './module-mocks.ts';
import { describeError, describeTask, neverReached } from './reports.ts';
import { finishSnapshots, snapshots, startSnapshots } from './snapshots.ts';
import { createVi, type Vi } from './vi.ts';

const { suite, describe, test, it, onTestFailed, onTestFinished } = runnerApi;
const { beforeAll, afterAll, beforeEach, afterEach, aroundAll, aroundEach } = runnerApi;
const hooks = {
  beforeAll,
  afterAll,
  beforeEach,
  afterEach,
  aroundAll,
  aroundEach,
  onTestFailed,
  onTestFinished,
};

/** Types are not checked at run time, in Vitest either: every chain of calls passes. */
const typeAssertion: unknown = new Proxy(() => undefined, {
  get: (_target, key) => (key === 'then' ? undefined : typeAssertion),
  apply: () => typeAssertion,
});

const report = (event: TestEvent): void => host('report', event);

/** Collecting and running is done by Vitest's own runner. This connects it to our sandbox. */
export function runTestFile(path: string, options: TestOptions, process: GuestProcess): void {
  const provided: Record<string, object> = { 'vitest/config': configApi, 'vitest/globals': {} };
  const loader: Loader = new Loader({
    strictImports: false,
    provided,
    metaEnv: new Proxy(process.env, {
      get: (env, name: string) => (['DEV', 'PROD', 'SSR'].includes(name) ? Boolean(env[name]) : env[name]),
    }),
    intercept: (id, importer) => mocks.find(id, importer),
  });
  const mocks: ModuleMocks = new ModuleMocks(loader, path, options.root);
  const runner = createRunner(path, options, loader, () => vi);
  const vi: Vi = createVi(mocks, runner.config);
  const api = {
    suite,
    describe,
    test,
    it,
    ...hooks,
    vi,
    vitest: vi,
    expect: globalExpect,
    chai,
    assert: chai.assert,
    expectTypeOf: typeAssertion,
    assertType: typeAssertion,
  };
  provided.vitest = { ...api, createExpect, should: chai.should };
  if (options.globals) Object.assign(globalThis, api);

  setSafeTimers();
  disableDefaultColors();
  Object.assign(globalThis, {
    console: createConsole((stream, text) => {
      report({ kind: 'log', stream, text, task: runnerApi.getCurrentTest()?.id ?? '' });
    }),
  });
  process.exit = (code) => {
    throw new Error(`process.exit unexpectedly called with "${code}"`);
  };

  let done = false;
  const run = async (): Promise<void> => {
    const [file] = await runnerApi.startTests([path], runner);
    // One more turn of the loop, in which a last rejection can turn out to be unhandled.
    await new Promise((resolve) => timerFunctions.setImmediate(resolve));
    if (file) report({ kind: 'finished', file: describeTask(file) });
    done = true;
  };
  const unhandled = (origin: 'Unhandled Rejection' | 'Uncaught Exception', error: unknown): void =>
    report({ kind: 'unhandled', origin, error: describeError(processError(error)) });
  runEventLoop(
    run,
    {
      uncaughtException: (error) =>
        process.emit('uncaughtException', error) || unhandled('Uncaught Exception', error),
      unhandledRejection: (reason, promise) =>
        process.emit('unhandledRejection', reason, promise) || unhandled('Unhandled Rejection', reason),
    },
    () => done,
  );
}

function createRunner(path: string, options: TestOptions, loader: Loader, vi: () => Vi): VitestRunner {
  const { root, setupFiles, passWithNoTests, allowOnly, maxConcurrency, testTimeout, hookTimeout, retry } =
    options;
  const { concurrent, shuffle, seed, hookOrder } = options;
  const ownExpects = new WeakMap<Task, typeof globalExpect>();
  let failures = 0;
  const skipAfterBail = (task: Task): void => {
    if (options.bail === 0 || failures < options.bail || task.mode !== 'run') return;
    task.mode = 'skip';
    neverReached.add(task);
  };
  return {
    config: {
      root,
      setupFiles,
      passWithNoTests,
      allowOnly,
      maxConcurrency,
      testTimeout,
      hookTimeout,
      retry,
      sequence: { concurrent, shuffle, seed, hooks: hookOrder, setupFiles: 'list' },
      testNamePattern: options.testNamePattern ? new RegExp(options.testNamePattern) : undefined,
      name: undefined,
      chaiConfig: undefined,
      includeTaskLocation: false,
      tags: [],
      tagsFilter: undefined,
      strictTags: false,
    },
    importFile: (file) => loader.import(file, path),
    onBeforeCollect: () => startSnapshots(path, options.update),
    onCollected: ([file]) => file && report({ kind: 'collected', file: describeTask(file) }),
    onTestAnnotate: async (_test, annotation) => annotation,
    onBeforeRunSuite: skipAfterBail,
    onBeforeRunTask(task) {
      skipAfterBail(task);
      report({ kind: 'test-started', id: task.id });
    },
    onBeforeTryTask(task) {
      if (options.restoreMocks) vi().restoreAllMocks();
      if (options.mockReset) vi().resetAllMocks();
      if (options.clearMocks) vi().clearAllMocks();
      if (options.unstubEnvs) vi().unstubAllEnvs();
      if (options.unstubGlobals) vi().unstubAllGlobals();
      snapshots.clearTest(path, task.id);
      resetExpect(globalExpect, task);
    },
    onAfterTryTask: (task) =>
      checkAssertionCount(ownExpects.get(task) ?? globalExpect, options.requireAssertions),
    onAfterRunTask(task) {
      if (task.result?.state === 'fail') failures++;
      report({ kind: 'test-finished', test: describeTask(task) });
    },
    async onAfterRunFiles([file]): Promise<void> {
      if (file) report({ kind: 'snapshots', counts: await finishSnapshots(file) });
    },
    extendTaskContext: (context) =>
      Object.defineProperty(context, 'expect', {
        get() {
          if (!ownExpects.has(context.task)) ownExpects.set(context.task, createExpect(context.task));
          return ownExpects.get(context.task);
        },
      }),
  };
}
