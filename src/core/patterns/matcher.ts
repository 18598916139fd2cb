/**
 * A backtracking matcher for patterns that a user wrote. The host's own can take years, and nothing
 * can stop it. This one never tries the same choice twice, unless the pattern has a back-reference,
 * and it reports every step.
 */
import { addIfNew } from '../sets.ts';
import { slotOf, type Instruction, type Program } from './program.ts';

/** Is called for each step, and may throw to stop the search. */
export type OnStep = () => void;

interface Thread {
  next: number;
  at: number;
  marks: number[];
}

/** The first match that starts at `from` or later. `flags` may hold `i` and `m`. */
export function findMatch(
  { instructions, groups, hasBackReference }: Program,
  flags: string,
  text: string,
  from: number,
  onStep: OnStep,
): RegExpMatchArray | null {
  const fold = (part: string): string => (flags.includes('i') ? part.toLowerCase() : part);
  const captured = (marks: number[], slot: number): string =>
    text.slice(marks[slot] ?? 0, marks[slot + 1] ?? 0);
  const looks = new Map<Instruction, Map<number, Thread | null>>();

  /** The first thread to reach the end of `body`, at `end` if that is given. `tried` holds the forks taken. */
  function run(body: Instruction[], start: Thread, tried: Set<number>, end?: number): Thread | null {
    const waiting = [start];
    for (let thread = waiting.pop(); thread; thread = waiting.pop()) {
      for (let alive = true; alive;) {
        onStep();
        const step = body[thread.next];
        if (!step) {
          if (end === undefined || thread.at === end) return thread;
          alive = false;
        } else if (step.op === 'fork') {
          const choice = thread.at * body.length + thread.next;
          alive = hasBackReference || addIfNew(tried, choice);
          if (alive) waiting.push({ next: thread.next + step.second, at: thread.at, marks: thread.marks });
          thread.next += step.first;
        } else {
          alive = advance(thread, step);
        }
      }
    }
    return null;
  }

  /** False if the thread dies. */
  function advance(thread: Thread, step: Exclude<Instruction, { op: 'fork' }>): boolean {
    const { at, marks } = thread;
    thread.next += step.op === 'jump' ? step.by : 1;
    switch (step.op) {
      case 'jump':
        return true;
      case 'character':
        thread.at += (text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1;
        return at < text.length && step.accepts(text.slice(at, thread.at));
      case 'boundary':
        return isBoundary(step.sign, text, at, flags.includes('m'));
      case 'mark':
        for (let copied = -2; copied < marks.length; copied += 2) onStep();
        thread.marks = Object.assign([...marks], { [step.slot]: at });
        return true;
      case 'same': {
        const wanted = captured(marks, step.slot);
        for (let compared = 64; compared < wanted.length; compared += 64) onStep();
        thread.at += wanted.length;
        return marks[step.slot + 1] !== undefined && fold(text.slice(at, thread.at)) === fold(wanted);
      }
      case 'look': {
        const found = look(step, thread);
        if (found && hasBackReference) thread.marks = found.marks;
        return (found === null) === step.negated;
      }
    }
  }

  function look(step: Instruction & { op: 'look' }, { at, marks }: Thread): Thread | null {
    const known = looks.get(step) ?? new Map<number, Thread | null>();
    looks.set(step, known);
    if (known.has(at) && !hasBackReference) return known.get(at) ?? null;
    const tried = new Set<number>();
    const loops = step.body.some((inner) => inner.op === 'same' || (inner.op === 'jump' && inner.by < 0));
    const earliest = !step.behind ? at : loops ? 0 : Math.max(0, at - 2 * step.body.length);
    let found: Thread | null = null;
    for (let start = at; start >= earliest && !found; start--)
      found = run(step.body, { next: 0, at: start, marks }, tried, step.behind ? at : undefined);
    known.set(at, found);
    return found;
  }

  const tried = new Set<number>();
  for (let start = from; start <= text.length; start++) {
    const found = run(instructions, { next: 0, at: start, marks: [] }, tried);
    if (!found) continue;
    const rest = Array.from({ length: groups }, (_, group) => captured(found.marks, slotOf(group)));
    const all: [string, ...string[]] = [text.slice(start, found.at), ...rest];
    return Object.assign(all, { index: start, groups: { hit: captured(found.marks, 0) } });
  }
  return null;
}

function isBoundary(sign: string, text: string, at: number, multiline: boolean): boolean {
  const [before, after] = [text.charAt(at - 1), text.charAt(at)];
  if (sign.startsWith('\\')) return (/\w/.test(before) !== /\w/.test(after)) === (sign === '\\b');
  const beside = sign === '^' ? before : after;
  return beside === '' || (multiline && beside === '\n');
}
