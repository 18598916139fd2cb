import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startServer } from '../start-server.mjs';
import { inTurns, ratio, seconds } from './measure.mjs';
import { buildRelease } from './release.mjs';

const STEPS = 2000;
const write = (text) => `echo ${text} > out.txt && cat src/a.js`;

/** For each kind of pair, the command of each run at a step. */
const PAIRS = {
  'that differ in one late step': [write, (at) => write(at === STEPS - 10 ? 'other' : at)],
  'that part at the second step and rejoin': [write, (at) => write(at === 1 ? 'other' : at)],
  'with no step in common': [write, (at) => write(`other ${at}`)],
  'that repeat a few commands in different orders': [
    (at) => `echo ${at % 7}`,
    (at) => `echo ${(at * 3) % 5}`,
  ],
};

function writeScenario(folder, commands) {
  const [a, b] = commands.map((commandAt) => [
    ...Array.from({ length: STEPS - 1 }, (_, at) => ({ shell: commandAt(at) })),
    { final: 'Done.' },
  ]);
  const scenario = {
    version: 1,
    id: 'pair',
    task: 'Go on.',
    budgets: { toolCalls: STEPS, repeats: STEPS },
    files: { 'src/a.js': 'export const n = 1;\n' },
    model: a,
    variants: [{ id: 'other', model: b }],
  };
  const path = join(folder, 'pair.json');
  writeFileSync(path, JSON.stringify(scenario));
  return path;
}

/** The CPU time of all the browser's processes, from opening the link until the comparison is painted. */
async function cpuTime(browser, site) {
  const devtools = await browser.newBrowserCDPSession();
  const spent = async () => {
    const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
    return new Map(processInfo.map(({ id, cpuTime: time }) => [id, time * 1000]));
  };
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' });
  const before = await spent();
  await page.goto(`${site}#/compare/pair?v=1&a=&b=variant%3Dother`);
  await page.waitForSelector('.lockstep', { timeout: 600_000 });
  await page.evaluate(() => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted))));
  const after = await spent();
  await page.close();
  await devtools.detach();
  return [...after].reduce((sum, [id, time]) => sum + time - (before.get(id) ?? 0), 0);
}

export async function compareRows({ browser, folder }) {
  const builds = ['.', buildRelease()];
  const rows = [];
  for (const [kind, commands] of Object.entries(PAIRS)) {
    const paths = [writeScenario(folder, commands)];
    const servers = await Promise.all(builds.map((cwd) => startServer({ paths, cwd })));
    try {
      const times = await inTurns(servers, ({ site }) => cpuTime(browser, site), 3);
      rows.push([`Comparing two runs of 2,000 steps ${kind}, CPU time`, '0.25×', ratio(times, seconds)]);
    } finally {
      for (const { server } of servers) server.kill();
    }
  }
  return rows;
}
