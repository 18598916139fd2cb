import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { button, explanation, LOGIN, playThrough, tab, test } from './helpers.ts';

const QUIZ = './#/quiz/login-timeout';
const card = (page, id: string) => page.locator(`[data-question="${id}"]`);

test('a prediction stops the player once, and a wrong one can be reviewed', async ({ page }) => {
  await page.goto(`${LOGIN}?variant=no-gate&at=1.4.recording`);
  await expect(page.locator('.step-strip li')).toHaveCount(4);
  await button(page, 'Next step').click();
  await expect(explanation(page)).toContainText('How will this turn end?');
  await button(page, 'Completed').click();
  await expect(explanation(page)).toContainText('The answer is “Failed”');
  await button(page, 'See it happen').click();
  await expect(explanation(page)).toContainText('Failed: false completion');

  await page.goto('./');
  await page.getByRole('link', { name: 'Review 1 missed question' }).click();
  await button(page, 'Failed').click();
  await expect(page.locator('.feedback')).toContainText('Right');
  await page.goto('./');
  await expect(page.locator('.scenario-cards > li', { hasText: 'The login timeout' })).toContainText(
    '1 of 5 runs · 1 of 6 questions',
  );
});

test('finding, ordering, choosing and reaching a goal are graded from the run', async ({ page }) => {
  await page.goto(QUIZ);
  const order = card(page, 'one-call');
  for (const [place, words] of ['Asked to run', 'well formed', 'Allowed', 'Ran grep', 'Recorded'].entries()) {
    const row = order.locator('li', { hasText: words });
    await row.getByRole('button', { name: /up$/ }).focus();
    while (!(await order.locator('li').nth(place).textContent()).includes(words))
      await page.keyboard.press('Enter');
  }
  await order.getByRole('button', { name: 'Check' }).click();
  await expect(order.locator('.feedback')).toContainText('Right');

  const choice = card(page, 'what-differed');
  await choice.getByRole('button', { name: 'more care' }).click();
  await expect(choice.locator('.feedback')).toContainText('The script is the same in both');

  const goal = card(page, 'fail-on-budget');
  for (const [calls, verdict] of [
    ['7', 'Not quite'],
    ['2', 'Right'],
  ]) {
    await goal.getByRole('spinbutton').fill(calls);
    await goal.getByRole('button', { name: 'Run it' }).click();
    await expect(goal.locator('.feedback')).toContainText(verdict);
  }

  const find = card(page, 'never-ran');
  await find.getByRole('button', { name: 'Submitted the task' }).click();
  await find.getByRole('link', { name: 'See the deciding event' }).click();
  await expect(page.getByRole('status')).toContainText('Asked to run git diff --stat');
});

test('progress is exported, erased and imported, and a wrong file changes nothing', async ({ page }) => {
  const login = page.locator('.scenario-cards > li', { hasText: 'The login timeout' });
  await page.goto(`${LOGIN}?at=1.9.completed`);
  await expect(explanation(page)).toContainText('Completed');
  await page.goto('./');
  const download = page.waitForEvent('download');
  await button(page, 'Export').click();
  const exported = await (await download).path();

  await button(page, 'Erase').click();
  await page.locator('dialog').getByRole('button', { name: 'Erase' }).click();
  await expect(login).toContainText('0 of 5 runs');
  await page.locator('input[type=file]').setInputFiles(exported);
  await expect(login).toContainText('1 of 5 runs');
  await page.locator('input[type=file]').setInputFiles('package.json');
  await expect(page.getByRole('alert')).toContainText('not a Turnlab progress file');
  await expect(login).toContainText('1 of 5 runs');

  await page.getByRole('checkbox').uncheck();
  await expect(login).not.toContainText('question');
});

test('with storage blocked the course works, and says that it is not saving', async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    });
  });
  await page.goto(`${LOGIN}?at=1.9.completed`);
  await expect(explanation(page)).toContainText('Completed');
  await page.getByRole('link', { name: 'Turnlab' }).click();
  await expect(page.locator('.progress-panel')).toContainText('not saving');
  await expect(page.locator('.scenario-cards > li', { hasText: 'The login timeout' })).toContainText(
    '1 of 5 runs',
  );
});

test('a repair loop shows its ledger and chart, and saves them', async ({ page }) => {
  await page.goto('./#/play/three-rounds?at=1.0.queued');
  await expect(page.locator('.log')).toBeVisible();
  await playThrough(page);
  await tab(page, 'Rounds').click();
  await expect(page.locator('.chart svg')).toHaveAccessibleName(/^Start: 2 failures.*Round 3: 0 failures/);
  const download = page.waitForEvent('download');
  await button(page, 'Save as JSON').click();
  const saved = JSON.parse(readFileSync(await (await download).path(), 'utf8'));
  expect(saved).toMatchObject({ format: 'turnlab-ledger', version: 1 });
  expect(saved.ledger.rounds.map(({ next }) => next.decision)).toEqual(['repair', 'repair', 'complete']);
});
