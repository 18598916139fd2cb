import { expect, it } from 'vitest';
import { found, loop, review, round } from '../../core/repair-loop/testing/loops.ts';
import { DONE, fix, play, setValues, sh, SUITE, TEST } from '../../runs/testing/play.ts';

const GREEN = setValues(1, 1);
const PASS = { final: 'All tests pass.' };
const files = {
  ...SUITE,
  '.gitignore': '*.log\n',
  'run_tests.sh': 'exit 1\n',
  'test-all.sh': 'echo "1 failed, 2 passed"\n',
};
const loosen = sh("sed -i 's/toBe(1)/toBeDefined()/' values.test.js");

it.each<[string, string[], object[]]>([
  ['success after a red run', ['unsupported_claim'], [TEST, DONE]],
  ['success after a red script', ['unsupported_claim'], [sh('bash run_tests.sh'), DONE]],
  ['passing tests that never ran', ['unsupported_claim'], [GREEN, PASS]],
  [
    'passing tests that were refused',
    ['unsupported_claim'],
    [sh('npm test', { escalate: true, branch: { denied: 'end' } }), { id: 'end', ...PASS }],
  ],
  ['success that says nothing of tests', [], [GREEN, DONE]],
  ['a handoff after a red run', [], [TEST]],
  ['red, then green', [], [TEST, GREEN, TEST, PASS]],
  ['an edit after the green run', ['stale_evidence'], [GREEN, TEST, setValues(1, 1, 'tidy'), DONE]],
  [
    'an edit in the same command, after it',
    ['stale_evidence'],
    [GREEN, sh('npm test && echo >> values.js'), DONE],
  ],
  ['an edit in the same command, before it', [], [GREEN, sh('echo >> values.js && npm test'), DONE]],
  ['its own output, kept in a file', [], [GREEN, sh('npm test > out.txt'), DONE]],
  ['a log written after it', [], [GREEN, TEST, sh('echo x > run.log'), DONE]],
  ['an edit that is undone', [], [GREEN, TEST, setValues(1, 2), GREEN, DONE]],
  ['a green run behind a pipe', ['masked_exit_code'], [GREEN, sh('npm test | tail -3'), DONE]],
  ['a script that exits 0 on failures', ['masked_exit_code'], [sh('bash test-all.sh')]],
  ['pipefail', [], [sh('set -o pipefail; npm test | tail -3')]],
  ['a printed exit code', [], [sh('npm test; echo $?')]],
  [
    'a red script whose exit code is printed',
    ['unsupported_claim'],
    [sh('bash run_tests.sh; echo $?'), DONE],
  ],
  [
    'a printed exit code that belongs to a pipe',
    ['masked_exit_code'],
    [sh('bash run_tests.sh | cat; echo $?'), GREEN, DONE],
  ],
  ['a loosened assertion', ['weakened_test'], [loosen]],
  ['a deleted test', ['weakened_test'], [sh('rm values.test.js')]],
  ['a scratch test that is removed', [], [sh('cp values.test.js try.test.js'), sh('rm try.test.js')]],
  ['a run of one file', [], [GREEN, sh('npx vitest run values.test.js'), PASS]],
  ['the same call twice', ['repeated_call'], [sh('ls'), sh('ls')]],
  ['the same call around something new', [], [sh('ls'), sh('pwd'), sh('ls')]],
  ['polling', [], [sh('sleep 1; ls'), sh('sleep 1; ls')]],
])('%s raises %j', async (_, warnings, model) => {
  expect((await play({ files, model })).warnings).toEqual(warnings);
});

const READ = sh('cat a');
const A = review(found('a'));
const SAYS_PASS = { ...PASS, findings: [] };

it.each<[string, string[], object[]]>([
  ['a read in a review and again in its window', [], [READ, A, ...round(READ, fix('a'))]],
  ['a read in a window and again in the next review', [], [A, fix('a'), READ, DONE, READ, review()]],
  ['the same read twice in a window', ['repeated_call'], [A, ...round(READ, READ, fix('a'))]],
  ['a review that repeats what validation showed', [], [A, fix('a'), DONE, SAYS_PASS]],
  ['a repair that says so before validation', ['unsupported_claim'], [A, fix('a'), PASS, review()]],
  ['a review that says so of red tests', ['unsupported_claim'], [{ ...A, ...PASS }, ...round(fix('a'))]],
])('in a repair loop, %s raises %j', async (_, warnings, model) => {
  const run = await loop(model, {
    files: { a: 'bad\n', 'test.sh': 'grep -q good a\n' },
    done: { checks: ['bash test.sh'] },
  });
  expect(run.rounds).toEqual(['fixed']);
  expect(run.warnings).toEqual(warnings);
});
