import { HEADER_END } from './compile.ts';
import type { Modules } from './modules.ts';

export interface Frame {
  /** Empty for an anonymous function. */
  name: string;
  path: string;
  line: number;
  column: number;
}

const MOST_FRAMES = 10;

/** The frames of a QuickJS stack that lie in the user's files, at their places before compiling. */
export function userFrames(stack: string, modules: Modules): Frame[] {
  const frames: Frame[] = [];
  // A stack that opens with its message, as Node's do, has been translated already.
  const exact = !stack.startsWith('    at ');
  for (const text of stack.split('\n')) {
    const [, name = '', path = '', line = '', column = ''] =
      /^\s+at (?:(.*?) \()?(\/.*?):(\d+):(\d+)\)?$/.exec(text) ?? [];
    const texts = modules.texts(path);
    if (!texts) continue;
    const frame = {
      name: /^(<|_\$)/.test(name) ? '' : name,
      path,
      line: Number(line),
      column: Number(column),
    };
    const written = texts.source.split('\n')[frame.line - 1];
    if (written === undefined) continue;
    const ran = exact ? undefined : texts.script?.split('\n')[frame.line - 1];
    if (ran !== undefined) frame.column = originalColumn(ran, written, frame.column - 1) + 1;
    if (frames.push(frame) === MOST_FRAMES) break;
  }
  return frames;
}

export function translateStack(stack: string, modules: Modules): string {
  return userFrames(stack, modules)
    .map(({ name, path, line, column }) => {
      const place = `${path}:${line}:${column}`;
      return `\n    at ${name ? `${name} (${place})` : place}`;
    })
    .join('');
}

/** Turns `not a function` into `user.save is not a function`, by reading the code that failed. */
export function nameCulprit(message: string, stack: string, modules: Modules): string {
  const [, path = '', line = '', column = ''] = /^.*?[ (](\/.*?):(\d+):(\d+)/.exec(stack) ?? [];
  const script = modules.texts(path)?.script ?? '';
  const readOnly = /^Cannot assign to read only property '(\w+)'$/.exec(message)?.[1];
  if (readOnly) {
    return new RegExp(`\\bconst ${readOnly}\\b`).test(script) ? 'Assignment to constant variable.' : message;
  }
  const before = script.split('\n')[Number(line) - 1]?.slice(0, Number(column) - 1) ?? '';
  const callee = /[\w$#.?]+$/.exec(before.slice(-200).replace(/\(0,([\w$]+)\)$/, ' $1'))?.[0];
  return callee ? `${/^[.?]/.test(callee) ? '(intermediate value)' : ''}${callee} is ${message}` : message;
}

/**
 * QuickJS points at the bracket of a call or the dot of a property, and V8 at the name. Compiling
 * shifts columns but keeps the names of a line in order, so we find the same one by counting.
 */
function originalColumn(compiledLine: string, written: string, compiledColumn: number): number {
  const header = compiledLine.includes(HEADER_END) ? compiledLine.indexOf(HEADER_END) + HEADER_END.length : 0;
  const ran = compiledLine.slice(header);
  const column = compiledColumn - header + (compiledLine[compiledColumn] === '.' ? 1 : 0);
  const words = (line: string): RegExpExecArray[] => [...line.matchAll(/[\w$]+/g)];
  const before = words(ran).filter((word) => word.index <= column);
  const target = before.at(-2)?.[0] === 'new' ? before.at(-2) : before.at(-1);
  const isSame = (word: RegExpExecArray): boolean => word[0] === target?.[0];
  const match = words(written).filter(isSame)[before.filter(isSame).length - 1];
  return match?.index ?? Math.max(0, written.search(/\S/));
}
