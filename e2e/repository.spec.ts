import { expect } from '@playwright/test';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { button, test } from './helpers.ts';

const PROJECT = {
  'package.json': '{ "scripts": { "test": "eslint . && vitest run" } }',
  'add.js': 'export const add = (a, b) => a - b;',
  'add.test.js': `import { expect, test } from 'vitest';
    import { add } from './add.js';
    test('adds', () => expect(add(2, 3)).toBe(5));`,
  'docker-compose.yml': 'version: "3"',
  '.gitignore': 'dist/',
  'dist/add.js': '',
  '.env': 'PASSWORD=fake',
  '<b>logo.png': '\0',
  ...Object.fromEntries(Array.from({ length: 20 }, (_, at) => [`src/part${at}.js`, `// Part ${at}`])),
};

test('a project’s folder becomes one draft, whose report outlasts a reload', async ({ page }, info) => {
  const folder = info.outputPath('shop');
  for (const [path, text] of Object.entries(PROJECT)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  await page.goto('./#/studio');
  await page.locator('input[webkitdirectory]').setInputFiles(folder);
  const report = page.getByRole('dialog', { name: 'A scenario from shop' });
  await expect(report).toContainText(
    /25 files.*eslint.*1 test failed.*secrets\.env.*<b>logo\.png.*by gitdist\//,
  );
  await page.keyboard.press('Enter');
  await expect(button(page, 'Report')).toBeFocused();
  await expect(page.locator('.diagnostics').getByRole('status')).toHaveText('No errors or warnings');

  await button(page, '25 files').click();
  await page.keyboard.type('part17');
  await page.keyboard.press('Enter');
  await expect(button(page, 'src/part17.js')).toHaveAttribute('aria-pressed', 'true');

  await page.reload();
  await button(page, 'Report').click();
  await expect(report).toContainText('1 test failed');
  await page.goBack();
  await expect(page.locator('.draft-link b')).toHaveText(['shop']);
});
