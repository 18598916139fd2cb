/** Prices are in cents, and the discount is in per cent. */
export function total(prices, discount) {
  const sum = prices.reduce((a, b) => a + b, 0);
  return sum - discount;
}
