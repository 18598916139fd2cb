import { expect, test } from 'vitest';
import { retyped, standingOf } from './unsaved-file.ts';

const UNSAVED = { path: 'a.ts', base: 'one\ntwo\n', text: 'one\n// why\ntwo\n' };
const standing = (files, unsaved = UNSAVED, changes = [], others = []) =>
  standingOf(unsaved, new Map(Object.entries(files)), [{ type: 'tool_finished', changes }], others);

test('an unsaved file follows the cursor past a patch and back, with whatever is typed on the way', () => {
  const patched = standing({ 'a.ts': 'one\nTWO\n' });
  expect(patched).toMatchObject({ kind: 'merged', text: 'one\n// why\nTWO\n' });
  const more = retyped(UNSAVED, patched, `// top\n${patched.text}`);
  expect(standing({ 'a.ts': UNSAVED.base }, more).text).toBe('// top\none\n// why\ntwo\n');
});

test('typing does not settle a conflict', () => {
  const [files, unsaved] = [{ 'a.ts': 'one\nTWO\n' }, { ...UNSAVED, text: 'one\n2\n' }];
  const more = retyped(unsaved, standing(files, unsaved), 'one\n22\n');
  expect(standing(files, more)).toMatchObject({ kind: 'conflict', text: 'one\n22\n' });
});

test('a file that is gone is looked for under another name', () => {
  const removed = { path: 'a.ts', before: UNSAVED.base, after: null };
  const moved = [removed, { path: 'b.ts', before: null, after: 'new\n' }];
  expect(standing({}, UNSAVED, [removed])).toMatchObject({ kind: 'gone', movedTo: null, text: UNSAVED.text });
  expect(standing({ 'b.ts': 'new\n' }, UNSAVED, moved).movedTo).toBe('b.ts');
  expect(standing({ 'old.ts': UNSAVED.base }).movedTo).toBe('old.ts');
  expect(standing({ 'b.ts': 'new\n' }, UNSAVED, moved, [{ path: 'b.ts' }]).movedTo).toBeNull();
});

test('a new file does not replace what has appeared at its path', () => {
  const unsaved = { path: 'notes', base: null, text: 'mine\n' };
  const kinds = [{}, { notes: 'theirs\n' }, { 'notes/a': '' }].map((files) => standing(files, unsaved).kind);
  expect(kinds).toEqual(['fits', 'conflict', 'blocked']);
});
