import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { findBrowser } from './find-browser.mjs';

const PATH = mkdtempSync(join(tmpdir(), 'turnlab-browser-'));
for (const name of ['google-chrome', 'mine', 'theirs']) writeFileSync(join(PATH, name), '', { mode: 0o755 });
afterAll(() => rmSync(PATH, { recursive: true }));

test('a browser on the PATH is found', () => {
  expect(findBrowser({ PATH })).toBe(join(PATH, 'google-chrome'));
});

test('a variable outranks the PATH, and ours outranks CHROME_PATH', () => {
  const CHROME_PATH = join(PATH, 'theirs');
  expect(findBrowser({ PATH, CHROME_PATH })).toBe(CHROME_PATH);
  expect(findBrowser({ PATH, CHROME_PATH, TURNLAB_BROWSER: 'mine' })).toBe(join(PATH, 'mine'));
});

test('a variable that names no program is not passed over in silence', () => {
  expect(() => findBrowser({ PATH, TURNLAB_BROWSER: PATH })).toThrow(/TURNLAB_BROWSER.*not a program/);
});
