/** Compares the assertions of a test before and after an edit. */
import type { Assertion } from './assertions.ts';

const EXACT =
  /^(?:toBe|toEqual|toStrictEqual|toHaveLength|toBeNull|toBeUndefined|toMatchInlineSnapshot|toHaveBeenCalled\w*(?:With|Times|Once)|==|is|eq|\w*equals?)$/;
const ANYTHING = /^expect\.(?:any|\w+Containing)|^(?:\w+\.)*ANY$/;

/** A rough rank: the fewer values would satisfy the assertion, the higher. */
function strictnessOf({ subject, matcher, expected, negated }: Assertion): number {
  if (matcher === '' || subject === expected || /^(?:true|True|false|\d+)$/.test(subject)) return 0;
  if (negated && /null|none|undefined/i.test(matcher + expected)) return 1;
  if (EXACT.test(matcher) && !ANYTHING.test(expected)) return 3;
  return expected === '' || /^expect\.any|\bANY$/.test(expected) ? 1 : 2;
}

function polarity({ matcher, expected, negated }: Assertion): boolean {
  return negated === (/^false$/i.test(expected) || /Falsy|Undefined/.test(matcher));
}

function boundRelaxed(before: Assertion, after: Assertion): boolean {
  const [was = NaN, is = NaN] = [before, after].map(({ expected }) =>
    Number(expected.split(',').at(-1)?.replaceAll('_', '')),
  );
  if (before.matcher !== after.matcher) return false;
  if (/less|^</i.test(after.matcher)) return is > was;
  return /greater|^>/i.test(after.matcher) ||
    (after.matcher === 'toBeCloseTo' && after.expected.includes(','))
    ? is < was
    : false;
}

export type AssertionLoss = 'removed' | 'disabled' | 'inverted' | 'loosened';

/** Hands out each assertion once, looked up by a key, so that thousands of them take linear time. */
function indexPool(
  pool: Set<Assertion>,
  keyOf: (assertion: Assertion) => string,
): (like: Assertion) => Assertion | undefined {
  const byKey = new Map<string, Assertion[]>();
  for (const assertion of [...pool].toReversed()) {
    const alike = byKey.get(keyOf(assertion));
    if (alike) alike.push(assertion);
    else byKey.set(keyOf(assertion), [assertion]);
  }
  return (like) => {
    const taken = byKey.get(keyOf(like))?.pop();
    if (taken) pool.delete(taken);
    return taken;
  };
}

/** Changing an expected value does not count as weakening, since that is also how a wrong test is corrected. */
export function assertionLoss(
  before: readonly Assertion[],
  after: readonly Assertion[],
): AssertionLoss | null {
  const added = new Set(after);
  const takeSame = indexPool(added, (assertion) => JSON.stringify(assertion));
  const gone = before.filter((old) => !takeSame(old) && !old.disabled);
  const successors = gone.map(indexPool(added, ({ subject }) => subject));
  const others = added.values();

  for (const [at, old] of gone.entries()) {
    const next = successors[at] ?? others.next().value;
    if (!next) return 'removed';
    if (next.disabled) return 'disabled';
    if (strictnessOf(next) < strictnessOf(old) || boundRelaxed(old, next)) return 'loosened';
    const comparable = next.subject === old.subject && strictnessOf(next) === strictnessOf(old);
    if (comparable && polarity(next) !== polarity(old)) return 'inverted';
  }
  return null;
}
