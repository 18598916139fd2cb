import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { button, explanation, prefer, test } from './helpers.ts';
import { FAR_AWAY, recordedDigest, takeDigests, tapWorker } from './recorded-runs.ts';

test.use({ newcomer: true, ...FAR_AWAY });

const CATALOG = JSON.parse(readFileSync('dist/site/scenarios/index.json', 'utf8'));
const LESSONS: string[] = CATALOG.filter(({ lab }) => !lab).map(({ id }) => id);

const link = (page, name: string | RegExp) => page.getByRole('link', { name });

/**
 * Presses the button that leads on until the run has ended, and gives the stops that said nothing of this run.
 * It works inside the page, since a thousand round trips would take minutes.
 */
function walkRun(page): Promise<string[]> {
  return page.evaluate(async () => {
    const find = (selector) => document.querySelector(selector);
    const comesTrue = async (holds, limit: number) => {
      const deadline = Date.now() + limit;
      while (!holds() && Date.now() < deadline) await new Promise((resolve) => setTimeout(resolve, 5));
      return holds();
    };
    const silent = [];
    while (!find('.ending .onward')) {
      const before = location.href;
      (find('.decision-options a') ?? find('.approval .primary') ?? find('.stepping .primary')).click();
      await new Promise((resolve) => setTimeout(resolve));
      const hasMoved = () => location.href !== before && find('.explanation [role=status][aria-busy=false]');
      if (!(await comesTrue(hasMoved, 60_000))) throw new Error(`The run does not go on from ${before}`);
      // A prediction shows only once the worker has its answer.
      const speaks = () => find('.explanation :is(.note, .first-time, .prediction, .approval, .ending)');
      if (!(await comesTrue(speaks, 20_000))) silent.push(location.hash);
    }
    return silent;
  });
}

test('a newcomer walks the whole course by its own buttons, and each run has the recorded events', async ({
  page,
}) => {
  test.setTimeout(600_000);
  const [opened, silent] = [[], []];
  await page.addInitScript(tapWorker);
  await page.goto('./');
  await link(page, 'Start lesson 1').click();
  for (const last of LESSONS.map((_, at, all) => at === all.length - 1)) {
    await expect(page.locator('.opening')).toContainText('A belief to test');
    opened.push(/play\/([^?]+)/.exec(page.url())[1]);
    const { id, lesson, plans } = JSON.parse(
      readFileSync(`dist/site/scenarios/${opened.at(-1)}.json`, 'utf8'),
    );
    const runs = lesson.path.length;
    await expect(page.locator('.path-nav li')).toHaveCount(runs + 1);
    for (let run = 1; run <= runs; run++) {
      await expect(explanation(page)).toContainText(`Run ${run} of ${runs}`);
      silent.push(...(await walkRun(page)));
      const variant = /[?&]variant=([^&]+)/.exec(page.url())?.[1] ?? null;
      const { ending } = plans.find((plan) => plan.variant === variant).expect;
      await expect(page.locator('.ending')).toHaveAttribute('data-ending', ending);
      expect(await takeDigests(page), `${id} ${variant}`).toContain(recordedDigest(id, variant));
      await expect(explanation(page).getByRole('img', { name: 'What this run showed' })).toBeVisible();
      await link(explanation(page), run < runs ? /^Next run: / : 'Recap').click();
    }
    await expect(page.getByRole('img', { name: 'played' })).toHaveCount(runs);
    if (opened.at(-1) === 'shop-gate') {
      await link(page, 'Switch to Python').click();
      continue;
    }
    await link(page, 'Check yourself').click();
    await expect(page.locator('.question').first()).toBeVisible();
    if (!last) await link(page, /^Next lesson: /).click();
  }
  await expect(link(page, /^Next lab: /)).toHaveAttribute('href', '#/lab/lab-loop');
  expect(silent).toEqual([]);
  expect(opened[0]).toBe('first-turn');
  expect(new Set(opened)).toEqual(new Set(LESSONS));

  await link(page, 'Back to the course').click();
  // The shop's two editions share a card.
  await expect(page.locator('.lesson-rows .hint', { hasText: /^(\d) of \1 runs/ })).toHaveCount(
    opened.length - 1,
  );
});

test('the home page continues where the learner left off, and keeps the login one click away', async ({
  page,
}) => {
  await page.goto('./');
  await expect(link(page.locator('.hero'), /The login timeout/)).toHaveAttribute(
    'href',
    '#/play/login-timeout',
  );
  await link(page, 'Start lesson 1').click();
  await page.locator('.run-start').waitFor();
  await walkRun(page);
  await link(page, 'Course').first().click();
  await page.reload();
  await link(page, 'Continue lesson 1').click();
  await expect(explanation(page)).toContainText('Run 2 of');

  // What the first run explained is not explained again.
  await button(page, 'Next step').click();
  await expect(page).toHaveURL(/at=1\.1\./);
});

test('a branch leads back to where it left the path, and a clicker goes on to the next run', async ({
  page,
}) => {
  await prefer(page, { questions: false, presenter: true });
  await page.goto('./#/play/first-turn?at=1.1.executing');
  await expect(page.getByRole('status')).toContainText('Started');
  await button(page, 'Interrupt').click();
  await link(page, 'Back to where you left the lesson').click();
  await expect(page).toHaveURL(/first-turn\?v=1&at=1.1.executing$/);
  await expect(explanation(page)).not.toContainText('Off the lesson’s path');
  await page.keyboard.press('End');
  await expect(link(page, /^Next run/)).toBeInViewport({ ratio: 1 });
  await page.keyboard.press('PageDown');
  await expect(explanation(page)).toContainText('Run 2 of');
});

test('the learner makes the decision that a loop hands off, and can go back and make the other', async ({
  page,
}) => {
  await prefer(page, { questions: false });
  await page.goto('./#/play/oscillation');
  await button(page, 'Skip to the end').click();
  const options = page.locator('.decision-options a');
  await expect(options).toHaveCount(2);
  await expect(button(page, 'Next step')).toHaveAttribute('aria-disabled', 'true');
  await expect(page.getByText(/your decision, which/i)).toHaveCount(0);

  for (const [decision, variant] of [
    [/promotion wins/i, /variant=promotion-wins&at=2\./],
    [/Freight wins/, /oscillation\?v=1&at=2\./],
  ]) {
    await options.filter({ hasText: decision }).click();
    await expect(page).toHaveURL(variant);
    await button(page, 'Skip to the end').click();
    await expect(page.locator('.ending')).toHaveAttribute('data-ending', 'completed');
    await expect(page.locator('.path-nav [aria-current=step] [data-played=true]')).toBeVisible();
    await page.goBack();
  }
  await expect(options).toHaveCount(2);

  await page.goto('./#/play/oscillation?do=1.1.executing-interrupt&at=1.1.cancelled');
  await expect(explanation(page)).toContainText('a handoff that did not happen');
  await expect(options).toHaveCount(0);
});
