// Checks the built site in a browser other than Chromium. It needs `npm run build` first.
// Usage: main.mjs firefox|webkit [PART or SCENARIO]...
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startServer, TURNLAB } from '../start-server.mjs';
import { JOURNEYS } from './journeys.mjs';
import { Page } from './page.mjs';
import { MissingProgram } from './programs.mjs';

const [browser, ...names] = process.argv.slice(2);

function refuse(message) {
  console.error(message);
  process.exit(2);
}

if (![TURNLAB, 'dist/site/one-file.html'].every(existsSync)) refuse('Run `npm run build` first.');
const { SCENARIOS, sameRuns } = await import('./same-runs.mjs');

const parts = ['runs', ...Object.keys(JOURNEYS)];
const unknown = names.find((name) => !parts.includes(name) && !SCENARIOS.some(({ id }) => id === name));
if (unknown) refuse(`“${unknown}” is neither a bundled scenario nor one of ${parts.join(', ')}.`);

const isChosen = (name) => names.length === 0 || names.includes(name);
const scenarios = SCENARIOS.filter(({ id }) => isChosen('runs') || isChosen(id));
const checks = Object.entries(JOURNEYS).filter(([name]) => isChosen(name));
if (scenarios.length > 0) checks.push(['runs', (page, place) => sameRuns(page, place, scenarios)]);

for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));
const { start } = await import(`./${browser}.mjs`);
// Another zone than Node's, so that a run which read the clock's would differ.
const driver = await start({ ...process.env, TZ: 'Pacific/Chatham', LANGUAGE: 'en' }).catch((error) => {
  if (error instanceof MissingProgram) refuse(error.message);
  throw error;
});
const { server, site } = await startServer();
const folder = mkdtempSync(join(tmpdir(), 'turnlab-'));
process.once('exit', () => {
  server.kill();
  rmSync(folder, { recursive: true });
});

async function saveScreenshot(name) {
  const path = join('test-results', `${browser}-${name}.png`);
  mkdirSync('test-results', { recursive: true });
  writeFileSync(path, await driver.screenshot(), 'base64');
  console.error(`  The page is shown in ${path}`);
}

console.log(driver.version);
const page = new Page(driver);
let failures = 0;
for (const [name, check] of checks) {
  try {
    const shown = await check(page, { site, folder });
    await page.expectNoErrors();
    console.log(`✓ ${name}: ${shown}`);
  } catch (error) {
    failures++;
    console.error(`✗ ${name}: ${error.message || error.name}`);
    await saveScreenshot(name).catch(() => console.error('  The browser no longer answers.'));
  }
}
await driver.close();
process.exit(failures > 0 ? 1 : 0);
