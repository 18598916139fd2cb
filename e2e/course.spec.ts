import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { carriedLink } from '../src/scenario/carried.ts';
import { button, downloaded, explanation, LOGIN, playThrough, tab, test } from './helpers.ts';

const QUIZ = './#/quiz/login-timeout';
const card = (page, id: string) => page.locator(`[data-question="${id}"]`);

test('a prediction stops the player once, and a wrong one can be reviewed', async ({ page }) => {
  await page.goto(`${LOGIN}?variant=no-gate&at=1.4.recording`);
  await expect(page.locator('.step-strip li')).toHaveCount(4);
  await button(page, 'Next step').click();
  await expect(explanation(page)).toContainText('How will this turn end?');
  await expect(page.locator('.run-picker')).toContainText('Hidden while you predict');
  await button(page, 'Completed').click();
  await expect(page.locator('.run-picker')).not.toContainText('Hidden');
  await expect(explanation(page)).toContainText('The answer is “Failed”');
  await button(page, 'See it happen').click();
  await expect(explanation(page)).toContainText('Failed: false completion');

  await page.goto('./');
  await page.getByRole('link', { name: 'Review 1 missed question' }).click();
  await expect(page.locator('.question-scene')).toContainText('Off: the turn closes');
  await expect(page.locator('.question-run')).toBeEmpty();
  await button(page, 'Failed').click();
  await page.getByRole('link', { name: 'See the deciding event' }).click();
  await page.goBack();
  await expect(page.locator('.feedback')).toContainText('Right');
  await page.goto('./');
  await expect(page.locator('.lesson-rows > li', { hasText: 'The login timeout' })).toContainText(
    '1 of 4 runs · 1 of 6 questions',
  );
});

test('finding, ordering, choosing and reaching a goal are graded from the run, and outlast Back and a reload', async ({
  page,
}) => {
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
  await choice.getByRole('button', { name: 'noticed its mistake' }).click();
  await expect(choice.locator('.feedback')).toContainText('The model was the same in both');

  const goal = card(page, 'fail-on-budget');
  for (const [calls, verdict] of [
    ['7', 'Not quite'],
    ['4', 'Right'],
    ['9', 'Not quite'],
  ]) {
    await goal.getByRole('spinbutton').fill(calls);
    await goal.getByRole('button', { name: 'Run it' }).click();
    await expect(goal.locator('.feedback')).toContainText(verdict);
  }

  const find = card(page, 'never-ran');
  await find.locator('button.event-line', { hasText: 'Submitted the task' }).click();
  await find.getByRole('link', { name: 'See the deciding event' }).click();
  await expect(page.getByRole('status')).toContainText('Asked to run git diff --stat');

  await page.goBack();
  await expect(find).toBeInViewport();
  await page.reload();
  await expect(page.locator('.feedback strong')).toHaveCount(4);
  await expect(order.locator('[data-verdict="right"]')).toHaveCount(5);
  await expect(goal.getByRole('spinbutton')).toHaveValue('9');
  await expect(goal.locator('header .badge').last()).toHaveText('solved');

  await order.getByRole('button', { name: 'Answer again' }).click();
  await expect(order.locator('[data-verdict]')).toHaveCount(0);
  const last = await order.locator('.event-words').last().textContent();
  await order.getByRole('button', { name: 'Move item 5 up' }).dblclick();
  await expect(order.locator('.event-words').nth(2)).toHaveText(last);
});

test('a form keeps what was typed, an empty one is not marked right, and a wrong edge links to itself', async ({
  page,
}) => {
  await page.goto('./#/quiz/shop-gate');
  const form = card(page, 'shop-checklist');
  await button(form, 'Show a sample answer').dblclick();
  await expect(button(form, 'I had the main points')).toBeDisabled();
  await expect(form.locator('.feedback')).toHaveCount(0);
  await form.getByLabel('Acceptance command').fill('the gate script');

  const edges = card(page, 'close-the-loop');
  for (const [at, state] of ['verify', 'decide', 'act'].entries())
    await edges.getByRole('combobox').nth(at).selectOption(state);
  await button(edges, 'Check').click();
  await expect(edges.getByRole('link', { name: 'See the deciding event' })).toHaveAttribute(
    'href',
    /finalizing/,
  );

  await page.reload();
  await expect(form.getByLabel('Acceptance command')).toHaveValue('the gate script');
  await button(form, 'I had the main points').click();
  await expect(form.locator('.feedback')).toContainText('Right');
});

test('linked scenarios with one id keep their answers apart, are reviewed, and can be left for the next student', async ({
  page,
  baseURL,
}) => {
  const quizOf = (title: string) => {
    const choice = [
      { text: 'Yes', correct: true, why: 'So.' },
      { text: 'No', why: 'Not so.' },
    ];
    const quiz = [{ id: 'q', ask: `${title}?`, choice }];
    const yaml = JSON.stringify({
      version: 1,
      id: 'week',
      title,
      task: 'Hi.',
      model: [{ final: 'Hi.' }],
      quiz,
    });
    return carriedLink(baseURL, { id: 'week' }, yaml).replace('/play/', '/quiz/');
  };
  await page.goto(quizOf('One'));
  await button(page, 'No').click();
  await page.goto(quizOf('Two'));
  await expect(card(page, 'q')).toContainText('Two?');
  await expect(card(page, 'q')).not.toContainText('missed');
  await button(page, 'Yes').click();

  await page.getByRole('link', { name: 'Back to the course' }).click();
  await expect(page.locator('.lesson-rows > li', { hasText: '0 of 1 run · 1 of 1 question' })).toContainText(
    'Two',
  );
  await expect(page.locator('[data-finished="true"]')).toHaveCount(0);
  await page.getByRole('link', { name: 'Review 1 missed question' }).click();
  await expect(page.locator('.question h3')).toHaveText(['One?']);
  await expect(card(page, 'q').getByRole('link')).toHaveAttribute('href', /\/play\/week\?v=1&s=/);

  await button(page, 'Hand in').click();
  await page.getByLabel('Your name').fill('王伟');
  await page.getByLabel('student number').fill('0042');
  await page.keyboard.press('Escape');
  await button(page, 'Hand in').click();
  await expect(page.getByLabel('Your name')).toHaveValue('王伟');
  expect(JSON.parse(readFileSync(await downloaded(page, 'Save the result file'), 'utf8'))).toMatchObject({
    studentNumber: '0042',
    scenarios: { week: { title: 'One', questions: { q: { option: 'No' } } }, 'week~2': { title: 'Two' } },
  });
  await button(page.getByRole('dialog'), 'Start afresh').click();
  await expect(button(page, 'Erase')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Hand in')).toBeFocused();
  await button(page, 'Hand in').click();
  await expect(page.getByLabel('Your name')).toHaveValue('');
  await page.getByLabel('Your name').fill('王伟');
  await page.getByLabel('student number').fill('0043');
  await expect(page.locator('dialog')).toContainText('handed in under another name');
  await button(page, 'Not mine: start afresh').click();
  await button(page, 'Erase').click();
  await expect(page.locator('.quiz')).toContainText('Nothing to review yet');
});

test('progress is exported, erased and imported, and a wrong file changes nothing', async ({ page }) => {
  const login = page.locator('.lesson-rows > li', { hasText: 'The login timeout' });
  await page.goto(`${LOGIN}?at=1.9.completed`);
  await expect(explanation(page)).toContainText('Completed');
  await page.goto('./');
  const download = page.waitForEvent('download');
  await button(page, 'Export').click();
  const exported = await (await download).path();

  await button(page, 'Erase').click();
  await page.locator('dialog').getByRole('button', { name: 'Erase' }).click();
  await expect(login).toContainText('0 of 4 runs');
  await page.locator('input[type=file]').setInputFiles(exported);
  await expect(login).toContainText('1 of 4 runs');
  await page.locator('input[type=file]').setInputFiles('package.json');
  await expect(page.getByRole('alert')).toContainText('not a Turnlab progress file');
  await expect(login).toContainText('1 of 4 runs');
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
  await expect(page.locator('.save-warning')).toContainText('Not saved');
  expect(readFileSync(await downloaded(page, 'Export progress'), 'utf8')).toContain('login-timeout');
  await page.getByRole('link', { name: 'Turnlab' }).click();
  await expect(page.locator('.progress-panel')).toContainText('not saving');
  await expect(page.locator('.lesson-rows > li', { hasText: 'The login timeout' })).toContainText(
    '1 of 4 runs',
  );
});

test('a repair loop shows its ledger and chart, and saves them', async ({ page }) => {
  await page.goto('./#/play/three-rounds?at=1.0.queued');
  await expect(page.locator('.log')).toBeVisible();
  await playThrough(page);
  await expect(page.locator('[data-node="validate"] .node-visits')).toHaveText('×3');
  await tab(page, 'Rounds').click();
  await expect(page.locator('.chart svg')).toHaveAccessibleName(/^Start: 2 failures.*Round 3: 0 failures/);
  const download = page.waitForEvent('download');
  await button(page, 'Save as JSON').click();
  const saved = JSON.parse(readFileSync(await (await download).path(), 'utf8'));
  expect(saved).toMatchObject({ format: 'turnlab-ledger', version: 1 });
  expect(saved.ledger.rounds.map(({ next }) => next.decision)).toEqual(['repair', 'repair', 'complete']);
});
