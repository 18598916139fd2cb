import { expect } from '@playwright/test';
import { currentRow, explanation, LOGIN, prefer, test } from './helpers.ts';

const overflow = (page) =>
  page.evaluate(() => {
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
    return { x: scrollWidth - clientWidth, y: scrollHeight - clientHeight };
  });

for (const language of ['en', 'zh']) {
  test(`at 1280×720 everything shares one screen (${language})`, async ({ page }) => {
    await page.setViewportSize({ width: 1280, height: 720 });
    await prefer(page, { language, detail: 'full' });
    await page.goto(`${LOGIN}?at=1.4.recording`);
    await expect(currentRow(page)).toBeInViewport();
    for (const part of ['.diagram', '.explanation', '.meters', '.tabs', '.controls']) {
      await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
    }
    expect(await overflow(page)).toEqual({ x: 0, y: 0 });
  });

  test(`a 320 px phone never scrolls sideways, and keeps the controls (${language})`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await prefer(page, { language, detail: 'full' });
    await page.goto('./');
    await expect(page.locator('.lesson-rows > li').first()).toBeVisible();
    expect((await overflow(page)).x).toBe(0);

    await page.goto(`${LOGIN}?variant=gate-catches-it&at=1.4.recording`);
    await expect(page.locator('.diagram[data-narrow] .node')).toHaveCount(16);
    await expect(page.locator('.stepping')).toBeInViewport({ ratio: 0.99 });
    for (const tab of await page.getByRole('tab').all()) {
      await tab.click();
      expect((await overflow(page)).x).toBe(0);
    }
  });
}

test('on a phone an approval comes into sight, answering it keeps the focus, and the step’s chip stays whole', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 640 });
  await page.goto('./#/play/interview-export?at=1.0.queued');
  await expect(currentRow(page)).toBeVisible();
  await page.keyboard.press('End');
  const answer = page.locator('.approval .primary');
  await expect(answer).toBeInViewport({ ratio: 0.99 });
  await answer.click();
  await expect(explanation(page)).toBeFocused();

  // The chip becomes the current one before it has its title and its mark.
  for (let events = 0; events < 12; events++) await page.keyboard.press('ArrowRight');
  await page.setViewportSize({ width: 320, height: 640 });
  await page.evaluate(() => scrollTo(0, 0));
  await expect(page.locator('.step-strip [aria-current="step"]')).toBeInViewport({ ratio: 0.99 });
});

test('presenter mode has large type, and still keeps to one screen', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto(`${LOGIN}?at=1.4.recording`);
  const heading = explanation(page).getByRole('heading');
  const usual = (await heading.boundingBox()).height;
  await page.getByRole('link', { name: 'Teach' }).click();
  await page.getByRole('checkbox', { name: 'Presenter mode' }).check();
  await page.goBack();
  await page.reload();
  await expect(currentRow(page)).toBeVisible();
  expect((await heading.boundingBox()).height).toBeGreaterThan(1.5 * usual);
  await expect(page.locator('.controls')).toBeInViewport({ ratio: 0.99 });
  expect(await overflow(page)).toEqual({ x: 0, y: 0 });

  // The header now has the switch, which stays there once it is off.
  await page.getByRole('button', { name: 'Presenter mode' }).click();
  await expect(page.getByRole('button', { name: 'Presenter mode', pressed: false })).toBeFocused();
});

test('by keyboard alone, the header is skipped, a new screen takes the focus, and the diagram is told in words', async ({
  page,
}) => {
  await page.goto('./');
  await expect(page.locator('.lesson-rows > li').first()).toBeVisible();
  for (const key of ['Tab', 'Enter', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(explanation(page)).toBeVisible();
  await expect(page.getByRole('main')).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('status')).toContainText('Submitted the task');
  const inWords = page.getByRole('button', { name: 'The states in words' });
  await inWords.press('Enter');
  await expect(page.getByRole('dialog')).toContainText(/Queued.*Leads to: Start turn.*The run is here now/);
  await page.keyboard.press('Escape');
  await expect(inWords).toBeFocused();
});
