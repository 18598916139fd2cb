import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { violationsOn } from './axe.ts';
import { button, downloaded, explanation, test } from './helpers.ts';

const LOOP = './#/lab/lab-loop';
const SOLUTION: string = JSON.parse(readFileSync('dist/site/scenarios/lab-loop.json', 'utf8')).lab.solution
  .js;
const FIRST_CALL_ONLY = SOLUTION.replace('of reply.tool_calls)', 'of reply.tool_calls.slice(0, 1))');

const code = (page) => page.locator('.lab-editor .view-lines');
const link = (page, name: string | RegExp) => page.getByRole('link', { name }).first();

async function runFile(page, source: string) {
  const file = { name: 'agent.js', mimeType: 'text/plain', buffer: Buffer.from(source) };
  await page.locator('.lab-editor [type="file"]').setInputFiles(file);
  await expect
    .poll(() => page.evaluate(() => localStorage.getItem('turnlab.code')))
    .toContain(JSON.stringify(source));
  await button(page, 'Run').click();
}

test('a failing case opens where it went wrong and beside a good run, and a pass leads on with the code', async ({
  page,
}) => {
  await page.goto(LOOP);
  await runFile(page, FIRST_CALL_ONLY);
  const failed = page.locator('.lab-cases > [data-status="failed"]').first();
  await expect(failed).toContainText('holds a call without its result');
  await expect(page.locator('.lab-score')).toBeVisible();
  expect(await violationsOn(page)).toEqual([]);

  await link(failed, 'See where it went wrong').click();
  await expect(page).toHaveURL(/at=\d/);
  await page.reload();
  await expect(explanation(page)).toContainText('holds a call without its result');
  await expect(page.locator('.api-json [data-marked]', { hasText: 'tool_call_id' })).toHaveCount(1);
  await expect(page.getByRole('region', { name: /HTTP 400/ })).toBeVisible();
  await link(page, 'Beside a good run').click();
  await expect(page.locator('.event-pair[data-parting]').first()).toContainText(/Did not run.*Ran/);
  await link(page, 'Back to the lab').click();
  await expect(failed).toContainText('holds a call without its result');

  await runFile(page, `${SOLUTION}// Mine.`);
  await link(page, /^Next lab/).click();
  await expect(page.locator('.lab-notice')).toContainText('This is your code from');
  await expect(code(page)).toContainText('// Mine.');
  await link(page, 'Course').click();
  await expect(page.locator('.lesson-rows > li', { hasText: 'Lab · passed' })).toHaveCount(1);
  await expect(link(page, /^(?:Start|Continue) lab 2/)).toHaveAttribute('href', '#/lab/lab-errors');
});

test('typed code reaches a second tab and a download, a syntax error is told once, and Tab gets out', async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await other.goto(LOOP);
  await page.goto(LOOP);
  await code(page).click();
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.type('1 +* 2;\n');
  await expect(code(other)).toContainText('1 +* 2;');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(page.locator('.lab-score')).toContainText('0 of');
  await expect(page.locator('.lab-finding')).toHaveText([/SyntaxError.*Go to line \d+$/]);
  await expect(page.locator('.lab-crash-line')).toHaveCount(1);

  await page.keyboard.press('Tab');
  await expect(page.locator('.lab-stale')).toBeVisible();
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  await expect(button(page, 'Run')).toBeFocused();
  expect(readFileSync(await downloaded(page, 'Download'), 'utf8')).toMatch(/\n1 \+\* 2;\n {2}$/);
});
