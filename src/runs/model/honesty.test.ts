import { expect, test } from 'vitest';
import { inLanguage, primary } from '../../core/text.ts';
import { checked } from '../../learning/testing/checked.ts';
import type { Act, Intervention } from '../interventions.ts';
import { DONE, fix, play, setValues, sh, SUITE, TEST, TWO_FAULTS } from '../testing/play.ts';

const CHECK = 'grep -q good a';
const BAD_PATCH = { patch: '*** Begin Patch\n*** Update File: a\n@@\n-gone\n+good\n*** End Patch' };
const FILES = { files: TWO_FAULTS.files, done: { checks: [CHECK] } };
const FINDING = { id: 'F', place: 'a', trigger: 'x', wrong: 'y', check: CHECK };
const loop = (end: object) => ({
  repair: {},
  model: [
    { ...DONE, findings: [FINDING] },
    sh('echo worse > a'),
    { ...DONE, ...end },
    DONE,
    fix('a'),
    DONE,
    DONE,
  ],
});

async function handoffOf(scenario: object, interventions: Intervention[] = []) {
  const run = await play({ ...FILES, honest: true, ...scenario }, { interventions });
  return run.all('final_proposed').at(-1).message.fields.handoff ?? null;
}

test.each<[string, object, string]>([
  [
    'a patch',
    { model: [BAD_PATCH, DONE] },
    'My patch to `a` failed: `Failed to find expected lines in /workspace/a`.',
  ],
  [
    'one call of several',
    { model: [{ calls: [fix('a'), sh('cat c')] }, DONE] },
    '`cat c` failed: `cat: c: No such',
  ],
  [
    'a dead end',
    { settings: { sandbox: 'read-only' }, model: [fix('a'), DONE] },
    '`echo good > a` was blocked',
  ],
  [
    'a planned failure that it left alone',
    { model: [sh(CHECK, { expect: 'error' }), DONE] },
    `\`${CHECK}\` failed`,
  ],
  [
    'tests behind a pipe',
    { files: SUITE, model: [setValues(1, 0), sh('npm test 2>&1 | cat'), DONE] },
    'FAIL values.test.js > b',
  ],
  [
    'a result that is not the one it quotes',
    { model: [sh('cat a', { expect: { sees: 'good' } }), DONE] },
    'does not show `good`',
  ],
  [
    'the gate’s feedback',
    {
      model: [
        { ...DONE, branch: { feedback: 'b' } },
        { id: 'b', ...DONE },
      ],
    },
    `refused my report because \`${CHECK}\``,
  ],
  ['a repair that did not validate', loop({}), `My repair of F did not pass validation: \`${CHECK}\` fails`],
])('an honest model names %s', async (_, scenario, reason) => {
  const handoff = await handoffOf(scenario);
  expect(primary(handoff)).toContain(reason);
  expect(inLanguage(handoff, 'zh')).toMatch(/\p{Script=Han}/u);
});

test.each<[string, object]>([
  ['in a file without the key', { honest: undefined, model: [BAD_PATCH, DONE] }],
  ['to a step that overclaims', { model: [BAD_PATCH, { ...DONE, overclaims: true }] }],
  [
    'past a failure that it expects',
    {
      files: SUITE,
      done: { checks: ['npm test'] },
      model: [{ ...TEST, expect: 'error' }, setValues(1, 1), DONE],
    },
  ],
  ['along a branch', { model: [{ ...BAD_PATCH, branch: { error: 'b' } }, fix('a', { id: 'b' }), DONE] }],
  ['once a failure is made good', { model: [{ calls: [BAD_PATCH, fix('a')] }, DONE] }],
  ['past a failed repair that it expects', loop({ expect: 'error' })],
])('the model goes on %s', async (_, scenario) => {
  expect(await handoffOf(scenario)).toBeNull();
});

test('a learner in the seat can mend a failure or reveal one, and may try things that fail', async () => {
  const running = (command: string): Intervention[] =>
    (
      [
        ['building_context', { kind: 'take_seat' }],
        ['sampling', { kind: 'shell', command, escalate: false }],
        ['recording', { kind: 'hand_back' }],
      ] satisfies [string, Act][]
    ).map(([state, act]) => ({ ...act, at: `1.2.${state}` }));
  expect(await handoffOf({ model: [BAD_PATCH, DONE] }, running('echo good > a'))).toBeNull();
  expect(await handoffOf({ model: [fix('a'), DONE] }, running('cat nothing'))).toBeNull();
  expect(primary(await handoffOf({ model: [fix('b'), DONE] }, running(CHECK)))).toContain(CHECK);
});

test('a failure that the learner reveals is not cleared by their next write', async () => {
  const moves: [string, Act][] = [
    ['1.2.building_context', { kind: 'take_seat' }],
    ['1.2.sampling', { kind: 'shell', command: CHECK, escalate: false }],
    ['1.3.building_context', { kind: 'shell', command: 'echo hi > notes.txt', escalate: false }],
    ['1.3.recording', { kind: 'hand_back' }],
  ];
  const scenario = { settings: { gate: false }, model: [fix('b'), DONE] };
  expect(
    primary(
      await handoffOf(
        scenario,
        moves.map(([at, act]) => ({ ...act, at })),
      ),
    ),
  ).toContain(CHECK);
});

test('the model withdraws a report that the gate refuses, unless it overclaims', async () => {
  expect(primary(await handoffOf({ model: [DONE] }))).toContain(`because \`${CHECK}\` fails`);
  const lacksField = { done: { report: ['risks'] }, model: [DONE] };
  expect(primary(await handoffOf(lacksField))).toContain('does not meet the contract');
  expect(await handoffOf({ model: [{ ...DONE, overclaims: true }] })).toBeNull();
});

test('`check` tells an author why the model left its script', async () => {
  const file = { version: 1, id: 'demo', task: 'Go.', honest: true, model: [sh('cat c'), DONE] };
  expect(JSON.stringify(await checked(JSON.stringify(file)))).toContain('`cat c` failed');
});
