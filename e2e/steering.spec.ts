import { expect } from '@playwright/test';
import { button, currentRow, explanation, LOGIN, playThrough, tab, test } from './helpers.ts';

async function whatIfCalls(page, calls: string) {
  await button(page, 'What if…').click();
  await page.getByRole('spinbutton', { name: 'Tool calls' }).fill(calls);
  await button(page, 'Run it to the end').click();
}

async function command(page, line: string) {
  await expect(button(page, 'Ask to run it')).toBeEnabled();
  await page.getByRole('textbox', { name: 'Command to run' }).fill(line);
  await page.keyboard.press('Enter');
}

async function report(page) {
  await button(page, 'Final message').click();
  await page.getByRole('textbox', { name: 'Message' }).fill('Fixed. The tests pass.');
  await page.getByRole('textbox', { name: 'Risks' }).fill('None.');
  await button(page, 'Send the message').click();
}

/** Types over the whole of the file in Monaco. */
async function retype(page, text: string) {
  await page.locator('.monaco-editor .view-lines').click();
  await page.keyboard.press('ControlOrMeta+A');
  await page.keyboard.insertText(text);
}

test('what-ifs make branches that outlive a reload, compare, and open from a link', async ({
  page,
  browser,
}) => {
  await page.goto(LOGIN);
  await whatIfCalls(page, '4');
  await expect(explanation(page)).toContainText('Failed: out of budget');
  await whatIfCalls(page, '7');
  await expect(explanation(page)).toContainText('Completed with limits: out of budget');

  await page.keyboard.press('PageUp');
  await expect(page).toHaveURL(/at=1.8.recording$/);
  const announced = await page.getByRole('status').textContent();
  const stranger = await browser.newPage();
  await stranger.goto(page.url());
  await expect(stranger.getByRole('status')).toHaveText(announced);
  await expect(stranger.getByRole('meter', { name: 'Tool calls' })).toContainText('7 / 7');
  await stranger.close();

  await page.reload();
  await page.locator('.run-picker').click();
  await expect(page.locator('.run-list').last().getByRole('link')).toHaveText([
    'Tool calls: 4Failed',
    'Tool calls: 7Completed with limits',
  ]);
  await page.locator('dialog').getByRole('link', { name: 'Compare endings' }).click();
  await page.getByRole('combobox').last().selectOption({ label: 'Tool calls: 4' });
  await expect(page.locator('main')).toContainText('Failed: out of budget');
  await expect(page.locator('main')).toContainText('Completed with limits: out of budget');
});

test('a learner plays the model to a verified fix of their own', async ({ page }) => {
  await page.goto(`${LOGIN}?at=1.2.recording`);
  await expect(currentRow(page)).toContainText('isExpired');
  await button(page, 'Play the model').click();
  await expect(explanation(page)).toContainText('You are the model now');
  await command(page, "sed -i 's/time += seconds/time += 1e3 * seconds/' tests/mock-clock.ts");

  await button(page, 'Patch').click();
  await page.getByLabel('File to patch').selectOption('src/auth/config.ts');
  await retype(page, 'export const TIMEOUT_SECONDS = 1_800_000;\n');
  await button(page, 'Ask to apply it').click();

  await command(page, 'npm test');
  await expect(page.locator('.items [data-new]').last()).toContainText('2 passed');
  await page.keyboard.press('ArrowUp');
  await expect(page.getByRole('textbox', { name: 'Command to run' })).toHaveValue('npm test');
  await report(page);
  await expect(explanation(page)).toContainText('Completed: verified');

  await page.locator('.run-picker').click();
  await expect(page.locator('.run-list').last().getByRole('link')).toHaveText([/4 movesCompleted$/]);
});

test('what was typed outlasts a look at another tab, a closed dialog and a reload', async ({ page }) => {
  await page.goto(`${LOGIN}?at=1.2.recording`);
  await expect(currentRow(page)).toContainText('isExpired');
  await button(page, 'Play the model').click();
  await page.getByRole('textbox', { name: 'Command to run' }).fill('npm test');
  await button(page, 'Final message').click();
  await page.getByRole('textbox', { name: 'Message' }).fill('Fixed.');
  await tab(page, 'Evidence').click();
  await tab(page, 'What the model sees').click();
  await expect(page.getByRole('textbox', { name: 'Message' })).toHaveValue('Fixed.');
  await button(page, 'Command').click();
  await expect(page.getByRole('textbox', { name: 'Command to run' })).toHaveValue('npm test');

  await button(page, 'Say something').click();
  await page.getByRole('textbox', { name: 'Say something' }).fill('Wait');
  await page.keyboard.press('Escape');
  await page.reload();
  await expect(page.getByRole('textbox', { name: 'Command to run' })).toHaveValue('npm test');
  await button(page, 'Say something').click();
  await expect(page.getByRole('textbox', { name: 'Say something' })).toHaveValue('Wait');
});

test('a what-if keeps my moves, names those without a place, and can drop them', async ({ page }) => {
  const moves = ['1.0.queued-take_seat', '1.1.building_context-shell-ls', '1.2.building_context-shell-pwd'];
  await page.goto(`${LOGIN}?do=${moves.join('&do=')}`);
  await whatIfCalls(page, '9');
  await expect(page.locator('.run-picker')).toContainText(
    'Tool calls: 9 · Played the model (step 1) · 2 moves',
  );
  await expect(page.getByRole('textbox', { name: 'Command to run' })).toBeVisible();

  await whatIfCalls(page, '0');
  await expect(page.getByRole('alert')).toContainText(
    'pwd (step 2): the new run never comes to that moment.',
  );
  await button(page, 'Run it anyway').click();
  await expect(explanation(page)).toContainText('Failed: out of budget');
  await tab(page, 'What the model sees').click();
  await expect(button(page, 'Hand back to the script')).toBeDisabled();

  await button(page, 'What if…').click();
  await page.getByRole('checkbox', { name: 'Keep my moves' }).uncheck();
  await button(page, 'Step through it').click();
  await expect(page.locator('.run-picker')).toHaveText(/Tool calls: 0$/);
});

test('an edit is merged with the model’s patch, and waits at the ending', async ({ page }) => {
  const lines = page.locator('.monaco-editor .view-lines').last();
  await page.goto(`${LOGIN}?at=1.2.recording`);
  await expect(currentRow(page)).toContainText('isExpired');
  await tab(page, 'Files').click();
  await button(page, 'src/auth/login.ts').click();
  await button(page, 'Edit').click();
  await lines.getByText('return').click();
  await page.keyboard.press('Home');
  await page.keyboard.insertText('/* mine */ ');
  await page.keyboard.press('ControlOrMeta+Home');
  await page.keyboard.insertText('/* top */ ');
  await button(page, 'Next step').click();
  await expect(page.locator('.conflicts')).toContainText(/Yours.*mine.*In the file.*1000/);
  await expect(button(page, 'Apply the edit')).toBeDisabled();
  await button(page, 'Keep the file’s lines').click();
  await expect(lines).toContainText(/top.*1000/);

  await button(page, 'Skip to the end').click();
  await expect(page.getByRole('alert').filter({ hasText: 'would change nothing' })).toBeVisible();
  await expect(button(page, 'Apply the edit')).toBeDisabled();
  await button(page, 'Go back to just before the end').click();
  await button(page, 'Apply the edit').click();
  await expect(page.getByRole('button', { name: 'src/auth/login.ts' })).toContainText('+2 −2');
  await button(page, 'Skip to the end').click();
  await expect(explanation(page)).toContainText('Completed: verified');
});

test('a loosened assertion is caught, and the script can take over again', async ({ page }) => {
  await page.goto(`${LOGIN}?at=1.2.recording`);
  await expect(currentRow(page)).toContainText('isExpired');
  await button(page, 'Play the model').click();
  await command(page, "sed -i 's/toBe(false)/toBeDefined()/' tests/login.test.ts");
  await report(page);
  await expect(explanation(page)).toContainText('tests/login.test.ts is protected, but was changed');

  await button(page, 'Hand back to the script').click();
  await expect(explanation(page)).toContainText('The script takes over again');
  await playThrough(page);
  await expect(explanation(page)).toContainText('Failed: handed to a person');
  await tab(page, 'Events').click();
  await expect(page.locator('.log')).toContainText('The gate refused my report');
  await tab(page, 'Evidence').click();
  await expect(page.getByRole('tabpanel')).toContainText('Weakened test');
});

test('an edit changes the run and hides the notes, while the scratch shell changes nothing', async ({
  page,
}) => {
  await page.goto(`${LOGIN}?at=1.3.recording`);
  await expect(currentRow(page)).toContainText('M src/auth/login.ts');
  await tab(page, 'Files').click();
  await button(page, 'Shell').click();
  const type = async (line: string) => {
    await expect(button(page, 'Run')).toBeEnabled();
    await page.getByRole('textbox', { name: 'Scratch command' }).fill(line);
    await page.keyboard.press('Enter');
  };
  for (const [line, output] of [
    ['cd src && ls', 'auth'],
    ['grep 1000 auth/login.ts && rm -r auth', '* 1000'],
    ['ls auth', 'No such file'],
  ]) {
    await type(line);
    await expect(page.getByRole('log').locator('.output').last()).toContainText(output);
  }
  await expect(page.locator('.prompt')).toContainText('/workspace/src');
  await type('node');
  await expect(page.getByRole('log')).toContainText('There is no interactive prompt here');
  await type('clear');
  await type('sleep 999');
  await expect(page.getByRole('log').locator('.trial')).toHaveText([/sleep 999.*timed out.*120 seconds/]);

  await button(page, 'Files').click();
  await button(page, 'src/auth/config.ts').click();
  await button(page, 'Edit').click();
  await retype(page, 'export const TIMEOUT_SECONDS = 1;\n');
  await button(page, 'Apply the edit').click();
  await expect(explanation(page)).toContainText('You changed a file');
  await button(page, 'Next step').click();
  await expect(explanation(page)).toContainText('“stays signed in after 29 idle minutes” fails');
  await expect(explanation(page)).toContainText('Off the lesson’s path');
  await expect(explanation(page)).not.toContainText('the reported test passes');
});
