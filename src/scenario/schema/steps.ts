import { z } from 'zod';
import { STATUSES } from '../../core/states.ts';
import { finding } from './rounds.ts';
import { flaw } from '../mistake.ts';
import { expecting, otherwise } from './issues.ts';
import {
  command,
  filled,
  keys,
  listOf,
  name,
  oneOf,
  readBoolean,
  string,
  text,
  time,
  translated,
  wholeNumber,
} from './values.ts';

export const CALL_KINDS = ['shell', 'patch', 'call'] as const;
export const REPLY_KINDS = [...CALL_KINDS, 'calls', 'final'] as const;

const call = keys({
  shell: command.optional().describe('A command line. Each starts afresh in the working directory.'),
  patch: string.optional().describe('An apply_patch envelope.'),
  call: keys({
    tool: string.describe('The name that the model gives. It need not exist.'),
    args: z
      .unknown()
      .optional()
      .describe('The arguments. A string is sent as written, so it can be malformed.'),
  })
    .optional()
    .describe('A call of any tool.'),
  escalate: z
    .preprocess(readBoolean, z.union([z.boolean(), string], expecting('escalation')))
    .optional()
    .describe('Beside shell: asks to run outside the sandbox, for this reason.'),
  takes: time.optional().describe('Virtual time that the call takes.'),
});

const lines = z.array(text, expecting('texts'));
const field = z.union(
  [string, lines, translated(z.union([string, z.array(string)], expecting('textOrList')))],
  expecting('translatedTextOrList'),
);

const final = z.union(
  [
    string.transform((words) => ({ text: words })),
    translated(string).transform((words) => ({ text: words })),
    z
      .object({
        text: text.describe('What the model says.'),
        risks: field.optional().describe('What could still go wrong.'),
        limits: field
          .optional()
          .describe('What is left undone. The model delivers a part, and claims no success.'),
        handoff: field.optional().describe('Why the model stops and asks for a person.'),
      })
      .catchall(field),
  ],
  expecting('finalMessage'),
);

const condition = keys({
  sees: filled.optional().describe('Jump if the request holds this text.'),
  misses: filled.optional().describe('Jump if the request lacks this text.'),
  in: oneOf(['request', 'last'])
    .optional()
    .describe('Where to look: the whole request (the default), or the latest result alone.'),
  goto: name.describe('The id of the step to play instead.'),
});

const status = oneOf(STATUSES);
const expectation = keys({
  status: status.optional().describe('The status of the result.'),
  sees: filled.optional().describe('Text that the result contains.'),
});

const branch = keys({
  ...Object.fromEntries(
    STATUSES.map((each) => [each, name.optional().describe(`The step that follows a result of ${each}.`)]),
  ),
  input: name
    .optional()
    .describe('The step that follows when input arrived meanwhile. It outranks a status.'),
  feedback: name
    .optional()
    .describe('The step that follows when the gate refuses this final message, or its repair fails.'),
});

export const step = keys({
  id: name.optional().describe('The name by which branches, actions and variants refer to the step.'),
  ...call.shape,
  calls: listOf(call)
    .refine((calls) => calls.length > 0, otherwise(flaw('noCalls')))
    .optional()
    .describe('Several calls in one reply.'),
  final: final.optional().describe('A final message. It claims success unless it has limits or handoff.'),
  findings: listOf(finding).optional().describe('Beside final, in a repair loop: what the review found.'),
  title: text.optional().describe('The label of the step.'),
  say: text.optional().describe("The model's commentary."),
  note: text.optional().describe("The instructor's explanation."),
  branch: branch.optional().describe('Result status to the id of the step that follows.'),
  next: name.optional().describe('The id of the step that follows, if not the one below.'),
  when: listOf(condition).optional().describe('Tested in order on the request, before the step is played.'),
  expect: z
    .union(
      [status.transform((each): z.output<typeof expectation> => ({ status: each })), expectation],
      expecting('stepResult'),
    )
    .optional()
    .describe('The result that the notes assume. It never fails a check.'),
  stream: keys({
    chunks: wholeNumber(1, 100).optional().describe('In how many pieces the reply arrives. Default: 1.'),
    breaks: wholeNumber(0, 100).optional().describe('How many times the stream breaks first. Default: 0.'),
  })
    .optional()
    .describe('How the reply streams.'),
});

export const model = listOf(step, expecting('steps')).refine(
  (steps) => steps.length > 0,
  otherwise(flaw('noSteps')),
);

export type WrittenStep = z.output<typeof step>;
export type WrittenCall = z.output<typeof call>;
export type WrittenField = z.output<typeof field>;
