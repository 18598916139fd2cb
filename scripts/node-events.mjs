// Prints the events of every compared run, by scenario, as the library gives them in this process's zone and locale.
import { runPlan } from '../dist/cli/index.js';
import { COMPARED } from './compared-scenarios.mjs';

const runs = {};
for (const { id, plans } of COMPARED) {
  runs[id] = [];
  for (const plan of plans) runs[id].push((await runPlan(plan)).events.map((event) => JSON.stringify(event)));
}
console.log(JSON.stringify(runs));
