import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { button, currentRow, LOGIN, prefer, tab, test } from './helpers.ts';

const litLine = (page) => page.locator('.code-line[aria-current]');

test('the Code tab downloads when it is opened, and lights the real line as the run moves', async ({
  page,
}) => {
  const downloads = [];
  page.on('request', (request) => request.url().includes('CodePanel') && downloads.push(request.url()));
  await page.goto(`${LOGIN}?at=1.4.checking_permission`);
  await expect(currentRow(page)).toBeVisible();
  expect(downloads).toEqual([]);

  await tab(page, 'Code').click();
  await expect(litLine(page)).toContainText(/logDecision.*request.number4.*callnpm test.*'run'.*4 calls/);
  const number = Number(await litLine(page).locator('.line-number').textContent());
  const written = readFileSync('src/core/call.ts', 'utf8').split('\n')[number - 1].trim();
  await expect(litLine(page).locator('code').first()).toHaveText(written);

  await button(page, 'turn.ts').click();
  await expect(page.locator('.code-line[data-caller]')).toContainText('handleCall');
  await button(page, 'Next event').click();
  await expect(litLine(page)).toContainText('yield* execute(');

  await button(page, 'Interrupt').click();
  await expect(litLine(page)).toContainText('interruptible');
  await page.keyboard.press('End');
  await expect(litLine(page)).toContainText(/announceEnding.*'cancelled'/);
});

test('on a phone, in Chinese, the lit line of a repair loop stays in its box, with its gloss', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await prefer(page, { language: 'zh' });
  await page.goto('./#/play/three-rounds?at=1.0.starting');
  await tab(page, '代码').click();
  await expect(page.getByRole('region', { name: 'repair-loop/loop.ts' })).toBeVisible();
  for (let events = 0; events < 12; events++) {
    const before = page.url();
    await button(page, '下一事件').click();
    await expect(page).not.toHaveURL(before);
    await page.locator('.code-lines').scrollIntoViewIfNeeded();
    await expect(litLine(page)).toBeInViewport({ ratio: 0.99 });
    await expect(litLine(page).locator('.gloss')).toHaveText(/\p{Script=Han}/u);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
