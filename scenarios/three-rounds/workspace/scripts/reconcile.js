// For every total up to 30, the pages must hold all the items, with no page to spare.
import { pageCount } from '../src/count.js';

const wrong = Array.from({ length: 31 }, (_, total) => total).filter((total) => {
  const spare = pageCount(total, 10) * 10 - total;
  return spare < 0 || spare >= 10;
});
console.log(`${wrong.length} totals do not reconcile`);
process.exit(wrong.length === 0 ? 0 : 1);
