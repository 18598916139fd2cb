import { test as base, expect } from '@playwright/test';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { knowBasicKinds } from '../scripts/know-basic-kinds.mjs';

const TURNLAB = 'dist/cli/turnlab.js';
export const LOGIN = './#/play/login-timeout';

const TYPES = {
  html: 'text/html',
  js: 'text/javascript',
  css: 'text/css',
  json: 'application/json',
  svg: 'image/svg+xml',
  wasm: 'application/wasm',
};

export const test = base.extend({
  /** A newcomer is stopped at each kind of event. By default the learner has met the basic ones. */
  newcomer: [false, { option: true }],

  /** Any test fails on an uncaught error in the page, or a request to another origin. */
  page: async ({ page, newcomer }, use) => {
    if (!newcomer) await page.addInitScript(knowBasicKinds);
    const trouble: string[] = [];
    page.on('pageerror', (error) => trouble.push(error.message));
    page.on('request', (request) => {
      if (!/^(?:http:\/\/(?:127\.0\.0\.1|school\.test):|blob:|data:|file:)/.test(request.url()))
        trouble.push(request.url());
    });
    await use(page);
    expect(trouble).toEqual([]);
  },

  /** A plain web server that has these files, which a test may go on changing, under a sub-path. It lists what it is asked for. */
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const server = createServer();
    const stop = () => server.close().closeAllConnections();
    await use(async (files) => {
      const asked: string[] = [];
      server.on('request', ({ url }, response) => {
        const path = decodeURIComponent(url.replace(/^\/some\/where\/|\?.*/g, '')) || 'index.html';
        asked.push(path);
        response
          .writeHead(path in files ? 200 : 404, {
            'Content-Type': TYPES[path.split('.').at(-1)] ?? 'text/plain',
          })
          .end(files[path]);
      });
      await once(server.listen(0, '127.0.0.1'), 'listening');
      return { url: `http://127.0.0.1:${server.address().port}/some/where/`, stop, asked };
    });
    stop();
  },

  /** Serves a scenario as an instructor would: their own text, or an edited copy of login-timeout. */
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  serve: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'turnlab-'));
    const file = join(folder, 'scenario.yaml');
    let server;
    await use((yaml) => {
      if (typeof yaml !== 'string') cpSync('scenarios/login-timeout', folder, { recursive: true });
      writeFileSync(file, typeof yaml === 'string' ? yaml : yaml(readFileSync(file, 'utf8')));
      server = spawn(process.execPath, [TURNLAB, 'serve', folder, '--port', '0']);
      return new Promise((resolve) => {
        server.stdout.on('data', (data) => {
          const address = /http:\/\/\S+/.exec(String(data));
          if (address) resolve(address[0]);
        });
      });
    });
    server?.kill();
    rmSync(folder, { recursive: true });
  },
});

export const turnlab = async (...args: string[]) =>
  (await promisify(execFile)(process.execPath, [TURNLAB, ...args], { maxBuffer: 1 << 28 })).stdout;

/** A folder's files by path, as `host` takes them. */
export const filesIn = (folder: string) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((path) => statSync(join(folder, path)).isFile())
      .map((path) => [path.replaceAll('\\', '/'), readFileSync(join(folder, path))]),
  );

export const button = (page, name: string) => page.getByRole('button', { name, exact: true });
export const tab = (page, name: string) => page.getByRole('tab', { name });
export const explanation = (page) => page.locator('.explanation');
export const currentRow = (page) => page.locator('.log [aria-current="true"]');
export const currentNode = (page) => page.locator('.node[data-visit="current"]');

/** Presses a button, and gives the path of the file that it saves. */
export async function downloaded(page, name: string | RegExp) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name, exact: true }).click(),
  ]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

export async function prefer(page, preferences) {
  await page.addInitScript(
    (json) => localStorage.setItem('turnlab.preferences', json),
    JSON.stringify(preferences),
  );
}

/** Goes to the end of the run, giving the run’s own answer or decision wherever it pauses. */
export async function playThrough(page) {
  const skip = page.locator('.controls .skip');
  const question = page.locator('.approval button.primary');
  const decision = page.locator('.decision [data-this-run]');
  for (;;) {
    await page.keyboard.press('End');
    await expect(skip).toHaveAttribute('aria-disabled', 'true');
    if ((await decision.count()) > 0) {
      await decision.click();
      await expect(decision).toHaveCount(0);
      continue;
    }
    if ((await question.count()) === 0) return;
    const before = page.url();
    await question.click();
    await expect(page).not.toHaveURL(before);
  }
}

/** Skips the time that the offline copy waits, until `isSo`. The page needs `clock.install()` before it loads. */
export async function skipTimeUntil(page, isSo: () => Promise<boolean>) {
  const skipAndLook = () => page.clock.fastForward('01:00').then(isSo);
  await expect.poll(skipAndLook, { intervals: [200], timeout: 90_000 }).toBe(true);
}

export const hasUpdateWaiting = (page): Promise<boolean> =>
  page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state === 'installed');
