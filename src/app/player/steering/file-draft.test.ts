import { expect, test } from 'vitest';
import { retyped, standingOf } from './file-draft.ts';

const DRAFT = { path: 'a.ts', base: 'one\ntwo\n', text: 'one\n// why\ntwo\n' };
const standing = (files, draft = DRAFT, changes = [], others = []) =>
  standingOf(draft, new Map(Object.entries(files)), [{ type: 'tool_finished', changes }], others);

test('a draft follows the cursor past a patch and back, with whatever is typed on the way', () => {
  const patched = standing({ 'a.ts': 'one\nTWO\n' });
  expect(patched).toMatchObject({ kind: 'merged', text: 'one\n// why\nTWO\n' });
  const more = retyped(DRAFT, patched, `// top\n${patched.text}`);
  expect(standing({ 'a.ts': DRAFT.base }, more).text).toBe('// top\none\n// why\ntwo\n');
});

test('typing does not settle a conflict', () => {
  const [files, draft] = [{ 'a.ts': 'one\nTWO\n' }, { ...DRAFT, text: 'one\n2\n' }];
  const more = retyped(draft, standing(files, draft), 'one\n22\n');
  expect(standing(files, more)).toMatchObject({ kind: 'conflict', text: 'one\n22\n' });
});

test('a file that is gone is looked for under another name', () => {
  const removed = { path: 'a.ts', before: DRAFT.base, after: null };
  const moved = [removed, { path: 'b.ts', before: null, after: 'new\n' }];
  expect(standing({}, DRAFT, [removed])).toMatchObject({ kind: 'gone', movedTo: null, text: DRAFT.text });
  expect(standing({ 'b.ts': 'new\n' }, DRAFT, moved).movedTo).toBe('b.ts');
  expect(standing({ 'old.ts': DRAFT.base }).movedTo).toBe('old.ts');
  expect(standing({ 'b.ts': 'new\n' }, DRAFT, moved, [{ path: 'b.ts' }]).movedTo).toBeNull();
});

test('a new file does not replace what has appeared at its path', () => {
  const draft = { path: 'notes', base: null, text: 'mine\n' };
  const kinds = [{}, { notes: 'theirs\n' }, { 'notes/a': '' }].map((files) => standing(files, draft).kind);
  expect(kinds).toEqual(['fits', 'conflict', 'blocked']);
});
