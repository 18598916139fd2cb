import { z } from 'zod';
import { PRIORITIES } from '../../core/repair-loop/reported-finding.ts';
import { expecting } from './issues.ts';
import { boolean, command, filledText, keys, listOf, name, oneOf } from './values.ts';

const priority = oneOf(PRIORITIES);

const validator = z.union(
  [
    command.transform((run) => ({ run: run.trim(), for: undefined })),
    keys({
      run: command.transform((run) => run.trim()).describe('The command. Only exit code 0 passes.'),
      for: listOf(name).optional().describe('The findings whose repairs it validates. Default: all.'),
    }),
  ],
  expecting('validator'),
);

export const repair = keys({
  mustClear: listOf(priority)
    .optional()
    .describe('Priorities that must be repaired. Default: high and medium.'),
  confirm: boolean.optional().describe('Whether a person confirms each finding first. Default: false.'),
  rollback: boolean
    .optional()
    .describe('Whether a repair that breaks the baseline is undone. Default: true.'),
  neighbours: listOf(validator).optional().describe('The cases beside the one that was reported.'),
  independent: listOf(validator)
    .optional()
    .describe('Checks of another kind, such as a linter or a reconciliation.'),
});

export const decision = keys({
  closes: listOf(name).optional().describe('The findings that the decision settles.'),
});

export const finding = keys({
  id: name.describe('Its name, such as F-01.'),
  priority: priority.optional().describe('Default: medium, and low for style.'),
  place: name.optional().describe('A file, with a line or a span: src/cart.ts:12-14.'),
  trigger: filledText.optional().describe('The input or the situation that brings it out.'),
  wrong: filledText.optional().describe('What then goes wrong.'),
  check: command.optional().describe('A command that fails for as long as the finding is true.'),
  cause: filledText
    .optional()
    .describe('The suspected root cause. Findings with the same one share a window.'),
  style: boolean.optional().describe('A matter of taste, which needs only a place.'),
  files: listOf(name).optional().describe('Globs that the repair may change, beside the file of its place.'),
  question: filledText.optional().describe('What only a person can decide. The loop then hands off.'),
});

export type WrittenRepair = z.output<typeof repair>;
export type WrittenFinding = z.output<typeof finding>;
