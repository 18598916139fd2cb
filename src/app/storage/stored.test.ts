import { expect, test, vi } from 'vitest';
import { played } from '../../learning/testing/progress.ts';

const VERSION_1 = {
  'turnlab.preferences': '{"version":1,"language":"zh","theme":"dark","detail":"full","questions":false}',
  'turnlab.progress': '{"version":1,"scenarios":{"a":{"runs":[""],"questions":{}}}}',
  'turnlab.attempts':
    '{"version":1,"attempts":{"a/q":{"fields":{"0":"typed"},"submitted":{"mark":"right"},"review":null}}}',
  'turnlab.links':
    '{"version":1,"links":[{"id":"a","title":"a","packed":"1addyvn.qy5LLSrOzM-zUjDUUchMsVJI1FEoSSzOtlLwyNTTUcjNT0nNsVKIrk7LzEsEMoCCtbG1AA"}]}',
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

test('version 1 of the self-check forms and of the opened links opens whole', async () => {
  const { attemptIn, useAttempts } = await import('../quiz/attempts.ts');
  const { fetchOpenedLinks } = await import('./opened-links.ts');
  expect(attemptIn(useAttempts.getState(), 'a/q')).toEqual({
    fields: { 0: 'typed' },
    submitted: { mark: 'right' },
    review: null,
  });
  expect((await fetchOpenedLinks()).value).toMatchObject([{ scenario: { id: 'a', linked: true } }]);
});

test('what storage refuses is served from memory, named as unsaved, and written once there is room', async () => {
  const { storeAgain, unsavedKeys } = await import('./storage.ts');
  const { changeProgress, useProgress } = await import('./progress.ts');
  const full = vi.spyOn(localStorage, 'setItem').mockImplementation(() => {
    throw new Error('Full');
  });
  for (const id of ['b', 'c']) changeProgress((progress) => played(progress, id));
  expect([useProgress.getState().saved, unsavedKeys()]).toEqual([false, ['turnlab.progress']]);
  full.mockRestore();
  storeAgain();
  expect([useProgress.getState().saved, unsavedKeys()]).toEqual([true, []]);
  expect(Object.keys(JSON.parse(stored.get('turnlab.progress')).scenarios)).toEqual(['a', 'b', 'c']);
});

test('students of an LMS who share a browser and a name each keep their own forms', async () => {
  const { keepProgressIn } = await import('./progress.ts');
  const { attemptIn, changeAttempt, useAttempts } = await import('../quiz/attempts.ts');
  const types = (studentId: string, fields) => {
    keepProgressIn({ student: '王伟', studentId, progress: {}, save: () => true });
    changeAttempt('a/q', fields && { fields });
    return attemptIn(useAttempts.getState(), 'a/q').fields;
  };
  types('1', { 0: 'mine' });
  expect([types('2', null), types('1', null)]).toEqual([{}, { 0: 'mine' }]);
});
