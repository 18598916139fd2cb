import { describe, expect, test } from 'vitest';
import lessons from '../../../docs/lessons.md?raw';
import reference from '../../../docs/scenario-format.md?raw';
import { primary } from '../../core/text.ts';
import { runPlan } from '../../runs/run.ts';
import { decisionsAfter } from '../../scenario/decisions.ts';
import { placeOnPath } from '../../scenario/lesson.ts';
import { problemsOf } from '../../scenario/load/testing/loading.ts';
import { guidedNotes } from '../path-notes.ts';
import { checked, loaded } from '../testing/checked.ts';

/** The path starts on line 14. */
const lesson = (path: string, more = '') => `version: 1
id: demo
task: Look.
model:
  - { id: first, shell: echo one, expect: ok }
  - { id: second, shell: echo two, note: Two. }
  - { id: report, final: Done., note: Said. }
variants:
  - { id: other, steps: { first: { shell: 'false' } } }
lesson:
  opening: Why.
  recap: Because.
  path:
${path.replaceAll(/^/gm, '    ')}
${more}`;
const run = (more = '') => `- { watch: Watch., showed: Seen.${more && `, ${more}`} }`;

test('the manual’s example is a lesson without a warning', async () => {
  const firstExample = (page) => /```yaml\n([^]*?)```/.exec(page)[1];
  expect((await checked(firstExample(reference) + firstExample(lessons))).found).toEqual([]);
});

describe('loading refuses', () => {
  const term = '{ term: a, means: b }';
  test.each([
    ['an unknown variant', lesson(run('variant: othr')), /:14:\d+: There is no variant `othr`.*`other`/],
    ['a run twice', lesson(`${run()}\n${run()}`), /:15:\d+: .*on the path already, on line 14/],
    ['an unknown step', lesson(run('from: { step: frist }')), /:14:\d+: There is no step `frist`/],
    ['a tab that the run lacks', lesson(run('tab: rounds')), /:14:\d+: Only a run with a repair loop/],
    ['a name for the run as written', lesson(run('variant: default')), /leave `variant` out/],
    ['a misspelt event', lesson(run('from: { event: check_finished }')), /Did you mean `checks_finished`/],
    ['an empty path', lesson('[]'), /`path` needs at least 1/],
    ['a run that shows nothing', lesson('- { watch: Watch. }'), /:14:\d+: .*`showed`/],
    [
      'a fourth term',
      lesson(run(), `  terms: [${term}, ${term}, ${term}, ${term}]`),
      /:15:\d+: .*3 terms at most/,
    ],
    [
      'another decision that no handoff offers',
      lesson(run('otherDecisions: [{ variant: other, showed: Else. }]')),
      /:14:\d+: No handoff/,
    ],
  ])('%s', (_, text, problem) => {
    expect(problemsOf(text)).toEqual([expect.stringMatching(problem)]);
  });
});

describe('check', () => {
  const found = async (path) => (await checked(lesson(path))).found;

  test('warns of a path step with no note, on the step’s line', async () => {
    expect(await found(run())).toEqual([expect.stringMatching(/^5 warning: .*`first`.*Give it a `note`/)]);
  });

  test.each(['from: { step: second }', 'notes: [{ at: { event: call_parsed }, note: Parsed. }]'])(
    'is content with %s',
    async (key) => {
      expect(await found(run(key))).toEqual([]);
    },
  );

  test('warns of a selector that fits nothing', async () => {
    const notes = 'from: { step: second }, notes: [{ at: { status: denied }, note: Never. }]';
    expect(await found(run(notes))).toEqual([
      expect.stringMatching(/^14 warning: No event of this run fits/),
    ]);
  });

  test('warns of a variant on the path that loses its notes', async () => {
    expect(await found(run('variant: other'))).toEqual([
      expect.stringMatching(/^5 warning: The result differs/),
    ]);
  });
});

test('a path’s note takes the place of the step’s, and stops where the learner leaves the path', async () => {
  const notes = 'notes: [{ at: { step: second, event: result_recorded }, note: Mine. }]';
  const { plans, lesson: guided } = loaded(lesson(run(`from: { step: second }, ${notes}`)));
  const { events } = await runPlan(plans[0]);
  const guide = (departure) => guidedNotes(plans[0], placeOnPath(guided, null), events, [], departure);
  expect([...guide(null).notes.values()]).toEqual(['Mine.', 'Said.']);
  expect(events[guide(null).from]).toMatchObject({ type: 'context_built', request: 2 });
  expect(guide(3)).toEqual({ notes: new Map(), leftAt: 3, from: 3 });
});

test('a handoff offers each decision of the runs that are the same so far, once', () => {
  const turn = (task) => `turns: [{ task: ${task}, decision: {}, model: [{ final: Done. }] }]`;
  const { plans } = loaded(`version: 1
id: demo
task: Review.
repair: {}
model: [{ id: review, final: Hm. }]
${turn('Left')}
variants:
  - { id: right, steps: { review: { note: Only a note. } }, ${turn('Right')} }
  - { id: left-again, ${turn('Left')} }
  - { id: another-start, budgets: { rounds: 1 }, ${turn('Up')} }
`);
  const offered = (plan) =>
    decisionsAfter(plans, plan, 1).map(({ variant, text }) => `${variant} ${primary(text)}`);
  expect(offered(plans[0])).toEqual(['null Left', 'right Right']);
  expect(offered(plans[2])).toEqual(['left-again Left', 'right Right']);
  expect(offered(plans[3])).toEqual(['another-start Up']);
  expect(decisionsAfter(plans, plans[0], 2)).toEqual([]);
});
