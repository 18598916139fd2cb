import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import { writeExportFile } from '../../learning/export-file.ts';
import { openingCode } from '../../learning/labs/opening-code.ts';
import { agentsIn, labWorkIn, readResultFile, writeProgressFile } from '../../learning/progress-file.ts';
import {
  allLabWork,
  changeLabWork,
  forgetLabCode,
  importLabWork,
  replaceCode,
  saveCode,
  savedAgents,
  useLabCode,
} from './lab-code.ts';
import { useProgress } from './progress.ts';
import { storeAgain } from './storage.ts';

const items = new Map<string, string>();
let full = false;
vi.stubGlobal('localStorage', {
  getItem: (key) => items.get(key) ?? null,
  setItem: (key, value) => {
    if (full) throw new Error('Full.');
    items.set(key, value);
  },
});
afterAll(() => vi.unstubAllGlobals());
beforeEach(() => {
  storeAgain();
  items.clear();
  useProgress.setState({ lms: null });
});

const LOOP = { id: 'lab-loop', title: 'Write the loop' };
const js = (source: string) => ({ language: 'js', source });
const codeOfLoop = () => allLabWork()[0].code;

test('each language keeps its code, and the one that passed, or else the last one used, is handed in', () => {
  saveCode(LOOP, js('a'), '');
  saveCode(LOOP, { language: 'py', source: 'b' }, '');
  expect(codeOfLoop()).toEqual({ js: { source: 'a' }, py: { source: 'b' } });
  const python = { language: 'py', source: 'b' };
  expect(savedAgents()).toEqual([{ lab: LOOP, agent: python, passed: false, newer: null }]);
  changeLabWork(LOOP, () => ({ passed: js('a') }));
  expect(savedAgents()).toEqual([{ lab: LOOP, agent: js('a'), passed: true, newer: python }]);
});

test('the code that passed outlasts two resets, and is what an export gives to be graded', () => {
  saveCode(LOOP, js('right'), '');
  changeLabWork(LOOP, () => ({ passed: js('right') }));
  expect(savedAgents()[0].newer).toBeNull();
  replaceCode(LOOP, js('starter'), 'right', 'reset');
  saveCode(LOOP, js('broken'), 'starter');
  replaceCode(LOOP, js('starter'), 'broken', 'reset');
  expect(savedAgents()).toEqual([{ lab: LOOP, agent: js('right'), passed: true, newer: js('starter') }]);
  expect(agentsIn(readResultFile(writeExportFile({}, allLabWork())))).toEqual([
    { lab: LOOP, agent: js('right') },
  ]);
});

test('typing over what another tab wrote, or a reset, sets that code aside', () => {
  saveCode(LOOP, js('theirs'), '');
  saveCode(LOOP, js('mine'), 'older');
  saveCode(LOOP, js('mine!'), 'mine');
  expect(codeOfLoop().js).toEqual({ source: 'mine!', setAside: { source: 'theirs', by: 'tab' } });
  replaceCode(LOOP, js('starter'), 'mine!', 'reset');
  expect(codeOfLoop().js).toEqual({ source: 'starter', setAside: { source: 'mine!', by: 'reset' } });
  replaceCode(LOOP, js('file'), 'starter', 'file', 'starter');
  expect(codeOfLoop().js.setAside.source).toBe('mine!');
});

test('a linked lab with a bundled id, and another student of an LMS, each have code of their own', () => {
  saveCode(LOOP, js('own'), '');
  saveCode({ ...LOOP, title: 'Another', linked: true }, js('linked'), '');
  expect(savedAgents().map(({ agent }) => agent.source)).toEqual(['own', 'linked']);
  useProgress.setState({ lms: { student: 'Li', studentId: '7' } });
  expect(useLabCode.getState().labs).toEqual([]);
});

test('a failed save is told, and is made once there is room', () => {
  full = true;
  saveCode(LOOP, js('precious'), '');
  full = false;
  expect(useLabCode.getState().saved).toBe(false);
  storeAgain();
  expect(useLabCode.getState().saved).toBe(true);
  expect(items.get('turnlab.code')).toContain('precious');
});

test('erased code comes back from an export or a hand-in, without replacing newer code', () => {
  saveCode(LOOP, js('old'), '');
  const files = [writeExportFile({}, allLabWork()), writeProgressFile({}, 'Li', '7', savedAgents())];
  for (const file of files) {
    forgetLabCode();
    expect(items.get('turnlab.code')).toBe('{"version":1}');
    importLabWork(labWorkIn(readResultFile(file)));
    expect(codeOfLoop()).toEqual({ js: { source: 'old' } });
    saveCode(LOOP, js('new'), 'old');
    importLabWork(labWorkIn(readResultFile(file)));
    expect(codeOfLoop().js).toEqual({ source: 'new', setAside: { source: 'old', by: 'import' } });
  }
});

test('a lab opens with the code of the nearest earlier lab in that language, or else its starter', () => {
  const errors = { id: 'lab-errors', title: 'Errors' };
  const lab = {
    after: errors.id,
    starter: { js: 'starter', py: 'pass' },
    cases: [{}, { from: errors }, { from: LOOP }],
  };
  const opening = (language) =>
    openingCode(allLabWork(), { id: 'lab-budget', title: 'Budget', lab }, language).source;
  saveCode(LOOP, js('first'), '');
  expect([opening('js'), opening('py')]).toEqual(['first', 'pass']);
  saveCode(errors, js('second'), 'first');
  expect(opening('js')).toBe('second');
});
