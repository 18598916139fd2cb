/** Node's own formatting of values, as extracted from its source. */
import { format, inspect } from 'node-inspect-extracted';
import { PEEK_GLOBAL } from '../../protocol.ts';
import { likeNode } from '../runtime/errors.ts';

const CUSTOM = Symbol.for('nodejs.util.inspect.custom');

const peek = Reflect.get(globalThis, PEEK_GLOBAL) as (promise: unknown, wantsResult?: true) => unknown;

function showError(this: Error): Error {
  likeNode(this);
  return this;
}

function showPromise(this: Promise<unknown>): string {
  const state = peek(this);
  if (state === 'pending') return 'Promise { <pending> }';
  return `Promise { ${state === 'rejected' ? '<rejected> ' : ''}${inspect(peek(this, true), { depth: 1 })} }`;
}

/**
 * Node's inspector needs V8 to show errors and promises. While `print` runs, their prototypes get custom
 * inspectors of ours, which also covers those nested inside other values.
 */
function withEngineHelp(print: () => string): string {
  if (CUSTOM in Error.prototype) return print();
  Reflect.defineProperty(Error.prototype, CUSTOM, { value: showError, configurable: true });
  Reflect.defineProperty(Promise.prototype, CUSTOM, { value: showPromise, configurable: true });
  try {
    return print();
  } finally {
    Reflect.deleteProperty(Error.prototype, CUSTOM);
    Reflect.deleteProperty(Promise.prototype, CUSTOM);
  }
}

/** `console.table`. */
function table(data: unknown, only?: string[]): string {
  if (typeof data !== 'object' || data === null) return format(data);
  const cell = (value: unknown): string =>
    inspect(value, { depth: 0, maxArrayLength: 3, breakLength: Infinity });
  const rows = Object.entries(data).map(([index, row]: [string, unknown]) => ({
    index,
    fields: (typeof row === 'object' && row !== null ? row : { Values: row }) as Record<string, unknown>,
  }));
  const columns = only ?? [...new Set(rows.flatMap(({ fields }) => Object.keys(fields)))];
  const head = ['(index)', ...columns];
  const body = rows.map(({ index, fields }) => [
    index,
    ...columns.map((key) => (key in fields ? cell(fields[key]) : '')),
  ]);
  const widths = head.map((title, column) =>
    Math.max(title.length, ...body.map((row) => row[column]?.length ?? 0)),
  );
  const rule = (left: string, middle: string, right: string): string =>
    left + widths.map((width) => '─'.repeat(width + 2)).join(middle) + right;
  const line = (row: string[]): string =>
    `│ ${row.map((text, column) => text.padEnd(widths[column] ?? 0)).join(' │ ')} │`;
  return [rule('┌', '┬', '┐'), line(head), rule('├', '┼', '┤'), ...body.map(line), rule('└', '┴', '┘')].join(
    '\n',
  );
}

export default {
  format: (...values: unknown[]): string => withEngineHelp(() => format(...values)),
  inspect: (...args: unknown[]): string =>
    withEngineHelp(() => Reflect.apply(inspect, undefined, args) as string),
  table,
};
