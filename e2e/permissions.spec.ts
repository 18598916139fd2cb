import { expect } from '@playwright/test';
import { button, currentRow, explanation, LOGIN, playThrough, tab, test } from './helpers.ts';

const ASKING = `
version: 1
id: asking
task: Save a note outside the workspace.
settings:
  rules: |
    prefix_rule(pattern=["git", "push"], decision="forbidden", justification="Only CI pushes.")
    prefix_rule(pattern=["ls"])
files: { /srv/notes/old.txt: old }
done: { checks: [test -f /srv/notes/new.txt] }
user: { approvals: [allow] }
model:
  - shell: touch /srv/notes/new.txt
    escalate: The notes live outside.
  - final: Saved.
`;

test('an approval pauses the turn until the learner answers, and the answer decides', async ({
  page,
  serve,
}) => {
  await page.goto(`${await serve(ASKING)}#/play/asking`);
  await button(page, 'Skip to the end').click();
  await expect(explanation(page)).toContainText('The notes live outside.');
  await expect(page.locator('.approval .primary')).toHaveText(/Allow once.*suggested/);
  await expect(button(page, 'Next event')).toBeDisabled();

  await button(page, 'Deny').click();
  await expect(currentRow(page)).toContainText('Approval denied');
  await playThrough(page);
  await expect(explanation(page)).toContainText('handed to a person');
  await page.reload();
  await expect(explanation(page)).toContainText('handed to a person');

  await page.goBack();
  await expect(page.locator('.approval')).toBeVisible();
  await playThrough(page);
  await expect(explanation(page)).toContainText('Completed: verified');
});

test('the Rules tab decides any command that is typed', async ({ page, serve }) => {
  await page.goto(`${await serve(ASKING)}#/play/asking`);
  await tab(page, 'Rules').click();
  for (const [command, verdict] of [
    ['ls && git push origin', 'Refused. A rule forbids git push'],
    ['git push > log', 'it is not split'],
    ['ls', 'Allowed, outside the sandbox'],
    ['rm -rf build', 'Needs approval. A forced rm'],
  ]) {
    await page.getByRole('textbox', { name: 'Try a command' }).fill(command);
    await expect(page.locator('.trial')).toContainText(verdict);
  }

  await page.getByRole('textbox', { name: 'Rules of your own' }).fill('rm -rf');
  await expect(page.getByRole('alert')).toContainText('rm -rf is not a rule yet');
  await expect(page.locator('.trial')).toHaveText('Correct the rules below to see what would be decided.');
  await button(page, 'Forbid it').click();
  await expect(page.locator('.trial')).toContainText('Refused. A rule forbids rm -rf');
});

test('a message during a call joins the next request, and an interrupt closes the call', async ({ page }) => {
  await page.goto(`${LOGIN}?at=1.4.executing`);
  await button(page, 'Say something').click();
  await page.getByRole('textbox').fill('Keep the API - please & thanks');
  await page.keyboard.press('Enter');
  await expect(explanation(page)).toContainText('Your message waits for the next request');
  await expect(explanation(page)).toContainText('this one is a script and cannot');
  // Stepping may rest on the way, but it must not pass over the reply.
  for (let press = 0; press < 5 && !(await page.locator('.conversation').isVisible()); press++) {
    const before = await page.getByRole('status').textContent();
    await button(page, 'Next step').click();
    await expect(page.getByRole('status')).not.toHaveText(before ?? '');
    await expect(page.getByRole('status')).toHaveAttribute('aria-busy', 'false');
  }
  await expect(page.locator('.conversation')).toHaveText(/Keep the API - please & thanks$/);
  await expect(page).toHaveURL(/at=1.5.sampling$/);
  await page.reload();
  await tab(page, 'What the model sees').click();
  await expect(page.locator('.items [data-new]').last()).toContainText('Keep the API - please & thanks');

  await page.goto(`${LOGIN}?at=1.3.executing`);
  await expect(page.getByRole('status')).toContainText('Started patching');
  await button(page, 'Interrupt').click();
  await button(page, 'Next step').click();
  await expect(explanation(page)).toContainText('Cancelled');
  await expect(page.locator('.log')).toContainText('no file changed');
});
