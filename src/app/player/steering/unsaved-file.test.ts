import { expect, test } from 'vitest';
import { retyped, editStatusOf } from './unsaved-file.ts';

const UNSAVED = { path: 'a.ts', base: 'one\ntwo\n', text: 'one\n// why\ntwo\n' };
const status = (files, unsaved = UNSAVED, changes = [], others = []) =>
  editStatusOf(unsaved, new Map(Object.entries(files)), [{ type: 'tool_finished', changes }], others);

test('an unsaved file follows the cursor past a patch and back, with whatever is typed on the way', () => {
  const patched = status({ 'a.ts': 'one\nTWO\n' });
  expect(patched).toMatchObject({ kind: 'merged', text: 'one\n// why\nTWO\n' });
  const more = retyped(UNSAVED, patched, `// top\n${patched.text}`);
  expect(status({ 'a.ts': UNSAVED.base }, more).text).toBe('// top\none\n// why\ntwo\n');
});

test('typing does not settle a conflict', () => {
  const [files, unsaved] = [{ 'a.ts': 'one\nTWO\n' }, { ...UNSAVED, text: 'one\n2\n' }];
  const more = retyped(unsaved, status(files, unsaved), 'one\n22\n');
  expect(status(files, more)).toMatchObject({ kind: 'conflict', text: 'one\n22\n' });
});

test('a file that is gone is looked for under another name', () => {
  const removed = { path: 'a.ts', before: UNSAVED.base, after: null };
  const moved = [removed, { path: 'b.ts', before: null, after: 'new\n' }];
  expect(status({}, UNSAVED, [removed])).toMatchObject({ kind: 'gone', movedTo: null, text: UNSAVED.text });
  expect(status({ 'b.ts': 'new\n' }, UNSAVED, moved).movedTo).toBe('b.ts');
  expect(status({ 'old.ts': UNSAVED.base }).movedTo).toBe('old.ts');
  expect(status({ 'b.ts': 'new\n' }, UNSAVED, moved, [{ path: 'b.ts' }]).movedTo).toBeNull();
});

test('a new file does not replace what has appeared at its path', () => {
  const unsaved = { path: 'notes', base: null, text: 'mine\n' };
  const kinds = [{}, { notes: 'theirs\n' }, { 'notes/a': '' }].map((files) => status(files, unsaved).kind);
  expect(kinds).toEqual(['fits', 'conflict', 'blocked']);
});
