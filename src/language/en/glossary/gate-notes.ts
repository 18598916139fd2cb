import type { Entry } from '../../glossary-entry.ts';

export const gateNotes: readonly Entry[] = [
  {
    id: 'tests-passed',
    name: 'What “the tests passed” can mean',
    text: 'To find out which, ask for the version, command, exit code and summary, and run it again. The version is the part most easily left out.',
    points: [
      { lead: 'All of them passed', text: 'This is what you heard.' },
      { lead: 'Some of them passed', text: 'Only one file was run.' },
      {
        lead: 'Some failed',
        text: 'The failures were put down to the environment, or judged not to matter.',
      },
    ],
    see: ['self-report', 'evidence-pack'],
    run: 'fake-green',
  },
  {
    id: 'reading-exit-codes',
    name: 'Reading an exit code',
    text: 'Read it at once, since the next command overwrites it.',
    points: [
      { lead: 'In bash', text: 'Run `echo "exit=$?"`.' },
      {
        lead: 'In a pipe',
        text: '`npm test | tee log` returns the code of `tee`, unless `set -o pipefail` came first.',
      },
      { lead: 'In PowerShell', text: 'Read `$LASTEXITCODE`, and make the script stop when it is not 0.' },
    ],
    see: ['exit-code', 'masked-exit-code'],
    run: 'fake-green/pipefail',
  },
  {
    id: 'where-gates-sit',
    name: 'Where a gate sits, and which one counts',
    text: 'Run the same command in each place, and let exactly one have the last word.',
    points: [
      {
        lead: 'A wrapper script',
        text: 'It checks as soon as the agent stops, but only if someone uses it.',
      },
      { lead: 'A pre-commit hook', text: 'It is quick, and can be skipped.' },
      {
        lead: 'CI',
        text: 'Once it is required for a merge, the author cannot go round it. This is the one that counts.',
      },
      {
        lead: 'Green here, red there',
        text: 'Believe CI. Compare dependencies, database state, parallelism and environment variables.',
      },
    ],
    see: ['gate', 'ci', 'pre-commit-hook'],
    run: 'shop-gate/no-verify',
  },
  {
    id: 'good-checks',
    name: 'What makes a good check',
    text: 'A gate is only as good as what it runs. If defects get past it, add coverage.',
    points: [
      { lead: 'It has been red', text: 'See it fail before the fix, or you do not know that it can.' },
      { lead: 'It covers the risk', text: 'Test what must be refused, and also what must still work.' },
      {
        lead: 'It asserts the outcome',
        text: 'Reading the order back proves more than seeing that `save` was called.',
      },
      {
        lead: 'Someone has read it',
        text: 'Read an agent’s assertions, above all on money, state and permissions.',
      },
      {
        lead: 'It is easy to find',
        text: 'Keep a table of five or six lines, from the kind of change to the command to run.',
      },
    ],
    see: ['check', 'assertion'],
    run: 'shop-gate/refuse-everything',
  },
  {
    id: 'taming-a-flaky-check',
    name: 'Taming a flaky check',
    text: 'A gate that fails at random teaches everyone to run it again until it passes.',
    points: [
      {
        lead: 'Remove the chance',
        text: 'Pin dependencies, start from fixed data, and isolate tests from each other.',
      },
      {
        lead: 'Until then',
        text: 'Let it run and be logged without blocking. This is temporary, and its result is no evidence of completion.',
      },
    ],
    see: ['flaky', 'gate'],
    run: 'ci-gate/flaky',
  },
];
