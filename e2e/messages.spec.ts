import { expect } from '@playwright/test';
import { button, explanation, test } from './helpers.ts';

test('a known message leads to its answer, and other words to the messages that are known', async ({
  page,
}) => {
  await page.goto('./#/play/fix-failing-tests?variant=no-message&at=1.4.executing');
  await button(page, 'Say something').click();
  await expect(page.getByRole('textbox')).toBeFocused();
  await page.getByRole('textbox').fill('Change the public API as much as you like');
  await page.keyboard.press('Enter');
  await expect(explanation(page)).toContainText('this one is a script and cannot');

  await button(page, 'What have you done so far?').click();
  await expect(explanation(page)).toContainText('I have changed src/paginate.ts');
  await expect(explanation(page)).not.toContainText('the default has to stay');
  await page.reload();
  await expect(explanation(page)).toContainText('I have changed src/paginate.ts');

  await button(page, 'Say something').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Keep the public API' }).click();
  await expect(explanation(page)).toContainText('the default has to stay');

  await button(page, 'Say something').click();
  await expect(page.getByRole('dialog').getByRole('button', { name: 'Keep the public API' })).toHaveCount(0);
  await button(page, 'Stop. Do not edit anything.').click();
  await expect(explanation(page)).toContainText('I have stopped, as you asked');
});
