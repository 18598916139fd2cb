/** What a real model must be told beside the harness's instructions. A script needs none of it. */
import { lines } from '../../core/context/prompts.ts';
import type { ReplyForm } from '../../core/protocol.ts';

const MACHINE = lines(
  'Each shell command starts afresh in the working directory. The machine has the usual Unix tools, git, node, npm scripts, vitest, python and pytest. Nothing can be installed.',
  'Give `escalate` only to run a command outside the sandbox.',
);

const PATCHES = `A patch for apply_patch looks like this. It has no line numbers.
*** Begin Patch
*** Update File: src/old.js
@@
 a line that stays
-a line to remove
+a line to add
*** Add File: src/new.js
+each line of the new file
*** Delete File: src/unused.js
*** End Patch`;

const ENDING = lines(
  'A reply without tool calls ends your turn, and claims that the task is done.',
  'If only a part is done, end it with a line "limits: " and what is left.',
  'If you cannot go on, end it with a line "handoff: " and what a person must do.',
  'Otherwise write neither line.',
);

const FINDINGS = `A review ends with its findings, as a JSON list in a block like this one. An empty list says that nothing is left to repair.
\`\`\`findings
[{ "id": "F-01", "priority": "high, medium or low", "place": "src/a.js:12", "trigger": "what brings it out", "wrong": "what then goes wrong", "check": "a command that fails until it is repaired", "files": ["other files that a repair must change"] }]
\`\`\`
Add "style": true to a matter of taste, a "question" if only a person can say what is right, and the same "cause" to findings that share one.`;

export function guide({ report, protectsTests, findings }: ReplyForm): string[] {
  const fields = report.filter((name) => name !== 'text').map((name) => `"${name}: "`);
  return [
    ...(protectsTests
      ? ['Must not change: the test files that are already there. New ones may be added.']
      : []),
    MACHINE,
    PATCHES,
    lines(
      ENDING,
      fields.length > 0 &&
        `Give each part of the report a line that starts with its name: ${fields.join(', ')}.`,
    ),
    ...(findings ? [FINDINGS] : []),
  ];
}

export const SUMMARIZE =
  'Below is your work so far on a coding task. It is about to leave your context. Write a short summary from which you can go on: what you learnt, what you changed, and what is left.';

/** Stands for the model between a result and the user's next words. */
export const NO_REPLY = '(No reply.)';

export const repeatOf = (id: string): string =>
  `This call repeats ${id}, so it ran only once. See that result.`;
