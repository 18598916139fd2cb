import type { TestOptions } from '../protocol.ts';
import { UsageError } from '../../output-buffer.ts';
import { DEFAULT_OPTIONS } from './defaults.ts';

export interface Arguments {
  filters: string[];
  /** These win over the configuration file, except that `exclude` adds to it. */
  options: Partial<TestOptions>;
  config?: string;
  /** Where to look for test files, if not in the root. */
  dir?: string;
  version: boolean;
}

const SYNONYMS: Record<string, string> = {
  t: 'testNamePattern',
  u: 'update',
  r: 'root',
  c: 'config',
  v: 'version',
  reporter: 'reporters',
  'sequence.hooks': 'hookOrder',
  'sequence.concurrent': 'concurrent',
  'sequence.shuffle': 'shuffle',
  'sequence.shuffle.tests': 'shuffle',
  'sequence.seed': 'seed',
  'expect.requireAssertions': 'requireAssertions',
};
/** Files always run once, one at a time, each on its own and without colours. */
const IGNORED_SWITCHES = /^(run|w|watch|color|isolate|fileParallelism|cache|clearScreen|hideSkippedTests)$/;
const IGNORED_WITH_VALUE = /^(pool|maxWorkers|mode|slowTestThreshold)$/;
const ONLY_IN_CONFIG = ['alias', 'env', 'include', 'setupFiles'];

export function readArguments(args: readonly string[]): Arguments {
  const queue = [...args];
  const result: Arguments = { filters: [], options: {}, version: false };
  const options: Record<string, unknown> = result.options;
  for (let argument = queue.shift(); argument !== undefined && argument !== '--'; argument = queue.shift()) {
    const [, negated, written, attached] = /^--?(no-)?([^=]+)(?:=(.*))?$/s.exec(argument) ?? [];
    if (written === undefined) {
      result.filters.push(argument);
      continue;
    }
    const camelCased = written.replace(/-(\w)/g, (_dash, letter: string) => letter.toUpperCase());
    const name = SYNONYMS[camelCased] ?? camelCased;
    const value = (): string => {
      const given = attached ?? queue.shift();
      if (given === undefined) throw new UsageError(`CACError: option \`${argument}\` value is missing`);
      return given;
    };
    const known = Object.hasOwn(DEFAULT_OPTIONS, name) && !ONLY_IN_CONFIG.includes(name);
    const fallback = known ? DEFAULT_OPTIONS[name as keyof TestOptions] : undefined;
    const isOn = !negated && attached !== 'false';
    if (name === 'version') result.version = true;
    else if (name === 'config' || name === 'dir') result[name] = value();
    else if (typeof fallback === 'boolean') options[name] = isOn;
    else if (typeof fallback === 'number') options[name] = asNumber(argument, value());
    else if (typeof fallback === 'string') options[name] = value();
    else if (Array.isArray(fallback)) options[name] = [options[name] ?? [], value()].flat();
    else if (IGNORED_WITH_VALUE.test(name)) value();
    else if (!IGNORED_SWITCHES.test(name) && !(name === 'coverage' && !isOn)) {
      throw new UsageError(`vitest: the option --${written} is unknown, or is not simulated in Turnlab`);
    }
  }
  if (result.filters.some((filter) => /:\d+$/.test(filter))) {
    throw new UsageError('vitest: choosing a test by its line is not simulated in Turnlab. Use -t NAME.');
  }
  const [command = ''] = result.filters;
  if (/^(bench|related|list|init)$/.test(command))
    throw new UsageError(`vitest ${command} is not simulated in Turnlab`);
  if (/^(run|watch|dev)$/.test(command)) result.filters.shift();
  return result;
}

function asNumber(option: string, text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new UsageError(`vitest: ${option} needs a number, not "${text}"`);
}
