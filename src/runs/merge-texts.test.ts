import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeTexts } from './merge-texts.ts';

const file = (lines: string) => `${lines.replaceAll(' ', '\n')}\n`;
const merge = (base: string, mine: string, theirs: string) =>
  mergeTexts({ base: file(base), mine: file(mine), theirs: file(theirs) });

test.each([
  ['a comment above the patched line', 'a // b c', 'a B c', 'a // B c'],
  ['a comment below it', 'a b // c', 'a B c', 'a B // c'],
  ['a change to the next line', 'a b C', 'a B c', 'a B C'],
  ['a deleted line', 'b c', 'a b c d', 'b c d'],
  ['the same change on both sides', '// a B c', 'a B c', '// a B c'],
])('%s merges', (_, mine, theirs, merged) => {
  expect(merge('a b c', mine, theirs)).toEqual({ mine: file(merged), theirs: file(merged), conflicts: [] });
});

test('a conflict leaves a choice, and either way the other changes stand', () => {
  expect(merge('a b c d', '// a b1 c d', 'a b2 c D')).toEqual({
    mine: file('// a b1 c D'),
    theirs: file('// a b2 c D'),
    conflicts: [{ mine: 'b1', theirs: 'b2' }],
  });
  expect(merge('a b c', 'a b1 c', 'a c').conflicts).toEqual([{ mine: 'b1', theirs: '' }]);
  expect(merge('a', 'a x', 'a y').conflicts).toEqual([{ mine: 'x', theirs: 'y' }]);
});

test('no new line is lost, and a side that changed nothing gives way', () => {
  const text = (...lines: string[]) =>
    fc.array(fc.constantFrom('a', 'b', 'c', '', ...lines)).map((all) => all.join('\n'));
  const count = (within: string, line: string) => within.split(line).length;
  const property = fc.property(text(), text('M'), text('T'), (base, mine, theirs) => {
    expect(mergeTexts({ base, mine, theirs: base })).toEqual({ mine, theirs: mine, conflicts: [] });
    expect(mergeTexts({ base, mine: base, theirs })).toEqual({ mine: theirs, theirs, conflicts: [] });
    const merged = mergeTexts({ base, mine, theirs });
    expect([count(merged.mine, 'M'), count(merged.theirs, 'T')]).toEqual([
      count(mine, 'M'),
      count(theirs, 'T'),
    ]);
    if (merged.conflicts.length === 0) expect(merged.mine).toBe(merged.theirs);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
