import { expect, it } from 'vitest';
import { call, DONE, play, sh, TWO_FAULTS } from './testing/play.ts';

const typing = { user: { actions: [{ during: 'first', say: 'Wait.' }] } };
const when = (condition: object) => ({ when: [{ ...condition, goto: 'far' }] });

it.each<[string, object, (string | null)[], object?]>([
  ['goes on after an error', sh('false'), ['first', 'below']],
  ['follows `next`', sh('true', { next: 'far' }), ['first', 'far']],
  ['puts a branch before `next`', sh('false', { next: 'below', branch: { error: 'far' } }), ['first', 'far']],
  ['hands off on any other status', call('nothing', {}, { next: 'far' }), ['first', null]],
  [
    'takes the first status that is not ok',
    { calls: [sh('true'), sh('false'), call('nothing')], branch: { error: 'far' } },
    ['first', 'far'],
  ],
  [
    'puts input before a status',
    sh('false', { branch: { error: 'below', input: 'far' } }),
    ['first', 'far'],
    typing,
  ],
  ['does not take the task for input', sh('true', { branch: { input: 'far' } }), ['first', 'below']],
  ['says an overtaken final again', { ...DONE, branch: { feedback: 'far' } }, ['first', 'first'], typing],
  ['stands by a refused final', DONE, ['first'], TWO_FAULTS],
  ['follows feedback', { ...DONE, branch: { feedback: 'far' } }, ['first', 'far'], TWO_FAULTS],
  ['sees the request', sh('true', when({ sees: 'Fix it' })), ['far']],
  ['misses what is only in a file', sh('true', when({ misses: 'bad' })), ['far'], TWO_FAULTS],
  [
    'looks only at the last result when told to',
    sh('true', when({ sees: 'Fix it', in: 'last' })),
    ['first', 'below'],
  ],
])('the scripted model %s', async (_, first, steps, more = {}) => {
  const model = [
    { id: 'first', ...first },
    { id: 'below', ...DONE },
    { id: 'far', ...DONE },
  ];
  expect((await play({ ...more, model })).steps).toEqual(steps);
});
