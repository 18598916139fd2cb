import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { currentRow, explanation, LOGIN, playThrough, prefer, test } from './helpers.ts';

const overflow = (page) =>
  page.evaluate(() => {
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
    return { x: scrollWidth - clientWidth, y: scrollHeight - clientHeight };
  });

for (const language of ['en', 'zh']) {
  test(`at 1280×720 everything shares one screen (${language})`, async ({ page }) => {
    await page.setViewportSize({ width: 1280, height: 720 });
    await prefer(page, { language, detail: 'full' });
    await page.goto(`${LOGIN}?at=1.4.recording`);
    await expect(currentRow(page)).toBeInViewport();
    for (const part of ['.diagram', '.explanation', '.meters', '.tabs', '.controls']) {
      await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
    }
    expect(await overflow(page)).toEqual({ x: 0, y: 0 });
  });

  test(`a 320 px phone never scrolls sideways, and keeps the controls (${language})`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await prefer(page, { language, detail: 'full' });
    await page.goto('./');
    await expect(page.locator('.scenario-cards > li').first()).toBeVisible();
    expect((await overflow(page)).x).toBe(0);

    await page.goto(`${LOGIN}?variant=gate-catches-it&at=1.4.recording`);
    await expect(page.locator('.diagram[data-narrow] .node')).toHaveCount(16);
    await expect(page.locator('.stepping')).toBeInViewport({ ratio: 0.99 });
    for (const tab of await page.getByRole('tab').all()) {
      await tab.click();
      expect((await overflow(page)).x).toBe(0);
    }
  });
}

test('on a phone an approval comes into sight, and answering it keeps the focus', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 640 });
  await page.goto('./#/play/interview-export?at=1.0.queued');
  await expect(currentRow(page)).toBeVisible();
  await page.keyboard.press('End');
  const answer = page.locator('.approval .primary');
  await expect(answer).toBeInViewport({ ratio: 0.99 });
  await answer.click();
  await expect(explanation(page)).toBeFocused();
});

for (const [language, theme] of [
  ['en', 'light'],
  ['zh', 'dark'],
]) {
  test(`axe finds nothing (${language}, ${theme})`, async ({ page }) => {
    const findings = async () => {
      // Monaco's own markup and colours are not ours to mend.
      const { violations } = await new AxeBuilder({ page }).exclude('.editor').analyze();
      return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target.join(' ')}`));
    };
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await prefer(page, { language, theme, detail: 'full' });
    await page.goto('./');
    await expect(page.locator('.scenario-cards > li').first()).toBeVisible();
    expect(await findings()).toEqual([]);

    await page.goto(`${LOGIN}?variant=no-gate`);
    await expect(page.locator('.node')).toHaveCount(16);
    expect(await findings()).toEqual([]);
    await playThrough(page);
    for (const tab of await page.getByRole('tab').all()) {
      await tab.click();
      expect(await findings()).toEqual([]);
    }
  });
}
