import { z } from 'zod';
import { ENDINGS, REASONS } from '../../core/states.ts';
import { question } from './quiz.ts';
import { decision, repair } from './rounds.ts';
import { budgets, done, settings } from './settings.ts';
import { model, step } from './steps.ts';
import { guardianAnswer, host, hostName, skill, skillName, tool, toolName, user } from './surroundings.ts';
import { flaw } from '../mistake.ts';
import { expecting, otherwise } from './issues.ts';
import {
  fileContent,
  filesOf,
  filledText,
  keys,
  listOf,
  mapOf,
  name,
  oneOf,
  readNumber,
  removable,
  slug,
  string,
  text,
  wholeNumber,
} from './values.ts';

export const FORMAT_VERSION = 1;

// A section with nothing under it, as when its lines are commented out, is the same as none.

const turn = keys({
  task: filledText.describe("The user's message that starts the turn."),
  model: model.describe('The script: each step answers one request.'),
  settings: settings.nullish().describe('Permissions and the other settings, fixed when the turn starts.'),
  budgets: budgets.nullish().describe('What the turn may spend. Budgets start afresh each turn.'),
  done: done.nullish().describe('The contract, which the harness verifies.'),
  repair: repair.nullish().describe('Runs the turn as a Review–Repair–Validate loop.'),
});

const laterTurn = keys({
  ...turn.shape,
  decision: decision.optional().describe("Makes the task a person's decision, and resumes the repair loop."),
  from: oneOf(['resume', 'fork'])
    .optional()
    .describe('Start from the saved record of the thread, under its own id or a new one.'),
});

const expect = keys({
  ending: oneOf(ENDINGS).optional().describe('How the task ends.'),
  reason: oneOf(REASONS).optional().describe('Why it ends so.'),
})
  .nullish()
  .describe('How the last turn should end. turnlab check asserts it; the run never reads it.');

const replacedWhole = {
  turns: listOf(laterTurn).nullish().describe('Later turns of the thread, each with what changes.'),
  memory: listOf(text).nullish().describe('Notes from earlier threads, which the first request carries.'),
  compaction: text.nullish().describe('What the model writes when it is asked to compact its history.'),
  guardian: listOf(guardianAnswer)
    .nullish()
    .describe("The guardian's answers, in order, the last repeating."),
};

const variant = keys({
  id: slug.describe('The name of the variant, in links and after --variant.'),
  title: text.optional().describe('Its label.'),
  expect,
  steps: mapOf(string, keys(removable(step.shape)).nullable(), expecting('stepChanges'))
    .nullish()
    .describe('Changes to steps of any turn, by id and key by key. null removes a key or a step.'),
  settings: keys(removable(settings.shape)).nullish().describe('Settings that change, key by key.'),
  budgets: keys(removable(budgets.shape)).nullish().describe('Budgets that change, key by key.'),
  done: keys(removable(done.shape)).nullish().describe('Parts of the contract that change, key by key.'),
  repair: keys(removable(repair.shape))
    .nullish()
    .describe("Parts of the loop's policy that change, key by key."),
  user: keys(removable(user.shape)).nullish().describe('What the user does instead, key by key.'),
  files: filesOf(fileContent.nullable()).nullish().describe('Files that change. null removes one.'),
  tools: mapOf(toolName, tool.nullable(), expecting('tools'))
    .nullish()
    .describe('Tools that change. null removes one.'),
  hosts: mapOf(hostName, host.nullable(), expecting('hosts'))
    .nullish()
    .describe('Hosts that change. null removes one.'),
  skills: mapOf(skillName, skill.nullable(), expecting('skills'))
    .nullish()
    .describe('Skills that change. null removes one.'),
  task: filledText.optional().describe('Replaces the first message.'),
  model: model.optional().describe('Replaces the whole script of the first turn.'),
  ...replacedWhole,
});

/** The scenario file. For a JSON Schema of it, ask zod for the input side. */
export const scenarioFile = keys({
  version: z
    .preprocess(
      readNumber,
      z.literal(FORMAT_VERSION, expecting('oneOf', { words: [String(FORMAT_VERSION)] })),
    )
    .describe('The version of the format: 1.'),
  id: slug
    .refine((id) => id !== 'index', otherwise(flaw('reservedId')))
    .describe('The name of the scenario, in links and file names.'),
  ...turn.shape,
  title: text.optional().describe('Its label. Default: the id.'),
  summary: text.optional().describe('A sentence on what it teaches.'),
  unit: text.optional().describe('The part of the course that it belongs to.'),
  order: wholeNumber(0).optional().describe('Its place in the course. Lower comes first.'),
  misconception: text.optional().describe('The belief that it sets out to break, as a learner would say it.'),
  objectives: listOf(text).nullish().describe('What a learner can do afterwards.'),
  ids: keys({
    thread: name.optional().describe('Default: thread_001.'),
    turn: name.optional().describe('The first turn. Later ones count on from it. Default: turn_001.'),
  })
    .nullish()
    .describe('Display names of the thread and the first turn.'),
  files: filesOf(fileContent)
    .nullish()
    .describe('Path to content. Relative paths lie in the workspace, absolute ones outside it.'),
  workspace: name.optional().describe('A folder beside this file, read like files.'),
  tools: mapOf(toolName, tool, expecting('tools'))
    .nullish()
    .describe("The scenario's own tools, which are shell commands over its files."),
  hosts: mapOf(hostName, host, expecting('hosts'))
    .nullish()
    .describe('The only hosts that exist: the text at /, or path to page.'),
  skills: mapOf(skillName, skill, expecting('skills'))
    .nullish()
    .describe('Instructions that enter the context when a message names them, as in $release.'),
  user: user.nullish().describe('What the person does when nobody is at the page.'),
  ...replacedWhole,
  expect,
  variants: listOf(variant).nullish().describe('The same scenario with something changed.'),
  quiz: listOf(question).nullish().describe('Questions on the runs.'),
  $schema: string.optional().describe('Where an editor finds the JSON Schema of this format.'),
});

export type WrittenScenario = z.output<typeof scenarioFile>;
export type WrittenTurn = z.output<typeof laterTurn>;
