import { expect } from '@playwright/test';
import { button, currentRow, explanation, filesIn, LOGIN, playThrough, test } from './helpers.ts';

const builtSite = () => filesIn('dist/site');

async function expectToPlay(page) {
  await button(page, 'Skip to the end').click();
  await expect(explanation(page)).toContainText('Completed: verified');
}

test('over plain HTTP, in another site’s frame, under a sub-path and with storage blocked, it all works', async ({
  page,
  host,
}) => {
  const { url } = await host({
    ...builtSite(),
    'lms.html': '<!doctype html><iframe style="width: 98vw; height: 96vh"></iframe>',
  });
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB'])
      Object.defineProperty(window, name, {
        get: () => {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
  });
  await page.goto(`${url}lms.html`);
  await page
    .locator('iframe')
    .evaluate((frame, address) => (frame.src = address), url.replace('127.0.0.1', 'school.test'));
  const site = page.frameLocator('iframe');
  await expect(site.getByText('This browser is not saving your progress')).toBeVisible();
  expect(await page.frames()[1].evaluate(() => isSecureContext)).toBe(false);
  await site.locator('.hero').getByRole('link', { name: 'The login timeout' }).click();
  await expectToPlay(site);
  await site.getByRole('tab', { name: 'Files' }).click();
  await expect(site.locator('.monaco-diff-editor .line-insert').first()).toBeVisible();

  await site.getByRole('link', { name: 'Teach' }).click();
  await site.getByRole('link', { name: /^Studio/ }).click();
  await button(site, 'New scenario').click();
  await expect(site.getByText('No errors or warnings')).toBeVisible();
  await expect(site.getByText('This browser is not saving drafts')).toBeVisible();
  await expect(site.frameLocator('iframe').getByRole('heading', { name: 'Fix the sum' })).toBeVisible();
});

test('the built page’s own policy forbids another origin, and a script that it did not bring', async ({
  page,
  host,
  baseURL,
}) => {
  await page.goto((await host(builtSite())).url);
  const blocked = await page.evaluate(async (elsewhere) => {
    const directives = [];
    addEventListener('securitypolicyviolation', ({ effectiveDirective }) =>
      directives.push(effectiveDirective),
    );
    document.head.append(Object.assign(document.createElement('script'), { text: '1' }));
    await fetch(elsewhere, { mode: 'no-cors' }).catch(() => undefined);
    while (directives.length < 2) await new Promise((resolve) => setTimeout(resolve));
    return directives;
  }, baseURL);
  expect(blocked).toEqual(['script-src-elem', 'connect-src']);
});

test('the engine shows its progress, and a failed download is retried without losing the place', async ({
  page,
  context,
}) => {
  const held = [];
  await context.route('**/programs-*.js', (route) => void held.push(route));
  await page.goto(`${LOGIN}?at=1.3.recording`);
  await expect(currentRow(page)).toBeVisible();
  await expect(page.getByRole('progressbar', { name: 'Loading the engine' })).toBeVisible();
  await context.route('**/programs-*.js', (route) => route.abort());
  for (const route of held) await route.abort();
  await expect(page.getByRole('alert')).toContainText('Your place is kept');
  await context.unrouteAll();
  await button(page, 'Try again').click();
  await expect(page.getByRole('status')).toContainText(/Event \d\d/);
  expect(page.url()).toContain('at=1.3.recording');
  await playThrough(page);
  await expect(page.locator('.ending')).toBeVisible();
});

test('a draft stored by version 1 opens', async ({ page }) => {
  await page.goto('./#/studio');
  await expect(page.getByText('None yet')).toBeVisible();
  await page.evaluate(async () => {
    const database = await new Promise((resolve) => {
      const request = indexedDB.open('turnlab');
      request.onupgradeneeded = () => request.result.createObjectStore('drafts');
      request.onsuccess = () => resolve(request.result);
    });
    const files = {
      'scenario.yaml': 'version: 1\nid: kept\ntask: Go.\nworkspace: w\nmodel: [final: Done.]\n',
      'w/a.txt': 'a',
    };
    const write = database.transaction('drafts', 'readwrite');
    write
      .objectStore('drafts')
      .put({ version: 1, id: 'd', revision: 3, savedAt: 0, folder: { main: 'scenario.yaml', files } }, 'd');
    await new Promise((resolve) => (write.oncomplete = resolve));
  });
  await page.goto('./#/studio?draft=d');
  await expect(page.getByText('No errors or warnings')).toBeVisible();
  await expect(button(page, 'a.txt')).toBeVisible();
});
