// Prints a title's slug, and fails unless it is the one given: node scripts/slug.js 'My title' my-title
import { slugify } from '../src/slug.js';

const [title, wanted] = process.argv.slice(2);
console.log(`${title} becomes ${slugify(title)}`);
process.exit(slugify(title) === wanted ? 0 : 1);
