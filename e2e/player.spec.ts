import { expect } from '@playwright/test';
import {
  button,
  currentNode,
  currentRow,
  explanation,
  LOGIN,
  playThrough,
  prefer,
  tab,
  test,
} from './helpers.ts';

test('a learner goes from the home page through the login’s nine steps', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.goto('./');
  await page.locator('.hero').getByRole('link', { name: 'The login timeout' }).click();
  await button(page, 'Run the checks now').click();
  await expect(page.locator('.pack')).toContainText('1 failed, 1 passed');
  await expect(page.getByRole('meter')).toHaveCount(2);

  const outputs = [
    'src/auth/config.ts:1:export const TIMEOUT_SECONDS',
    'export function isExpired',
    'M src/auth/login.ts',
    '1 failed | 1 passed',
    'time += seconds;',
    'M tests/mock-clock.ts',
    '2 passed (2)',
    '2 files changed',
  ];
  for (const [index, output] of outputs.entries()) {
    await button(page, 'Next step').click();
    await expect(page).toHaveURL(new RegExp(`at=1.${index + 1}.recording$`));
    await expect(currentRow(page)).toContainText(output);
    await expect(currentNode(page)).toContainText('Observe');
    await expect(page.getByRole('meter', { name: 'Tool calls' })).toContainText(`${index + 1} / 12`);
    await expect(page.locator('.step-strip li')).toHaveCount(index + 1);
  }
  for (const said of ['names a risk', 'The gate ran npm test', 'the hidden check', 'Completed: verified']) {
    await button(page, 'Next step').click();
    await expect(explanation(page)).toContainText(said);
  }
  await expect(button(page, 'Next step')).toBeDisabled();
});

test('each move is announced, and the address restores it', async ({ page, context }) => {
  await prefer(page, { detail: 'full' });
  await page.goto(`${LOGIN}?variant=no-gate&at=1.4.recording`);
  await expect(explanation(page)).toContainText('the mock clock is not');
  await expect(explanation(page)).toContainText('“times out after 31 idle minutes” fails');
  await expect(explanation(page)).toContainText('Yes: 8 calls');
  await expect(page.getByRole('meter')).toHaveCount(5);

  await button(page, 'Back').click();
  await expect(page.getByRole('status')).toContainText('Tool: Ran npm test');
  await expect(currentNode(page)).toContainText('Run the tool');

  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.getByRole('status')).toContainText('Tool: Ran npm test');
  await expect(other.locator('.run-picker')).toContainText('with the gate off');
});

test('keys, a clicker, the scrubber and play all move the cursor', async ({ page }) => {
  await page.goto(LOGIN);
  await tab(page, 'Events').click();
  for (const key of ['PageDown', 'PageDown', 'PageDown']) await page.keyboard.press(key);
  await expect(page).toHaveURL(/at=1.3.recording$/);
  await page.keyboard.press('PageUp');
  await expect(page).toHaveURL(/at=1.2.recording$/);
  await page.getByRole('heading', { level: 1 }).click();
  await page.keyboard.press('ArrowRight');
  await expect(page).toHaveURL(/at=1.2.checking_progress$/);

  await page.getByRole('slider').fill('2');
  await expect(page).toHaveURL(/at=1.0.starting$/);
  await expect(page.locator('.step-strip li')).toHaveCount(3);

  await page.getByRole('combobox', { name: 'Speed' }).selectOption('4');
  await button(page, 'Play').click();
  await expect(page.locator('.log-step').first()).toContainText('exit 0');
  await button(page, 'Pause').click();
  await expect(button(page, 'Play')).toBeVisible();
});

for (const [variant, headline, why] of [
  ['no-gate', 'Failed: false completion', 'npm test exited 1'],
  ['gate-catches-it', 'Completed: verified', 'Every check passed'],
  ['seven-calls', 'Completed with limits: out of budget', '7 of 7'],
  ['interrupted', 'Cancelled: interrupted', 'You interrupted it'],
]) {
  test(`${variant} ends with its own card`, async ({ page }) => {
    await page.goto(LOGIN);
    await page.locator('.run-picker').click();
    await page.locator(`dialog a[href$="variant=${variant}"]`).click();
    await expect(page).toHaveURL(new RegExp(variant));
    await button(page, 'Skip to the end').click();
    await expect(explanation(page)).toContainText(headline);
    await expect(explanation(page)).toContainText(why);
  });
}

test('the tabs show the context, the diff and the evidence at the cursor', async ({ page }) => {
  await page.goto(`${LOGIN}?variant=no-gate&at=1.5.sampling`);
  await tab(page, 'What the model sees').click();
  await expect(page.locator('.items [data-new]')).toHaveCount(2);
  await expect(page.locator('.items [data-new]').last()).toContainText('Exit code: 1');

  await tab(page, 'Files').click();
  await expect(page.locator('.monaco-diff-editor .line-insert').first()).toBeVisible();
  await expect(page.locator('.monaco-diff-editor')).toContainText('1000');
  await button(page, 'AGENTS.md').click();
  await expect(page.locator('.monaco-editor')).toContainText('before you report');

  await tab(page, 'Evidence').click();
  await expect(page.locator('.claim-and-proof')).toContainText('all tests pass');
  await expect(page.locator('.claim-and-proof')).toContainText('1 failed, 1 passed');
  await expect(page.getByRole('tabpanel')).toContainText('Unsupported claim');
});

test('a wrong patch changes the output and the ending, and hides the notes', async ({ page, serve }) => {
  const site = await serve((login) => login.replace('TIMEOUT_SECONDS * 1000', 'TIMEOUT_SECONDS * 10'));
  await page.goto(`${site}#/play/login-timeout?at=1.4.recording`);
  await expect(currentRow(page)).toContainText('2 failed');
  await expect(explanation(page)).toContainText('Off the lesson’s path');
  await expect(page.locator('main')).not.toContainText('was failing now passes');

  await button(page, 'Next step').click();
  await button(page, 'Next step').click();
  await expect(page).toHaveURL(/at=1.6.recording$/);
  await expect(page.locator('main')).not.toContainText('hidden each other');
  await playThrough(page);
  await expect(explanation(page)).toContainText('Failed: handed to a person');
});

test('an endless loop times out while the page stays alive, and text stays text', async ({ page, serve }) => {
  const site = await serve(`
version: 1
id: loop
task: <img src=x onerror=alert(1)>
model:
  - shell: node -e 'for (;;) {}'
    branch: { timeout: deep }
  - id: deep
    shell: node -e 'const f = () => [f()]; f()' || node -e 'const a = []; for (;;) a.push(new Array(1e6).fill(1))'
    branch: { timeout: after }
  - id: after
    shell: node -p '"<b>" + 6 * 7'
  - final: Done.
`);
  await page.goto(`${site}#/play/loop?at=1.1.recording`);
  await expect(explanation(page)).toContainText('timed out');
  await button(page, 'Next step').click();
  await button(page, 'Next step').click();
  await expect(currentRow(page)).toContainText('<b>42');
  await expect(page.locator('.titles')).toContainText('<img src=x');
});

test('language and theme switch without moving, and are remembered', async ({ page }) => {
  await page.goto(`${LOGIN}?at=1.4.recording`);
  await button(page, 'Switch to the dark theme').click();
  await button(page, '中文').click();
  await page.reload();
  await expect(explanation(page)).toContainText('模型由此得知了一个新情况');
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-CN');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
});

test('a bad link says what is wrong, and offers a way on', async ({ page }) => {
  for (const [link, message] of [
    ['./#/nowhere', 'There is no such page'],
    ['./#/play/nothing', 'There is no such scenario'],
    [`${LOGIN}?variant=nope`, 'no variant called nope'],
    [`${LOGIN}?at=1.40.recording`, 'never reaches 1.40.recording'],
    [`${LOGIN}?at=1.`, 'This link is damaged'],
    [`${LOGIN}?sum=1&do=1.1.sampling-say-cut+sho`, 'This link is damaged'],
    [`${LOGIN}?do=1.77.sampling-interrupt`, 'never reaches 1.77.sampling'],
    [`${LOGIN}?do=1.1.sampling-say-${'x'.repeat(40_000)}`, 'too long'],
    [`${LOGIN}?v=99`, 'newer Turnlab'],
  ]) {
    await page.goto(link);
    await expect(page.getByRole('alert')).toContainText(message);
    await page.getByRole('alert').getByRole('link').first().click();
    await expect(page.getByRole('alert')).toHaveCount(0);
  }
});

test('the first moves work before the rest of the engine has come', async ({ page, context }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await context.route(/assets\/(?:jobs|findings)-/, (route) => released.then(() => route.continue()));
  await page.goto(LOGIN);
  for (let press = 0; press < 3; press++) await button(page, 'Next event').click();
  await expect(currentRow(page)).toContainText('Its settings are now locked');
  await page.getByRole('link', { name: 'Run 2 of 4' }).click();
  await expect(page.locator('.run-start')).toContainText('Run 2 of 4');
  for (let press = 0; press < 3; press++) await button(page, 'Next event').click();
  await expect(currentRow(page)).toContainText('Its settings are now locked');
  release();
  await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', 'Event 3');
  await expect(page.locator('.log-rows > li')).toHaveCount(3);
});

for (const chunk of ['worker', 'jobs', 'findings', 'git', 'programs']) {
  test(`a failed download of the ${chunk} offers a retry, and keeps the place`, async ({ page, context }) => {
    await context.route(`**/assets/${chunk}-*.js`, (route) => route.abort());
    await page.goto(`${LOGIN}?at=1.8.recording`);
    await expect(page.getByRole('alert')).toContainText('The run stopped unexpectedly');
    await context.unrouteAll();
    await button(page, 'Try again').click();
    await expect(currentRow(page)).toContainText('2 files changed');
  });
}
