import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { knowBasicKinds } from '../know-basic-kinds.mjs';
import { atEvent, median, ms, seconds, slowDown, untilPainted } from './measure.mjs';

const LOGIN = '#/play/login-timeout';
const nextEvent = (page) => page.getByRole('button', { name: 'Next event' });

/** What the page asks for until its first move. The parts that load later are withheld, to prove that they can. */
async function payload(browser, site) {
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
    return [...asked].reduce((sum, path) => sum + gzipSync(readFileSync(`dist/site/${path}`)).length, 0);
  };
  const engine = JSON.parse(/id="engine">(.*?)</.exec(readFileSync('dist/site/index.html', 'utf8'))[1]).map(
    ({ path }) => path,
  );
  const later = [...engine, 'extras-', 'Glossary', 'Definition'].join('|');
  const [needed, withDiagram] = [await works(new RegExp(`${later}|Canvas`)), await works(new RegExp(later))];
  return `${Math.round(needed / 1000)} kB, and ${Math.round(withDiagram / 1000)} kB with the diagram`;
}

/** From a cold cache on a slow phone, to the first result of pressing a button. */
async function coldStart(browser, site, button, selector) {
  const page = await browser.newPage();
  await slowDown(page, { network: true });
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

export async function playerRows({ browser, site }) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' });
  await page.addInitScript(() => localStorage.setItem('turnlab.preferences', '{"questions":false}'));
  await page.goto(`${site}${LOGIN}?at=1.9.completed`);
  await page.waitForSelector('.ending');
  const whatIf = await median(async (attempt) => {
    await page.getByRole('button', { name: 'What if…' }).click();
    await page.getByRole('spinbutton', { name: 'Tool calls' }).fill(String(20 + attempt));
    return untilPainted(page.locator('[data-to-end]'), `body:has(.ending) [aria-valuemax="${20 + attempt}"]`);
  });
  await page.keyboard.press('Home');
  await slowDown(page, { network: false });
  const frame = await median(async (attempt) => {
    await page.waitForTimeout(500);
    return untilPainted(nextEvent(page), atEvent(attempt + 1));
  }, 41);
  await page.close();

  return [
    ['Gzipped script and style needed for the first move', '240 kB', await payload(browser, site)],
    [
      'Until the first Next event has worked, slow',
      '2.6 s',
      seconds(await median(() => coldStart(browser, site, 2, '.log'))),
    ],
    [
      'Until the first tool result shows, slow',
      '6 s',
      seconds(await median(() => coldStart(browser, site, 3, '.log .output'))),
    ],
    ['From Next event to the painted frame, slow CPU', '45 ms', ms(frame)],
    ['A what-if, from the click to its ending card', '400 ms', ms(whatIf)],
  ];
}
