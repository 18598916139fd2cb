import { expect } from '@playwright/test';
import { button, explanation, prefer, tab, test } from './helpers.ts';

test('a student takes the shop in Python, plays the model, and fixes it their own way', async ({ page }) => {
  await prefer(page, { questions: false });
  await page.goto('./');
  await page.getByRole('heading', { name: 'Evidence', exact: true }).click();
  const card = page.locator('.lesson-rows > li', { hasText: 'The shop’s gate' });
  await card.getByRole('link', { name: 'Python', exact: true }).click();
  await button(page, 'Play the model').click();

  await button(page, 'Patch').click();
  await page.getByLabel('File to patch').selectOption('shop/services/cancel_order.py');
  // Python's keywords have a colour of their own.
  await expect(page.locator('.view-line span span', { hasText: /^raise$/ })).not.toHaveClass('mtk1');
  await button(page, 'Command').click();
  const fix = [
    'match await orders.get(order_id):',
    '    case Order(status="pending"): await orders.save(Order(order_id, Status.CANCELLED))',
    '    case _: raise NotCancellable',
    'await orders.audit("cancelled " + order_id)',
  ].join(String.raw`\n    `);
  const edit = `sed -i '1s/$/, Order/; s/raise NotImplementedError/${fix}/' shop/services/cancel_order.py`;
  await page
    .getByRole('textbox', { name: 'Command to run' })
    .fill(`${edit} && git switch -c mine && git commit -qam Mine && pytest`);
  await page.keyboard.press('Enter');
  await expect(page.locator('.items [data-new]').last()).toContainText('3 passed');
  await button(page, 'Final message').click();
  await page.getByRole('textbox', { name: 'Message' }).fill('Fixed. The tests pass.');
  await button(page, 'Send the message').click();
  await expect(explanation(page)).toContainText('Completed: verified');
  await tab(page, 'Evidence').click();
  await expect(page.getByRole('tabpanel')).toContainText('3 passed');

  await page.getByRole('link', { name: 'Course' }).first().click();
  await expect(card.getByRole('link').first()).toHaveText('11The shop’s gate, in Python');
});
