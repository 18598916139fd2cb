import type { TestOptions } from '../../protocol.ts';
import { DEFAULT_OPTIONS } from '../../vitest/defaults.ts';
import { notSimulated } from '../runtime/errors.ts';
import { runEventLoop } from '../runtime/event-loop.ts';
import { host } from '../runtime/host.ts';
import { Loader } from '../runtime/loader.ts';
import { describeError } from './reports.ts';

type Config = Record<string, unknown>;

/** These would change which tests run, or how, so they may not be passed over in silence. */
const NOT_SIMULATED = ['projects', 'workspace', 'globalSetup', 'includeSource', 'runner'];

const { include, exclude } = DEFAULT_OPTIONS;

/** What `vitest/config` and `vite` export. */
export const configApi = {
  defineConfig: (config: unknown): unknown => config,
  defineProject: (config: unknown): unknown => config,
  mergeConfig,
  configDefaults: { include, exclude },
  defaultInclude: include,
  defaultExclude: exclude,
};

export function readConfig(path: string): void {
  const fail = (error: unknown): void =>
    host('report', { kind: 'unhandled', origin: 'Uncaught Exception', error: describeError(error) });
  const read = async (): Promise<void> => {
    const loader = new Loader({
      strictImports: false,
      provided: { 'vitest/config': configApi, vite: configApi },
    });
    const exported = await (await loader.importActual(path)).default;
    const config: unknown =
      typeof exported === 'function'
        ? await (exported as (env: object) => unknown)({ mode: 'test', command: 'serve' })
        : exported;
    if (!isRecord(config)) throw new Error('config must export or return an object.');
    host('report', { kind: 'config', options: toOptions(config) });
  };
  runEventLoop(read, { uncaughtException: fail, unhandledRejection: fail });
}

function toOptions(config: Config): Partial<TestOptions> {
  const test = section(config.test);
  const refused = NOT_SIMULATED.find((key) => test[key] !== undefined);
  if (refused) throw notSimulated(`The option test.${refused}`);
  const { hooks: hookOrder, ...sequence } = section(test.sequence);
  const given: Config = {
    root: config.root,
    ...test,
    ...sequence,
    ...section(test.expect),
    hookOrder,
    testNamePattern:
      test.testNamePattern instanceof RegExp ? test.testNamePattern.source : test.testNamePattern,
  };
  const options: Config = {};
  for (const [key, fallback] of Object.entries(DEFAULT_OPTIONS)) {
    const value = given[key];
    if (value === undefined || value === null) continue;
    if (Array.isArray(fallback))
      options[key] = [value].flat().map((each) => String(Array.isArray(each) ? each[0] : each));
    else if (typeof value === typeof fallback) options[key] = value === Infinity ? 0 : value;
  }
  return { ...options, alias: [...aliases(test.alias), ...aliases(section(config.resolve).alias)] };
}

function aliases(given: unknown): TestOptions['alias'] {
  const entries = Array.isArray(given)
    ? (given as Config[])
    : Object.entries(section(given)).map(([find, replacement]) => ({ find, replacement }));
  return entries.map(({ find, replacement }) => ({
    find: find instanceof RegExp ? find.source : String(find),
    isPattern: find instanceof RegExp,
    replacement: String(replacement),
  }));
}

function mergeConfig(base: unknown, overrides: unknown): unknown {
  if (base === undefined || overrides === undefined) return overrides ?? base;
  if (Array.isArray(base) || Array.isArray(overrides)) return [base, overrides].flat();
  if (!isRecord(base) || !isRecord(overrides)) return overrides;
  const keys = Object.keys({ ...base, ...overrides });
  return Object.fromEntries(keys.map((key) => [key, mergeConfig(base[key], overrides[key])]));
}

function section(value: unknown): Config {
  return isRecord(value) ? value : {};
}

function isRecord(value: unknown): value is Config {
  return Object.prototype.toString.call(value) === '[object Object]';
}
