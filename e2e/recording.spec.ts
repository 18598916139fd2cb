import { expect } from '@playwright/test';
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { test } from './helpers.ts';

const [, section] = readFileSync('docs/authoring.md', 'utf8').split('## From your own repository');
const [commands, lesson] = ['sh', 'yaml'].map(
  (kind) => new RegExp(`\`\`\`${kind}\n([^]*?)\`\`\``).exec(section)[1],
);

const PROJECT = {
  'package.json': '{ "scripts": { "test": "node total.test.js" } }',
  'total.js': 'exports.total = (a, b) => a - b;\n',
  'total.test.js': "require('node:assert').equal(require('./total.js').total(1, 2), 3);\n",
};
const shell = (cmd: string) => ({
  tool_calls: [{ function: { name: 'shell', arguments: JSON.stringify({ cmd }) } }],
});

test('the tutorial leads from a folder to a file in which a class compares real runs', async ({ page }, {
  outputDir,
}) => {
  const replies = [
    shell('sed -i s/-/+/ total.js'),
    { content: 'Fixed <b>it</b>.\n\n## Changes\n- **sum** ![x](https://example.com/x.png)' },
  ];
  const service = createServer((_, response) =>
    response.end(JSON.stringify({ choices: [{ message: replies.shift() ?? { content: 'It works.' } }] })),
  );
  await once(service.listen(0, '127.0.0.1'), 'listening');
  mkdirSync(join(outputDir, 'my-repo'), { recursive: true });
  for (const [name, text] of Object.entries(PROJECT)) writeFileSync(join(outputDir, 'my-repo', name), text);
  try {
    for (const line of commands
      .replace('localhost:11434', `127.0.0.1:${service.address().port}`)
      .trim()
      .split('\n')) {
      if (line.includes(' export ')) appendFileSync(join(outputDir, 'my-lesson/scenario.yaml'), lesson);
      const args = [resolve('dist/cli/turnlab.js'), ...line.split(' ').slice(1)];
      await promisify(execFile)(process.execPath, args, { cwd: outputDir, env: { OPENAI_API_KEY: '' } });
    }
  } finally {
    service.close();
  }

  const file = pathToFileURL(join(outputDir, 'my-lesson.html')).href;
  await page.goto(`${file}#/play/my-lesson?variant=recorded-1`);
  const mark = page.locator('.recorded-mark');
  await expect(mark).toHaveText(/^Recorded from qwen3-coder · \d{4}-\d\d-\d\d$/);
  await page.getByRole('link', { name: 'Compare endings' }).click();
  await expect(page.locator('.outcome h2')).toHaveText([/Completed/, /Failed/]);
  await expect(mark).toHaveCount(2);
  await expect(page.locator('.page-head')).toContainText('Only the model’s replies differ.');
  await expect(page.getByText('Fixed <b>it</b>.').first()).toBeVisible();

  await page.goto(`${file}#/play/my-lesson?variant=recorded-1&at=1.2.verifying`);
  await expect(page.locator('.log .markdown strong')).toHaveText(['Changes', 'sum']);
  await expect(page.locator('.markdown').locator('b, img, a')).toHaveCount(0);

  await page.goto(`${file}#/play/my-lesson?v=1&variant=recorded-1&set=1.toolCalls-0`);
  await expect(mark).toContainText('It never saw your changes');
});
