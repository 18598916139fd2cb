// Plays every bundled run in Firefox, and holds its events against Node's. It needs `npm run build` first.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { launch } from 'puppeteer-core';
import { startServer } from './start-server.mjs';

const onPath = ['firefox', 'firefox-esr'].flatMap((name) =>
  process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
);
const executablePath = process.env.TURNLAB_FIREFOX ?? onPath.find(existsSync);
if (!executablePath) {
  console.error('Firefox was not found. Install it, or name its program in TURNLAB_FIREFOX.');
  process.exit(2);
}

/** In the page: asks the page's own worker for each run. */
async function eventsInPage(id) {
  const { plans } = await (await fetch(`scenarios/${id}.json`)).json();
  const worker = new Worker(globalThis.engineAddress, { type: 'module' });
  const runs = [];
  for (const plan of plans) {
    const events = [];
    await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) =>
        data.kind === 'event'
          ? events.push(JSON.stringify(data.event))
          : data.kind === 'error'
            ? reject(new Error(data.message))
            : resolve();
      worker.postMessage({ id: 1, job: 'run', given: { plan, interventions: [], attended: false } });
    });
    runs.push(events);
  }
  worker.terminate();
  return JSON.stringify(runs);
}

const { server, site } = await startServer();
const browser = await launch({
  browser: 'firefox',
  executablePath,
  env: { ...process.env, TZ: 'Pacific/Chatham' },
});
try {
  const page = await browser.newPage();
  await page.evaluateOnNewDocument(() => {
    globalThis.Worker = class extends Worker {
      constructor(address, options) {
        super(address, options);
        globalThis.engineAddress ??= String(address);
      }
    };
  });
  await page.goto(`${site}#/play/login-timeout?at=1.9.completed`);
  await page.waitForSelector('.ending[data-ending="completed"]');
  let runs = 0;
  const printed = execFileSync(process.execPath, ['scripts/node-events.mjs', ...readdirSync('scenarios')], {
    maxBuffer: Infinity,
  });
  for (const [id, inNode] of Object.entries(JSON.parse(printed))) {
    assert.deepEqual(JSON.parse(await page.evaluate(eventsInPage, id)), inNode, `${id} differs in Firefox.`);
    runs += inNode.length;
  }
  console.log(`${runs} runs give the same events in ${await browser.version()} as in Node.`);
} finally {
  await browser.close();
  server.kill();
}
