// Tries one case on the real code, and fails if it goes wrong: node scripts/try.js CASE
import { averagePrice, profile } from '../src/account.js';
import { sessionCache } from '../src/session-cache.js';

const expired = { user: { name: 'guest' }, expires: 0 };
const userOf = sessionCache(async () => null, new Map([['old', expired]]));
const cases = {
  'expired-user': [await userOf('old'), null],
  'expired-profile': [await profile(userOf, 'old'), 'Please sign in.'],
  'no-prices': [averagePrice([]), 0],
};

const [got, wanted] = cases[process.argv[2]];
console.log(`got ${JSON.stringify(got)}, wanted ${JSON.stringify(wanted)}`);
process.exit(got === wanted ? 0 : 1);
