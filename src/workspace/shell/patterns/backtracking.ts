/** Back-references need backtracking. The host's would be unbounded, so this one counts its steps. */
import { COST, type Machine } from '../../machine.ts';
import { internals, type LinearRegex } from '../internals.ts';

/** Jumps are relative, so a piece of a program can be repeated as it is. */
type Instruction =
  | { op: 'character'; regex: LinearRegex }
  | { op: 'boundary'; sign: string }
  | { op: 'fork'; first: number; second: number }
  | { op: 'jump'; by: number }
  | { op: 'mark' | 'same'; slot: number };

const TOKEN = /\(\?:|\(\?P<hit>|\[\^?\]?(?:\[:\w+:\]|\\.|[^\]])*\]|\\x\w\w|\\.|\{\d+,?\d*\}|./gsu;
const LONGEST_PROGRAM = 10_000;
/** Two slots hold the ends of each group. The group named `hit` has no number, and comes first. */
const slotOf = (group: number): number => 2 + 2 * group;

export function hasBackReference(source: string): boolean {
  return (source.match(TOKEN) ?? []).some((token) => /^\\[1-9]$/.test(token));
}

/** Throws if the pattern is not valid. */
export function backtracking(source: string, flags: string, machine: Machine): LinearRegex {
  const { program, groups } = compile(source, flags);
  const fold = (text: string): string => (flags.includes('i') ? text.toLowerCase() : text);

  function matchAt(text: string, start: number): RegExpMatchArray | null {
    const threads = [{ next: 0, at: start, marks: [] as number[] }];
    for (let thread = threads.pop(); thread; thread = threads.pop()) {
      machine.spend(COST.step);
      if (machine.stopped) return null;
      const { next, at, marks } = thread;
      const captured = (slot: number): string => text.slice(marks[slot] ?? 0, marks[slot + 1] ?? 0);
      const go = (by: number, width = 0): number => threads.push({ next: next + by, at: at + width, marks });
      const step = program[next];
      if (!step) {
        const rest = Array.from({ length: groups }, (_, group) => captured(slotOf(group)));
        const all: [string, ...string[]] = [text.slice(start, at), ...rest];
        return Object.assign(all, { index: start, groups: { hit: captured(0) } });
      }
      if (step.op === 'character') {
        const [character = ''] = text.slice(at, at + 2);
        if (step.regex.test(character)) go(1, character.length);
      } else if (step.op === 'boundary') {
        if (isBoundary(step.sign, text, at, flags.includes('m'))) go(1);
      } else if (step.op === 'fork') {
        go(step.second);
        go(step.first);
      } else if (step.op === 'jump') {
        go(step.by);
      } else if (step.op === 'mark') {
        threads.push({ next: next + 1, at, marks: Object.assign([...marks], { [step.slot]: at }) });
      } else if (marks[step.slot + 1] !== undefined) {
        const wanted = captured(step.slot);
        if (fold(text.slice(at, at + wanted.length)) === fold(wanted)) go(1, wanted.length);
      }
    }
    return null;
  }

  function* matchAll(text: string): Generator<RegExpMatchArray> {
    for (let start = 0; start <= text.length && !machine.stopped;) {
      const match = matchAt(text, start);
      if (match) yield match;
      start += match?.[0].length || 1;
    }
  }
  return { matchAll, test: (text) => !matchAll(text).next().done };
}

function isBoundary(sign: string, text: string, at: number, multiline: boolean): boolean {
  const [before, after] = [text.charAt(at - 1), text.charAt(at)];
  if (sign.startsWith('\\')) return (/\w/.test(before) !== /\w/.test(after)) === (sign === '\\b');
  const beside = sign === '^' ? before : after;
  return beside === '' || (multiline && beside === '\n');
}

function compile(source: string, flags: string): { program: Instruction[]; groups: number } {
  const tokens: string[] = source.match(TOKEN) ?? [];
  let groups = 0;

  function alternatives(): Instruction[] {
    const first: Instruction[] = [];
    while (!/^[|)]$/.test(tokens[0] ?? ')')) {
      let piece = atom(tokens.shift() ?? '');
      while (/^(?:[*+?]|\{\d.*)$/.test(tokens[0] ?? '')) piece = repeated(piece, tokens.shift() ?? '');
      first.push(...piece);
    }
    if (tokens[0] !== '|') return first;
    tokens.shift();
    const rest = alternatives();
    return [
      { op: 'fork', first: 1, second: first.length + 2 },
      ...first,
      { op: 'jump', by: rest.length + 1 },
      ...rest,
    ];
  }

  function atom(token: string): Instruction[] {
    if (/^(?:[$^]|\\[bB])$/.test(token)) return [{ op: 'boundary', sign: token }];
    if (/^\\[1-9]$/.test(token)) {
      if (Number(token[1]) > groups) throw new Error('Invalid back reference');
      return [{ op: 'same', slot: slotOf(Number(token[1]) - 1) }];
    }
    if (!token.startsWith('('))
      return [{ op: 'character', regex: internals.linearRegex(token, flags.replace('g', '')) }];
    const slot = token === '(' ? slotOf(groups++) : 0;
    const inner = alternatives();
    if (tokens.shift() !== ')') throw new Error('Unmatched (');
    return token === '(?:' ? inner : [{ op: 'mark', slot }, ...inner, { op: 'mark', slot: slot + 1 }];
  }

  const program = alternatives();
  if (tokens.length > 0) throw new Error('Unmatched )');
  return { program, groups };
}

function repeated(piece: Instruction[], sign: string): Instruction[] {
  const bounds = { '*': '0,', '+': '1,', '?': '0,1' }[sign] ?? sign.slice(1, -1);
  const [least = '', most = least] = bounds.split(',');
  if (Math.max(Number(least), Number(most)) * piece.length > LONGEST_PROGRAM) throw new Error('Too big');
  const times = (count: number, part: Instruction[]): Instruction[] =>
    Array.from({ length: count }, () => part).flat();
  const skip = (by: number): Instruction => ({ op: 'fork', first: 1, second: piece.length + by });
  const optional: Instruction[] =
    most === ''
      ? [skip(2), ...piece, { op: 'jump', by: -piece.length - 1 }]
      : times(Number(most) - Number(least), [skip(1), ...piece]);
  return [...times(Number(least), piece), ...optional];
}
