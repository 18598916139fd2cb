import { expect } from '@playwright/test';
import { violationsOn } from './axe.ts';
import { explanation, LOGIN, prefer, test } from './helpers.ts';

const current = (page) => page.locator('.glossary-body [aria-current]');

test('a search in the other language leads to a term, a related one and a run', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('link', { name: 'Glossary', exact: true }).click();
  await page.getByRole('searchbox').fill('开环');
  const first = page.locator('.glossary-terms > li').first();
  await expect(first.getByRole('heading')).toHaveText('Open loop');

  await first.getByRole('link', { name: 'Closed loop' }).click();
  await expect(page.getByRole('searchbox')).toHaveValue('');
  await expect(current(page).getByRole('heading')).toHaveText('Closed loop');
  await expect(current(page)).toBeFocused();
  await expect(current(page)).toBeInViewport();

  await current(page).getByRole('link', { name: 'See it in a run' }).click();
  await expect(page).toHaveURL(/#\/play\/shop-gate/);
});

test('a term opens in place by keyboard, and the run stays where it was', async ({ page }) => {
  await page.goto(`${LOGIN}?at=1.0.starting`);
  const term = explanation(page).getByRole('button', { name: 'contract', exact: true });
  await term.focus();
  const [address, text] = [page.url(), await explanation(page).textContent()];

  await page.keyboard.press('Space');
  const entry = page.getByRole('dialog').getByRole('link', { name: 'Open in the glossary' });
  await expect(entry).toBeVisible();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Escape');
  await expect(page.locator('dialog')).toHaveCount(0);
  await expect(term).toBeFocused();
  expect([page.url(), await explanation(page).textContent()]).toEqual([address, text]);

  await term.click();
  await entry.click();
  await expect(current(page)).toBeInViewport();
});

test('the glossary and the header fit a 320 px phone, and axe finds nothing', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await prefer(page, { theme: 'dark' });
  await page.goto('./#/glossary/no-such-term');
  await expect(page.getByText('no entry called “no-such-term”')).toBeVisible();
  for (const language of ['中文', 'English']) {
    await page.getByRole('button', { name: language, exact: true }).click();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  }
  // These results hold terms, notes, labels and sources, and are far quicker to scan than the whole.
  await page.getByRole('searchbox').fill('sandbox');
  expect(await violationsOn(page)).toEqual([]);
});
