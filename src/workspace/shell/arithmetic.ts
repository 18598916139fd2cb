/** bash counts in 64 bits. The library uses JavaScript's numbers, which hold 53, and only 32 under a bit operator. */

const BIT_OPERATORS: Readonly<Record<string, (left: bigint, right: bigint) => bigint>> = {
  '<<': (left, right) => left << (right & 63n),
  '>>': (left, right) => left >> (right & 63n),
  '&': (left, right) => left & right,
  '|': (left, right) => left | right,
  '^': (left, right) => left ^ right,
};

/** just-bash clamps larger numbers to `MAX_SAFE_INTEGER`, so that value itself counts as inexact too. */
const isExact = (value: number): boolean => Math.abs(value) < Number.MAX_SAFE_INTEGER;

/** What bash would get, or `null` if that cannot be held exactly. `rough` is the library's own result. */
export function exactResult(left: number, right: number, operator: string, rough: number): number | null {
  if (!isExact(left) || !isExact(right)) return null;
  const onBits = BIT_OPERATORS[operator.replace(/=$/, '')];
  const result = onBits ? Number(BigInt.asIntN(64, onBits(BigInt(left), BigInt(right)))) : rough;
  return isExact(result) ? result : null;
}
