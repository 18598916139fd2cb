// Reads page after page, as a visitor would. Every item must appear once, in order.
import { pageOf } from '../src/page.js';

const items = Array.from({ length: 23 }, (_, at) => at);
const seen = [1, 2, 3, 4, 5].flatMap((page) => pageOf(items, page, 5));
console.log(`${seen.length} of ${items.length} items seen`);
process.exit(String(seen) === String(items) ? 0 : 1);
