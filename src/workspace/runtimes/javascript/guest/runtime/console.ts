import type { Stream } from '../../protocol.ts';
import { now } from './event-loop.ts';
import { library } from './host.ts';

type Log = (...values: unknown[]) => void;

export function format(values: unknown[]): string {
  // Plain text is by far the commonest, and spares us loading Node's inspector.
  const isPlain = (value: unknown): boolean =>
    typeof value === 'string'
      ? values.length === 1 || !value.includes('%')
      : typeof value === 'number' && !!value;
  return values.every(isPlain) ? values.join(' ') : library('inspect').format(...values);
}

export function createConsole(write: (stream: Stream, text: string) => void): Record<string, unknown> {
  let indent = '';
  const counts = new Map<string, number>();
  const started = new Map<string, number>();
  const printer =
    (stream: Stream): Log =>
    (...values) =>
      write(stream, `${indent}${format(values).replaceAll('\n', `\n${indent}`)}\n`);
  const [log, error] = [printer('stdout'), printer('stderr')];
  const group: Log = (...label) => {
    if (label.length > 0) log(...label);
    indent += '  ';
  };
  const timeLog = (label = 'default', ...values: unknown[]): void => {
    const elapsed = now() - (started.get(label) ?? now());
    log(`${label}: ${elapsed < 1000 ? `${elapsed}ms` : `${(elapsed / 1000).toFixed(3)}s`}`, ...values);
  };
  return {
    log,
    info: log,
    debug: log,
    error,
    warn: error,
    group,
    groupCollapsed: group,
    timeLog,
    groupEnd: () => void (indent = indent.slice(2)),
    clear: () => undefined,
    dir: (value: unknown, options?: object) => log(library('inspect').inspect(value, options)),
    table: (data: unknown, columns?: string[]) => log(library('inspect').table(data, columns)),
    trace: (...values: unknown[]) =>
      error(Object.assign(new Error(format(values)), { name: 'Trace' }).toString()),
    assert(condition: unknown, ...values: unknown[]): void {
      if (!condition) error(values.length > 0 ? `Assertion failed: ${format(values)}` : 'Assertion failed');
    },
    count(label = 'default'): void {
      counts.set(label, (counts.get(label) ?? 0) + 1);
      log(`${label}: ${counts.get(label)}`);
    },
    countReset: (label = 'default') => void counts.delete(label),
    time: (label = 'default') => void started.set(label, now()),
    timeEnd(label = 'default'): void {
      timeLog(label);
      started.delete(label);
    },
  };
}
