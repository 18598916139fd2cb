import { expect } from '@playwright/test';
import { button, currentRow, explanation, filesIn, LOGIN, playThrough, test } from './helpers.ts';

const builtSite = () => filesIn('dist/site');

async function expectToPlay(page) {
  await button(page, 'Skip to the end').click();
  await expect(explanation(page)).toContainText('Completed: verified');
}

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('after one visit everything works offline, and a new version breaks no open tab', async ({
    page,
    context,
    host,
  }) => {
    const files = builtSite();
    const { url, stop } = await host(files);
    await page.goto(url);
    await expect(page.getByText('This site now works without a network')).toBeVisible({ timeout: 90_000 });

    // A new release: another page, and none of the files that the open tab has yet to load.
    const withdrawn = Object.keys(files).filter((path) => /^assets\/(?:StudioScreen|programs)/.test(path));
    for (const path of withdrawn) delete files[path];
    const list = JSON.parse(String(files['site-files.js']).replace(/^.*?=/, ''));
    const left = (paths: string[]) => paths.filter((path) => path in files);
    files['site-files.js'] =
      `self.SITE_FILES = ${JSON.stringify({ version: 'next', shared: left(list.shared), tools: left(list.tools) })}`;
    await page.evaluate(async () => {
      await (await navigator.serviceWorker.ready).update();
    });
    await expect
      .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state), {
        timeout: 90_000,
      })
      .toBe('installed');
    stop();

    await page.goto(`${url}#/play/login-timeout`);
    await page.reload();
    await expectToPlay(page);
    await page.getByRole('link', { name: 'Studio' }).click();
    await page.getByRole('link', { name: 'Copy' }).click();
    await expect(page.getByText('No errors or warnings')).toBeVisible();
    await expect(page.locator('.view-line').first()).toBeVisible();

    // Once no tab needs the old version, the new one takes over, and what was stored is still there.
    const next = await context.newPage();
    await page.close();
    await expect(async () => {
      await next.goto(url);
      const kept = await next.evaluate(() => caches.keys());
      // Between two tries no tab may be open on the site, or it would hold on to the old version.
      await next.goto('about:blank');
      expect(kept).toEqual([expect.stringMatching(/ next$/)]);
    }).toPass();
    await next.goto(url);
    await expect(next.locator('.scenario-cards > li', { hasText: 'The login timeout' })).toContainText(
      '1 of',
    );
    await next.goto(`${url}#/class`);
    await expect(next.getByLabel('Your first turn your draft')).toBeVisible();
  });
});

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

  await site.getByRole('link', { name: 'Studio' }).click();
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
