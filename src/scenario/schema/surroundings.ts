import { z } from 'zod';
import { TOOL_FAULTS } from '../../core/config/settings.ts';
import { ANSWERS } from '../../core/states.ts';
import { settings } from './settings.ts';
import { flaw } from '../mistake.ts';
import { expecting, otherwise } from './issues.ts';
import {
  boolean,
  command,
  filledText,
  keys,
  listOf,
  matching,
  mapOf,
  name,
  oneOf,
  string,
  text,
  time,
  translated,
  variable,
  wholeNumber,
} from './values.ts';

// What the agent finds around it: tools, hosts, skills, a user and a guardian.

export const BUILT_IN_TOOLS = ['shell', 'apply_patch'];

export const toolName = matching(/^[\p{L}\p{N}_][\p{L}\p{N}_.-]*$/u, expecting('toolName')).refine(
  (each) => !BUILT_IN_TOOLS.includes(each),
  otherwise(flaw('builtInTool')),
);

export const tool = keys({
  description: text.optional().describe('What the model is told about the tool.'),
  args: listOf(variable)
    .optional()
    .describe('The names of its arguments, which arrive as environment variables.'),
  run: command.describe('The shell command that does its work.'),
  effect: oneOf(['read', 'write', 'external'])
    .optional()
    .describe('What it does to the world. external needs approval. Default: read.'),
  faults: listOf(oneOf(TOOL_FAULTS)).optional().describe('What its first attempts meet, in order.'),
});

export const hostName = matching(/^[\p{L}\p{N}_.-]+(?::\d+)?$/u, expecting('host')).toLowerCase();

const page = keys({
  status: wholeNumber(100, 599).optional().describe('The HTTP status. Default: 200.'),
  body: string.optional().describe('The text of the answer.'),
  takes: time.optional().describe('Virtual time before the answer.'),
});
const bodyAlone = string.transform((body): z.output<typeof page> => ({ body }));

export const host = z.union(
  [
    bodyAlone.transform((only): Record<string, z.output<typeof page>> => ({ '/': only })),
    mapOf(
      matching(/^\//, expecting('pagePath')),
      z.union([bodyAlone, page], expecting('page')),
      expecting('pages'),
    ),
  ],
  expecting('hostPages'),
);

export const skillName = matching(/^[\p{L}\p{N}_-]+$/u, expecting('skillName'));

const describedSkill = keys({
  description: text.optional().describe('The line that lists the skill in the first request.'),
  text: text.describe('The instructions, which enter the context when a message names the skill.'),
});
export const skill = z.union(
  [
    string.transform((words): z.output<typeof describedSkill> => ({ text: words })),
    translated(string).transform((words): z.output<typeof describedSkill> => ({ text: words })),
    describedSkill,
  ],
  expecting('skill'),
);

export const ACTION_KINDS = ['say', 'interrupt', 'settings', 'disconnect', 'account'] as const;

const action = keys({
  during: name.describe(
    'The id of the step during which it happens, the first time that the step is played.',
  ),
  say: filledText.optional().describe('A message, which joins the next request.'),
  interrupt: boolean
    .refine((pressed) => pressed, otherwise(flaw('onlyTrue')))
    .optional()
    .describe('The user presses stop.'),
  settings: settings
    .optional()
    .describe('The user changes settings, which the running turn does not follow.'),
  disconnect: name.optional().describe('The tool that goes away.'),
  account: name.optional().describe('The account that the user switches to.'),
});

export const user = keys({
  approvals: listOf(oneOf(ANSWERS))
    .optional()
    .describe('Answers to requests for approval, in order, the last repeating. Default: deny.'),
  actions: listOf(action).optional().describe('What the user does while the turn runs.'),
});

const verdict = oneOf(['allow', 'deny']);
const reasonedVerdict = keys({
  answer: verdict.describe('Whether the call may run.'),
  rationale: text.optional().describe('The reason, which a denial passes on to the model.'),
});
export const guardianAnswer = z.union(
  [verdict.transform((answer): z.output<typeof reasonedVerdict> => ({ answer })), reasonedVerdict],
  expecting('guardianAnswer'),
);

export type WrittenAction = z.output<typeof action>;
