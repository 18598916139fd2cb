// Measures the production build and prints a Markdown table of medians. Nothing here passes or fails.
import { chromium } from '@playwright/test';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpus } from 'node:os';
import { findBrowser } from './find-browser.mjs';

const TURNLAB = 'dist/cli/turnlab.js';
const REPEATS = 7;
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };

async function median(measure) {
  const values = [];
  for (let attempt = 0; attempt < REPEATS; attempt++) values.push(await measure(attempt));
  return Math.round(values.toSorted((a, b) => a - b)[REPEATS >> 1]);
}

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Clicks in the page, and resolves with the milliseconds until a frame shows `selector`. */
function clickUntil(page, clicked, selector) {
  return page.locator(clicked).evaluate(async (target, wanted) => {
    const start = performance.now();
    target.click();
    do await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    while (!document.querySelector(wanted));
    return performance.now() - start;
  }, selector);
}

/** From a cold cache on a slow phone, to the first result of pressing a button. */
async function coldStart(browser, address, name, selector) {
  const page = await browser.newPage();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const time = await timed(async () => {
    await page.goto(address, { waitUntil: 'commit' });
    await page.getByRole('button', { name }).dispatchEvent('click');
    await page.waitForSelector(selector);
  });
  await page.close();
  return time;
}

async function whatIf(browser, address) {
  const page = await browser.newPage();
  await page.goto(`${address}?at=1.9.completed`);
  await page.waitForSelector('.ending');
  return median(async (attempt) => {
    await page.getByRole('button', { name: 'What if…' }).click();
    await page.getByRole('spinbutton', { name: 'Tool calls' }).fill(String(20 + attempt));
    return clickUntil(page, '[data-to-end]', `body:has(.ending) [aria-valuemax="${20 + attempt}"]`);
  });
}

const server = spawn(process.execPath, [TURNLAB, 'serve', '--port', '0']);
const [site] = /http:\/\/\S+/.exec(String(await once(server.stdout, 'data')));
const login = `${site}#/play/login-timeout`;
const browser = await chromium.launch({ executablePath: findBrowser() ?? undefined });
try {
  const rows = {
    '`turnlab run`, the whole process': await median(() =>
      timed(() => execFileSync(process.execPath, [TURNLAB, 'run', 'scenarios/login-timeout'])),
    ),
    'A what-if, from the click to its ending card': await whatIf(browser, login),
    'Until the first Next event has worked, slow': await median(() =>
      coldStart(browser, login, 'Next event', '.log'),
    ),
    'Until the first tool result shows, slow': await median(() =>
      coldStart(browser, login, 'Next step', '.log .output'),
    ),
  };
  console.log(
    `Node ${process.version}, Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}\n`,
  );
  console.log('| On login-timeout | Median |\n|---|---|');
  for (const [name, milliseconds] of Object.entries(rows)) console.log(`| ${name} | ${milliseconds} ms |`);
} finally {
  await browser.close();
  server.kill();
}
