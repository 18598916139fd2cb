import { expect } from '@playwright/test';
import { strToU8, zipSync } from 'fflate';
import { violationsOn } from './axe.ts';
import { LOGIN, prefer, test } from './helpers.ts';
import { keyboardTroubleOn } from './keyboard.ts';

const RULES = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

/** Two settings cover each theme, language and layout. ACCESS_ALL=1 tries every mix, and 200% zoom, which is 640 px. */
const SETTINGS = process.env.ACCESS_ALL
  ? ['en', 'zh'].flatMap((language) =>
      ['light', 'dark'].flatMap((theme) => [1280, 640, 320].map((width) => [language, theme, width])),
    )
  : [
      ['en', 'light', 1280],
      ['zh', 'dark', 320],
    ];

const RESULT = {
  format: 'turnlab-progress',
  version: 1,
  student: 'A',
  scenarios: { budgets: { runs: [''], questions: { q: { first: false, chose: 'ok' } } } },
};

const RECORDED = `version: 1
id: recorded
task: Greet.
model: [final: Hello.]
variants: [{ id: real, recorded: { model: some-model, date: 2026-01-05 }, model: [final: Hi.] }]
`;

const zipOf = (files: Record<string, string>) => ({
  name: 'all.zip',
  mimeType: '',
  buffer: Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)]))),
  ),
});

/** Each screen is opened, and `look` is called on every state of it. */
const SCREENS = {
  async 'the course, a self-check and the glossary'(page, look) {
    await page.goto('./');
    await look('.lesson-rows > li');
    await page.locator('.progress-panel button').first().click();
    await look('dialog');
    await page.goto(LOGIN);
    await look('.opening');
    await page.goto('./#/recap/login-timeout');
    await look('.recap');
    await page.goto('./#/quiz/login-timeout');
    await page.locator('.choices button').first().click();
    await look('.feedback');
    await page.goto('./#/');
    await look('.next-step');
    await page.goto('./#/review');
    await look('.quiz');
    await page.goto('./#/glossary');
    await look('.glossary');
    await page.goto('./#/nowhere');
    await look('.problem');
  },
  async 'the player'(page, look) {
    await page.goto(`${LOGIN}?variant=no-gate`);
    await look('.node');
    await page.keyboard.press('End');
    await page.locator('.ending').waitFor();
    for (const tab of await page.getByRole('tab').all()) {
      await tab.click();
      await look(
        (await tab.getAttribute('id')) === 'tab-files' ? '.view-line' : '[role="tabpanel"] > :not(.loading)',
      );
    }
    for (const opener of await page
      .locator('.title-bar [aria-haspopup], .diagram-bar > .icon-button')
      .all()) {
      await opener.click();
      await look('dialog');
      await page.keyboard.press('Escape');
    }
    await page.goto('./#/play/interview-export?at=1.0.queued');
    await page.locator('.log').waitFor();
    await page.keyboard.press('End');
    await look('.approval');
    await page.goto('./#/play/oscillation?at=1.7.failed');
    await look('.decision');
  },
  async 'the tabs and notices that only some runs have'(page, look, serve) {
    for (const [place, tab] of [
      ['hooks?at=1.2.recording', 'hooks'],
      ['subagents?at=1.2.sampling', 'agents'],
      ['prompt-injection?variant=ci-key&at=1.3.recording', 'hosts'],
      ['long-task?variant=untested&at=1.6.recording', 'plan'],
    ]) {
      await page.goto(`./#/play/${place}`);
      await page.locator(`#tab-${tab}`).click();
      await page.locator('.computing').waitFor({ state: 'detached' });
      await look(`[aria-labelledby="tab-${tab}"] > :not(.loading)`);
    }
    await page.locator('#tab-context').click();
    await page.getByRole('button', { name: 'JSON' }).click();
    await look('.api-json');

    const held = [];
    await page.route(/python-\w+\.bin$/, (route) => void held.push(route));
    await page.goto('./#/play/shop-python');
    await look('.python-progress');
    await held[0].abort();
    await look('.python-failure');

    await page.goto(`${await serve(RECORDED)}#/play/recorded?variant=real&at=1.1.sampling`);
    await look('.recorded-mark');
  },
  async 'a lab, its runs and its grading'(page, look) {
    await page.goto('./#/lab/lab-loop');
    await page.locator('.view-line').first().waitFor();
    await page.keyboard.press('ControlOrMeta+Enter');
    await look('.lab-score');
    await page.locator('.lab-cases [data-status="failed"] a').first().click();
    await page.locator('.node').first().waitFor();
    await look('.explanation');
    await page.locator('main a[href*="view=compare"]').first().click();
    await look('.event-pair');

    await page.goto('./#/class?grade');
    await page.locator('main select').selectOption({ index: 1 });
    const files = { 'ann/agent.js': 'export const runTurn = (', 'bo/essay.pdf': '%PDF' };
    await page.locator('input[type=file]').first().setInputFiles(zipOf(files));
    await page.getByRole('button', { name: /CSV/, disabled: false }).waitFor();
    await look('table button');
    await page.getByRole('button', { name: 'ann', exact: true }).click();
    await look('dialog');
  },
  async 'a project that is brought into the studio'(page, look) {
    const files = Object.fromEntries(['a', 'b', 'c', 'd', 'e'].map((name) => [`${name}.js`, '']));
    const project = zipOf({
      ...files,
      'package.json': '{ "scripts": { "test": "node a.js" } }',
      '.env': 'KEY=x',
    });
    // The import waits for its worker, so its progress stays on show.
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route('**/worker-*.js', (route) => released.then(() => route.continue()));
    await page.goto('./#/studio');
    await page.locator('.drop-zone input[type=file]').first().setInputFiles(project);
    await look('.opening-title');
    release();
    await page.frameLocator('iframe').locator('.node').first().waitFor();
    await look('.report-next');
    await page.keyboard.press('Escape');
    await page.locator('.file-tabs + button').click();
    await look('.file-search');
  },
  async 'the comparison and the map'(page, look) {
    await page.goto('./#/compare/first-turn');
    await look('.lockstep .node');
    await page.goto('./#/map/first-turn');
    await look('table a');
  },
  async 'the instructors’ pages'(page, look) {
    await page.goto('./#/teach');
    await look('.weeks');
    await page.locator('.weeks a').first().click();
    await look('.week-plan');
    await page.goto('./#/studio');
    await look('.start option');
    await page.locator('.start .primary').click();
    await page.frameLocator('iframe').locator('.node').first().waitFor();
    await page.locator('.view-line').first().waitFor();
    await look('.diagnostics .tone-good');
    await page.locator('.bench-bar .primary').click();
    await look('.qr');
    await page.goto('./#/class');
    await page.getByRole('checkbox').first().check();
    await look('.ruled > li');
    await page.goto('./#/class?results');
    await page
      .locator('input[type=file]')
      .first()
      .setInputFiles(
        [JSON.stringify(RESULT), ''].map((text, at) => ({
          name: `${at}.json`,
          mimeType: '',
          buffer: Buffer.from(text),
        })),
      );
    await look('.mistakes li');
  },
  async 'a transcript'(page, look) {
    await page.goto('./#/inspect');
    await look('.sample');
    await page.locator('.sample').first().click();
    await look('.entries');
    await page.locator('.entries a').first().click();
    await look('.node');
    await page.locator('#tab-evidence').click();
    await look('.entries');
    await page.goto('./#/inspect?sample=exec-false-success&with=exec-fail-then-pass&compare');
    await look('.lockstep .node');
  },
};

for (const [language, theme, width] of SETTINGS) {
  for (const [name, visit] of Object.entries(SCREENS)) {
    test(`${name}: axe and the keyboard find nothing, and nothing scrolls sideways (${language}, ${theme}, ${width} px)`, async ({
      page,
      serve,
    }) => {
      await page.setViewportSize({ width, height: width === 640 ? 360 : 720 });
      await prefer(page, { language, theme, detail: 'full' });
      const found = [];
      const look = async (selector: string) => {
        await page.locator(selector).first().waitFor({ state: 'attached' });
        found.push(...(await violationsOn(page, { tags: RULES })).map((each) => `${selector}: ${each}`));
        const beyond = await page.evaluate(() =>
          [document.documentElement, ...document.querySelectorAll('dialog')].map(
            (each) => each.scrollWidth - each.clientWidth,
          ),
        );
        if (beyond.some(Boolean)) found.push(`${selector}: ${beyond.join()} px too wide`);
        // Tab goes round where the most can be hidden, which is on a phone.
        if (width === 320 || process.env.ACCESS_ALL)
          found.push(...(await keyboardTroubleOn(page)).map((each) => `${selector}: ${each}`));
      };
      await visit(page, look, serve);
      expect(found).toEqual([]);
    });
  }
}

test('the diagram’s spoken labels follow the language', async ({ page }) => {
  await page.goto(`${LOGIN}?at=1.0.queued`);
  const diagram = page.locator('.diagram');
  await expect(diagram.getByRole('group', { name: 'Decide' })).toHaveAttribute(
    'aria-roledescription',
    'state',
  );
  await page.getByRole('button', { name: '中文' }).click();
  await expect(diagram.getByRole('group', { name: '决策' })).toHaveAttribute('aria-roledescription', '状态');
  const spoken = await diagram
    .locator('[aria-label], [id*="-desc-"]')
    .evaluateAll((all) => all.map((each) => each.getAttribute('aria-label') ?? each.textContent));
  expect(spoken.filter((label) => !/\p{Script=Han}/u.test(label))).toEqual(['Agent Loop']);
});
