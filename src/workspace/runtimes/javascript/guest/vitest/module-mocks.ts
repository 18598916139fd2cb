import { mockObject } from '@vitest/mocker';
import { createMockInstance } from '@vitest/spy';
import path from 'path-browserify';
import { likeNode } from '../runtime/errors.ts';
import { nextTick } from '../runtime/event-loop.ts';
import { host } from '../runtime/host.ts';
import type { Loader } from '../runtime/loader.ts';
import type { Namespace } from '../runtime/namespace.ts';

export type MockFactory = (importOriginal: () => Promise<Namespace>) => unknown;

interface Mock {
  create(): Promise<Namespace>;
  result?: Promise<Namespace>;
  /** While it is being made, whoever imports the module gets the real one. */
  creating?: boolean;
}

export function automock(object: Namespace, spy = false): Namespace {
  const globalConstructors = { Object, Function, RegExp, Array, Map };
  const type = spy ? 'autospy' : 'automock';
  return mockObject({ type, globalConstructors, createMockInstance }, object) as Namespace;
}

/** What `vi.mock` has registered in one test file. */
export class ModuleMocks {
  private readonly mocks = new Map<string, Mock>();
  private readonly loader: Loader;
  private readonly testFile: string;
  private readonly root: string;

  constructor(loader: Loader, testFile: string, root: string) {
    this.loader = loader;
    this.testFile = testFile;
    this.root = root;
  }

  add(specifier: string, how?: MockFactory | { spy?: boolean }): void {
    const id = this.identify(specifier);
    const create = (): Promise<Namespace> =>
      typeof how === 'function' ? this.fromFactory(specifier, id, how) : this.withoutFactory(id, how?.spy);
    this.mocks.set(id, { create });
  }

  remove(specifier: string): void {
    this.mocks.delete(this.identify(specifier));
  }

  find(id: string, importer: string): Promise<Namespace> | undefined {
    const mock = this.mocks.get(id) ?? this.mocks.get(unresolvedId(id, importer));
    if (!mock || mock.creating) return undefined;
    // It is made a moment later, so that imports which started together all wait for it.
    mock.result ??= new Promise((resolve) => nextTick(resolve))
      .then(() => {
        mock.creating = true;
        return mock.create();
      })
      .finally(() => (mock.creating = false));
    return mock.result;
  }

  importActual(specifier: string): Promise<Namespace> {
    return this.loader.importActual(host('resolve', specifier, this.caller(), 'import'));
  }

  importMock(specifier: string): Promise<Namespace> {
    const id = this.identify(specifier);
    return this.find(id, this.testFile) ?? this.withoutFactory(id, false);
  }

  resetModules(): void {
    this.loader.forgetAll();
  }

  private async fromFactory(specifier: string, id: string, factory: MockFactory): Promise<Namespace> {
    let exports: unknown;
    try {
      exports = await factory(() => this.loader.importActual(id));
    } catch (cause) {
      likeNode(cause);
      const message =
        '[vitest] There was an error when mocking a module. If you are using "vi.mock" factory, make sure ' +
        'there are no top level variables inside, since this call is hoisted to top of the file.';
      throw new Error(message, { cause });
    }
    if (typeof exports !== 'object' || exports === null || Array.isArray(exports)) {
      throw new TypeError(
        `[vitest] vi.mock("${specifier}", factory?: () => unknown) is not returning an object. ` +
          'Did you mean to return an object with a "default" key?',
      );
    }
    return new Proxy(exports as Namespace, {
      get(target, name): unknown {
        if (name in target || typeof name === 'symbol' || name === 'then') return Reflect.get(target, name);
        throw new Error(
          `[vitest] No "${name}" export is defined on the "${specifier}" mock. ` +
            'Did you forget to return it from "vi.mock"?',
        );
      },
    });
  }

  /** A file of the same name in `__mocks__` if there is one, or else the module with its functions mocked. */
  private async withoutFactory(id: string, spy = false): Promise<Namespace> {
    const isOwnFile = id.startsWith('/') && !id.includes('/node_modules/');
    const packageName = id.replace(/^node:|^.*\/node_modules\/((?:@[^/]+\/)?[^/]+).*$/, '$1');
    const standIn = isOwnFile
      ? path.join(path.dirname(id), '__mocks__', path.basename(id))
      : path.join(this.root, '__mocks__', packageName);
    const found = spy ? undefined : tryResolve(standIn, this.testFile);
    return found ? this.loader.importActual(found) : automock(await this.loader.importActual(id), spy);
  }

  private identify(specifier: string): string {
    if (typeof specifier !== 'string') {
      throw new TypeError(`vi.mock() expects a string path, but received a ${typeof specifier}`);
    }
    const caller = this.caller();
    return tryResolve(specifier, caller) ?? unresolvedId(specifier, caller);
  }

  /** Paths are relative to the file that called `vi`, which may be a setup file or a helper. */
  private caller(): string {
    return /[ (](\/.*?):\d+:\d+\)?$/m.exec(new Error().stack ?? '')?.[1] ?? this.testFile;
  }
}

function tryResolve(specifier: string, importer: string): string | undefined {
  try {
    return host('resolve', specifier, importer, 'import');
  } catch {
    return undefined;
  }
}

function unresolvedId(specifier: string, importer: string): string {
  return specifier.startsWith('.') ? path.resolve(path.dirname(importer), specifier) : specifier;
}
