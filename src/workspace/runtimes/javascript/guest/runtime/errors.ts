import { host } from './host.ts';

/** QuickJS's wording of the commonest mistakes, and V8's. */
const WORDING: [RegExp, string][] = [
  [/^cannot read property '(.*)' of (undefined|null)$/, "Cannot read properties of $2 (reading '$1')"],
  [/^cannot read property of (undefined|null)$/, 'Cannot read properties of $1'],
  [/^cannot set property '(.*)' of (undefined|null)$/, "Cannot set properties of $2 (setting '$1')"],
  [
    /^'(Blob|File|\w+Stream|(?:Message|Broadcast)Channel|WebAssembly)' is not defined$/,
    '$1 is not defined: it is not simulated in Turnlab',
  ],
  [/^'(.*)' is not defined$/, '$1 is not defined'],
  [/^(\S*) is not initialized$/, "Cannot access '$1' before initialization"],
  [/^'(.*)' is read-only$/, "Cannot assign to read only property '$1'"],
  [/^empty array$/, 'Reduce of empty array with no initial value'],
  [/^cannot convert bigint to number$/, 'Cannot mix BigInt and other types, use explicit conversions'],
  [/^Date value is NaN$/, 'Invalid time value'],
  [/^invalid array length$/, 'Invalid array length'],
  [/^circular reference$/, 'Converting circular structure to JSON'],
];

export function reword(name: string, message: string, stack: string): { name: string; message: string } {
  if (name === 'InternalError' || (name === 'SyntaxError' && message === 'stack overflow')) {
    if (message === 'stack overflow')
      return { name: 'RangeError', message: 'Maximum call stack size exceeded' };
    if (message === 'string too long') return { name: 'RangeError', message: 'Invalid string length' };
  }
  const rule =
    /^(Type|Reference|Range)Error$/.test(name) && WORDING.find(([pattern]) => pattern.test(message));
  const reworded = rule ? message.replace(...rule) : message;
  const isVague = name === 'TypeError' && /^not a (function|constructor)$|^'.*' is read-only$/.test(message);
  return { name, message: isVague ? host('nameCulprit', reworded, stack) : reworded };
}

/** Makes an error read as it would in Node: in its message, and in a stack that opens with it. */
export function likeNode(error: unknown): void {
  if (!(error instanceof Error) || !Object.isExtensible(error)) return;
  const stack: unknown = Object.getOwnPropertyDescriptor(error, 'stack')?.value;
  if (typeof stack !== 'string' || !(stack === '' || stack.startsWith('    at '))) return;
  const { name, message } = reword(error.name, error.message, stack);
  if (name !== error.name) Object.setPrototypeOf(error, RangeError.prototype);
  if (message !== error.message) error.message = message;
  // Translated only if it is read, since most caught errors are never printed.
  defineLazily(error, 'stack', () => `${name}${message && `: ${message}`}${host('translateStack', stack)}`);
}

/** A property that is computed on first use, and is an ordinary one once it has a value. */
export function defineLazily(target: object, name: string, compute: () => unknown): void {
  const settle = (value: unknown): unknown => {
    Reflect.defineProperty(target, name, { value, writable: true, configurable: true });
    return value;
  };
  const get = (): unknown => {
    const value = compute();
    return value === undefined ? undefined : settle(value);
  };
  Object.defineProperty(target, name, { get, set: settle, configurable: true });
}

export function withCode<Kind extends Error>(code: string, error: Kind): Kind & { code: string } {
  return Object.assign(error, { code });
}

export function notSimulated(what: string): Error {
  return withCode('ERR_NOT_SIMULATED', new Error(`${what} is not simulated in Turnlab`));
}

/** Makes a function that throws a "not simulated" error when it is called. */
export function unsupported(what: string): () => never {
  return function () {
    throw notSimulated(what);
  };
}
