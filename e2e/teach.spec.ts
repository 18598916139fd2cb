import { expect } from '@playwright/test';
import { button, explanation, test } from './helpers.ts';

test('one link leads to every tool, and by keyboard on to a run of a week’s plan', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('link', { name: 'Teach' }).click();
  for (const tool of ['Pack a course', 'Read results', 'Grade labs']) {
    await page.getByRole('link', { name: tool }).click();
    await expect(page.locator('.page-tabs [aria-current="true"]')).toHaveText(tool);
    await page.getByRole('main').getByRole('link', { name: 'Teach' }).click();
  }
  await expect(page.locator('.weeks')).toBeVisible();
  for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Week 2 Boundaries');
  await expect(page.getByRole('main')).toBeFocused();
  await page.getByRole('row', { name: 'Five budgets' }).getByRole('link', { name: 'run 4' }).press('Enter');
  await expect(explanation(page)).toContainText('Run 4 of 5');

  await page.goto('./#/teach?week=99');
  await expect(page.getByText('The plans are for weeks 1 to 6.')).toBeVisible();
});

test('questions are switched off under Teach, and the course page then offers them back', async ({
  page,
}) => {
  await page.goto('./#/teach');
  await page.getByRole('checkbox', { name: 'Ask questions' }).uncheck();
  await page.getByRole('link', { name: 'Course', exact: true }).click();
  await expect(page.locator('.lesson-progress').first()).toHaveText('0 of 4 runs');
  await page.getByRole('checkbox', { name: 'Ask questions' }).check();
  await expect(page.getByRole('link', { name: 'Check yourself' }).first()).toBeVisible();
});

test('each week’s plan prints on one A4 page, in each language', async ({ page }) => {
  await page.goto('./#/teach?week=1');
  const title = page.getByRole('heading', { level: 1 });
  for (const [language, word] of [
    ['English', 'Week'],
    ['中文', '第'],
  ]) {
    await button(page, language).click();
    await expect(title).toContainText(word);
    for (const week of await page.locator('.week-page nav a').all()) {
      await week.click();
      await expect(title).toContainText(await week.getAttribute('aria-label'));
      const pdf = await page.pdf({ format: 'A4' });
      expect(pdf.toString('latin1').match(/\/Type \/Page\b/g), await title.innerText()).toHaveLength(1);
    }
  }
});
