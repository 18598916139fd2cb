/** Cents are enough from a dollar up. A request costs far less, so smaller sums keep three digits. */
export function dollars(amount: number): string {
  if (Number.isInteger(amount)) return `$${amount}`;
  const decimals = Math.min(Math.max(2, 2 - Math.floor(Math.log10(Math.abs(amount)))), 20);
  return `$${amount.toFixed(decimals).replace(/(\.\d\d\d*?)0+$/, '$1')}`;
}
