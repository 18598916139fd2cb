import { expect } from '@playwright/test';
import { claude, jsonl, rollout } from '../src/transcripts/testing/logs.ts';
import { button, currentNode, currentRow, explanation, tab, test, turnlab } from './helpers.ts';

const SAMPLES = 'src/app/inspect/samples';
const pick = (page, text: string, encoding = 'utf8') =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name: 'log.jsonl', mimeType: '', buffer: Buffer.from(text, encoding) });

test('a sample shows its claim beside its tests, and its warning leads into the player', async ({ page }) => {
  await page.goto('./#/inspect');
  await page.getByRole('link', { name: /All tests pass/ }).click();
  await expect(page.getByText('driven by a scripted model')).toBeVisible();
  await expect(page.getByRole('heading', { name: /The last/ })).toHaveText([
    'The last claim claims success',
    'The last test run failed',
  ]);
  await page.locator('.callout', { hasText: 'Unsupported claim' }).getByRole('link').first().click();
  await expect(currentRow(page)).toContainText('FAIL add(2, 3)');
  await button(page, 'Next event').click();
  await expect(explanation(page)).toContainText('inferred');
  await page.keyboard.press('End');
  await expect(explanation(page)).toContainText('Ending unknown');
  await expect(currentNode(page)).not.toHaveAttribute('data-ending');
  await expect(button(page, 'Interrupt')).toHaveCount(0);
  await page.reload();
  await expect(explanation(page)).toContainText('Ending unknown');
  await tab(page, 'What the model sees').click();
  await expect(page.getByRole('tabpanel')).toContainText('does not record');

  await page.getByRole('link', { name: 'Overview' }).click();
  await page.getByRole('link', { name: 'Compare with another' }).click();
  await expect(page.locator('.parting')).toContainText('Ask the model');
});

test('a long log from PowerShell is searched and stepped through, and stays text', async ({ page }) => {
  const calls = Array.from({ length: 1500 }, (_, at) =>
    claude.bash(`cat ${at}`, at === 1200 ? '<img src=//x> 针' : 'hay', at === 7),
  );
  await page.goto('./#/inspect');
  await pick(page, 'plain words');
  await expect(page.getByRole('alert')).toContainText('It reads: Codex rollout');
  await pick(
    page,
    `\uFEFF${jsonl([claude.user('Go.'), ...calls.flat()])}{"type":"assi`.replaceAll('\n', '\r\n'),
    'utf16le',
  );
  await expect(page.locator('.figures dd:not(.hint)')).toHaveText(['1', '1500', '1', '—', 'Unknown', '1']);

  await button(page, 'Failures').click();
  await expect(page.locator('.entries a')).toHaveText([/cat 7/]);
  await button(page, 'All').click();
  await page.getByRole('searchbox').fill('针');
  await page.locator('.entries a', { hasText: 'cat 1200' }).click();
  await expect(currentRow(page)).toContainText('<img src=//x> 针');
  await page.keyboard.press('PageUp');
  await expect(page.locator('.step-strip [aria-current="step"]')).toContainText('1200');
  await page.reload();
  await expect(page.getByText('Choose the file again')).toBeVisible();
});

test('a turn that was rolled back is shown as withdrawn, and another agent’s log is refused by name', async ({
  page,
}) => {
  const { meta, event, says, call } = rollout;
  const turn = (...work: object[]) => [
    event('task_started'),
    says('user', 'Go.'),
    ...work,
    event('task_complete'),
  ];
  const log = [
    meta(),
    ...turn(...call('shell', { command: 'npm test' }, 'Exit code: 0\nOutput:\n1 passed')),
    event('thread_rolled_back', { num_turns: 1 }),
    ...turn(says('assistant', 'All tests pass.')),
  ];
  await page.goto('./#/inspect');
  await pick(page, jsonl([{ type: 'init', session_id: 's', model: 'm' }]));
  await expect(page.getByRole('alert')).toContainText('looks like a log of Gemini CLI');
  await pick(page, jsonl(log));
  await expect(page.getByRole('heading', { name: /The last test/ })).toHaveText('The last test run');
  await expect(page.getByText('Outside the withdrawn turns, there is no command')).toBeVisible();
  await expect(page.locator('.callout', { hasText: 'Unsupported claim' })).toBeVisible();
  await page.locator('.entries a', { hasText: /npm test.*withdrawn/ }).click();
  await expect(explanation(page)).toContainText('withdrawn');
  await page.keyboard.press('End');
  await expect(explanation(page)).not.toContainText('withdrawn');
});

test('inspect --strict exits 1 on a warning, and a bad file does not stop the others', async () => {
  const [bad, good] = [`${SAMPLES}/exec-false-success.jsonl`, `${SAMPLES}/exec-fail-then-pass.jsonl`];
  expect(await turnlab('inspect', '--strict', good)).toMatch(
    /Last tests passed: node test\.js[^]*Warnings +none/,
  );
  expect(JSON.parse(await turnlab('inspect', '--summary', bad))).toMatchObject({
    format: 'codex-exec',
    calls: [{ tool: 'shell', status: 'error', exitCode: 1 }],
    warnings: ['unsupported_claim'],
    skipped: 0,
  });
  await expect(turnlab('inspect', '--strict', good, bad)).rejects.toMatchObject({ code: 1 });
  await expect(turnlab('inspect', 'LICENSE', good)).rejects.toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/^LICENSE:1:1: .*Turnlab reads: Codex rollout/),
    stdout: expect.stringContaining('Last claim'),
  });
});

test('a run that cannot be drawn is refused, and the next file opens', async ({ page }) => {
  const run = await turnlab('run', 'first-turn', '--json');
  const events = run
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  await page.goto('./#/inspect');
  await pick(page, jsonl(events.with(0, { ...events[0], from: 'resume', thread: null })));
  await page.waitForURL(/file=1/);
  await page.goto('./#/inspect?file=1&at=1');
  await expect(page.getByRole('alert')).toContainText('log.jsonl has been damaged');
  await pick(page, run);
  await expect(page.getByRole('heading', { name: 'log.jsonl' })).toBeVisible();
});
