import type { VitestRunner } from '@vitest/runner';
import { clearAllMocks, fn, isMockFunction, resetAllMocks, restoreAllMocks, spyOn } from '@vitest/spy';
import { timerFunctions } from '../runtime/event-loop.ts';
import { fakeTimers } from './fake-timers.ts';
import { automock, type MockFactory, type ModuleMocks } from './module-mocks.ts';
import { waitFor, waitUntil } from './waiting.ts';

export type Vi = Record<
  'restoreAllMocks' | 'resetAllMocks' | 'clearAllMocks' | 'unstubAllEnvs' | 'unstubAllGlobals',
  () => unknown
>;

export function createVi(mocks: ModuleMocks, config: VitestRunner['config']): Vi {
  const defaults = { ...config };
  const mock = (specifier: string, how?: MockFactory | { spy?: boolean }): void => mocks.add(specifier, how);
  const unmock = (specifier: string): void => mocks.remove(specifier);
  const chainable = {
    ...fakeTimers,
    ...stubs(),
    clearAllMocks,
    resetAllMocks,
    restoreAllMocks,
    resetModules: () => mocks.resetModules(),
  };
  const vi = {
    ...chainable,
    fn,
    spyOn,
    isMockFunction,
    waitFor,
    waitUntil,
    mock,
    doMock: mock,
    unmock,
    doUnmock: unmock,
    mocked: (value: unknown) => value,
    hoisted: (factory: () => unknown) => factory(),
    defineHelper: (helper: unknown) => helper,
    mockObject: (value: unknown, options?: { spy?: boolean }) => automock({ value }, options?.spy).value,
    importActual: (specifier: string) => mocks.importActual(specifier),
    importMock: (specifier: string) => mocks.importMock(specifier),
    dynamicImportSettled: () => new Promise((resolve) => timerFunctions.setImmediate(resolve)),
    setConfig: (changes: object) => void Object.assign(config, changes),
    resetConfig: () => void Object.assign(config, defaults),
  };
  for (const [name, method] of Object.entries(chainable) as [string, (...args: unknown[]) => unknown][]) {
    const chained = (...args: unknown[]): unknown => {
      const result = method(...args);
      return result === undefined ? vi : result;
    };
    Object.assign(vi, { [name]: chained });
  }
  return vi;
}

interface Stubs {
  stubGlobal(name: PropertyKey, value: unknown): void;
  unstubAllGlobals(): void;
  stubEnv(name: string, value: string | boolean | undefined): void;
  unstubAllEnvs(): void;
}

function stubs(): Stubs {
  const globals = new Map<PropertyKey, PropertyDescriptor | undefined>();
  const variables = new Map<string, string | undefined>();
  const setVariable = (name: string, value: string | undefined): void => {
    if (value === undefined) delete process.env[name];
    else process.env[name] = value;
  };
  return {
    stubGlobal(name, value) {
      if (!globals.has(name)) globals.set(name, Object.getOwnPropertyDescriptor(globalThis, name));
      Object.defineProperty(globalThis, name, {
        value,
        writable: true,
        configurable: true,
        enumerable: true,
      });
    },
    unstubAllGlobals() {
      for (const [name, original] of globals) {
        if (original) Object.defineProperty(globalThis, name, original);
        else Reflect.deleteProperty(globalThis, name);
      }
      globals.clear();
    },
    stubEnv(name, value) {
      if (!variables.has(name)) variables.set(name, process.env[name]);
      setVariable(name, typeof value === 'boolean' ? (value ? '1' : '') : value);
    },
    unstubAllEnvs() {
      for (const [name, original] of variables) setVariable(name, original);
      variables.clear();
    },
  };
}
