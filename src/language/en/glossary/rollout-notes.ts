import type { Entry } from '../../glossary-entry.ts';

export const rolloutNotes: readonly Entry[] = [
  {
    id: 'rolling-out-a-gate',
    name: 'Rolling out a gate',
    text: 'The first seven steps also serve as a checklist for a gate that you already have.',
    ordered: true,
    points: [
      { lead: 'Choose the command', text: 'It should be red until the work is done.' },
      { lead: 'Give it a place', text: 'It runs there every time.' },
      {
        lead: 'Keep evidence',
        text: 'Save the exit code beside `git rev-parse HEAD`, from a clean checkout.',
      },
      { lead: 'Make it block', text: 'A failure stops the merge.' },
      { lead: 'Shape the feedback', text: 'Write a template, and try it on one real failure.' },
      {
        lead: 'Set a stop rule',
        text: 'Each retry needs something new, and the same failure twice goes to a person.',
      },
      { lead: 'Announce it', text: 'Put its name, how to run it and what passes in `AGENTS.md`.' },
      { lead: 'Settle the exceptions', text: 'Turn approvals that keep recurring into rules.' },
    ],
    see: ['acceptance-command', 'feedback', 'stop-condition'],
    run: 'shop-gate',
  },
  {
    id: 'auditing-a-gate',
    name: 'Auditing a gate',
    text: 'For any process, point to the command, who reads its exit code, the form of the feedback and the result that counts. A blank is an open loop.',
    points: [
      {
        lead: 'Plant a failure',
        text: 'Break a test on a draft branch, see that it is blocked, and revert it.',
      },
      {
        lead: 'Read the configuration',
        text: 'Look for steps that may fail, or that run only on some branches.',
      },
      {
        lead: 'Trace ten merges',
        text: 'Each of the last ten should have a passing run on its own version.',
      },
      {
        lead: 'Match each “must”',
        text: 'Every one needs a command. A rule about architecture needs a static check.',
      },
    ],
    see: ['gate', 'open-loop'],
    run: 'ci-gate/planted',
  },
  {
    id: 'small-teams',
    name: 'Is it worth it for a small team?',
    text: 'Yes. An agent writes faster than two or three people can review or remember, and three things, under an hour’s work, are enough to start.',
    points: [
      { lead: 'One command', text: 'It runs the tests and the linter, and stops at the first failure.' },
      { lead: 'One CI job', text: 'It runs that command, and blocks the merge.' },
      { lead: 'One template', text: 'It carries a failure back to the agent.' },
    ],
    see: ['rolling-out-a-gate', 'closed-loop'],
  },
];
