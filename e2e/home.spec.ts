import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { test } from './helpers.ts';

const catalog = () => JSON.parse(readFileSync('dist/site/scenarios/index.json', 'utf8'));

/** Opens the course page as someone who has finished these scenarios. */
async function openAfter(page, isFinished, missed = '') {
  const finished = ({ id, variants, questions }) => ({
    runs: ['', ...variants.map((variant) => variant.id)],
    questions: Object.fromEntries(
      questions.map((question, at) => [question, { first: true, latest: id !== missed || at > 0 }]),
    ),
  });
  const scenarios = Object.fromEntries(
    catalog()
      .filter(isFinished)
      .map((entry) => [entry.id, finished(entry)]),
  );
  await page.goto('./');
  await page.evaluate(
    (json) => localStorage.setItem('turnlab.progress', json),
    JSON.stringify({ version: 1, scenarios }),
  );
  await page.reload();
}

const onlyStep = (page) => page.locator('main .button.primary');
const openUnits = (page) => page.locator('.unit[open] h3');

test('the course page has one next step, and opens only the unit that holds it', async ({ page }) => {
  await page.goto('./');
  await expect(onlyStep(page)).toHaveText('Start lesson 1');
  await expect(openUnits(page)).toHaveText(['The loop']);
  await page.locator('summary', { hasText: 'Labs' }).press('Enter');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'Write the loop' })).toBeFocused();

  await openAfter(page, ({ unit }) => unit.en === 'The loop');
  await expect(onlyStep(page)).toHaveText('Start lesson 6');
  await expect(openUnits(page)).toHaveText(['Boundaries']);
  await expect(page.locator('summary').first()).toContainText('5 of 5 done');
  await expect(page.getByRole('link', { name: 'Or write code in lab 1' })).toHaveAttribute(
    'href',
    '#/lab/lab-loop',
  );

  await openAfter(page, ({ lab }) => !lab);
  await expect(onlyStep(page)).toHaveText('Start lab 1');
  await expect(openUnits(page)).toHaveText(['Labs']);

  await openAfter(page, () => true, 'budgets');
  await expect(onlyStep(page)).toHaveText('Review 1 missed question');
  await openAfter(page, () => true);
  await expect(onlyStep(page)).toHaveText('Open a transcript');
  await expect(openUnits(page)).toHaveCount(0);
});
