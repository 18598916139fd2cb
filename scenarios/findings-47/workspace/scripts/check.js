// A small static checker. It matches text, and runs nothing: node scripts/check.js [RULE]
import { readdirSync, readFileSync } from 'node:fs';

const checksExpiry = readFileSync('src/session-cache.js', 'utf8').includes('.expires');
const rules = {
  'stale-session': (line) => !checksExpiry && /session\.user|userOf\(/.test(line),
  'divide-by-zero': (line) => / \/ \w+\.length/.test(line),
  'await-in-loop': (line) => /for \(.*await /.test(line),
  'no-var': (line) => /\bvar /.test(line),
  'loose-equals': (line) => / == /.test(line),
  'double-quotes': (line) => line.includes('"'),
};
const chosen = Object.keys(rules).filter((rule) => rule === (process.argv[2] ?? rule));

let count = 0;
for (const file of readdirSync('src').sort()) {
  for (const [at, line] of readFileSync(`src/${file}`, 'utf8').split('\n').entries()) {
    for (const rule of chosen.filter((name) => rules[name](line))) {
      console.log(`src/${file}:${at + 1} ${rule}`);
      count++;
    }
  }
}
console.log(`${count} findings`);
process.exit(count === 0 ? 0 : 1);
