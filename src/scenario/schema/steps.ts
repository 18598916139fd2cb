import { z } from 'zod';
import { byStatus } from '../../core/tools/by-status.ts';
import { STATUSES } from '../../core/states.ts';
import { finding } from './rounds.ts';
import { flaw } from '../mistake.ts';
import { withHelp } from './help.ts';
import { expecting, otherwise } from './issues.ts';
import {
  boolean,
  command,
  nonBlank,
  nonBlankText,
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

export const CALL_KINDS = ['shell', 'patch', 'call', 'delegate', 'plan'] as const;
export const REPLY_KINDS = [...CALL_KINDS, 'calls', 'final'] as const;

export const toolCall = keys('toolCall', {
  tool: string,
  args: z.unknown().optional(),
});

const tickedItem = keys('planItem', {
  todo: nonBlankText.optional(),
  doing: nonBlankText.optional(),
  done: nonBlankText.optional(),
});
const planItem = z.union(
  [name.transform((todo): z.output<typeof tickedItem> => ({ todo })), tickedItem],
  expecting('planItem'),
);

const call = keys('step', {
  shell: command.optional(),
  patch: string.optional(),
  call: toolCall.optional(),
  delegate: keys('delegate', { agent: name, task: nonBlankText }).optional(),
  start: name.optional(),
  plan: listOf(planItem).optional(),
  escalate: z.preprocess(readBoolean, z.union([z.boolean(), string], expecting('escalation'))).optional(),
  takes: time.optional(),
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
      .object(
        withHelp('final', {
          text,
          risks: field.optional(),
          limits: field.optional(),
          handoff: field.optional(),
        }),
      )
      .catchall(field),
  ],
  expecting('finalMessage'),
);

export const condition = keys('condition', {
  sees: nonBlank.optional(),
  misses: nonBlank.optional(),
  in: oneOf(['request', 'last']).optional(),
  goto: name,
});

const status = oneOf(STATUSES);
const expectation = keys('stepExpect', {
  status: status.optional(),
  sees: nonBlank.optional(),
});

const branch = keys('branch', {
  ...byStatus(() => name.optional()),
  input: name.optional(),
  feedback: name.optional(),
});

export const step = keys('step', {
  id: name.optional(),
  by: oneOf(['model', 'code']).optional(),
  ...call.shape,
  calls: listOf(call)
    .refine((calls) => calls.length > 0, otherwise(flaw('noCalls')))
    .optional(),
  final: final.optional(),
  findings: listOf(finding).optional(),
  title: text.optional(),
  say: text.optional(),
  note: text.optional(),
  branch: branch.optional(),
  next: name.optional(),
  when: listOf(condition).optional(),
  expect: z
    .union(
      [status.transform((each): z.output<typeof expectation> => ({ status: each })), expectation],
      expecting('stepResult'),
    )
    .optional(),
  overclaims: boolean.optional(),
  compaction: text.optional(),
  stream: keys('stream', {
    chunks: wholeNumber(1, 100).optional(),
    breaks: wholeNumber(0, 100).optional(),
  }).optional(),
});

export const model = listOf(step, expecting('steps')).refine(
  (steps) => steps.length > 0,
  otherwise(flaw('noSteps')),
);

export type WrittenStep = z.output<typeof step>;
export type WrittenCall = z.output<typeof call>;
export type WrittenCondition = z.output<typeof condition>;
export type WrittenField = z.output<typeof field>;
