import { expect, test } from 'vitest';
import { HEAD, script } from '../../scenario/load/testing/loading.ts';
import { fromTemplate, templateIn } from '../authoring/template.ts';
import { checked } from '../testing/checked.ts';

const PATCH = 'patch: "*** Begin Patch\\n*** Update File: a\\n@@\\n-old\\n+new\\n*** End Patch"';
const stale = (step = '', more = '') =>
  `${script(`{ ${PATCH}${step} }`, '{ id: end, final: Done. }')}files: { a: other }\n${more}`;

test.each([
  ['en', 'javascript'],
  ['zh', 'javascript'],
  ['en', 'python'],
  ['zh', 'python'],
])('a scenario made from the %s template for %s is clean', async (language, name) => {
  expect(await checked(fromTemplate(language, name))).toMatchObject({ found: [], passed: [true, true] });
});

test('one that still has the template’s id gets a warning on that line', async () => {
  expect((await checked(templateIn('en'))).found).toEqual([
    expect.stringMatching(/^3 warning: Many scenarios have the id `my-scenario`.*loses their progress/),
  ]);
});

test('a patch that no longer applies is an error on its line, said once for all variants', async () => {
  const { found, passed } = await checked(stale('', 'variants: [{ id: same }]'));
  expect(found).toEqual([
    expect.stringMatching(/^5 error: This patch does not apply: .*expected lines in .*a/),
  ]);
  expect(passed).toEqual([false, false]);
});

test('it is only a warning where the run ends as expected, and nothing where it is planned for', async () => {
  expect(await checked(stale('', 'expect: { reason: unverified }'))).toMatchObject({
    found: [expect.stringMatching(/^5 warning: This patch/)],
    passed: [true],
  });
  expect((await checked(stale(', expect: error'))).found).toEqual([]);
  expect((await checked(stale(', branch: { error: end }'))).found).toEqual([]);
});

test('a wrong ending and an unanswerable question sit on their own lines', async () => {
  const more =
    'variants:\n  - id: v\n    expect: { ending: failed }\nquiz:\n  - { id: q, ask: Which?, find: [{ status: denied }] }';
  const { found } = await checked(script('final: Done.') + more);
  expect(found).toEqual([
    expect.stringMatching(/^10 error: The question `q` cannot be answered: no event fits/),
    expect.stringMatching(
      /^8 error: The variant `v` ends `completed_with_limits \(unverified\)`, not `failed`/,
    ),
  ]);
});

test.each([
  ['after a final', ['final: Done.', 'shell: ls'], '', [6]],
  ['jumped over', ['{ shell: ls, next: end }', 'shell: pwd', '{ id: end, final: Done. }'], '', [6]],
  ['behind a branch', ['{ final: Done., branch: { feedback: more } }', '{ id: more, shell: ls }'], '', []],
  [
    'behind a condition',
    ['{ final: Done., when: [{ sees: zz, goto: more }] }', '{ id: more, shell: ls }'],
    '',
    [],
  ],
  [
    'that a variant reaches',
    ['{ id: end, final: Done. }', 'shell: ls'],
    'variants: [{ id: v, steps: { end: null } }]',
    [],
  ],
])('a step %s', async (_case, steps, more, lines) => {
  const { found } = await checked(script(...steps) + more);
  expect(found).toEqual(
    lines.map((line) => expect.stringMatching(`^${line} warning: The step .* can never be reached`)),
  );
});

test('a check that passes at the start is a warning, unless it is a guard', async () => {
  const { found, passed } = await checked(
    `${script('shell: touch b', 'final: Done.')}done:\n  checks:\n    - test -f b\n    - test -d .\n    - { run: test -d /, guard: yes }`,
  );
  expect(found).toEqual([expect.stringMatching(/^10 warning: The check `test -d \.` already passes/)]);
  expect(passed).toEqual([true]);
});

test('a missing translation, and a result that the notes do not assume', async () => {
  const text = `${HEAD.replace('Fix it.', '{ en: Go., zh: 开始。 }')}model:\n  - shell: cat nope\n    expect: ok\n  - final: { en: Done. }`;
  expect((await checked(text)).found).toEqual([
    '7 warning: There is no `zh` translation of `Done.`. Add one.',
    expect.stringMatching(/^6 warning: The result differs/),
  ]);
});
