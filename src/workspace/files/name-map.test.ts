import fc from 'fast-check';
import { expect, test } from 'vitest';
import { differences, entriesOf, withEntry, type NameMap } from './name-map.ts';

const edits = fc.array(
  fc.tuple(fc.stringMatching(/^[a-e]{1,2}$/), fc.option(fc.nat(3), { nil: undefined })),
  { maxLength: 60 },
);

function edited(start: NameMap<number>, changes: [string, number | undefined][]): NameMap<number> {
  return changes.reduce((map, [name, value]) => withEntry(map, name, value), start);
}

test('it behaves as a sorted Map, and tells exactly what differs from an older one', () => {
  const property = fc.property(edits, edits, (first, second) => {
    const [before, after] = [new Map(first), new Map([...first, ...second])];
    const names = [...after.keys()].sort();
    const old = edited(null, first);
    const next = edited(old, second);
    expect([...entriesOf(next)]).toEqual(
      names.map((name) => [name, after.get(name)]).filter(([, value]) => value !== undefined),
    );
    expect([...differences(old, next)]).toEqual(
      names.map((name) => [name, before.get(name), after.get(name)]).filter(([, a, b]) => a !== b),
    );
  });
  fc.assert(property, { seed: 1 });
});

test('a change to a large map copies only a few nodes', () => {
  const nodesOf = (map: NameMap<number>): unknown[] =>
    map ? [map, ...nodesOf(map.left), ...nodesOf(map.right)] : [];
  const large = edited(
    null,
    Array.from({ length: 2000 }, (_, index) => [`file${index}.ts`, index]),
  );
  const shared = new Set(nodesOf(large));
  expect(nodesOf(withEntry(large, 'file999.ts', -1)).filter((node) => !shared.has(node)).length).toBeLessThan(
    50,
  );
});
