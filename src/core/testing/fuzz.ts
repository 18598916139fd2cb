import fc from 'fast-check';

/** A seeded quick pass. `PROPERTY_RUNS` and `PROPERTY_SEED` make it a long one. */
export const runs = (times = 1) => ({
  seed: Number(process.env.PROPERTY_SEED ?? 1),
  numRuns: times * Number(process.env.PROPERTY_RUNS ?? 100),
});

/** One of the samples after a few cuts, repeats and insertions. Damage near valid input finds more than noise does. */
export function damaged(samples: readonly string[], tokens: readonly string[]) {
  const insert = fc.oneof(
    fc.constant(''),
    fc.constantFrom(...tokens, '\n', '\r', '\0', '\ud800', '中'),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  const edit = fc.tuple(fc.noBias(fc.nat()), fc.nat(12), insert, fc.nat(2));
  return fc.tuple(fc.constantFrom(...samples), fc.array(edit, { maxLength: 5 })).map(([sample, edits]) =>
    edits.reduce((text, [place, length, added, copies]) => {
      const at = place % (text.length + 1);
      return text.slice(0, at) + added + text.slice(at, at + length).repeat(copies) + text.slice(at + length);
    }, sample),
  );
}

/** The same JSON with a few of its values, at any depth, replaced by anything or removed. */
export function reshaped(samples: readonly unknown[]) {
  const value = fc.oneof(
    fc.constantFrom(undefined, null, '', -1, 1e308, [], {}, [null], '__proto__', 'constructor'),
    fc.jsonValue({ maxDepth: 2 }),
  );
  const edits = fc.array(fc.tuple(fc.noBias(fc.nat()), value), { minLength: 1, maxLength: 4 });
  return fc.tuple(fc.constantFrom(...samples), edits).map(([sample, changes]) => {
    const copy = structuredClone(sample);
    const slotsOf = (node) =>
      typeof node === 'object' && node !== null
        ? Object.keys(node).flatMap((key) => [[node, key], ...slotsOf(node[key])])
        : [];
    const slots = slotsOf(copy);
    for (const [at, replacement] of changes) {
      const [holder, key] = slots[at % slots.length];
      holder[key] = structuredClone(replacement);
    }
    return copy;
  });
}
