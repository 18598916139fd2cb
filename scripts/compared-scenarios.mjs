import { readdirSync, readFileSync } from 'node:fs';
import { loadScenarioPath } from '../dist/cli/index.js';

export const PYTHON_EVERYWHERE = loadScenarioPath('fixtures/python-everywhere.yaml').scenario;

/** The scenarios whose events must be the same in every browser and in Node. */
export const COMPARED = [
  ...readdirSync('scenarios').map((id) => JSON.parse(readFileSync(`dist/site/scenarios/${id}.json`, 'utf8'))),
  PYTHON_EVERYWHERE,
];
