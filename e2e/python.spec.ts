import { expect } from '@playwright/test';
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { violationsOn } from './axe.ts';
import {
  button,
  currentRow,
  explanation,
  filesIn,
  hasUpdateWaiting,
  skipTimeUntil,
  tab,
  test,
  turnlab,
} from './helpers.ts';

const BUNDLE = /python-\w+\.bin$/;
const PLAY = '#/play/sum';

/** No text of it names Python, so only playing it shows that it needs it. */
const SCENARIO = `version: 1
id: sum
task: Add.
done: { checks: [grep -q 42 sum] }
model: [shell: echo first, shell: '$(echo nohtyp | rev) -c "print(40 + 2)" > sum', final: Done.]
`;

async function exported(scenario: string | null, name: string) {
  const [source, out] = ['sum.yaml', name].map((each) => test.info().outputPath(each));
  writeFileSync(source, SCENARIO);
  await turnlab('export', scenario ?? source, '--out', out);
  return out;
}

async function expectToComplete(page) {
  await button(page, 'Skip to the end').click();
  await expect(explanation(page)).toContainText('Completed: verified');
}

test('Python shows its progress, leaves the earlier steps playable, and is retried in place', async ({
  page,
  context,
  serve,
}) => {
  const asked = [];
  await context.route(BUNDLE, (route) => void asked.push(route));
  // The script that does the downloading fails too, the first time.
  await context.route(/python-[\w-]+\.js$/, (route) => route.abort());
  await page.goto(`${await serve(SCENARIO)}${PLAY}`);
  await expect(page.getByRole('progressbar', { name: 'Downloading Python' })).toBeVisible();
  await button(page, 'Next step').click();
  await expect(page.locator('.log')).toContainText('first');

  await asked[0].fulfill({ contentType: 'text/html', body: '<!doctype html>' });
  await expect(page.getByRole('alert')).toContainText(
    'Python could not be downloaded. The site did not give',
  );
  expect(await violationsOn(page, { within: '.python-notice' })).toEqual([]);
  await button(page, 'Try again').click();
  await expect.poll(() => asked.length).toBe(2);

  // To stop waiting is the learner's choice, so the page reports no fault.
  await asked[1].abort();
  await button(page, 'Stop waiting').click();
  await expect(page.getByRole('heading', { name: 'This run needs Python' })).toBeVisible();
  await button(page, 'Try again').click();
  await expect.poll(() => asked.length).toBe(3);

  // Interrupt replaces the worker, and the new one is given the same download.
  await page.keyboard.press('End');
  await expect(currentRow(page)).toContainText('nohtyp');
  await button(page, 'Interrupt').click();
  await expect(page.getByRole('progressbar', { name: 'Downloading Python' })).toBeHidden();
  await page.keyboard.press('End');
  await expect(explanation(page)).toContainText('Cancelled');
  await page.goBack();
  await expect(page.getByRole('progressbar', { name: 'Downloading Python' })).toBeVisible();
  await asked[2].continue();
  await expectToComplete(page);
  expect(asked).toHaveLength(3);
});

test('one press of Stop waiting holds for every question of a self-check', async ({ page, context }) => {
  await context.route(BUNDLE, (route) => route.abort());
  await page.goto('./#/quiz/shop-python');
  await button(page, 'Stop waiting').click();
  await expect(page.locator('.question', { hasText: 'could not be downloaded' })).toHaveCount(6);
  await expect(button(page, 'Stop waiting')).toBeHidden();
});

test('a course in one file holds Python if a run needs it, and otherwise says that it has none', async ({
  page,
}) => {
  const [withPython, without] = await Promise.all([
    exported(null, 'a.html'),
    exported('first-turn', 'b.html'),
  ]);
  expect([withPython, without].map((path) => readFileSync(path, 'utf8').includes('CPython 3.13'))).toEqual([
    true,
    false,
  ]);
  await page.goto(`${pathToFileURL(withPython).href}${PLAY}`);
  await expectToComplete(page);

  await page.goto(`${pathToFileURL(without).href}#/play/first-turn?at=1.0.queued`);
  await tab(page, 'Files').click();
  await button(page, 'Shell').click();
  await page.getByRole('textbox', { name: 'Scratch command' }).fill('python -V; echo "exit $?"');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('log')).toContainText(/exported without Python.*exit 127/s);
});

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('Python joins the offline copy when asked for, and stays in it through an update', async ({
    page,
    context,
    host,
  }) => {
    const files = filesIn(await exported(null, 'site'));
    expect(String(files['licenses.txt'])).toContain('CPython 3.13');
    const { url, stop } = await host(files);
    const savedPython = (tab = page) =>
      tab.evaluate(async () => {
        const name = (await caches.keys()).find((each) => each.includes('python'));
        return name ? (await (await caches.open(name)).keys()).map((each) => each.url) : [];
      });
    await page.goto(url);
    await button(page, 'Save it now').click();
    await expect(page.getByText('Python still needs a network.')).toBeVisible({ timeout: 90_000 });
    const path = Object.keys(files).find((each) => BUNDLE.test(each));
    expect(await page.evaluate(async (each) => Boolean(await caches.match(each)), path)).toBe(false);
    await page.getByRole('button', { name: /^Save Python too \(\d\.\d MB\)$/ }).click();
    await expect(page.getByText('Python is saved too.')).toBeVisible();

    // A new release, in which Python has another name.
    const newPath = 'assets/python-0.bin';
    files['site-files.js'] = String(files['site-files.js'])
      .replace(path, newPath)
      .replace('"version":"', '$&next');
    files[newPath] = files[path];
    await page.clock.install();
    await page.reload();
    await skipTimeUntil(page, () => hasUpdateWaiting(page));
    expect(await savedPython()).toEqual([url + path, url + newPath]);
    stop();
    await page.goto(`${url}${PLAY}`);
    await page.reload();
    await expectToComplete(page);

    // The new version takes over once no tab is open on the site, so none may be between two tries.
    const next = await context.newPage();
    await page.close();
    await expect(async () => {
      await next.goto(url);
      const kept = await savedPython(next);
      await next.goto('about:blank');
      expect(kept).toEqual([url + newPath]);
    }).toPass();
  });
});
