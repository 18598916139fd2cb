// Prints the events of every run of the built scenarios named, by id, as the library gives them in this process's zone and locale.
import { readFileSync } from 'node:fs';
import { runPlan } from '../dist/cli/index.js';

const runs = {};
for (const id of process.argv.slice(2)) {
  const { plans } = JSON.parse(readFileSync(`dist/site/scenarios/${id}.json`, 'utf8'));
  runs[id] = [];
  for (const plan of plans) runs[id].push((await runPlan(plan)).events.map((event) => JSON.stringify(event)));
}
console.log(JSON.stringify(runs));
