import { withCode } from '../runtime/errors.ts';
import { library } from '../runtime/host.ts';
import { isDeepEqual, tag } from './deep-equal.ts';
import { lacking } from './members.ts';

type Callable = (...args: unknown[]) => unknown;

const PROMISIFIED = Symbol.for('nodejs.util.promisify.custom');

function promisify(original: Callable): unknown {
  if (original === (setTimeout as unknown)) {
    return (delay: number, value: unknown) => new Promise((resolve) => original(resolve, delay, value));
  }
  if (PROMISIFIED in original) return original[PROMISIFIED];
  return function (this: unknown, ...args: unknown[]): Promise<unknown> {
    return new Promise((resolve, reject) => {
      original.call(this, ...args, (error: unknown, value: unknown) =>
        error ? reject(error) : resolve(value),
      );
    });
  };
}

interface ParseConfig {
  args?: string[];
  options?: Record<
    string,
    { type: 'string' | 'boolean'; short?: string; multiple?: boolean; default?: unknown }
  >;
  strict?: boolean;
  allowPositionals?: boolean;
}

function parseArgs(config: ParseConfig = {}): { values: object; positionals: string[] } {
  const { args = process.argv.slice(2), options = {}, strict = true, allowPositionals = !strict } = config;
  const refuse = (code: string, message: string): never => {
    throw withCode(`ERR_PARSE_ARGS_${code}`, new TypeError(message));
  };
  const values = Object.create(null) as Record<string, unknown>;
  const positionals: string[] = [];
  const queue = [...args];
  for (let argument = queue.shift(); argument !== undefined; argument = queue.shift()) {
    const [, long, short, rest] = /^(?:--([^=]+)=?|-([^-]))(.+)?$/s.exec(argument) ?? [];
    const name = long ?? Object.keys(options).find((key) => short && options[key]?.short === short) ?? short;
    if (name === undefined) {
      positionals.push(...(argument === '--' ? queue.splice(0) : [argument]));
      continue;
    }
    const option = options[name];
    if (!option && strict) refuse('UNKNOWN_OPTION', `Unknown option '${long ? `--${long}` : `-${short}`}'`);
    let value: unknown = (long && rest) ?? true;
    if (option?.type === 'string') {
      value =
        rest ??
        queue.shift() ??
        refuse('INVALID_OPTION_VALUE', `Option '--${name} <value>' argument missing`);
    } else if (short && rest) queue.unshift(`-${rest}`);
    values[name] = option?.multiple ? [values[name] ?? [], value].flat() : value;
  }
  if (positionals.length > 0 && !allowPositionals) {
    refuse(
      'UNEXPECTED_POSITIONAL',
      `Unexpected argument '${positionals[0]}'. This command does not take positional arguments`,
    );
  }
  for (const [name, option] of Object.entries(options))
    if ('default' in option) values[name] ??= option.default;
  return { values, positionals };
}

const KINDS = [
  'Date',
  'RegExp',
  'Map',
  'Set',
  'WeakMap',
  'WeakSet',
  'Promise',
  'ArrayBuffer',
  'Uint8Array',
  'AsyncFunction',
];

export const util = {
  ...lacking('util', 'callbackify debuglog getSystemErrorName'),
  parseArgs,
  promisify: Object.assign(promisify, { custom: PROMISIFIED }),
  format: (...values: unknown[]): string => library('inspect').format(...values),
  inspect: Object.assign((...args: unknown[]): string => library('inspect').inspect(...args), {
    custom: Symbol.for('nodejs.util.inspect.custom'),
  }),
  isDeepStrictEqual: (a: unknown, b: unknown): boolean => isDeepEqual(a, b, true),
  inherits(child: Callable, parent: Callable): void {
    Object.setPrototypeOf(child.prototype, parent.prototype as object);
  },
  deprecate: (original: Callable): Callable => original,
  /** Output is never a terminal, so it is never styled. */
  styleText: (_style: unknown, text: string): string => text,
  stripVTControlCharacters: (text: string): string => text.replace(/\u001b\[[\d;?]*[A-Za-z]/g, ''),
  types: {
    ...Object.fromEntries(KINDS.map((kind) => [`is${kind}`, (value: unknown) => tag(value) === kind])),
    isNativeError: (value: unknown): boolean => tag(value) === 'Error',
  },
  get TextEncoder(): unknown {
    return library('buffer').TextEncoder;
  },
  get TextDecoder(): unknown {
    return library('buffer').TextDecoder;
  },
};
