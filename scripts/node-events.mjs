// Prints the events of every run of a built scenario, as the library gives them in this process's zone and locale.
import { readFileSync } from 'node:fs';
import { runPlan } from '../dist/cli/index.js';

const { plans } = JSON.parse(readFileSync(`dist/site/scenarios/${process.argv[2]}.json`, 'utf8'));
const runs = [];
for (const plan of plans) runs.push((await runPlan(plan)).events.map((event) => JSON.stringify(event)));
console.log(JSON.stringify(runs));
