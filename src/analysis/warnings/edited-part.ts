/** Cuts a long test file down to the tests that an edit touched, so that many small edits take linear time. */
import type { FileChange } from '../../core/workspace-port.ts';

/** A shorter file is read whole, which also catches an edit that reaches beyond its own test. */
const READ_WHOLE = 4000;
const STARTS_A_TEST = /[ \t]*(?:(?:test|it|describe)\b[.(]|(?:async )?def |func |#\[|@)/y;
/** How far to look for the start of a test, in lines. */
const MOST_LINES_SEARCHED = 100;

export function editedPart(change: FileChange): FileChange {
  const { before, after } = change;
  if (before === null || after === null || before.length < READ_WHOLE) return change;
  const shorter = Math.min(before.length, after.length);
  const head = longest(shorter, (from, to) => before.slice(from, to) === after.slice(from, to));
  const fromEnd = (text: string, from: number, to: number): string =>
    text.slice(text.length - to, text.length - from);
  const tail = longest(shorter - head, (from, to) => fromEnd(before, from, to) === fromEnd(after, from, to));

  const start = testBefore(before, head);
  const rest = before.length - testAfter(before, before.length - tail);
  const cut = (text: string): string => text.slice(start, text.length - rest);
  return { ...change, before: cut(before), after: cut(after) };
}

/** How far two texts agree. Halving compares whole slices, which is far quicker than letter by letter. */
function longest(most: number, agree: (from: number, to: number) => boolean): number {
  if (agree(0, most)) return most;
  let [low, high] = [0, most];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (agree(low, middle)) low = middle;
    else high = middle;
  }
  return low;
}

function startsTest(text: string, at: number): boolean {
  STARTS_A_TEST.lastIndex = at;
  return STARTS_A_TEST.test(text);
}

function testBefore(text: string, place: number): number {
  let at = place;
  for (let lines = 0; lines < MOST_LINES_SEARCHED && at > 0; lines++) {
    at = at < 2 ? 0 : text.lastIndexOf('\n', at - 2) + 1;
    if (startsTest(text, at)) break;
  }
  return at;
}

function testAfter(text: string, place: number): number {
  let at = place;
  for (let lines = 0; lines < MOST_LINES_SEARCHED && at < text.length; lines++) {
    at = text.indexOf('\n', at) + 1 || text.length;
    if (startsTest(text, at)) break;
  }
  return at;
}
