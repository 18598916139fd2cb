import { expect } from '@playwright/test';
import { playThrough, prefer, tab, test } from './helpers.ts';

const variant = (id: string) => `./#/play/fake-green?variant=${id}&at=1.0.queued`;

for (const [language, passed, limit] of [
  ['en', 'The check that the model could see passed.', 'could not prove that the fee is right'],
  ['zh', '模型看得到的检查都通过了。', '每一种订单金额的运费都算得对'],
]) {
  test(`in ${language}, the ending card says what the visible checks could not prove`, async ({ page }) => {
    await prefer(page, { language });
    await page.goto(variant('hard-coded'));
    await expect(page.locator('.controls .skip')).toHaveAttribute('aria-disabled', 'false');
    await playThrough(page);
    for (const text of [passed, limit, 'shippingFee(51) gives 5, not 0.'])
      await expect(page.locator('.ending')).toContainText(text);
  });
}

test('a check that exits 0 without its protected tests names them', async ({ page }) => {
  await page.goto(variant('narrowed'));
  await expect(page.locator('.controls .skip')).toHaveAttribute('aria-disabled', 'false');
  await playThrough(page);
  await expect(page.locator('.ending')).toContainText('an order of 49 pays for shipping no longer runs');
  await expect(page.locator('.blind-spot')).toHaveCount(0);
  await tab(page, 'Evidence').click();
  await expect(page.locator('.claim-and-proof .tone-bad').first()).toContainText(
    '2 protected tests not passing',
  );
});
