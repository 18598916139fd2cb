/** What a student does, with real clicks and keys. Each journey gives a line that says what it has shown. */
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { startServer, TURNLAB } from '../start-server.mjs';

const FILE_NAMES = { js: 'agent.js', py: 'agent.py' };

/** One event at a time, so that no press can come before the page has drawn what it stops at. */
async function stepUntil(page, selector) {
  const place = () => page.evaluate(() => document.querySelector('.controls [type="range"]').value);
  while (!(await page.has(selector))) {
    const before = await place();
    await page.press('Next event');
    await page.until(
      'the next event',
      async () => (await place()) !== before && !(await page.has('.loading')),
    );
  }
}

async function playToTheEnd(page, site, id) {
  await page.open(`${site}#/play/${id}`);
  await page.press('Skip to the end');
  await page.see('.ending');
}

/** Runs code that does not parse, and then the solution, which passes. */
async function doLab(page, { site, folder }, language) {
  const { solution } = JSON.parse(readFileSync('dist/site/scenarios/lab-loop.json', 'utf8')).lab;
  const file = join(folder, FILE_NAMES[language]);
  const run = async (source) => {
    writeFileSync(file, source);
    await page.driver.choose('.lab-editor [type="file"]', file);
    await page.until('the opened file', () =>
      page.evaluate((json) => localStorage['turnlab.code']?.includes(json), JSON.stringify(source)),
    );
    await page.press('Run');
  };
  await page.open(`${site}#/lab/lab-loop`);
  await page.see('.lab-editor .view-line');
  await run(`${solution[language]}\n1 +* 2\n`);
  await page.see('.lab-finding', 'SyntaxError');
  await run(solution[language]);
  await page.see('.lab-results', 'Well done');
}

export const JOURNEYS = {
  async lesson(page, { site }) {
    await page.open(`${site}#/play/login-timeout?variant=no-gate`);
    await page.see('.node');
    await stepUntil(page, '.prediction');
    await page.click('.prediction button', 'Completed');
    await page.see('.explanation', 'The answer is “Failed”');
    await page.press('See it happen');
    await page.see('.explanation', 'Failed: false completion');

    await playToTheEnd(page, site, 'login-timeout');
    await page.click('[role="tab"]', 'Files');
    await page.see('.monaco-diff-editor .line-insert');
    await page.press('What if…');
    await page.fill('Tool calls', '2');
    await page.press('Run it to the end');
    await page.see('.run-picker', 'Tool calls: 2');
    await page.see('.ending:not([data-ending="completed"])');

    await page.open(`${site}#/play/interview-export`);
    await page.press('Skip to the end');
    await page.click('.approval button', 'Deny');
    await page.until('the denial in its address', () => page.evaluate(() => location.hash.includes('deny')));

    await page.open(`${site}#/quiz/login-timeout`);
    await page.press('The model noticed its mistake');
    await page.see('.feedback');
    await page.open(`${site}#/`);
    await page.see('a, button', 'Review');
    return 'a prediction, a diff, a what-if, an approval and a self-check, whose answer is kept';
  },

  async lab(page, place) {
    await doLab(page, place, 'js');
    await doLab(page, place, 'py');
    await page.click('.lab-editor .view-lines');
    await page.driver.type('typed1');
    await page.see('.lab-editor .view-line', 'typed1');
    return 'a syntax error and a pass, in JavaScript and in Python, and typing in the editor';
  },

  async offline(page, { folder }) {
    const { server, site } = await startServer();
    try {
      await page.open(site);
      await page.press('Save it now');
      await page.press('Save Python too');
      await page.see('[data-python="saved"]');
    } finally {
      server.kill();
      await once(server, 'exit');
    }
    await playToTheEnd(page, site, 'login-timeout');
    await page.see('.ending[data-ending="completed"]');
    await doLab(page, { site, folder }, 'py');
    return 'a lesson and a Python lab, loaded after the server has stopped';
  },

  async 'one-file'(page, { folder }) {
    const path = join(folder, 'course.html');
    execFileSync(process.execPath, [TURNLAB, 'export', 'login-timeout', 'lab-loop', '--out', path]);
    const site = pathToFileURL(path).href;
    await playToTheEnd(page, site, 'login-timeout');
    await page.see('.ending[data-ending="completed"]');
    await doLab(page, { site, folder }, 'py');
    return 'a lesson and a Python lab, opened from disk';
  },
};
