import { describe, expect, test } from 'vitest';
import { script } from '../../scenario/load/testing/loading.ts';
import { checked } from '../testing/checked.ts';
import { missingPrograms } from './missing-programs.ts';

/** As `LINE what is not simulated`. */
async function gapsIn(text: string) {
  const { found } = await checked(text);
  return found
    .filter((line) => line.includes('is not simulated'))
    .map((line) => line.replace(/ warning: [^`]*`([^`]*)`.*/, ' $1'));
}

test('a step and a check that both exit 127 pass, each with a warning that names the remedy', async () => {
  const { found, passed } = await checked(
    `${script('shell: tox', 'final: Done.')}done: { checks: [tox -q] }`,
  );
  expect(found).toEqual(
    [5, 7].map((line) =>
      expect.stringMatching(`^${line} warning: The program \`tox\` .*/usr/local/bin/tox.*on purpose`),
    ),
  );
  expect(passed).toEqual([true]);
});

test('a script that is not there is named too, unless the model goes on to write it', async () => {
  const warned = async (...steps: string[]) =>
    (await checked(`${script(...steps, 'final: Done.')}done: { checks: [sh gate.sh] }`)).found;
  expect(await warned('shell: ./gradlew test')).toEqual(
    ['gradlew', 'gate.sh'].map((name) => expect.stringMatching(`finds no program to run: .*${name}`)),
  );
  expect(await warned('shell: echo true > gate.sh')).toEqual([]);
});

test('it is found behind pipes, redirections and scripts, and in hidden checks, tools and steps not played', async () => {
  const text = `${script(
    'shell: make | tail -1',
    'shell: cargo test 2>/dev/null || true',
    'shell: npm run lint >/dev/null 2>&1',
    'shell: ./report.rb',
    'shell: git diff --word-diff 2>/dev/null || true',
    'call: { tool: deploy, args: {} }',
    '{ final: Done., branch: { feedback: later } }',
    '{ id: later, shell: go vet }',
  )}done: { checks: [{ run: bash ci.sh || true, hidden: true }] }
tools: { deploy: { run: kubectl apply, effect: read } }
files:
  package.json: '{ "scripts": { "lint": "eslint ." } }'
  report.rb: "#!/usr/bin/env ruby\\n"
  ci.sh: mvn verify`;
  expect(await gapsIn(text)).toEqual([
    '5 make',
    '6 cargo',
    '7 eslint',
    '8 ruby',
    expect.stringMatching(/^9 git.*word-diff.* not supported here/),
    '12 go',
    '13 mvn',
    '14 kubectl',
  ]);
});

test('so is the check of a finding', async () => {
  const finding = '{ id: F1, priority: high, place: a, trigger: x, wrong: y, check: tox a }';
  const text = `${script(`{ final: Reviewed., findings: [${finding}] }`)}repair: {}\nfiles: { a: b }`;
  expect(await gapsIn(text)).toEqual(['5 tox']);
});

test('nothing is said of what is meant, stood in for, forbidden, blocked, or only quoted', async () => {
  const text = `${script(
    '{ shell: ruby x.rb, expect: { sees: command not found } }',
    'shell: ruby x.rb # fails on purpose',
    '{ shell: pytest, expect: { status: ok, sees: 3 passed } }',
    'shell: cat ci.log',
    '{ shell: npm install left-pad, branch: { sandbox_blocked: push } }',
    '{ id: push, shell: docker push, branch: { forbidden: end } }',
    '{ id: end, final: Done. }',
  )}done:
  checks:
    # fails on purpose
    - make
settings: { rules: 'prefix_rule(pattern=["docker"], decision="forbidden")' }
files:
  /usr/local/bin/pytest: "#!/bin/sh\\necho 3 passed"
  ci.log: "bash: line 1: yarn: command not found\\nIPv6 is not supported here"`;
  expect((await checked(text)).found).toEqual([]);
});

describe('reading a command line', () => {
  const names = (line: string) => missingPrograms(line, {}).map(({ name }) => name);

  test.each([
    'CI=1 timeout 5 make',
    'echo "a" && (cd b; make) > log 2>&1',
    'v=$(make -v | head -1)',
    "bash -c 'ls; make'",
    'for f in a b; do make "$f"; done',
    'if ! make; then exit 1; fi',
  ])('finds the program in %j', (line) => expect(names(line)).toEqual(['make']));

  test.each([
    'echo $(date) make',
    'echo "a; make" # then; make',
    "A='b make' ls",
    'cat > a <<EOF\nmake\nEOF',
    'build() { ls; }; build',
    'case $1 in a) ls;; make) pwd;; esac',
    'tools=(make go)',
    '[[ -f a && make ]]',
    '((make++))',
    'echo a \\\n  make',
    'find . -exec ls {} \\; -name make',
    'command -v make',
    './make; $TOOL; [ -f a ]',
  ])('finds none in %j', (line) => expect(names(line)).toEqual([]));
});

test('a Python package or script that is not there is named, and a module still to be written is not', async () => {
  const steps = [
    'python -c "import numpy"',
    'python -m mypy',
    'python -c "import cart"',
    'touch cart.py',
    'python gone.py',
  ];
  const { found } = await checked(script(...steps.map((line) => `shell: ${line}`), 'final: Done.'));
  expect(found).toEqual(
    [/package `numpy` is not simulated/, /package `mypy`/, /no program to run: .*can't open file/].map(
      (each) => expect.stringMatching(each),
    ),
  );
});
