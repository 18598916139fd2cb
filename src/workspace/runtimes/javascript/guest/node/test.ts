/** `node:test`. It runs the tests and reports their results. The host prints them. */
import type { ErrorReport, TaskReport } from '../../protocol.ts';
import { likeNode, notSimulated, unsupported } from '../runtime/errors.ts';
import { host } from '../runtime/host.ts';
import type { Timers } from './small-modules.ts';
import { createMock } from './test-mock.ts';

type Body = (context: object, done: (error?: unknown) => void) => unknown;
type Hook = 'before' | 'after' | 'beforeEach' | 'afterEach';

interface Options {
  skip?: unknown;
  todo?: unknown;
  timeout?: number;
}

interface Task {
  report: TaskReport;
  parent: Task | null;
  hooks: Record<Hook, Body[]>;
  /** Its children run one after another. */
  queue: Promise<void>;
}

const HOOKS: Hook[] = ['before', 'after', 'beforeEach', 'afterEach'];

function createTask(id: 'test' | 'suite', name: string, parent: Task | null): Task {
  const report: TaskReport = {
    id,
    name,
    state: 'pending',
    expectedToFail: false,
    duration: 0,
    retries: 0,
    errors: [],
    children: [],
  };
  parent?.report.children?.push(report);
  return {
    report,
    parent,
    hooks: { before: [], after: [], beforeEach: [], afterEach: [] },
    queue: Promise.resolve(),
  };
}

function reportOf(error: unknown): ErrorReport {
  likeNode(error);
  const { name = 'Error', message = String(error), stack = '' } = Object(error) as Partial<Error>;
  return { name, message, stack };
}

export function createTestModule({ setTimeout, clearTimeout }: Timers): object {
  const root = createTask('suite', '', null);
  let current = root;
  let running: Task | undefined;
  const fail = (task: Task, error: unknown): void => void task.report.errors.push(reportOf(error));

  function invoke(body: Body, context: object, timeout = Infinity): Promise<unknown> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    return new Promise((resolve, reject) => {
      if (timeout < Infinity)
        timer = setTimeout(() => reject(new Error(`test timed out after ${timeout}ms`)), timeout);
      const result = body(context, (error) => (error ? reject(error as Error) : resolve(undefined)));
      if (body.length < 2) Promise.resolve(result).then(resolve, reject);
    }).finally(() => clearTimeout(timer));
  }

  async function runHooks(task: Task, hooks: Body[], context: object): Promise<void> {
    for (const hook of hooks) await invoke(hook, context).catch((error: unknown) => fail(task, error));
  }

  function contextOf(task: Task): { mock: ReturnType<typeof createMock> } {
    const context = {
      name: task.report.name,
      mock: createMock(),
      test: (...args: unknown[]) => declare('test', task, args),
      skip: () => void (task.report.state = 'skip'),
      todo: () => void (task.report.state = 'todo'),
      diagnostic: (message: string) => console.log(message),
      plan: unsupported('t.plan'),
      ...Object.fromEntries(HOOKS.map((hook) => [hook, (body: Body) => void task.hooks[hook].push(body)])),
    };
    return context;
  }

  async function run(task: Task, body: Body | undefined, options: Options): Promise<void> {
    const { report } = task;
    const context = contextOf(task);
    const above: Task[] = [];
    for (let each = task.parent; each; each = each.parent) above.unshift(each);
    const around = (hook: Hook): Body[] =>
      report.id === 'test' ? above.flatMap(({ hooks }) => hooks[hook]) : [];
    const startedAt = performance.now();
    if (report.state !== 'skip') {
      running = task;
      for (const { hooks } of above) await runHooks(task, hooks.before.splice(0), context);
      await runHooks(task, around('beforeEach'), context);
      if (body && report.errors.length === 0)
        await invoke(body, context, options.timeout).catch((error: unknown) => fail(task, error));
      if (report.id === 'test' || report.errors.length === 0) await task.queue;
      await runHooks(task, [...around('afterEach').reverse(), ...task.hooks.after], context);
      context.mock.restoreAll();
    }
    const failures = report.children?.filter(({ state }) => state === 'fail').length ?? 0;
    if (failures > 0) fail(task, `${failures} subtest${failures === 1 ? '' : 's'} failed`);
    report.duration = performance.now() - startedAt;
    if (report.state === 'pending') report.state = report.errors.length > 0 ? 'fail' : 'pass';
  }

  function declare(
    kind: 'test' | 'suite',
    parent: Task,
    args: unknown[],
    marks: Options = {},
  ): Promise<void> {
    const body = args.find((arg): arg is Body => typeof arg === 'function');
    const options: Options = { ...args.find((arg): arg is object => typeof arg === 'object'), ...marks };
    const unknown = Object.keys(options).find((key) => !/^(skip|todo|timeout|only)$/.test(key));
    if (unknown !== undefined) throw notSimulated(`The option ${unknown} of node:test`);
    const task = createTask(
      kind,
      args.find((arg) => typeof arg === 'string') ?? (body?.name || '<anonymous>'),
      parent,
    );
    if (options.skip || options.todo) task.report.state = options.skip ? 'skip' : 'todo';
    if (kind === 'test') return (parent.queue = parent.queue.then(() => run(task, body, options)));

    // A suite's tests are declared now, and wait for the suite's turn.
    let start = (): void => undefined;
    task.queue = new Promise((resolve) => (start = resolve));
    current = task;
    try {
      if (!options.skip) body?.({ name: task.report.name }, () => undefined);
    } catch (error) {
      fail(task, error);
    }
    current = parent;
    return (parent.queue = parent.queue.then(() => run(task, () => start(), options)));
  }

  const declarer = (kind: 'test' | 'suite'): object => {
    const marked =
      (marks: Options) =>
      (...args: unknown[]) =>
        declare(kind, current, args, marks);
    return Object.assign(marked({}), {
      skip: marked({ skip: true }),
      todo: marked({ todo: true }),
      only: marked({}),
    });
  };
  process.on('uncaughtException', (error) => {
    if (running?.report.state !== 'pending') throw error;
    fail(running, error);
  });
  process.once('beforeExit', () => void runHooks(root, root.hooks.after, {}));
  process.on('exit', () => host('report', { kind: 'finished', file: root.report }));
  const [test, suite] = [declarer('test'), declarer('suite')];
  const hooks = HOOKS.map((hook): [string, unknown] => [
    hook,
    (body: Body) => void current.hooks[hook].push(body),
  ]);
  return Object.assign(
    test,
    { test, it: test, suite, describe: suite, mock: createMock(), run: unsupported('run of node:test') },
    Object.fromEntries(hooks),
  );
}
