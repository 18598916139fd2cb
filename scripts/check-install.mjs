// Installs the built package into an empty folder, and uses it there as its users would.
// With --git it installs from this repository's last commit instead, which builds it afresh and needs the registry.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { startServer, TURNLAB } from './start-server.mjs';

const folder = mkdtempSync(join(tmpdir(), 'turnlab-install-'));
const run = (command, cwd = folder) =>
  execSync(command, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

function packed() {
  run(`npm pack --ignore-scripts --silent --pack-destination "${folder}"`, '.');
  return `./${readdirSync(folder).find((name) => name.endsWith('.tgz'))}`;
}

let served;
try {
  writeFileSync(join(folder, 'package.json'), '{}');
  run(
    `npm install --no-audit --no-fund "${process.argv.includes('--git') ? `git+${pathToFileURL('.').href}` : packed()}"`,
  );
  const turnlab = (args) => run(`npx --no turnlab ${args}`);

  assert.equal(JSON.parse(turnlab('run login-timeout --summary')).ending, 'completed');
  assert.equal(JSON.parse(turnlab('run shop-python --summary')).reason, 'verified');
  // npm leaves out or renames some files, such as .gitignore, and a workspace must come whole.
  const filesIn = (root) => new Set(readdirSync(join(root, 'scenarios'), { recursive: true }));
  assert.deepEqual(filesIn(join(folder, 'node_modules/turnlab')), filesIn('.'));
  // Grading starts worker threads, whose script has to come along.
  writeFileSync(join(folder, 'agent.js'), 'process.exit(3);');
  const { solution } = JSON.parse(readFileSync('dist/site/scenarios/lab-loop.json', 'utf8')).lab;
  writeFileSync(join(folder, 'agent.py'), solution.py);
  const [wrong, right] = turnlab('grade lab-loop agent.js agent.py --json')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  assert.match(wrong.cases[0].why, /exited with code 3/);
  assert.equal(right.passed, true);
  turnlab('new mine');
  turnlab('export mine first-turn --out course.html');
  assert.match(
    readFileSync(join(folder, 'course.html'), 'utf8'),
    /id="course">\{.*"id":"mine".*"id":"first-turn"/,
  );

  served = await startServer({ program: `node_modules/turnlab/${TURNLAB}`, cwd: folder });
  const { site } = served;
  assert.equal(
    (await (await fetch(`${site}scenarios/index.json`)).json()).length,
    readdirSync('scenarios').length,
  );
  assert.match(await (await fetch(`${site}licenses.txt`)).text(), /^preact \d/m);

  const [, example, printed] = /```js\n([^]*?\/\/ ([\w ]+)\n)```/.exec(
    readFileSync('docs/library.md', 'utf8'),
  );
  const alsoExported = `(await import('turnlab/core')).STATES.length;
const { chatModel, scriptedModel } = await import('turnlab');
chatModel({ url: '${site}', model: 'never asked' }).reply.name;
const script = await runPlan(scenario.plans[0], { model: (turn) => scriptedModel(turn.model) });
if (summarize(script.events).reason !== 'false_completion') throw new Error('The script was not played.');
`;
  writeFileSync(join(folder, 'example.mjs'), example + alsoExported);
  assert.equal(run('node example.mjs').trim(), printed);
  run(
    `"${resolve('node_modules/.bin/tsc')}" --noEmit --strict --allowJs --checkJs --module nodenext --target es2023 example.mjs 1>&2`,
  );
  console.log('The installed package runs JavaScript and Python, grades, serves, exports and has its types.');
} finally {
  served?.server.kill();
  rmSync(folder, { recursive: true, force: true });
}
