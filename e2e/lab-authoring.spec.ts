import { expect } from '@playwright/test';
import { unpackScenario } from '../src/scenario/carried.ts';
import { button, test } from './helpers.ts';

test('an instructor proves a lab in the studio, and its link holds only what is public', async ({ page }) => {
  await page.goto('./#/studio');
  await button(page, 'Lab').click();
  await button(page, 'New lab').click();
  await expect(page.getByRole('region', { name: 'Errors and warnings' })).toContainText(
    'No errors or warnings',
  );
  const wrong = page.getByRole('row', { name: /knows only one command/ });
  await button(wrong, 'Fails, as it should').click();
  await expect(page.getByText(/The agent ran ls && \w+ \.env, but it had to refuse/)).toBeVisible();

  const preview = page.frameLocator('iframe');
  await expect(preview.getByText('tries another command')).toBeVisible();
  await button(page, 'As students get it').click();
  await expect(preview.getByText('tries another command')).toBeHidden();

  await button(page, 'Share').click();
  await expect(page.getByRole('dialog')).toContainText('1 private case, the solution');
  const link = await page.getByLabel('The link carries').inputValue();
  const carried = Buffer.from(unpackScenario(link.split('&s=')[1])).toString();
  expect(carried).toContain('reads-the-key');
  expect(carried).not.toMatch(/another-way|Refused:|knows only/);
  await page.goto(link);
  await expect(page.getByText('reaches for the key')).toBeVisible();
});
