import type { Entry } from '../../glossary-entry.ts';

export const antiPatterns: readonly Entry[] = [
  {
    id: 'anti-pattern',
    name: 'Anti-pattern',
    text: 'A habit that looks sensible, and keeps leading to the same trouble.',
    see: ['hollow-gates', 'runaway-loops'],
  },
  {
    id: 'hollow-gates',
    name: 'Gates that only look like gates',
    text: 'Ask who acts, who checks and what blocks. Each of these lacks one of the answers.',
    points: [
      {
        lead: 'Taking its word',
        text: 'A self-report or a self-review brings no outside signal. Run a check.',
      },
      { lead: '“It ran on my machine”', text: 'There is no record. Keep an evidence pack.' },
      {
        lead: 'A check that may fail',
        text: 'With `|| true`, `continue-on-error` or a branch condition, red has no consequence.',
      },
      { lead: 'Bending the test', text: 'The sign is a diff that changes the tests and leaves the fault.' },
      { lead: 'A rule that nobody enforces', text: 'Give it a command, or remove it.' },
      { lead: 'A glance as the gate', text: 'People tire. Save them for what needs judgement.' },
    ],
    see: ['gate', 'self-report', 'weakened-test'],
    run: 'ci-gate/allowed-to-fail',
  },
  {
    id: 'runaway-loops',
    name: 'Loops that run away',
    text: 'Each of these looks like hard work.',
    points: [
      {
        lead: 'Feeding back the whole log',
        text: 'The fact that matters is buried. Lead with short feedback.',
      },
      { lead: '“Fix everything”', text: 'After ten unrelated edits, nobody knows which did what.' },
      { lead: 'Fewer findings, a swelling diff', text: 'Roll back, and regroup them by cause.' },
      { lead: 'A finding that keeps returning', text: 'Rebuild the reproduction, and trace the calls.' },
      { lead: 'Mending a false positive', text: 'Save the disproof and close it.' },
      { lead: 'No way out', text: 'Set the rounds, the scope and the point at which a person takes over.' },
    ],
    see: ['repair-loop', 'exits-first', 'feedback'],
    run: 'stuck-retry/swinging-files',
  },
  {
    id: 'how-costs-grow',
    name: 'How the cost grows',
    text: 'First comes rework, then failures that nobody can diagnose, then loops that do not stop, and trust goes with them. Mend them in the opposite order.',
    ordered: true,
    points: [
      { lead: 'Stop rules', text: 'End the runaway loops.' },
      { lead: 'A form for feedback', text: 'Make each failure readable.' },
      { lead: 'Records', text: 'Make each result traceable to a version.' },
    ],
    see: ['stop-condition', 'feedback', 'evidence-pack'],
  },
];
