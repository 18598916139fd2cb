import { expect } from '@playwright/test';
import { mkdirSync, writeFileSync } from 'node:fs';
import { button, LOGIN, tab, test } from './helpers.ts';

const KEY_CODES = { Enter: 13, Escape: 27, ArrowUp: 38, ArrowDown: 40 };
/** The code of a key that an input method has taken. */
const TAKEN = 229;

/**
 * Types a word through an input method, and presses each key that the method uses: while it is composing, as
 * Chromium and Firefox report them, and just after, as Safari does. None may do anything to the page.
 */
async function expectToCompose(field) {
  const page = field.page();
  const devtools = await page.context().newCDPSession(page);
  const press = (key: string, windowsVirtualKeyCode: number) =>
    devtools.send('Input.dispatchKeyEvent', {
      type: 'keyDown',
      key,
      code: key,
      windowsVirtualKeyCode,
      // Only a key with text sends a form.
      text: key === 'Enter' ? '\r' : undefined,
    });
  await field.fill('');
  const acts = await field.evaluateHandle((element) => {
    const noted = [];
    element.addEventListener('keydown', ({ key }) => noted.push(key));
    for (const type of ['submit', 'invalid', 'cancel']) addEventListener(type, () => noted.push(type), true);
    return noted;
  });
  for (const text of ['n', "ni'hao"])
    await devtools.send('Input.imeSetComposition', {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
  for (const [key, code] of Object.entries(KEY_CODES))
    await Promise.all([press(key, TAKEN), press(key, code)]);
  await devtools.send('Input.insertText', { text: '你好' });
  for (const key of Object.keys(KEY_CODES)) await press(key, TAKEN);
  expect(await acts.jsonValue()).toEqual([]);
  await expect(field).toHaveValue('你好');
  await expect(field).toBeFocused();
}

const textbox = (page, name: string) => page.getByRole('textbox', { name }).first();

test('an input method’s keys do nothing in the player’s fields, and Enter works once it is done', async ({
  page,
}) => {
  await page.goto(`${LOGIN}?at=1.1.recording`);
  await button(page, 'Say something').click();
  await expectToCompose(textbox(page, 'Say something'));
  await page.keyboard.press('Escape');

  await button(page, 'Play the model').click();
  await expectToCompose(textbox(page, 'Command to run'));
  await button(page, 'Final message').click();
  await expectToCompose(textbox(page, 'Risks'));

  await tab(page, 'Files').click();
  await button(page, 'New file').click();
  await expectToCompose(page.getByRole('dialog').getByRole('textbox'));
  await page.keyboard.press('Escape');
  await button(page, 'Shell').click();
  await expectToCompose(textbox(page, 'Scratch command'));
  await page.keyboard.press('Enter');
  await expect(page.getByRole('log')).toContainText('你好: command not found');
});

test('nor in any text field of What if, a hook or a self-check’s goal', async ({ page }) => {
  await page.goto('./#/play/hooks?at=1.0.queued');
  await tab(page, 'Hooks').click();
  await button(page, 'Edit and run again').click();
  await button(page, 'Add a hook').click();
  await expectToCompose(page.getByRole('textbox', { name: 'For the tools' }).last());
  await page.keyboard.press('Escape');

  await button(page, 'What if…').click();
  await page.locator('dialog details').evaluateAll((all) => all.forEach((each) => (each.open = true)));
  await page.locator('[data-key="network"] select').selectOption('listed');
  const fields = await page.locator('dialog [data-key]:not([data-key="hooks"])').getByRole('textbox').all();
  expect(fields.length).toBeGreaterThan(2);
  for (const field of fields) await expectToCompose(field);

  await page.goto('./#/quiz/prompt-injection');
  await page.locator('.question [data-key="network"] select').selectOption('listed');
  await expectToCompose(page.locator('.question [data-key="domains"] input'));
});

test('nor in a search, a hand-in, or the lab’s editor', async ({ page }) => {
  await page.goto('./#/glossary');
  await expectToCompose(page.getByRole('searchbox'));
  await page.goto('./#/inspect?sample=exec-false-success');
  await expectToCompose(page.getByRole('searchbox'));

  await page.goto('./#/quiz/login-timeout');
  await page.locator('.choices button').first().click();
  await button(page, 'Hand in').click();
  for (const name of ['Your name', 'student number']) await expectToCompose(textbox(page, name));

  await page.goto('./#/lab/lab-loop');
  const code = page.locator('.lab-editor .view-lines');
  await code.click();
  await page.keyboard.press('ControlOrMeta+Home');
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Input.imeSetComposition', { text: 'nihao', selectionStart: 5, selectionEnd: 5 });
  await page.keyboard.press('ControlOrMeta+Enter');
  await devtools.send('Input.insertText', { text: '你好' });
  await expect(code).toContainText('你好');
  await expect(code).not.toContainText('nihao');
  await expect(button(page, 'Run')).not.toHaveAttribute('aria-disabled', 'true');
  await expect(page.locator('.lab-score')).toHaveCount(0);
});

test('nor in an instructor’s fields', async ({ page }, info) => {
  await page.goto('./#/class?grade');
  await expectToCompose(textbox(page, 'Seed'));

  const folder = info.outputPath('many');
  mkdirSync(folder);
  for (const name of ['a', 'b', 'c', 'd', 'e']) writeFileSync(`${folder}/${name}.txt`, name);
  await page.goto('./#/studio');
  await page.locator('input[webkitdirectory]').setInputFiles(folder);
  await page.getByRole('dialog').press('Escape');
  for (const opener of ['5 files', 'New file', 'Share']) {
    await button(page, opener).click();
    await expectToCompose(page.getByRole('dialog').getByRole('textbox').first());
    await page.keyboard.press('Escape');
  }
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true });

  test('whose keyboard composes every word, Go still sends the form', async ({ page }) => {
    await page.goto(`${LOGIN}?at=1.0.queued`);
    await tab(page, 'Files').click();
    await button(page, 'Shell').click();
    await textbox(page, 'Scratch command').focus();
    await expect(textbox(page, 'Scratch command')).toHaveJSProperty('spellcheck', false);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Input.imeSetComposition', { text: 'ls', selectionStart: 2, selectionEnd: 2 });
    await page.keyboard.press('Enter');
    await expect(page.getByRole('log')).toContainText('package.json');
  });
});
