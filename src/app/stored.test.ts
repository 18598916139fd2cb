import { expect, test, vi } from 'vitest';

const VERSION_1 = {
  'turnlab.preferences': '{"version":1,"language":"zh","theme":"dark","detail":"full","questions":false}',
  'turnlab.progress': '{"version":1,"scenarios":{"a":{"runs":[""],"questions":{}}}}',
  'turnlab.branches':
    '{"version":1,"branches":[{"scenario":"a","run":"set=1.toolCalls-4","ending":"failed","reason":"budget"},{"scenario":"a","run":"do=from-the-future"}]}',
};

const stored = new Map(Object.entries(VERSION_1));
vi.stubGlobal('localStorage', {
  getItem: (key) => stored.get(key) ?? null,
  setItem: (key, value) => stored.set(key, value),
});

test('what version 1 stored in the browser opens whole', async () => {
  const { usePreferences } = await import('./preferences.ts');
  const { useProgress } = await import('./progress.ts');
  const { useBranches } = await import('./branches.ts');
  expect(usePreferences.getState()).toEqual({
    language: 'zh',
    theme: 'dark',
    detail: 'full',
    questions: false,
    presenter: false,
  });
  expect(useProgress.getState().progress).toEqual({ a: { runs: [''], questions: {} } });
  expect(useBranches.getState().branches).toMatchObject([
    { run: { whatIfs: [{ key: 'toolCalls', value: '4' }] }, verdict: { ending: 'failed', reason: 'budget' } },
  ]);
});

test('saving keeps a branch that this release cannot read', async () => {
  const { keepBranch } = await import('./branches.ts');
  keepBranch(
    { scenario: 'b', variant: null, whatIfs: [{ turn: 1, key: 'risk', value: '0' }], interventions: [] },
    null,
  );
  expect(JSON.parse(stored.get('turnlab.branches')).branches.map(({ scenario }) => scenario)).toEqual([
    'a',
    'a',
    'b',
  ]);
});
