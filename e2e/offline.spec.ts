import { expect } from '@playwright/test';
import { readSiteFiles, writeSiteFiles } from '../src/learning/site-files.ts';
import { button, explanation, filesIn, hasUpdateWaiting, skipTimeUntil, test } from './helpers.ts';

test.use({ serviceWorkers: 'allow' });

const SAVING = { timeout: 90_000 };
const isOfTools = (files) => (path: string) =>
  path.startsWith('sources/') || readSiteFiles(String(files['site-files.js'])).tools.includes(path);

/** Asks the browser to install the newest version, as it does whenever a page opens. Gives how that ends. */
const browserUpdates = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    if (worker) await new Promise((resolve) => worker.addEventListener('statechange', resolve));
    return registration.waiting ? 'installed' : 'refused';
  });

test('the copy comes by itself, takes in the studio once that is opened, and an update breaks no open tab', async ({
  page,
  context,
  host,
}) => {
  const files = filesIn('dist/site');
  const { url, stop, asked } = await host(files);
  await page.clock.install();
  await page.goto(url);
  await skipTimeUntil(page, () => page.getByText('The course now works without a network').isVisible());
  expect(asked.filter(isOfTools(files))).toEqual([]);
  await page.goto(`${url}#/class`);
  await expect(page.getByRole('checkbox').first()).toBeVisible();
  await page.goto(`${url}#/`);
  await skipTimeUntil(page, () => page.getByText('the studio and the class page now work').isVisible());

  // A new release: none of the files that the open tab has yet to load, and one more for the tools.
  const withdrawn = Object.keys(files).filter((path) => /^assets\/(?:StudioScreen|programs)/.test(path));
  for (const path of withdrawn) delete files[path];
  files['assets/new-tool.js'] = '';
  const { shared, tools } = readSiteFiles(String(files['site-files.js']));
  const left = (paths) => paths.filter((path) => path in files);
  files['site-files.js'] = writeSiteFiles({
    version: 'next',
    shared: left(shared),
    tools: [...left(tools), 'assets/new-tool.js'],
  });
  await page.reload();
  await skipTimeUntil(page, () => hasUpdateWaiting(page));
  stop();

  await page.goto(`${url}#/play/login-timeout`);
  await page.reload();
  await button(page, 'Skip to the end').click();
  await expect(explanation(page)).toContainText('Completed: verified');
  await page.goto(`${url}#/studio?from=first-turn`);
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
    expect(kept.filter((name) => name.startsWith('turnlab '))).toEqual([expect.stringMatching(/ next$/)]);
  }).toPass();
  await next.goto(url);
  await expect(next.locator('.lesson-rows > li', { hasText: 'The login timeout' })).toContainText('1 of');
  expect(await next.evaluate(async () => (await fetch('assets/new-tool.js')).ok)).toBe(true);
  await next.goto(`${url}#/class`);
  await expect(next.getByLabel('Your first turn your draft')).toBeVisible();
});

test('with Save-Data the copy waits for a press, is called saved only when whole, and is not updated unasked', async ({
  page,
  host,
}) => {
  const files = filesIn('dist/site');
  const { url, asked } = await host(files);
  await page.addInitScript(() => Object.defineProperty(navigator.connection, 'saveData', { value: true }));
  await page.clock.install();
  await page.goto(url);
  await expect(page.getByText('Your browser is saving data, so no copy is saved')).toBeVisible();
  for (const wait of ['10:00', '10:00']) await page.clock.fastForward(wait);
  const editor = Object.keys(files).find((path) => /^assets\/monaco.*js$/.test(path));
  const content = files[editor];
  delete files[editor];
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  expect(asked).not.toContain('service-worker.js');

  await button(page, 'Save it anyway').click();
  await expect(page.getByText('could not be saved')).toBeVisible(SAVING);
  files[editor] = content;
  await button(page, 'Try again').click();
  await expect(page.getByText('The course now works without a network')).toBeVisible(SAVING);
  await expect(page.locator('[data-offline]')).toBeFocused();

  files['site-files.js'] = String(files['site-files.js']).replace('"version":"', '$&next');
  await page.reload();
  await expect(button(page, 'Update it now')).toBeVisible();
  await expect(page.getByText('The studio and the class page still need one. To save them')).toBeVisible();
  expect(await browserUpdates(page)).toBe('refused');
  expect(asked.filter((path) => path === 'scenarios/lab-loop.json')).toHaveLength(1);
});
