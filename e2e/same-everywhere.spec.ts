import { expect } from '@playwright/test';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { button, explanation, playThrough, prefer, test, turnlab } from './helpers.ts';

test.use({ timezoneId: 'Asia/Kathmandu', locale: 'tr-TR' });

/** Keeps the events of the latest run as they cross from the worker to the page. */
function tapWorker() {
  const Original = Worker;
  let latest;
  globalThis.Worker = class extends Original {
    constructor(url, options) {
      super(url, options);
      this.addEventListener('message', ({ data }) => {
        if (data?.kind !== 'event') return;
        if (data.id !== latest) globalThis.tapped = [];
        latest = data.id;
        globalThis.tapped.push(JSON.stringify(data.event));
      });
    }
  };
}

for (const id of readdirSync('scenarios')) {
  test(`${id}: every run ends on the page in both languages, with the same events as in Node`, async ({
    page,
  }) => {
    const { plans } = JSON.parse(readFileSync(`dist/site/scenarios/${id}.json`, 'utf8'));
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await prefer(page, { detail: 'full', questions: false });
    await page.addInitScript(tapWorker);
    for (const { variant, expect: expected } of plans) {
      const inNode = turnlab('run', `scenarios/${id}`, '--json', ...(variant ? ['--variant', variant] : []));
      await page.goto(`./#/play/${id}?${variant ? `variant=${variant}&` : ''}at=1.0.queued`);
      await expect(page.locator('.log-rows > li')).toHaveCount(1);
      await playThrough(page);
      await expect(page.locator('.ending')).toHaveAttribute('data-ending', expected.ending);
      expect(await page.evaluate(() => globalThis.tapped)).toEqual((await inNode).trimEnd().split('\n'));
    }
    for (const [language, words] of [
      ['中文', '回合如何关闭'],
      ['English', 'How the turn closed'],
    ]) {
      await button(page, language).click();
      await expect(explanation(page)).toContainText(words);
    }
  });
}

test('the built site works from any sub-path of a plain file server', async ({ page }) => {
  const files = sirv('dist/site');
  const prefix = '/courses/agents';
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(`${prefix}/`)) return void response.writeHead(404).end();
    request.url = request.url.slice(prefix.length);
    files(request, response);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  await prefer(page, { language: 'en' });
  try {
    await page.goto(`http://127.0.0.1:${(server.address() as { port: number }).port}${prefix}/`);
    await page.getByRole('link', { name: 'Step through a turn' }).click();
    await page.getByRole('button', { name: 'Skip to the end' }).click();
    await expect(explanation(page)).toContainText('Completed: verified');
    await page.getByRole('tab', { name: 'Files' }).click();
    await expect(page.locator('.monaco-diff-editor .line-insert').first()).toBeVisible();
  } finally {
    server.closeAllConnections();
    server.close();
  }
});
