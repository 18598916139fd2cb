// The player on its first lesson, in this build and in the release, by turns.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { knowBasicKinds } from '../know-basic-kinds.mjs';
import { startServer, TURNLAB } from '../start-server.mjs';
import { atEvent, inTurns, ms, ratio, seconds, slowCpu, slowDown, untilPainted } from './measure.mjs';
import { buildRelease } from './release.mjs';

const LOGIN = '#/play/login-timeout';
const DESK = { viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' };
const nextEvent = (page) => page.getByRole('button', { name: 'Next event' });

/** What the page asks for until its first move shows. The parts that load later are withheld, to prove that they can. */
async function payload(browser, { root, site }) {
  const read = (path) => readFileSync(join(root, 'dist/site', path));
  const works = async (withheld) => {
    const page = await browser.newPage({ serviceWorkers: 'block' });
    const asked = new Set();
    await page.context().route(/\.(?:js|css)$/, (route) => {
      const path = route.request().url().slice(site.length);
      if (withheld.test(path)) return undefined;
      asked.add(path);
      return route.continue();
    });
    await page.goto(site + LOGIN, { waitUntil: 'commit' });
    await nextEvent(page).click();
    await page.waitForSelector(atEvent(1));
    if (!withheld.test('Canvas')) await page.waitForSelector('.node[data-visit="current"]');
    await page.close();
    return [...asked].reduce((sum, path) => sum + gzipSync(read(path)).length, 0);
  };
  const engine = JSON.parse(/id="engine">(.*?)</.exec(read('index.html'))[1]).map(({ path }) => path);
  const later = [...engine, 'extras-', 'Glossary', 'Definition'].join('|');
  const [needed, withDiagram] = [await works(new RegExp(`${later}|Canvas`)), await works(new RegExp(later))];
  return `${Math.round(needed / 1000)} kB, and ${Math.round(withDiagram / 1000)} kB with the diagram`;
}

/** From a cold cache on a slow phone, to the first result of pressing a button. */
async function coldStart(browser, site, button, selector) {
  const page = await browser.newPage();
  await slowDown(page);
  await page.addInitScript(knowBasicKinds);
  // Pressed from inside the page as soon as it is there, since asking from outside takes the slowed CPU too.
  await page.addInitScript(
    ([pressed, wanted]) => {
      window.reached = new Promise((resolve) => {
        let done = false;
        new MutationObserver(() => {
          const target = !done && document.querySelector(`.stepping button:nth-child(${pressed})`);
          done ||= Boolean(target);
          if (target) setTimeout(() => target.click());
          if (document.querySelector(wanted))
            requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
        }).observe(document, { childList: true, subtree: true });
      });
    },
    [button, selector],
  );
  await page.goto(site + LOGIN, { waitUntil: 'commit' });
  const time = await page.evaluate(() => window.reached);
  await page.close();
  return time;
}

/** A page whose run has been computed to its end. */
async function openAtEnd(browser, site) {
  const page = await browser.newPage(DESK);
  await page.addInitScript(() => localStorage.setItem('turnlab.preferences', '{"questions":false}'));
  await page.goto(`${site}${LOGIN}?at=1.9.completed`);
  await page.waitForSelector('.ending');
  return page;
}

async function whatIf(page, round) {
  await page.getByRole('button', { name: 'What if…' }).click();
  await page.getByRole('spinbutton', { name: 'Tool calls' }).fill(String(20 + round));
  return untilPainted(page.locator('[data-to-end]'), `body:has(.ending) [aria-valuemax="${20 + round}"]`);
}

const MOVES = 41;
/** Milliseconds. Longer than a move's animation, and than whatever a move puts off. */
const AFTER_A_MOVE = 900;

/** Gives a function that presses Next event, and says what that cost until the page was at rest again. */
async function stepper(page) {
  await page.keyboard.press('Home');
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  const spent = async () => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  };
  const button = await nextEvent(page).elementHandle();
  await page.waitForTimeout(AFTER_A_MOVE);
  return async (move) => {
    // Slowing a page keeps a core busy, so only the page whose turn it is may be slowed.
    await slowCpu(devtools, true);
    const before = await spent();
    const frame = await untilPainted(button, atEvent(move + 1));
    await page.waitForTimeout(AFTER_A_MOVE);
    const after = await spent();
    await slowCpu(devtools, false);
    return {
      frame,
      thread: 1000 * (after.TaskDuration - before.TaskDuration),
      layouts: after.LayoutCount - before.LayoutCount,
    };
  };
}

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

async function steppingRows(pages) {
  const steppers = [];
  for (const page of pages) steppers.push({ step: await stepper(page), moves: [] });
  const frames = await inTurns(
    steppers,
    async ({ step, moves }, move) => {
      moves.push(await step(move));
      return moves.at(-1).frame;
    },
    MOVES,
  );
  // Only a move to another box is animated, and a median would leave those moves out.
  const threads = steppers.map(({ moves }) => mean(moves.map(({ thread }) => thread)));
  const [most, mostInRelease] = steppers.map(({ moves }) => Math.max(...moves.map(({ layouts }) => layouts)));
  return [
    ['From Next event to the painted frame, slow CPU', '0.35×', ratio(frames, ms)],
    ['Main-thread time for one move, with its animation, slow CPU', '0.25×', ratio(threads, ms)],
    ['The most layouts in one move', '3', `${most} against ${mostInRelease}`],
  ];
}

async function rowsOf(browser, builds) {
  const pages = [];
  for (const { site } of builds) pages.push(await openAtEnd(browser, site));
  const whatIfs = await inTurns(pages, whatIf);
  const stepping = await steppingRows(pages);
  for (const page of pages) await page.close();
  const cold = (button, selector) =>
    inTurns(builds, ({ site }) => coldStart(browser, site, button, selector));
  return [
    ...stepping,
    ['Until the first Next event has worked, slow', '0.8×', ratio(await cold(2, '.log'), seconds)],
    ['Gzipped script and style for the first move', '180 kB, and 260 kB', await payload(browser, builds[0])],
    ['Until the first tool result shows, slow', '1×', ratio(await cold(3, '.log .output'), seconds)],
    ['A what-if, from the click to its ending card', '1×', ratio(whatIfs, ms)],
  ];
}

export async function playerRows({ browser, site }) {
  const root = buildRelease();
  const release = await startServer({ program: join(root, TURNLAB) });
  try {
    return await rowsOf(browser, [
      { root: '.', site },
      { root, site: release.site },
    ]);
  } finally {
    release.server.kill();
  }
}
