import type { Entry } from '../../glossary-entry.ts';

export const endingNotes: readonly Entry[] = [
  {
    id: 'after-each-ending',
    name: 'What each ending asks of you',
    text: 'Each ending hands you something different.',
    points: [
      { lead: 'Completed', text: 'You get the change and its evidence. Read the diff and the stated risks.' },
      {
        lead: 'Completed with limits',
        text: 'You get a part, and a list of the rest. Accept it, or supply what was missing.',
      },
      {
        lead: 'Failed',
        text: 'You get the blocker, and what was tried. Change something before you run it again.',
      },
      { lead: 'Cancelled', text: 'You get the files as they were left. Look at them, then resume or undo.' },
    ],
    see: ['ending', 'handoff'],
    run: 'budgets',
  },
  {
    id: 'when-a-person-decides',
    name: 'When a person must decide',
    text: 'Some questions are not answered by trying again. Record the decision, the findings that it closes and the repairs to run again.',
    points: [
      {
        lead: 'What is wanted is unclear',
        text: 'Two rules conflict, or it is a question for the business.',
      },
      {
        lead: 'Others depend on it',
        text: 'A public interface would change, or a permission or an outside service is needed.',
      },
      {
        lead: 'The evidence is unsound',
        text: 'The fault comes and goes, or the test environment cannot be trusted.',
      },
    ],
    see: ['handoff', 'oscillation'],
    run: 'oscillation',
  },
  {
    id: 'good-handoff',
    name: 'What a handoff holds',
    text: 'The next person should not have to repeat the work in order to understand it.',
    points: [
      {
        lead: 'Where things stand',
        text: 'The last safe version, what passes, what fails, and the smallest way to see it fail.',
      },
      { lead: 'What was learnt', text: 'What kept repeating, what is ruled out, and what was not done.' },
      {
        lead: 'How to go on',
        text: 'The information or permission needed, a command to resume with, and two options with their risks.',
      },
    ],
    see: ['handoff', 'ledger'],
    run: 'shop-gate/refuse-everything',
  },
];
