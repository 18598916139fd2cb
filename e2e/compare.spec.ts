import { expect } from '@playwright/test';
import { violationsOn } from './axe.ts';
import { button, currentRow, explanation, prefer, test } from './helpers.ts';

const COMPARE = './#/compare/login-timeout';
const MAP = './#/map/login-timeout';

const outcome = (page, side: string) => page.locator(`.outcome[data-side="${side}"]`);
const path = (page, side: string) => page.locator(`.lockstep-path[data-side="${side}"]`);
const picker = (page, name: string) => page.getByRole('combobox', { name, exact: true });
const link = (page, name: string) => page.getByRole('link', { name, exact: true });

/** One edit, which needs an approval that the scenario gives. */
const TINY = `
version: 1
id: tiny
task: Make it <b>good</b>.
settings: { approval: untrusted }
user: { approvals: [allow] }
done: { checks: [grep -q good a] }
files: { a: bad }
model:
  - shell: echo good > a
  - final: It is <b>good</b> now.
`;

test('Compare opens on a completed run against a failed one, and a link restores the cursor', async ({
  page,
  browser,
}) => {
  await page.goto('./#/compare/login-timeout');
  await expect(outcome(page, 'a')).toContainText('Completed: verified');
  await expect(outcome(page, 'b')).toContainText('Failed: false completion');
  await expect(picker(page, 'Run A')).toHaveValue('variant=gate-catches-it');
  await expect(page.locator('.parting')).toContainText('Gate: On in A, Off in B');
  await expect(page.getByRole('region', { name: 'The two final workspaces' })).toContainText(
    'seconds * 1000',
  );
  await button(page, 'Steps 1 to 3 are the same in both runs').click();
  await expect(page.locator('.fold')).toContainText('grep -rn TIMEOUT src');

  await button(page, 'Next').click();
  await expect(path(page, 'a')).toContainText('Refused the report');
  await expect(path(page, 'b')).toContainText('Waits here');
  await page.keyboard.press('Shift+ArrowRight');
  await expect(page).toHaveURL(/at=a-1.6.executing.tool_finished$/);

  const fresh = await browser.newPage();
  await fresh.goto(page.url());
  await expect(path(fresh, 'a')).toContainText('Ran sed');
  await path(fresh, 'a').getByRole('link', { name: 'Open in the player' }).click();
  await expect(currentRow(fresh)).toContainText('Ran sed');
  await fresh.close();
});

test('a kept branch can be picked, and a run is no different from itself', async ({ page }) => {
  const branches = [{ scenario: 'login-timeout', run: 'set=1.toolCalls-4' }];
  await page.addInitScript(
    (json) => localStorage.setItem('turnlab.branches', json),
    JSON.stringify({ branches }),
  );
  await page.goto(`${COMPARE}?a=&b=`);
  await expect(page.getByText('Both sides are the same run')).toBeVisible();
  await picker(page, 'Run B').selectOption({ label: 'Tool calls: 4' });
  await expect(outcome(page, 'b')).toContainText('Failed: out of budget');
  await expect(page.locator('.parting')).toContainText('12 in A, 4 in B');
});

test('a link that cannot be followed says why', async ({ page }) => {
  for (const [address, problem] of [
    [`${COMPARE}?a=set%3D1.toolCalls-many`, 'This link is damaged'],
    [`${COMPARE}?a=&b=variant%3Dgone`, 'There is no such run'],
    [`${COMPARE}?a=&b=&at=b-1.40.sampling`, 'This link’s place is gone'],
    [`${MAP}?rows=colour`, 'This link is damaged'],
  ]) {
    await page.goto(address);
    await expect(page.getByRole('alert')).toContainText(problem);
    await expect(link(page, 'Open the scenario’s start')).toBeVisible();
  }
});

test('without variants the map still finds other endings, and a cell opens its run', async ({
  page,
  serve,
}) => {
  await page.goto(`${await serve(TINY)}#/compare/tiny`);
  await expect(page.getByRole('heading')).toHaveText('There is only one run so far');

  await page.route('**/MapScreen-*.js', (route) => route.abort());
  await link(page, 'Map of endings').click();
  await expect(page.getByRole('alert')).toContainText('could not be downloaded');
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await picker(page, 'Columns').selectOption({ label: 'Approval policy' });
  await expect(page).toHaveURL(/rows=toolCalls&columns=approval$/);
  await expect(page.getByRole('rowheader')).toHaveText(['0', '1', '50']);
  await expect(page.getByRole('status')).toHaveText('All 9 runs are done');
  await expect(page.getByRole('cell').first()).toHaveText('Failed out of budget');

  // Its approval is answered by the link, or the player would pause short of the ending.
  await page.getByRole('cell').nth(3).getByRole('link').click();
  await expect(explanation(page)).toContainText('Completed: verified');

  // The map of a run that the learner has played starts from that run, moves and all.
  await page.locator('.run-picker').click();
  await link(page, 'Map of endings').click();
  await expect(page.locator('.map-cell[data-written]')).toContainText('your run');
  await expect(page.getByRole('cell').first()).toContainText('1 move left out');
});

for (const [language, theme, width] of [
  ['en', 'light', 320],
  ['zh', 'dark', 1280],
] as const) {
  test(`both screens fit, and axe finds nothing (${language}, ${theme}, ${width} px)`, async ({ page }) => {
    await page.setViewportSize({ width, height: 720 });
    await prefer(page, { language, theme });
    for (const [address, ready] of [
      [COMPARE, '.lockstep .node'],
      [`${MAP}?rows=gate`, '.map-cell'],
    ]) {
      await page.goto(address);
      await expect(page.locator(`.sheet ${ready}`).first()).toBeVisible();
      await expect(page.locator('.map-cell.pending')).toHaveCount(0);
      expect(await violationsOn(page)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  });
}
