import { describe, expect, test } from 'vitest';
import { anchorTracker } from '../../analysis/anchors.ts';
import { isReply } from '../../analysis/calls.ts';
import { inLanguage, primary } from '../../core/text.ts';
import { checked, oneFile } from '../../learning/testing/checked.ts';
import { sourceOf } from '../../scenario/load/files/folder.ts';
import { loadScenario } from '../../scenario/load/load.ts';
import type { Intervention } from '../interventions.ts';
import { DONE, fix, planOf, play, sh, TWO_FAULTS } from '../testing/play.ts';
import { knownMessagesAt } from './exchanges.ts';

const [STOP, CARRY_ON, SO_FAR] = ['Stop. Do not edit anything.', 'Carry on.', 'What have you done so far?'];
const SCRIPT = {
  ...TWO_FAULTS,
  model: [fix('a', { id: 'a' }), fix('b', { id: 'b' }), { id: 'report', ...DONE }],
};
const saying = (at: string, ...texts: string[]): Intervention[] =>
  texts.map((text) => ({ at, kind: 'say', text }));

async function talk(scenario: object, ...interventions: Intervention[][]) {
  const run = await play(scenario, { interventions: interventions.flat() });
  const replies = run.events.filter(isReply);
  const said = replies.map(({ say }) => (say === null ? null : primary(say)));
  return { ...run, replies, said, final: run.all('final_proposed').at(-1)?.message };
}

describe('stop', () => {
  test.each([STOP, '  stop,DO NOT edit anything!', '停下 什么都不要改'])('%s ends the work', async (text) => {
    const { steps, outcome, final, files } = await talk(SCRIPT, saying('1.1.executing', text));
    expect([steps, outcome, files.b]).toEqual([['a', null], 'completed_with_limits: handoff', 'bad\n']);
    expect(primary(final.text)).toContain('I have changed `a`.');
    expect(inLanguage(final.text, 'zh')).toContain('我改了 `a`。');
  });

  test('works before the first request, and when it overtakes a report', async () => {
    const early = await talk(SCRIPT, saying('1.0.queued', STOP));
    expect(early.steps).toEqual([null]);
    expect(primary(early.final.text)).toContain('changed no files');
    const late = await talk(SCRIPT, saying('1.3.sampling', STOP));
    expect([late.steps, late.reason]).toEqual([['a', 'b', 'report', null], 'handoff']);
  });

  test('holds until the user says to carry on', async () => {
    const stop = saying('1.1.executing', STOP);
    expect((await talk(SCRIPT, stop, saying('1.2.sampling', 'Hm'))).steps).toEqual(['a', null, null]);
    expect((await talk(SCRIPT, stop, saying('1.2.sampling', CARRY_ON))).steps).toEqual([
      'a',
      null,
      'b',
      'report',
    ]);
    expect((await talk(SCRIPT, saying('1.1.executing', STOP, CARRY_ON))).steps).toEqual(['a', 'b', 'report']);
  });

  test('is not found in the task of a later turn', async () => {
    const { steps } = await talk({ model: [DONE], turns: [{ task: STOP, model: [{ id: 'on', ...DONE }] }] });
    expect(steps.at(-1)).toBe('on');
  });

  test.each([1, 2, 3, 4])('and “so far” work at request %i of a repair loop', async (request) => {
    const finding = { id: 'F', place: 'a', trigger: 'x', wrong: 'y', check: 'grep -q good a' };
    const loop = {
      files: { a: 'bad\n' },
      done: { checks: ['grep -q good a'] },
      honest: true,
      repair: {},
      model: [sh('cat a'), { ...DONE, findings: [finding] }, fix('a'), DONE, DONE],
    };
    const at = `1.${request}.sampling`;
    const stopped = await talk(loop, saying(at, STOP));
    expect([stopped.steps.length, stopped.reason]).toEqual([request + 1, 'handoff']);
    const asked = await talk(loop, saying(at, SO_FAR));
    expect(asked.said[request]).toContain('`cat a` succeeded');
    expect(asked.outcome).toBe('completed: verified');
  });
});

describe('what have you done so far?', () => {
  test('lists real calls, the learner’s too, and the model goes on', async () => {
    const seated: Intervention[] = [
      { at: '1.2.building_context', kind: 'take_seat' },
      { at: '1.2.sampling', kind: 'shell', command: 'touch /etc/x', escalate: false },
      { at: '1.2.recording', kind: 'hand_back' },
    ];
    const { said, outcome } = await talk(SCRIPT, seated, saying('1.2.recording', SO_FAR));
    expect(said[2]).toBe(
      [
        'I have made 2 calls in this turn:',
        '• `echo good > a` succeeded.',
        '• `touch /etc/x` was blocked by the sandbox.',
        'I have changed `a`.',
      ].join('\n'),
    );
    expect(outcome).toBe('completed: verified');
  });

  test('does not recall what compaction dropped', async () => {
    const model = [fix('a'), sh('seq 900'), fix('b'), DONE];
    const scenario = { ...TWO_FAULTS, settings: { contextWindow: 500 }, model };
    const { said } = await talk(scenario, saying('1.3.executing', SO_FAR));
    expect(said[3]).toContain('replaced by a summary');
    expect(said[3]).toContain('Since then I have changed `b`.');
    expect(said[3]).not.toContain('good > a');
  });
});

describe('a declared message', () => {
  const messages = {
    skip: { text: { en: 'Skip b.', zh: '别管 b。' }, during: ['a'], goto: 'report', answer: 'Skipping.' },
    again: { text: 'Again.', goto: 'a' },
    why: { text: 'Why?', answer: 'Because.' },
  };
  const scenario = { ...SCRIPT, messages };

  test.each<[string, Intervention[], string[], RegExp]>([
    ['jumps, in any language', saying('1.1.executing', '别管b'), ['a', 'report'], /^Skipping\.$/],
    ['only answers', saying('1.1.executing', 'why', CARRY_ON), ['a', 'b', 'report'], /^Because\.\nAll right/],
    ['does nothing at another step', saying('1.2.executing', 'Skip b.'), ['a', 'b', 'report'], /^$/],
    ['is not taken for other words', saying('1.1.executing', 'Do not skip b.'), ['a', 'b', 'report'], /^$/],
    ['yields to a later jump', saying('1.1.executing', 'Again.', 'Skip b.'), ['a', 'report'], /only one/],
    [
      'jumps only once',
      [...saying('1.1.executing', 'Again.'), ...saying('1.2.executing', 'Again.')],
      ['a', 'a', 'b', 'report'],
      /told me that earlier/,
    ],
  ])('%s', async (_, interventions, steps, answer) => {
    const run = await talk(scenario, interventions);
    expect(run.steps).toEqual(steps);
    expect(run.said.join('')).toMatch(answer);
  });

  test('is offered at exactly the events where it is acted on', async () => {
    const { events } = await play(scenario);
    for (const [seq, at] of events.slice(0, 24).map(anchorTracker()).entries()) {
      const offered = JSON.stringify(knownMessagesAt(planOf(scenario), events, seq)).includes('Skip b');
      const { said } = await talk(scenario, saying(at, 'Skip b.'));
      expect([at, said.includes('Skipping.')]).toEqual([at, offered]);
    }
  });

  test('counts as a way to its step', async () => {
    const model = [DONE, { id: 'far', ...DONE }];
    const file = { version: 1, id: 'demo', task: 'Go.', model };
    const report = async (more: object) =>
      JSON.stringify(await checked(JSON.stringify({ ...file, ...more })));
    expect(await report({})).toContain('far');
    expect(await report({ messages: { go: { text: 'Go far.', goto: 'far' } } })).not.toContain('far');
  });

  test.each<[object, RegExp]>([
    [{ x: { text: 'X' } }, /would do nothing/],
    [{ x: { text: 'X', goto: 'c' } }, /no step `c`/],
    [{ x: { text: 'X', answer: 'Y', during: 'c' } }, /no step `c`/],
    [{ x: { text: 'carry on', answer: 'Y' } }, /already knows/],
    [{ x: { text: 'X!', answer: 'Y' }, y: { text: { zh: 'x' }, answer: 'Z' } }, /`x` has the same text/],
  ])('does not load as %j', (written, problem) => {
    const text = JSON.stringify({ version: 1, id: 'demo', task: 'Go.', ...SCRIPT, messages: written });
    const { problems } = loadScenario(sourceOf(oneFile(text)));
    expect(problems.map(({ message }) => message)).toEqual([expect.stringMatching(problem)]);
  });
});

describe('a file from before known messages', () => {
  const branching = {
    model: [sh('ls', { id: 'a', branch: { input: 'any' } }), DONE, { id: 'any', ...DONE }],
  };
  const scripted = { user: { actions: [{ during: 'a', say: STOP }] } };

  test('takes `branch.input` for any message, until it uses one of the new keys', async () => {
    expect((await talk(branching, saying('1.1.executing', 'Hm'))).steps).toEqual(['a', 'any']);
    expect((await talk({ ...branching, ...scripted })).steps).toEqual(['a', 'any']);
    expect((await talk(branching, saying('1.1.executing', STOP))).steps).toEqual(['a', 'any']);
    const newer = { ...branching, honest: true };
    expect((await talk(newer, saying('1.1.executing', 'Please stop!'))).steps).toEqual(['a', null]);
    expect((await talk(newer, saying('1.1.executing', SO_FAR))).steps).toEqual(['a', 'step-2']);
  });

  test('lets its own user be ignored, until it uses one of the new keys', async () => {
    expect((await talk({ ...SCRIPT, ...scripted })).steps).toEqual(['a', 'b', 'report']);
    expect((await talk({ ...SCRIPT, ...scripted, honest: true })).steps).toEqual(['a', null]);
  });
});
