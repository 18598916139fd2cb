import type { Entry } from '../../glossary-entry.ts';

export const repairNotes: readonly Entry[] = [
  {
    id: 'exits-first',
    name: 'Declare the exits first',
    text: 'A reviewer can always find something more. Write down when to stop before the first round.',
    points: [
      {
        lead: 'Enough',
        text: 'The target checks pass, and no high-priority finding is open. Record why the minor ones stay.',
      },
      { lead: 'Too long', text: 'Set a time and a number of rounds. Three is a fair start.' },
      {
        lead: 'Stuck',
        text: 'The same failure comes twice, the failures stop shrinking, or two edits undo each other.',
      },
      {
        lead: 'Not ours to decide',
        text: 'The network, a new dependency or a public schema needs approval.',
      },
    ],
    see: ['stop-condition', 'residual-risk'],
    run: 'seventh-round',
  },
  {
    id: 'five-classes',
    name: 'Five kinds of finding',
    text: 'Only the first kind leads straight to an edit.',
    points: [
      { lead: 'Real bug', text: 'Write the smallest test that fails.' },
      { lead: 'Shared cause', text: 'Merge it with the others.' },
      { lead: 'Untestable', text: 'Follow the calls, or gather evidence from a run.' },
      { lead: 'False positive', text: 'Record the disproof.' },
      { lead: 'Style', text: 'See what the project’s rules say.' },
    ],
    see: ['triage', 'finding'],
    run: 'findings-47',
  },
  {
    id: 'repair-prompt',
    name: 'Asking for one repair',
    text: 'A narrow request gives a diff that you can explain.',
    points: [
      { lead: 'Name', text: 'One finding, the files that may change, and the behaviour that must not.' },
      { lead: 'Rule out', text: 'Refactoring, dependency updates and every other finding.' },
      { lead: 'Ask for', text: 'The smallest diff, and which trigger each part of it answers.' },
    ],
    see: ['repair-window', 'root-cause'],
    run: 'three-rounds',
  },
  {
    id: 'three-layers',
    name: 'Three layers of validation',
    text: 'Record the version and the environment with each result.',
    ordered: true,
    points: [
      { lead: 'The original case', text: 'The counterexample now passes: an expired session is refused.' },
      {
        lead: 'Similar cases',
        text: 'So do nearby cases: a valid session, two refreshes at once, a cache that is down.',
      },
      { lead: 'Another kind of check', text: 'Types or a linter may see what the tests cannot.' },
    ],
    see: ['validator', 'counterexample'],
    run: 'three-rounds',
  },
  {
    id: 'ledger-contents',
    name: 'What to keep for each round',
    text: 'The version stops you from acting on an old diagnosis. The difference from the last round stops you from trying one fix twice.',
    points: [
      {
        lead: 'Before',
        text: 'Run and round, version, failures, the finding with its evidence, class and priority, the hypothesis and the scope.',
      },
      {
        lead: 'During',
        text: 'The diff, the validation command and its result, in a form that a program can read.',
      },
      {
        lead: 'After',
        text: 'What differs from the last round, what remains, new risks, and whether to go on and why.',
      },
    ],
    see: ['ledger', 'version'],
    run: 'three-rounds',
  },
  {
    id: 'aids-for-long-loops',
    name: 'Preparing a project for long loops',
    text: 'An agent can correct only what it can run and see.',
    points: [
      { lead: 'Easy to start', text: 'A readable layout, one reliable start command and fixed test data.' },
      { lead: 'Easy to judge', text: 'Structured test output, and screenshots at a wide and a narrow size.' },
      {
        lead: 'Written down',
        text: '`AGENTS.md`, a plan, project memory, and a skill for any loop that has settled.',
      },
      { lead: 'Fenced off', text: 'Secrets, the network and production stay out of reach.' },
    ],
    see: ['agents-md', 'skill', 'memory'],
  },
  {
    id: 'auditing-a-loop',
    name: 'Auditing a repair loop',
    text: 'Read the ledger, and expect a yes to each question.',
    points: [
      {
        lead: 'Phases',
        text: 'Are the three kept apart, with a validator that is independent of the model?',
      },
      { lead: 'Rounds', text: 'Is each tied to a version, a confirmed finding and new evidence?' },
      {
        lead: 'Exits',
        text: 'Were they set beforehand, and could someone resume after either success or a stop?',
      },
    ],
    see: ['repair-loop', 'ledger'],
  },
];
