import { expect, test } from 'vitest';
import { loadScenario } from '../../scenario/load/load.ts';
import { problemLine } from '../../scenario/problem.ts';
import { missingTranslations } from './translations.ts';

const both = (en: string) => ({ en, zh: '中文' });
const load = (more: object) =>
  loadScenario({
    name: 'demo.yaml',
    bytes: JSON.stringify({
      version: 1,
      id: 'demo',
      task: both('Release it.'),
      settings: { rules: 'prefix_rule(pattern=["rm"], decision="forbidden", justification="Keep it.")' },
      done: { report: ['risks', 'rollback'] },
      model: [{ shell: 'ls', escalate: 'It is urgent.' }, { final: both('Done.') }],
      ...more,
    }),
  });
const missing = (more: object) => missingTranslations(load(more).scenario!).map(({ text }) => text);

test('a reason, a justification and an own report field each need a translation', () => {
  expect(missing({})).toEqual(['It is urgent.', 'Keep it.', 'rollback']);
  expect(missing({ translations: ['It is urgent.', 'Keep it.', 'rollback'].map(both) })).toEqual([]);
});

test('an entry counts only if it starts with the original, and has the language that is wanted', () => {
  const translations = [
    { zh: '紧急', en: 'It is urgent.' },
    { en: 'Keep it.', fr: 'Garde.' },
    both('rollback'),
  ];
  expect(missing({ translations })).toEqual(['It is urgent.', 'Keep it.']);
});

test('a scenario in one language needs none', () => {
  expect(
    missing({ task: 'Release it.', model: [{ shell: 'ls', escalate: 'Now.' }, { final: 'Done.' }] }),
  ).toEqual([]);
});

test.each(['It is urgent.', { zh: '很紧急。' }])('an entry that is not a pair is explained: %j', (entry) => {
  expect(
    load({ translations: [entry] })
      .problems.map(problemLine)
      .join(),
  ).toContain('and then its translation');
});
