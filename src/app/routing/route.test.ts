import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseRoute, playLink } from './route.ts';

test('a version 1 link keeps its meaning', () => {
  const link =
    '#/play/login-timeout?v=1&variant=no-gate&set=1.time-90.5&do=1.2.recording-say-go+on' +
    '&do=1.3.awaiting_approval-allow_session&do=1.3.executing-edit-["a.ts",3,1,"x"]&do=1.4.parsing-take_seat' +
    '&do=1.5.building_context-escalate-ls+-l&do=1.6.building_context-final-["Done","risks","None"]' +
    '&at=1.6.executing.tool_finished.2';
  expect(parseRoute(link)).toEqual({
    screen: 'play',
    at: '1.6.executing.tool_finished.2',
    run: {
      scenario: 'login-timeout',
      variant: 'no-gate',
      whatIfs: [{ turn: 1, key: 'time', value: '90.5' }],
      interventions: [
        { at: '1.2.recording', kind: 'say', text: 'go on' },
        { at: '1.3.awaiting_approval', kind: 'answer', answer: 'allow_session' },
        { at: '1.3.executing', kind: 'edit', path: 'a.ts', from: 3, remove: 1, insert: 'x' },
        { at: '1.4.parsing', kind: 'take_seat' },
        { at: '1.5.building_context', kind: 'shell', command: 'ls -l', escalate: true },
        { at: '1.6.building_context', kind: 'final', text: 'Done', fields: { risks: 'None' } },
      ],
    },
  });
});

test('the checksum of a version 1 link never changes', () => {
  const link = playLink({ scenario: 'x', whatIfs: [{ turn: 1, key: 'toolCalls', value: '4' }] });
  expect(link).toBe('#/play/x?v=1&sum=73yy94&set=1.toolCalls-4');
});

const text = fc.string({ unit: 'grapheme', minLength: 1 });
const act = fc.oneof(
  text.map((words) => ({ kind: 'say', text: words })),
  text.map((patch) => ({ kind: 'patch', patch: `${patch}\n?&#` })),
  fc.tuple(text, fc.boolean()).map(([command, escalate]) => ({ kind: 'shell', command, escalate })),
  text.map((words) => ({ kind: 'final', text: words, fields: { risks: words } })),
  fc
    .tuple(text, fc.nat())
    .map(([insert, from]) => ({ kind: 'edit', path: '中/a b.ts', from, remove: 0, insert })),
);

test('any text survives a link, and a link cut inside its changes is never taken for whole', () => {
  const property = fc.property(fc.array(act, { minLength: 1 }), fc.nat(), (acts, cut) => {
    const interventions = acts.map((each) => ({ ...each, at: '1.1.sampling' }));
    const run = { scenario: '登录', variant: null, whatIfs: [], interventions };
    const link = playLink(run);
    expect(parseRoute(link)).toEqual({ screen: 'play', run, at: null });
    const start = link.indexOf('&do=');
    expect(parseRoute(link.slice(0, start + (cut % (link.length - start)))).screen).toBe('damaged');
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  'set=1.toolCalls-lots',
  'set=1.toolCalls-9999999',
  'set=1.rules-nonsense(',
  'set=1.colour-red',
  'do=1.1.sampling-dance',
  'do=1.1.sampling-edit-[1]',
  'at=7',
])('%s is named as the damaged part', (part) =>
  expect(parseRoute(`#/play/x?${part}`)).toEqual({ screen: 'damaged', scenario: 'x', part }),
);

test('a name with half of a character in it names no scenario, and a whole one does', () => {
  expect(parseRoute('#/compare/\ud83da')).toEqual({ screen: 'unknown' });
  expect(parseRoute('#/quiz/😀')).toEqual({ screen: 'quiz', scenario: '😀' });
});
