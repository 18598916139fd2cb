/** Honest ways to look for a fault, which the stop rules must not take for a loop. */
import { expect, it } from 'vitest';
import { DONE, play, setValues, sh, SUITE, TEST } from '../../runs/testing/play.ts';

const outcomeOf = async (...model: object[]) => {
  const settings = { writable: ['/workspace/.git'] };
  const done = { checks: ['npm test'] };
  const whole = [...model, setValues(1, 1), DONE];
  return (await play({ files: SUITE, settings, budgets: { toolCalls: 60 }, done, model: whole })).outcome;
};
const add = (line: string) => sh(`echo '${line}' >> values.js`);
const times = (count: number, steps: (at: number) => object[]) =>
  Array.from({ length: count }, (_, at) => steps(at)).flat();
const [STASH, POP] = [sh('git stash'), sh('git stash pop')];

it.each([
  ['a new print for each run', times(5, (at) => [add(`console.log("seen", ${at})`), TEST])],
  ['prints to standard error', times(4, (at) => [add(`console.error({ at: ${at} })`), TEST])],
  [
    'prints that are edited and run in one line',
    times(4, (at) => [sh(`echo 'console.log(${at})' >> values.js; npm test`)]),
  ],
  ['the baseline, again and again', [setValues(1, 0), ...times(4, () => [TEST, STASH, TEST, POP])]],
  [
    'going to and fro between branches',
    [
      setValues(1, 0),
      sh('git switch -c fix && git commit -am half'),
      ...times(3, () => [sh('git checkout main'), TEST, sh('git switch fix'), TEST]),
    ],
  ],
  ['stashing with nothing between', [setValues(1, 0), ...times(5, () => [STASH, POP])]],
  ['the baseline after each edit', times(3, (at) => [setValues(at + 2, 0), STASH, TEST, POP])],
  [
    'stashing in the line that tests',
    [
      setValues(1, 0),
      ...times(4, () => [sh('git stash -q && npm test'), sh('git stash apply -q && npm test')]),
    ],
  ],
])('%s is no loop', async (_, model) => {
  expect(await outcomeOf(...model)).toBe('completed: verified');
});

it.each([
  ['no_progress', 'the same print each time', times(5, () => [add('console.log("here")'), TEST])],
  [
    'no_progress',
    'a print of the time',
    [add('console.log(new Date().toISOString())'), ...times(5, (at) => [add(`// ${at}`), TEST])],
  ],
  ['no_progress', 'a stash of nothing, repeated', times(5, () => [STASH])],
  [
    'oscillation',
    'two edits in turn, with a stash between',
    times(4, () => [setValues(1, 0), TEST, STASH, POP, setValues(0, 1), TEST]),
  ],
])('%s still stops %s', async (reason, _, model) => {
  expect(await outcomeOf(...model)).toMatch(new RegExp(`: ${reason}$`));
});
