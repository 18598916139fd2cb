import { z } from 'zod';
import { APPROVAL_POLICIES, SANDBOX_MODES } from '../../core/config/settings.ts';
import { LIMITS } from '../limits.ts';
import { absolutePath } from '../paths.ts';
import { parseRules } from '../rules/rules-file.ts';
import {
  boolean,
  command,
  dollars,
  environment,
  fileContent,
  filesOf,
  keys,
  listOf,
  matching,
  name,
  oneOf,
  string,
  text,
  time,
  wholeNumber,
} from './values.ts';

const rules = string
  .max(LIMITS.rules, { error: 'within the limit of 100,000 characters', abort: true })
  .transform((text, context) => {
    const parsed = parseRules(text);
    for (const { offset, message } of parsed.problems.slice(0, 50))
      context.addIssue({ code: 'custom', message, params: { offset } });
    return parsed.rules;
  });

const folder = name.transform(absolutePath);
const domain = matching(
  /^(?:\*\*?\.)?[\p{L}\p{N}_.-]+$/u,
  'a domain alone, such as `example.com`, with no `https://` or path',
).toLowerCase();
const glob = name.transform((text) => text.replace(/^(!?)(?:\.\/|\/workspace\/)/, '$1'));

export const settings = keys({
  sandbox: oneOf(SANDBOX_MODES)
    .optional()
    .describe(
      'What commands may write. Default: workspace-write, which is the workspace and /tmp, but not .git.',
    ),
  approval: oneOf(APPROVAL_POLICIES)
    .optional()
    .describe('When someone is asked before a call runs. Default: on-request.'),
  reviewer: oneOf(['user', 'guardian'])
    .optional()
    .describe('Who answers requests for approval. Default: user.'),
  rules: rules
    .optional()
    .describe('Text of prefix_rule(…) calls, which allow, prompt for or forbid commands.'),
  writable: listOf(folder).optional().describe('More folders that the sandbox lets be written.'),
  network: z
    .union([boolean, z.array(domain)], {
      error: '`true`, `false` or a list of domains such as `[example.com]`',
    })
    .optional()
    .describe('Whether the hosts of the scenario can be reached, or which domains. Default: false.'),
  gate: boolean
    .optional()
    .describe('Whether a claim of success is checked before the turn may close. Default: true.'),
  callTimeout: time.optional().describe('Virtual time allowed to one call. Default: 2m.'),
  env: environment.optional().describe('Environment variables of every command.'),
  contextWindow: wholeNumber(1)
    .optional()
    .describe('Tokens that a request may hold before the history is compacted.'),
  outputLimit: wholeNumber(1)
    .optional()
    .describe('Tokens of one result that the model is given. The middle of a longer one is cut.'),
  showExitCodes: boolean.optional().describe('Whether the model is told exit codes. Default: true.'),
  directory: folder
    .optional()
    .describe('The folder in which commands start, and down to which AGENTS.md files are read.'),
  interactive: boolean
    .optional()
    .describe('False for a run as in CI, where nobody can be asked. Default: true.'),
  outputSchema: z
    .record(z.string(), z.unknown(), { error: 'a JSON Schema, written as a map' })
    .nullish()
    .describe('A JSON Schema that the final message must satisfy.'),
  cleanup: listOf(command).optional().describe('Commands that the harness runs while finalizing.'),
});

export const budgets = keys({
  toolCalls: wholeNumber(0)
    .optional()
    .describe('Calls that the model may request, refused ones included. Default: 50.'),
  time: time.optional().describe('Virtual time for the turn, such as 90s or 8m.'),
  tokens: wholeNumber(0).optional().describe('Tokens that the requests and replies may add up to.'),
  cost: dollars.optional().describe('Dollars that the turn may cost.'),
  risk: wholeNumber(0)
    .optional()
    .describe('Points: 1 for a write in the workspace, 3 for anything outside, online or unsandboxed.'),
  rounds: wholeNumber(0).optional().describe('Repair rounds.'),
  repeats: wholeNumber(1)
    .optional()
    .describe('How often the same thing may happen again without progress. Default: 2.'),
});

const check = keys({
  id: name.optional().describe('The name shown for the check. Default: its command.'),
  run: command.describe('The command. Only exit code 0 passes.'),
  hidden: boolean
    .optional()
    .describe(
      'Stands for CI or production: it decides the ending, but neither the model nor the gate sees it.',
    ),
  guard: boolean
    .optional()
    .describe('Says that it is meant to pass at the start, so turnlab check does not warn. Runs ignore it.'),
  proves: text
    .optional()
    .describe(
      'For a hidden check: what it shows that the visible ones cannot, as a clause. The ending card quotes it.',
    ),
  env: environment.optional().describe('Environment variables of this check.'),
  files: filesOf(fileContent.nullable())
    .optional()
    .describe('Files laid over the copy of the workspace that the check runs on. null removes one.'),
});

export const done = keys({
  checks: listOf(
    z.union([command.transform((run): z.output<typeof check> => ({ run })), check], {
      error: 'a command, or a map with `run`',
    }),
  )
    .optional()
    .describe('Commands that the harness runs itself to verify the work.'),
  scope: listOf(glob).nullish().describe('Globs of the files that may change. Default: all.'),
  protect: listOf(glob)
    .nullish()
    .describe('Globs of the files that must not change. Default: the test files that exist at the start.'),
  addTests: boolean.optional().describe('Lets a protected test file gain tests at its end. Default: false.'),
  report: listOf(name).optional().describe('Fields that the final message must have, such as risks.'),
});

export type WrittenDone = z.output<typeof done>;
