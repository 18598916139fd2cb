// Records the answers in fixtures/recorded/pytest/ again, or only those in the files that are named.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { installPythonTools } from './python-tools.mjs';
import { runWithRealPytest } from './real-pytest.mjs';

const FOLDER = 'fixtures/recorded/pytest';
const named = process.argv.slice(2);
const tools = installPythonTools();
if (tools === null) process.exit(1);

for (const path of named.length > 0 ? named : readdirSync(FOLDER).map((name) => `${FOLDER}/${name}`)) {
  const projects = JSON.parse(readFileSync(path, 'utf8'));
  for (const { files, runs } of projects) {
    const lines = runs.map(({ shell }) => shell);
    runWithRealPytest(tools, files, lines).forEach((answer, index) => Object.assign(runs[index], answer));
  }
  writeFileSync(path, `${JSON.stringify(projects, null, 1)}\n`);
  console.log(`${path}: ${projects.flatMap(({ runs }) => runs).length} runs`);
}
