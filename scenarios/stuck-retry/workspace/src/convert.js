import { readFileSync } from 'node:fs';

const rates = JSON.parse(readFileSync('rates.json', 'utf8'));

export function convert(dollars, currency) {
  if (!(currency in rates)) throw new Error(`No rate for ${currency}`);
  return Math.round(dollars * rates[currency]);
}
