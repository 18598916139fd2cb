import type { Entry } from '../../glossary-entry.ts';

export const turnlab: readonly Entry[] = [
  {
    id: 'scenario',
    name: 'Scenario',
    text: 'A task, some files and a script of what the model asks for. The outputs and the ending are not written down: they come from really running it.',
    see: ['variant', 'model'],
    run: 'first-turn',
  },
  {
    id: 'variant',
    name: 'Variant',
    text: 'The same scenario with something changed by its author, to show what follows from the change.',
    see: ['scenario', 'branch'],
    run: 'login-timeout/no-gate',
  },
  {
    id: 'branch',
    name: 'Branch',
    also: 'what if',
    text: 'A run in which you changed something: a setting, a file or the model’s reply. It has its own link, leaves the original alone, and is not a git branch.',
    see: ['variant', 'fork'],
  },
  {
    id: 'virtual-time',
    name: 'Virtual time',
    text: 'The clock of a run, which moves by set amounts for each request and call. It stands still while an approval waits.',
    see: ['budget', 'replay'],
    run: 'budgets/time',
  },
  {
    id: 'how-claims-are-labelled',
    name: 'How claims about real products are labelled',
    text: 'Products change, and public source code shows only that code at that version, not a company’s other clients. So each such claim here says how it is known.',
    points: [
      {
        basis: 'documented',
        lead: 'The maker says so',
        text: 'It is in the product’s own manual, which the note links to.',
      },
      {
        basis: 'observed',
        lead: 'It was seen to happen',
        text: 'Codex CLI 0.177.3 did this on Linux, driven by a scripted model.',
      },
      {
        basis: 'teaching',
        lead: 'We chose it, to teach with',
        text: 'Turnlab’s states, events, budgets, gate and four endings copy no product. Unlabelled definitions describe Turnlab or general practice.',
      },
    ],
    see: ['platform-sandboxes', 'views-of-the-loop'],
  },
];
