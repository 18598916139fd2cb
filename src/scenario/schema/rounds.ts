import { z } from 'zod';
import { PRIORITIES } from '../../core/repair-loop/reported-finding.ts';
import { expecting } from './issues.ts';
import { boolean, command, nonBlankText, keys, listOf, name, oneOf } from './values.ts';

const priority = oneOf(PRIORITIES);

const validator = z.union(
  [
    command.transform((run) => ({ run: run.trim(), for: undefined })),
    keys('validator', {
      run: command.transform((run) => run.trim()),
      for: listOf(name).optional(),
    }),
  ],
  expecting('validator'),
);

export const repair = keys('repair', {
  mustClear: listOf(priority).optional(),
  confirm: boolean.optional(),
  rollback: boolean.optional(),
  neighbours: listOf(validator).optional(),
  independent: listOf(validator).optional(),
});

export const decision = keys('decision', {
  closes: listOf(name).optional(),
});

export const finding = keys('finding', {
  id: name,
  priority: priority.optional(),
  place: name.optional(),
  trigger: nonBlankText.optional(),
  wrong: nonBlankText.optional(),
  check: command.optional(),
  cause: nonBlankText.optional(),
  style: boolean.optional(),
  files: listOf(name).optional(),
  question: nonBlankText.optional(),
});

export type WrittenRepair = z.output<typeof repair>;
export type WrittenFinding = z.output<typeof finding>;
