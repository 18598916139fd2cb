import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { downloaded, test } from './helpers.ts';

const sample = (path: string) => JSON.parse(readFileSync(`fixtures/releases/67ee5e6/${path}`, 'utf8'));

test('the draft and the packed course of the first release open whole', async ({ page }) => {
  const [draft] = sample('browser/drafts.json');
  await page.goto('./#/studio');
  await expect(page.getByText('None yet')).toBeVisible();
  await page.evaluate(
    async ([stored, record]) => {
      localStorage.setItem('turnlab.course', stored['turnlab.course']);
      const request = indexedDB.open('turnlab');
      await new Promise((resolve) => (request.onsuccess = resolve));
      const write = request.result.transaction('drafts', 'readwrite');
      write.objectStore('drafts').put(record, record.id);
      await new Promise((resolve) => (write.oncomplete = resolve));
    },
    [sample('browser/local-storage.json'), draft],
  );

  await page.goto(`./${sample('links.json').draft.link}`);
  // That release gave every new draft the same id, which the studio now warns of.
  await expect(page.getByText('0 errors, 1 warning')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Many scenarios have the id' })).toBeVisible();
  expect(readFileSync(await downloaded(page, 'Download'), 'utf8')).toBe(draft.folder.files['scenario.yaml']);

  await page.goto('./#/class');
  await expect(page.getByLabel('Title of the course')).toHaveValue('第一周');
  for (const name of ['Five budgets', 'Fix the sum twice']) await expect(page.getByLabel(name)).toBeChecked();
});
