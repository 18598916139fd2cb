import { expect, test } from '@playwright/test';
import { pathToFileURL } from 'node:url';

// These pages are meant to fail, so the usual guard against errors in the page is left out.

const NEEDS = /Safari 16\.4[^]*浏览器|浏览器[^]*Safari 16\.4/;

test('a browser that lacks a method is told what is needed, by the site and by the course in one file', async ({
  page,
}) => {
  await page.addInitScript(() => delete Array.prototype.toSorted);
  for (const address of ['./', pathToFileURL('dist/site/one-file.html').href]) {
    await page.goto(address);
    await expect(page.getByRole('main')).toHaveText(NEEDS);
    await expect(page.getByRole('button')).toHaveCount(0);
  }
});

test('so is one that cannot read a script, be it the first or a later one', async ({ page }) => {
  for (const script of ['**/assets/index-*.js', '**/assets/main-*.js']) {
    await page.route(script, (route) => route.fulfill({ contentType: 'text/javascript', body: 'a ?! b' }));
    await page.goto('./');
    await expect(page.getByRole('main')).toHaveText(NEEDS);
    await page.unroute(script);
  }
});

test('one that lacks only a part may go on, and is asked once', async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto('./');
  await page.getByRole('button', { name: 'Continue anyway' }).click();
  await expect(page.getByRole('link', { name: 'Glossary' }).first()).toBeVisible();
  await page.reload();
  await expect(page.getByRole('link', { name: 'Glossary' }).first()).toBeVisible();
});

test.describe('with scripts turned off', () => {
  test.use({ javaScriptEnabled: false });
  test('the page says so, and does not claim to be loading', async ({ page }) => {
    await page.goto('./');
    await expect(page.getByRole('main').getByRole('heading')).toHaveText('Turnlab needs JavaScript');
    await expect(page.getByText('Loading…')).toBeHidden();
  });
});
