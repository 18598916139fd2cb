import { expect, it } from 'vitest';
import { HEAD, plansOf, problemsOf } from '../testing/loading.ts';

/** Four lines, so what follows them and `HEAD` starts on line 8. */
const REVIEW = 'model:\n  - final: Reviewed.\n    findings:\n      - { id: F-01 }\n';
const LOOP = `${HEAD}${REVIEW}repair: {}\n`;
const later = (keys: string) => `turns:\n  - task: Go on.\n    model: [{ final: Done. }]\n    ${keys}\n`;

it.each([
  ['findings without a loop', HEAD + REVIEW, /:[67]:.*Add `repair: \{\}`/],
  [
    'findings beside a call',
    LOOP.replace('final: Reviewed.', 'shell: ls'),
    /:[67]:.*beside the `final`.*Add one/,
  ],
  ['a finding reported twice', `${HEAD}${REVIEW}      - { id: F-01 }\nrepair: {}`, /:8:.*line 7.*Rename one/],
  ['an unknown priority', LOOP.replace('F-01', 'F-01, priority: hihg'), /:7:.*high/],
  [
    'a validator for no finding',
    `${HEAD}${REVIEW}repair:\n  neighbours:\n    - { run: ls, for: F-1 }`,
    /:10:.*no finding.*F-1.*F-01/,
  ],
  ['a decision on no finding', LOOP + later('decision: { closes: [F-1] }'), /:12:.*no earlier finding.*F-01/],
  [
    'a decision on a finding that comes later',
    `${LOOP}turns:\n  - task: Go on.\n    decision: { closes: [F-02] }\n    model: [{ final: Done., findings: [{ id: F-02 }] }]`,
    /:11:.*no earlier finding/,
  ],
  [
    'a decision without a loop',
    `${HEAD}model: [{ final: Done. }]\n${later('decision: {}')}`,
    /:8:.*Give the turn before this one a `repair`/,
  ],
])('reports %s, with its line and a remedy', (_, text, problem) => {
  expect(problemsOf(text)).toEqual([expect.stringMatching(problem)]);
});

it('carries the policy over to a decision, but not to an ordinary turn', () => {
  const policyAfter = (keys: string) =>
    plansOf(LOOP.replace('{}', '{ confirm: yes }') + later(keys))[0].turns[1].repair;
  expect(policyAfter('decision: {}\n    repair: { rollback: no }')).toEqual({
    mustClear: ['high', 'medium'],
    confirm: true,
    rollback: false,
    neighbours: [],
    independent: [],
  });
  expect(policyAfter('from: resume')).toBeNull();
});
