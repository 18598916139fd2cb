import { z } from 'zod';
import type { Entry, ValuesOf } from '../../core/config/entry.ts';
import { BUDGETS, SETTINGS, type ConfigKey } from '../../core/config/table.ts';
import { settingsHelp } from '../../language/en/settings-help.ts';
import { LIMITS } from '../limits.ts';
import { absolutePath } from '../paths.ts';
import { parseRules } from '../rules/rules-file.ts';
import { customIssue, expecting } from './issues.ts';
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
  .max(LIMITS.rules, { ...expecting('shortEnough', { most: LIMITS.rules }), abort: true })
  .transform((text, context) => {
    const parsed = parseRules(text);
    for (const problem of parsed.problems.slice(0, 50)) context.addIssue(customIssue(problem));
    return parsed.rules;
  });

const folder = name.transform(absolutePath);
const domain = matching(/^(?:\*\*?\.)?[\p{L}\p{N}_.-]+$/u, expecting('domain')).toLowerCase();
const glob = name.transform((text) => text.replace(/^(!?)(?:\.\/|\/workspace\/)/, '$1'));

function schemaOf(entry: Entry): z.ZodType {
  switch (entry.kind) {
    case 'choice':
      return oneOf(entry.choices);
    case 'switch':
      return boolean;
    case 'count':
    case 'largeCount':
      return wholeNumber(entry.least ?? 0);
    case 'duration':
      return time;
    case 'dollars':
      return dollars;
    case 'rules':
      return rules;
    case 'folder':
      return folder;
    case 'folders':
      return listOf(folder);
    case 'domains':
      return z.union([boolean, z.array(domain)], expecting('network'));
    case 'variables':
      return environment;
    case 'commands':
      return listOf(command);
    case 'jsonSchema':
      return z.record(z.string(), z.unknown(), expecting('jsonSchema')).nullable();
  }
}

type ShapeOf<Values> = { [Key in keyof Values]: z.ZodOptional<z.ZodType<Values[Key]>> };

function shapeOf<T extends typeof SETTINGS | typeof BUDGETS>(table: T): ShapeOf<ValuesOf<T>> {
  const fields = Object.entries<Entry>(table).map(([key, entry]) => [
    key,
    schemaOf(entry)
      .optional()
      .describe(settingsHelp[key as ConfigKey]),
  ]);
  return Object.fromEntries(fields) as ShapeOf<ValuesOf<T>>;
}

export const settings = keys(shapeOf(SETTINGS));
export const budgets = keys(shapeOf(BUDGETS));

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
    z.union([command.transform((run): z.output<typeof check> => ({ run })), check], expecting('check')),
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
