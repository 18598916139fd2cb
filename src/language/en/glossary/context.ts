import type { Entry } from '../../glossary-entry.ts';

export const context: readonly Entry[] = [
  {
    id: 'context',
    name: 'Context',
    text: 'All that one request shows the model: instructions, tools, permissions, environment, your goal and the history. About your task, it knows nothing else.',
    see: ['history', 'context-window'],
    run: 'context-window',
  },
  {
    id: 'history',
    name: 'History',
    text: 'The messages, calls and results of a thread so far. The first turn adds all the standing information, and later turns only what changed.',
    see: ['context', 'recording'],
    run: 'four-lifetimes',
  },
  {
    id: 'token',
    name: 'Token',
    text: 'The unit in which a model’s input and output are measured and priced. Turnlab estimates one for every four bytes.',
    see: ['budget', 'context-window'],
    run: 'budgets/tokens',
  },
  {
    id: 'context-window',
    name: 'Context window',
    text: 'The most tokens that one request may hold. A long turn fills it, and then something has to go.',
    see: ['compaction', 'truncation'],
    run: 'context-window',
  },
  {
    id: 'cached-prefix',
    name: 'Cached prefix',
    also: 'prompt caching',
    text: 'The start of a request that is the same as in the one before, and so costs less. This is why a harness adds to the history instead of rewriting it.',
    see: ['token', 'history'],
    run: 'four-lifetimes',
  },
  {
    id: 'truncation',
    name: 'Truncation',
    text: 'Cutting the middle out of a long result before the model sees it. You can still read all of it.',
    see: ['context-window', 'feedback'],
    run: 'context-window',
  },
  {
    id: 'compaction',
    name: 'Compaction',
    text: 'Replacing earlier calls and results with a summary, to make room. Whatever the summary leaves out, the model no longer knows.',
    see: ['context-window', 'memory', 'agents-md'],
    run: 'context-window',
  },
  {
    id: 'instruction',
    name: 'Instruction',
    text: 'Words that tell the model what to do. They make a behaviour more likely, and enforce nothing.',
    see: ['gate', 'agents-md'],
    run: 'shop-gate/open-loop',
  },
  {
    id: 'agents-md',
    name: 'AGENTS.md',
    text: 'A project’s standing instructions for agents. One file is read for each folder from the root down, the nearest last, and together they are cut at 32 KiB.',
    see: ['instruction', 'fewer-rules'],
    run: 'context-window/in-agents-md',
  },
  {
    id: 'skill',
    name: 'Skill',
    text: 'Instructions for one kind of job, kept under a name. They enter the context only when they are called for.',
    see: ['context', 'memory'],
    run: 'context-window/in-a-skill',
  },
  {
    id: 'memory',
    name: 'Memory',
    text: 'Notes kept outside any one thread, which the harness puts into the context. The model itself remembers nothing between requests.',
    see: ['skill', 'compaction'],
    run: 'context-window/in-memory',
  },
  {
    id: 'fewer-rules',
    name: 'More rules are not better',
    text: 'Each added rule competes with the others, and one in the middle of a long context is easily overlooked.',
    points: [
      {
        lead: 'Keep the root short',
        text: 'Move a folder’s rules into that folder, where they take precedence.',
      },
      {
        lead: 'Announce, then enforce',
        text: '`AGENTS.md` shapes what is written, and CI decides what is accepted. You need both.',
      },
    ],
    see: ['agents-md', 'gate'],
    run: 'context-window/agents-md-limit',
  },
];
