import { likeNode } from '../runtime/errors.ts';
import { library } from '../runtime/host.ts';
import { isDeepEqual, isLooselyEqual } from './deep-equal.ts';

type Message = string | Error | undefined;
type Comparison = (actual: unknown, expected: unknown, message?: Message) => void;

interface Details {
  actual?: unknown;
  expected?: unknown;
  operator?: string;
}

class AssertionError extends Error {
  constructor(
    { message, actual, expected, operator }: Details & { message?: string },
    generatedMessage = false,
  ) {
    super(message);
    Object.assign(this, { generatedMessage, code: 'ERR_ASSERTION', actual, expected, operator });
  }
}
Object.defineProperty(AssertionError.prototype, 'name', { value: 'AssertionError', writable: true });

function raise(given: Message, generated: string, details: Details): never {
  if (given instanceof Error) throw given;
  throw new AssertionError({ ...details, message: given ?? generated }, given === undefined);
}

function show(value: unknown): string {
  return library('inspect').inspect(value, {
    compact: false,
    sorted: true,
    depth: 20,
    breakLength: Infinity,
  });
}

/** Short values side by side; otherwise the lines that differ, between those that do not. */
function difference(actual: unknown, expected: unknown): string {
  const [left, right] = [show(actual), show(expected)];
  if (left.length + right.length <= 12 && typeof actual !== 'object') return `\n${left} !== ${right}\n`;
  const [added, removed] = [left.split('\n'), right.split('\n')];
  const [head, tail]: [string[], string[]] = [[], []];
  while (added.length > 0 && added[0] === removed[0]) head.push(`  ${added.shift() && removed.shift()}`);
  while (added.length > 0 && added.at(-1) === removed.at(-1))
    tail.unshift(`  ${added.pop() && removed.pop()}`);
  const lines = [
    ...head,
    ...added.map((line) => `+ ${line}`),
    ...removed.map((line) => `- ${line}`),
    ...tail,
  ];
  return `+ actual - expected\n\n${lines.join('\n')}`;
}

function comparison(
  operator: string,
  holds: (actual: unknown, expected: unknown) => boolean,
  explain: (actual: unknown, expected: unknown) => string,
): Comparison {
  return (actual, expected, message) => {
    if (!holds(actual, expected)) raise(message, explain(actual, expected), { actual, expected, operator });
  };
}

function ok(actual: unknown, message?: Message): void {
  if (!actual)
    raise(message, 'The expression evaluated to a falsy value', { actual, expected: true, operator: '==' });
}

/** `expected` is a class, a pattern, a function that approves, or an object of properties. */
function matchesError(error: unknown, expected: unknown): boolean {
  if (expected instanceof RegExp) return expected.test(String(error));
  if (typeof expected === 'function') {
    if (expected.prototype !== undefined && error instanceof expected) return true;
    const isErrorClass = expected === Error || expected.prototype instanceof Error;
    return !isErrorClass && Reflect.apply(expected, {}, [error]) === true;
  }
  if (typeof expected !== 'object' || expected === null) return true;
  return [...Object.keys(expected), ...(expected instanceof Error ? ['name', 'message'] : [])].every(
    (key) => {
      const found: unknown = Reflect.get(Object(error) as object, key);
      const wanted: unknown = Reflect.get(expected, key);
      return wanted instanceof RegExp && typeof found === 'string'
        ? wanted.test(found)
        : isDeepEqual(found, wanted, true);
    },
  );
}

type Outcome = { error: unknown } | undefined;

function attempt(action: () => unknown): Outcome {
  try {
    action();
    return undefined;
  } catch (error) {
    return { error };
  }
}

function attemptAsync(action: Promise<unknown> | (() => Promise<unknown>)): Promise<Outcome> {
  return Promise.resolve(typeof action === 'function' ? action() : action).then(
    () => undefined,
    (error: unknown) => ({ error }),
  );
}

function requireError(what: string, outcome: Outcome, expected: unknown, given: Message): void {
  const message = typeof expected === 'string' ? expected : given;
  if (!outcome)
    raise(undefined, `Missing expected ${what}${message ? `: ${String(message)}` : '.'}`, { expected });
  likeNode(outcome.error);
  if (matchesError(outcome.error, expected)) return;
  const generated = `The error did not match ${show(expected)}. Received:\n\n${String(outcome.error)}\n`;
  raise(message, generated, { actual: outcome.error, expected });
}

function forbidError(what: string, outcome: Outcome): void {
  if (!outcome) return;
  const reason = outcome.error instanceof Error ? outcome.error.message : String(outcome.error);
  raise(undefined, `Got unwanted ${what}.\nActual message: "${reason}"`, { actual: outcome.error });
}

const strictEqual = comparison(
  'strictEqual',
  Object.is,
  (a, b) => `Expected values to be strictly equal:\n${difference(a, b)}`,
);
const notStrictEqual = comparison(
  'notStrictEqual',
  (a, b) => !Object.is(a, b),
  (a) => `Expected "actual" to be strictly unequal to: ${show(a)}`,
);
const deepStrictEqual = comparison(
  'deepStrictEqual',
  (a, b) => isDeepEqual(a, b, true),
  (a, b) => `Expected values to be strictly deep-equal:\n${difference(a, b)}`,
);
const notDeepStrictEqual = comparison(
  'notDeepStrictEqual',
  (a, b) => !isDeepEqual(a, b, true),
  (a) => `Expected "actual" not to be strictly deep-equal to:\n\n${show(a)}\n`,
);

const common = {
  AssertionError,
  ok,
  strictEqual,
  notStrictEqual,
  deepStrictEqual,
  notDeepStrictEqual,
  match: comparison(
    'match',
    (text, pattern) => typeof text === 'string' && (pattern as RegExp).test(text),
    (text, pattern) =>
      `The input did not match the regular expression ${show(pattern)}. Input:\n\n${show(text)}\n`,
  ),
  doesNotMatch: comparison(
    'doesNotMatch',
    (text, pattern) => typeof text === 'string' && !(pattern as RegExp).test(text),
    (text, pattern) =>
      `The input was expected to not match the regular expression ${show(pattern)}. Input:\n\n${show(text)}\n`,
  ),
  fail: (message?: Message) => raise(message, 'Failed', { operator: 'fail' }),
  ifError(actual: unknown): void {
    if (actual === null || actual === undefined) return;
    const reason = actual instanceof Error ? actual.message : show(actual);
    raise(undefined, `ifError got unwanted exception: ${reason}`, {
      actual,
      expected: null,
      operator: 'ifError',
    });
  },
  throws: (action: () => unknown, expected?: unknown, message?: Message) =>
    requireError('exception', attempt(action), expected, message),
  rejects: async (action: Promise<unknown>, expected?: unknown, message?: Message) =>
    requireError('rejection', await attemptAsync(action), expected, message),
  doesNotThrow: (action: () => unknown) => forbidError('exception', attempt(action)),
  doesNotReject: async (action: Promise<unknown>) => forbidError('rejection', await attemptAsync(action)),
};

export const strictAssert = Object.assign(ok.bind(undefined), common, {
  equal: strictEqual,
  notEqual: notStrictEqual,
  deepEqual: deepStrictEqual,
  notDeepEqual: notDeepStrictEqual,
});
Object.assign(strictAssert, { strict: strictAssert });

export const assert = Object.assign(ok.bind(undefined), common, {
  strict: strictAssert,
  equal: comparison('==', isLooselyEqual, (a, b) => `${show(a)} == ${show(b)}`),
  notEqual: comparison(
    '!=',
    (a, b) => !isLooselyEqual(a, b),
    (a, b) => `${show(a)} != ${show(b)}`,
  ),
  deepEqual: comparison(
    'deepEqual',
    (a, b) => isDeepEqual(a, b, false),
    (a, b) =>
      `Expected values to be loosely deep-equal:\n\n${show(a)}\n\nshould loosely deep-equal\n\n${show(b)}`,
  ),
  notDeepEqual: comparison(
    'notDeepEqual',
    (a, b) => !isDeepEqual(a, b, false),
    (a) => `Expected "actual" not to be loosely deep-equal to:\n\n${show(a)}`,
  ),
});
