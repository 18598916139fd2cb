import { expect } from '@playwright/test';
import { violationsOn } from './axe.ts';
import { button, currentNode, currentRow, explanation, tab, test } from './helpers.ts';

test('a learner reads a hook’s answer, mends the hook and runs the turn again', async ({ page }) => {
  await page.goto('./#/play/hooks?at=1.2.checking_permission');
  await expect(currentRow(page)).toContainText('exited 1, which blocks nothing');
  await currentRow(page)
    .getByRole('button', { name: /Its input/ })
    .click();
  await expect(currentRow(page)).toContainText('"hook_event_name": "PreToolUse"');

  await tab(page, 'Hooks').click();
  await button(page, 'Edit and run again').click();
  const script = page.getByRole('textbox', { name: '.claude/guard.mjs' });
  await script.fill((await script.inputValue()).replace('exit(1)', 'exit(2)'));
  // A hook with no command keeps the form from being sent.
  await button(page, 'Add a hook').click();
  await expect(page.getByRole('textbox', { name: 'Command' }).last()).toBeFocused();
  await button(page, 'Run it to the end').click();
  await expect(page.getByRole('textbox', { name: 'Command' }).last()).toBeFocused();
  await page.getByRole('textbox', { name: 'For the tools' }).last().fill('shell');
  await expect(page.getByRole('dialog')).toContainText('To a hook the shell is Bash');
  expect(await violationsOn(page)).toEqual([]);
  await button(page, 'Remove').last().click();
  await expect(page.locator('.add-hook select')).toBeFocused();
  await button(page, 'Run it to the end').click();
  await expect(explanation(page)).toContainText('Completed: verified');

  await page.reload();
  await tab(page, 'Hooks').click();
  await expect(page.locator('.hook-list')).toContainText('exit(2)');
  await expect(page.locator('.hook-answers')).toContainText('blocked the call');
});

test('a plan shows what each tick rests on, and a step by code shows no model', async ({ page }) => {
  await page.goto('./#/play/long-task?variant=untested&at=1.6.recording');
  await tab(page, 'Plan').click();
  await expect(page.locator('.checklist li')).toHaveText([
    /a check had passed/,
    /not checked/,
    /Raise the music/,
  ]);
  await button(page, 'Skip to the end').click();
  await expect(page.getByRole('tabpanel')).toContainText('gone with it');

  await page.goto('./#/play/workflow-or-agent?variant=chain&at=1.1.sampling');
  await expect(currentNode(page)).toContainText('Code decides');
  await expect(page.getByRole('meter', { name: 'Tokens' })).toHaveAttribute('aria-valuenow', '0');
});
