import { execFileSync } from 'node:child_process';
import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadScenarioPath, runPlan } from '../../dist/cli/index.js';
import { driveWorker } from '../drive-worker.mjs';
import { knowBasicKinds } from '../know-basic-kinds.mjs';
import { TURNLAB } from '../start-server.mjs';
import { median, medians, ms, seconds, slowDown, timed } from './measure.mjs';

/** The same module and the same three tests, one of which fails, in each language. */
const SUITES = {
  pytest: {
    'cart.py': 'def total(prices, discount=0):\n    return sum(prices) - discount\n',
    'test_cart.py': `from cart import total

def test_adds():
    assert total([2, 3]) == 5

def test_discounts():
    assert total([2, 3], 1) == 4

def test_is_never_negative():
    assert total([2], 3) == 0
`,
  },
  'npx vitest run': {
    'cart.js':
      'export const total = (prices, discount = 0) => prices.reduce((a, b) => a + b, 0) - discount;\n',
    'cart.test.js': `import { expect, test } from 'vitest';
import { total } from './cart.js';

test('adds', () => expect(total([2, 3])).toBe(5));
test('discounts', () => expect(total([2, 3], 1)).toBe(4));
test('is never negative', () => expect(total([2], 3)).toBe(0));
`,
  },
};

const WARM_UP = 3;

function written(folder, id, [shell, files]) {
  const path = join(folder, `${id}.json`);
  const model = [{ shell }, { final: 'Done.' }];
  writeFileSync(path, JSON.stringify({ version: 1, id, task: 'Run the tests.', files, model }));
  return path;
}

/** The two take turns, so that a machine whose speed varies slows both alike. */
async function compared(plans, run) {
  const both = async () => {
    const times = [];
    for (const plan of plans) times.push(await run(plan));
    return times;
  };
  await medians(both, WARM_UP);
  const [python, vitest] = await medians(both, 21);
  return `${(python / vitest).toFixed(1)}× (${ms(python)} against ${ms(vitest)})`;
}

/** From a cold cache to pytest's output on the page. */
async function firstResult(browser, site, slow) {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  if (slow) await slowDown(page);
  await page.addInitScript(knowBasicKinds);
  const time = await timed(async () => {
    await page.goto(`${site}#/play/python`, { waitUntil: 'commit' });
    await page.getByRole('button', { name: 'Next step' }).click();
    await page.waitForFunction(() => document.querySelector('.log')?.textContent.includes('2 passed'), null, {
      timeout: 300_000,
    });
  });
  await page.close();
  return time;
}

export async function pythonRows({ browser, folder, serve }) {
  const paths = Object.entries(SUITES).map((suite, at) => written(folder, ['python', 'vitest'][at], suite));
  const plans = paths.map((path) => loadScenarioPath(path).scenario.plans[0]);
  for (const plan of plans) {
    if (!/1 failed\W+2 passed/.test(JSON.stringify((await runPlan(plan)).events)))
      throw new Error('The tests did not give 1 failed and 2 passed, so their time means nothing.');
  }
  const inNode = await compared(plans, (plan) => timed(() => runPlan(plan)));

  const site = await serve(...paths);
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.addInitScript(driveWorker);
  await page.goto(`${site}#/play/vitest`);
  await page.getByRole('button', { name: 'Next step' }).waitFor();
  const inChromium = await compared(plans, (plan) =>
    page.evaluate(async (given) => {
      const start = performance.now();
      await globalThis.runInWorker(given);
      return performance.now() - start;
    }, plan),
  );
  await page.close();

  const file = readdirSync('dist/site/assets').find((name) => /^python-\w+\.bin$/.test(name));
  const wholeProcess = () =>
    timed(() => execFileSync(process.execPath, [TURNLAB, 'run', '--summary', paths[0]]));
  return [
    [
      'The download of Python, gzipped',
      '5 MB',
      `${(statSync(`dist/site/assets/${file}`).size / 1e6).toFixed(2)} MB`,
    ],
    ['Three tests under pytest against Vitest, once loaded, in Chromium', '3×', inChromium],
    ['The same in Node', '3×', inNode],
    [
      'Until pytest’s first result shows, from a cold cache',
      '',
      seconds(await median(() => firstResult(browser, site, false), 3)),
    ],
    ['The same, slow', '', seconds(await median(() => firstResult(browser, site, true), 3))],
    ['`turnlab run` of those tests, the whole process', '', seconds(await median(wholeProcess, 3))],
  ];
}
