import { expect } from '@playwright/test';
import { strToU8, zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { packScenario } from '../src/scenario/carried.ts';
import { button, currentRow, downloaded, explanation, LOGIN, playThrough, test } from './helpers.ts';

const problems = (page) => page.getByRole('region', { name: 'Errors and warnings' });
const line = (page, text: string | RegExp) => page.locator('.view-line').filter({ hasText: text }).first();
const expectClean = (page) => expect(problems(page).getByRole('status')).toHaveText('No errors or warnings');
const savedText = async (page) => readFileSync(await downloaded(page, 'Download'), 'utf8');

async function fromTemplate(page) {
  await page.goto('./#/studio');
  await button(page, 'New scenario').click();
  await expectClean(page);
}

async function typeAfter(page, text: string | RegExp, typed: string) {
  await line(page, text).click();
  await page.keyboard.press('End');
  await page.keyboard.type(typed);
}

test('an instructor writes a scenario, mends a mistake, exports it, and it plays from disk offline', async ({
  page,
  context,
}) => {
  await fromTemplate(page);
  await typeAfter(page, /^title:/, ' <b>twice</b> # mine\nbudgts: { toolCalls: 9 }');
  const mistake = problems(page).getByRole('button');
  await expect(mistake).toHaveText(/Line 5.*Unknown key budgts\. Did you mean budgets\?/);
  await expect(page.locator('.squiggly-error')).toHaveCount(1);
  await button(page, 'Share').click();
  await expect(page.getByRole('dialog')).toContainText('does not load yet');
  await page.keyboard.press('Escape');

  await mistake.click();
  for (let letter = 0; letter < 4; letter++) await page.keyboard.press('ArrowRight');
  await page.keyboard.type('e');
  await expectClean(page);
  await expect(page.getByRole('img', { name: 'As expected' })).toHaveCount(2);
  await expect(page.frameLocator('iframe').getByRole('meter')).toContainText('0 / 9');

  await page.reload();
  expect(await savedText(page)).toContain(
    'title: Fix the sum <b>twice</b> # mine\nbudgets: { toolCalls: 9 }\n',
  );

  await button(page, 'Share').click();
  const link = await page.getByRole('textbox', { name: /^The link/ }).inputValue();
  await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  const file = await downloaded(page, /^One HTML file/);

  await page.goto(link);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Fix the sum <b>twice</b>');
  await playThrough(page);
  await expect(page.locator('.ending')).toHaveAttribute('data-ending', 'completed');

  await context.setOffline(true);
  await page.goto(pathToFileURL(file).href);
  await page.getByRole('link', { name: 'Start lesson 1' }).click();
  await expect(explanation(page)).toBeVisible();
  await playThrough(page);
  await expect(page.locator('.ending')).toHaveAttribute('data-ending', 'completed');
  await expect(page.getByRole('link', { name: 'Teach' })).toHaveCount(0);
  await expect(button(page, 'Presenter mode')).toBeVisible();
});

test('the editor completes and explains keys, and a patch step is made by editing a file', async ({
  page,
}) => {
  await fromTemplate(page);
  await line(page, /^version/)
    .getByText('version')
    .hover();
  await expect(page.locator('.monaco-hover').filter({ hasText: 'The version of the format' })).toBeVisible();
  // Enter makes a new line while a suggestion is showing, and Tab takes the suggestion.
  await line(page, /^version/).click();
  await page.keyboard.press('End');
  for (const _letter of ' 1') await page.keyboard.press('Backspace');
  await page.keyboard.type(' ');
  await expect(page.locator('.suggest-widget.visible')).toBeVisible();
  await page.keyboard.type('1');
  await expect(page.locator('.suggest-widget.visible')).toBeVisible();
  await page.keyboard.type('\nmiscon');
  await expect(page.locator('.suggest-widget')).toContainText('misconception');
  await page.keyboard.press('Tab');
  await page.keyboard.type('None.');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await expect(problems(page)).toBeFocused();
  await expectClean(page);

  await button(page, 'add.js').click();
  await typeAfter(page, /^export/, ' // wrong');
  await expect(problems(page)).toContainText('This patch does not apply');
  for (const _letter of ' // wrong') await page.keyboard.press('Backspace');
  await expectClean(page);

  await button(page, 'Make a patch step').click();
  const dialog = page.getByRole('dialog');
  await line(dialog, /a\s\+\sb/).click();
  await page.keyboard.press('End');
  await page.keyboard.type(' // mended');
  await button(page, 'Add the step').click();
  await expect(line(page, /edit-add/)).toBeVisible();
  const text = await savedText(page);
  expect(text).toContain(
    '      +export const add = (a, b) => a + b; // mended\n      *** End Patch\n  - id: report',
  );
  expect(text).toMatch(/^version: 1\nmisconception: None\.\nid: scenario-\w{6} /m);

  await button(page, 'package.json').click();
  await button(page, 'Delete').click();
  await button(dialog, 'Delete').click();
  await expect(button(page, 'package.json')).toHaveCount(0);
  await button(page, 'add.js').click();
  await expect(button(page, 'add.js')).toHaveAttribute('aria-pressed', 'true');
  await expect(dialog).toHaveCount(0);
});

test('two tabs on one draft follow each other, and neither overwrites the other', async ({
  page,
  context,
}) => {
  await fromTemplate(page);
  const [following, deaf] = [await context.newPage(), await context.newPage()];
  // As a tab that the browser had frozen, and that missed the news.
  await deaf.addInitScript(() => (BroadcastChannel.prototype.addEventListener = () => undefined));
  for (const other of [following, deaf]) {
    await other.goto(page.url());
    await expect(line(other, /^title:/)).toBeVisible();
  }
  await typeAfter(page, /^title:/, ' A');
  await expect(line(following, /^title:/)).toHaveText(/sum\sA$/);
  await typeAfter(deaf, /^title:/, ' B');
  await expect(deaf.getByRole('alert').filter({ hasText: 'Both versions are kept' })).toBeVisible();
  await expect(deaf.getByText('Saved', { exact: true })).toBeVisible();
  await expect(problems(deaf)).toContainText('Your other draft “Fix the sum A” has this id too');
  await page.getByRole('link', { name: 'Your drafts' }).click();
  await expect(page.locator('.draft-link b')).toHaveText(['Fix the sum B', 'Fix the sum A']);

  await button(page, 'Delete “Fix the sum A”').click();
  await button(page, 'Delete').click();
  await expect(following.getByRole('alert').filter({ hasText: 'deleted in another tab' })).toBeVisible();
  await expect(following.getByText('Saved', { exact: true })).toHaveCount(0);
  await button(following, 'Keep this draft').click();
  await expect(page.locator('.draft-link b')).toHaveText(['Fix the sum A', 'Fix the sum B']);

  await following.evaluate(() => {
    window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await typeAfter(following, /^title:/, '2');
  await expect(following.getByRole('alert').filter({ hasText: 'not saving drafts' })).toBeVisible();
  await following.evaluate(() => void (IDBObjectStore.prototype.put = window.put));
  await button(following, 'Try saving again').click();
  await expect(page.locator('.draft-link b')).toHaveText(['Fix the sum A2', 'Fix the sum B']);
});

test('a copy of a lesson has an id of its own, and links out of its preview carry it', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('./#/studio?from=first-turn');
  await button(page, 'Player').click();
  const preview = page.frameLocator('iframe');
  await button(preview, 'Next event').click();
  await expect.poll(() => page.frames()[1].url()).toContain('at=');
  const place = await currentRow(preview).textContent();
  await button(preview, 'Copy link').click();
  await expect(button(preview, 'Copied')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toMatch(/\/#\/play\/first-turn-\w{6}\?v=1&at=.*&s=/);

  const compare = preview.getByRole('link', { name: 'Compare' });
  const [opened] = await Promise.all([context.waitForEvent('page'), compare.click({ button: 'middle' })]);
  await expect(button(opened, 'Copy link')).toBeVisible();
  await compare.click();
  await expect(preview.locator('.page-head')).toBeVisible();
  await expect(preview.getByRole('banner')).toHaveCount(0);

  await opened.goto(link.replace('#', '?preview#'));
  await expect(currentRow(opened)).toHaveText(place);
  await expect(opened).not.toHaveURL(/preview/);
});

test('help and problems follow a switch of language', async ({ page }) => {
  await fromTemplate(page);
  await typeAfter(page, /^title:/, ' # mine\nbudgts: 9');
  await expect(page.locator('.diagnostics')).toContainText('Unknown key budgts');
  for (const [language, help, problem] of [
    ['中文', '格式的版本号', '未知的键 budgts。是不是想写 budgets？'],
    ['English', 'The version of the format', 'Did you mean budgets?'],
  ]) {
    await button(page, language).click();
    await expect(page.locator('.diagnostics')).toContainText(problem);
    await line(page, /^version/)
      .getByText('version')
      .hover();
    await expect(page.locator('.monaco-hover').filter({ hasText: help })).toBeVisible();
  }
});

test('a link whose scenario does not load says why, in the language of the page', async ({ page }) => {
  const yaml = 'version: 1\nid: a\ntask: Go.\nmodel: [final: Done.]\nsettings: { rules: git push }';
  await page.goto(`./#/play/a?v=1&s=${packScenario(yaml)}`);
  await expect(page.getByRole('alert')).toContainText('a.yaml:5:20: `git push` is not a rule yet.');
  await button(page, '中文').click();
  await expect(page.getByRole('alert')).toContainText('a.yaml:5:20: `git push` 还不是一条规则。');
});

test('a zip opens with its workspace, and a file that cannot be read says why', async ({ page }) => {
  await page.goto('./#/studio');
  const picker = page.locator('input[type=file]').first();
  await picker.setInputFiles({
    name: 'gbk.yaml',
    mimeType: '',
    buffer: Buffer.from('id: a\ntask: \xd6\xd0', 'latin1'),
  });
  await expect(page.getByRole('alert')).toContainText(/gbk\.yaml:2:7: .*Save it as UTF-8/);
  const zip = zipSync({
    '课/scenario.yaml': Buffer.from(
      '\uFEFFversion: 1\r\nid: 课\r\ntask: Go.\r\nworkspace: ws\r\nmodel: [final: Done.]',
      'utf16le',
    ),
    '课/ws/说明.md': strToU8('# 你好'),
  });
  await picker.setInputFiles({ name: '课.zip', mimeType: '', buffer: Buffer.from(zip) });
  await expectClean(page);
  await button(page, '说明.md').click();
  await expect(line(page, '你好')).toBeVisible();
});

test('a run in which one played the model becomes a scenario', async ({ page }) => {
  const moves = [
    '1.1.building_context-take_seat',
    '1.1.sampling-shell-ls src',
    '1.2.building_context-final-["No idea.","handoff","Ask."]',
  ];
  await page.goto(`${LOGIN}?${new URLSearchParams(moves.map((move) => ['do', move]))}&at=1.2.failed`);
  await page.getByRole('link', { name: 'Save as scenario' }).click();
  await expect(page.getByRole('row', { name: /As written/ })).toContainText(
    /failed · handoff.*failed · handoff/,
  );
  await expect(button(page, 'src/auth/login.ts')).toBeAttached();
});
