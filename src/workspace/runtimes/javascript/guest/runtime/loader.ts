import path from 'path-browserify';
import type { ModuleRequest, ModuleShape } from '../../protocol.ts';
import { likeNode, withCode } from './errors.ts';
import { timerFunctions } from './event-loop.ts';
import { host, library } from './host.ts';
import { bind, createNamespace, namespaceOf, type Namespace } from './namespace.ts';

/**
 * Loading is written once, as a generator that yields whatever it has to wait for. `import` awaits
 * each step; `require` cannot, and fails if there is one.
 */
type Steps<Result> = Generator<Promise<unknown>, Result, unknown>;

interface Loaded {
  namespace: Namespace;
  /** Present for CommonJS and JSON. */
  module?: { exports: unknown };
  failure?: { error: unknown };
  /** Present until the module has run. */
  pending?: Promise<void> | undefined;
  /** The import that it is held up by. Following these shows a cycle. */
  waitingFor?: string | undefined;
}

export interface LoaderOptions {
  /** Whether importing a name that is not exported is an error, as in Node, or `undefined`, as in Vitest. */
  strictImports: boolean;
  /** Modules that are in no file. */
  provided?: Record<string, object>;
  /** `import.meta.env`. */
  metaEnv?: object;
  /** A chance to put a mock in a module's place. */
  intercept?(id: string, importer: string): Promise<Namespace> | undefined;
}

type ModuleBody = (
  handOver: (getters: (() => unknown)[], hoisted: (() => Promise<object>)[]) => void,
) => Generator | AsyncGenerator;

export class Loader {
  private readonly options: LoaderOptions;
  private readonly loaded = new Map<string, Loaded>();
  private readonly requireCache: Record<string, { exports: unknown }> = {};
  private main: { id: string; module?: object } | undefined;

  constructor(options: LoaderOptions) {
    this.options = options;
  }

  /** Starts at once, so CommonJS has run, or thrown, by the time that this returns. */
  runMain(id: string): Promise<Namespace> {
    this.main = { id };
    if (host('describeModule', id).format !== 'module')
      return Promise.resolve(runSync(this.load(id, ''), id));
    return Promise.resolve().then(() => this.importActual(id));
  }

  import(specifier: string, importer: string): Promise<Namespace> {
    return runAsync(this.request(specifier, importer));
  }

  /** Passes over any mock. */
  importActual(id: string): Promise<Namespace> {
    return runAsync(this.load(id, ''));
  }

  forgetAll(): void {
    for (const [id, { pending }] of this.loaded) {
      if (pending || id.includes('/node_modules/')) continue;
      this.loaded.delete(id);
      delete this.requireCache[id];
    }
  }

  createRequire(importer: string): (specifier: string) => unknown {
    const resolve = (specifier: string): string => host('resolve', specifier, importer, 'require');
    const require = (specifier: string): unknown => {
      const id = resolve(specifier);
      if (id === 'vitest')
        throw new Error('Vitest cannot be imported using require(). Use "import" instead.');
      if (this.loaded.get(id)?.module && id.startsWith('/') && !this.requireCache[id]) this.loaded.delete(id);
      const namespace = this.loaded.get(id)?.pending
        ? this.loaded.get(id)?.namespace
        : runSync(this.load(id, ''), id);
      const module = this.loaded.get(id)?.module;
      return module ? module.exports : namespace;
    };
    return Object.assign(require, { resolve, cache: this.requireCache, main: this.main?.module });
  }

  private *request(specifier: string, importer: string): Steps<Namespace> {
    let id = specifier;
    let unresolved: { error: unknown } | undefined;
    try {
      id = host('resolve', specifier, importer, 'import');
    } catch (error) {
      unresolved = { error }; // A module that does not exist may still be mocked.
    }
    const mock = this.options.intercept?.(id, importer);
    if (mock) return (yield mock) as Namespace;
    if (unresolved) throw unresolved.error;
    return yield* this.load(id, importer);
  }

  private *load(id: string, importer: string): Steps<Namespace> {
    const waiter = this.loaded.get(importer);
    const known = this.loaded.get(id);
    if (known?.pending && this.isWaitingFor(id, importer)) return known.namespace;
    if (waiter) waiter.waitingFor = id;
    try {
      if (!known) return yield* this.evaluate(id);
      if (known.pending) yield known.pending;
      if (known.failure) throw known.failure.error;
      return known.namespace;
    } finally {
      if (waiter) waiter.waitingFor = undefined;
    }
  }

  private isWaitingFor(id: string | undefined, other: string): boolean {
    return id !== undefined && (id === other || this.isWaitingFor(this.loaded.get(id)?.waitingFor, other));
  }

  private *evaluate(id: string): Steps<Namespace> {
    if (!id.startsWith('/')) {
      const exports = this.options.provided?.[id] ?? this.builtin(id);
      const record = { namespace: namespaceOf(exports), module: { exports } };
      this.loaded.set(id, record);
      return record.namespace;
    }
    const shape = host('describeModule', id);
    let finish = (): void => undefined;
    const record: Loaded = {
      namespace: createNamespace(),
      pending: new Promise((resolve) => (finish = resolve)),
    };
    this.loaded.set(id, record);
    try {
      if (shape.format === 'module') yield* this.runModule(id, shape, record.namespace);
      else this.runCommonJs(id, shape, record);
      return record.namespace;
    } catch (error) {
      record.failure = { error };
      delete this.requireCache[id];
      throw error;
    } finally {
      record.pending = undefined;
      finish();
    }
  }

  private builtin(id: string): unknown {
    if (id === 'node:path' || id === 'node:path/posix') return path;
    if (id !== 'node:module') return library('builtins').load(id, timerFunctions);
    return {
      createRequire: (from: unknown) => this.createRequire(decodeURI(String(from)).replace('file://', '')),
    };
  }

  private runCommonJs(id: string, shape: ModuleShape, record: Loaded): void {
    const run = host('evaluateModule', id) as (...scope: unknown[]) => unknown;
    const module = { id, filename: id, exports: {} as unknown };
    record.module = this.requireCache[id] = module;
    if (this.main?.id === id) this.main.module = module;
    const { exports } = module;
    if (shape.format === 'json') module.exports = run();
    else
      run.call(
        exports,
        exports,
        this.createRequire(id),
        module,
        id,
        path.dirname(id),
        this.importKeyword(id),
      );
    record.namespace = namespaceOf(module.exports, !this.options.strictImports);
  }

  /** See `asModule` in modules/compile.ts for the other half of this. */
  private *runModule(id: string, shape: ModuleShape, namespace: Namespace): Steps<void> {
    const scope = Object.create(null) as Namespace;
    if (shape.hybrid) {
      Object.assign(scope, { require: this.createRequire(id), __filename: id, __dirname: path.dirname(id) });
    }
    const create = host('evaluateModule', id) as (keyword: unknown, scope: object) => ModuleBody;
    let hoisted: (() => Promise<object>)[] = [];
    const body = create(
      this.importKeyword(id),
      scope,
    )((getters, functions) => {
      shape.exports.forEach(([name], index) => bind(namespace, name, getters[index] as () => unknown));
      hoisted = functions;
    });
    void body.next();

    const sources = new Map<ModuleRequest, Namespace>();
    for (const request of shape.requests) bindRequest(request, () => sources.get(request), scope, namespace);
    const link = function* (loader: Loader, request: ModuleRequest): Steps<void> {
      const source = yield* loader.requestAt(request, id);
      sources.set(request, source);
      for (const name of request.reexportsAll ? Object.keys(source) : []) {
        if (name !== 'default' && !(name in namespace)) bind(namespace, name, () => source[name]);
      }
    };
    // The hoisted calls need `vi`, and must come before every other import.
    const isVitest = (request: ModuleRequest): boolean => request.specifier === 'vitest';
    for (const request of shape.requests.filter(isVitest)) yield* link(this, request);
    for (const call of hoisted) Object.assign(scope, yield call());
    for (const request of shape.requests) if (!isVitest(request)) yield* link(this, request);
    Object.preventExtensions(scope);
    const result = body.next();
    if (result instanceof Promise) yield result;
  }

  /** A missing module or name is blamed on the line that imports it. */
  private *requestAt(request: ModuleRequest, importer: string): Steps<Namespace> {
    const blame = (error: Error): Error => {
      error.stack = `${error.name}: ${error.message}\n    at ${importer}:${request.line}:${request.column}`;
      return error;
    };
    let source: Namespace;
    try {
      source = yield* this.request(request.specifier, importer);
    } catch (error) {
      const lacking = `The module node:${request.specifier.replace(/^node:/, '')} is not simulated`;
      const isOurs =
        error instanceof Error &&
        (error.message.endsWith(`imported from ${importer}`) || error.message.startsWith(lacking));
      throw isOurs ? blame(error) : error;
    }
    const absent = request.imports.find(({ name }) => name !== '*' && !(name in source));
    const isSettled = (): boolean =>
      !this.loaded.get(host('resolve', request.specifier, importer, 'import'))?.pending;
    if (absent && this.options.strictImports && isSettled()) {
      const message = `The requested module '${request.specifier}' does not provide an export named '${absent.name}'`;
      const isBuiltin = host('resolve', request.specifier, importer, 'import').startsWith('node:');
      throw blame(new SyntaxError(isBuiltin ? `${message}, or it is not simulated in Turnlab` : message));
    }
    return source;
  }

  /** Stands for `import` in `import(…)` and `import.meta`. */
  private importKeyword(id: string): unknown {
    const meta = {
      url: `file://${encodeURI(id)}`,
      filename: id,
      dirname: path.dirname(id),
      env: this.options.metaEnv,
      resolve: (specifier: string) => host('resolve', specifier, id, 'import').replace(/^\//, 'file:///'),
    };
    const load = (specifier: unknown): Promise<Namespace> =>
      Promise.resolve().then(() => this.import(String(specifier), id));
    return Object.assign(load, { meta, caught: likeNode });
  }
}

function bindRequest(
  request: ModuleRequest,
  source: () => Namespace | undefined,
  scope: Namespace,
  namespace: Namespace,
): void {
  const reader = (name: string, as: string) => (): unknown => {
    const exports = source();
    if (!exports) throw new ReferenceError(`Cannot access '${as}' before initialization`);
    return name === '*' ? exports : exports[name];
  };
  for (const { name, as } of request.imports) bind(scope, as, reader(name, as));
  for (const { name, as } of request.reexports) bind(namespace, as, reader(name, as));
}

async function runAsync<Result>(steps: Steps<Result>): Promise<Result> {
  let step = steps.next();
  while (!step.done) {
    step = await step.value.then(
      (value) => steps.next(value),
      (error: unknown) => steps.throw(error),
    );
  }
  return step.value;
}

function runSync<Result>(steps: Steps<Result>, id: string): Result {
  const step = steps.next();
  if (step.done) return step.value;
  const message = `require() cannot be used on ${id}, which has a top-level await. Use import() instead.`;
  return steps.throw(withCode('ERR_REQUIRE_ASYNC_MODULE', new Error(message))).value as Result;
}
