import { z } from 'zod';
import { ENDINGS, REASONS } from '../../core/states.ts';
import { hooks } from './hooks.ts';
import { lab } from './lab.ts';
import { lesson } from './lesson.ts';
import { message } from './messages.ts';
import { question } from './quiz.ts';
import { decision, repair } from './rounds.ts';
import { budgets, done, settings } from './settings.ts';
import { model, step } from './steps.ts';
import {
  agentName,
  guardianAnswer,
  host,
  hostName,
  skill,
  skillName,
  tool,
  toolName,
  user,
} from './surroundings.ts';
import { flaw } from '../mistake.ts';
import { expecting, otherwise } from './issues.ts';
import {
  boolean,
  fileContent,
  filesOf,
  nonBlank,
  nonBlankText,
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
  translation,
  wholeNumber,
} from './values.ts';

export const FORMAT_VERSION = 1;

// A section with nothing under it, as when its lines are commented out, is the same as none.

const turn = keys('scenario', {
  task: nonBlankText,
  model,
  settings: settings.nullish(),
  budgets: budgets.nullish(),
  done: done.nullish(),
  repair: repair.nullish(),
  hooks: hooks.nullish(),
});

const agent = keys('agent', {
  description: text.optional(),
  model,
  settings: settings.nullish(),
  budgets: budgets.nullish(),
  done: done.nullish(),
});

/** An editor must also accept `PIN: 4711`. */
const secret = nonBlank.meta({ type: ['string', 'number'] });

const laterTurn = keys('scenario', {
  ...turn.shape,
  decision: decision.optional(),
  from: oneOf(['resume', 'fork', 'restart']).optional(),
});

const expect = keys('expect', {
  ending: oneOf(ENDINGS).optional(),
  reason: oneOf(REASONS).optional(),
}).nullish();

const replacedWhole = {
  honest: boolean.nullish(),
  turns: listOf(laterTurn).nullish(),
  memory: listOf(text).nullish(),
  compaction: text.nullish(),
  guardian: listOf(guardianAnswer).nullish(),
};

const variant = keys('variant', {
  id: slug,
  title: text.optional(),
  recorded: keys('recorded', {
    model: name,
    date: z.iso.date(expecting('date')),
    saw: name.optional(),
  }).nullish(),
  expect,
  steps: mapOf(string, keys('step', removable(step.shape)).nullable(), expecting('stepChanges')).nullish(),
  settings: keys('settings', removable(settings.shape)).nullish(),
  budgets: keys('settings', removable(budgets.shape)).nullish(),
  done: keys('done', removable(done.shape)).nullish(),
  repair: keys('repair', removable(repair.shape)).nullish(),
  user: keys('user', removable(user.shape)).nullish(),
  files: filesOf(fileContent.nullable()).nullish(),
  tools: mapOf(toolName, tool.nullable(), expecting('tools')).nullish(),
  hosts: mapOf(hostName, host.nullable(), expecting('hosts')).nullish(),
  skills: mapOf(skillName, skill.nullable(), expecting('skills')).nullish(),
  messages: mapOf(slug, message.nullable(), expecting('messages')).nullish(),
  hooks: keys('hooks', removable(hooks.shape)).nullish(),
  agents: mapOf(agentName, agent.nullable(), expecting('agents')).nullish(),
  secrets: mapOf(name, secret.nullable(), expecting('secrets')).nullish(),
  task: nonBlankText.optional(),
  model: model.optional(),
  ...replacedWhole,
});

/** The scenario file. For a JSON Schema of it, ask zod for the input side. */
export const scenarioFile = keys('scenario', {
  version: z.preprocess(
    readNumber,
    z.literal(FORMAT_VERSION, expecting('oneOf', { words: [String(FORMAT_VERSION)] })),
  ),
  id: slug.refine((id) => id !== 'index', otherwise(flaw('reservedId'))),
  ...turn.shape,
  title: text.optional(),
  summary: text.optional(),
  unit: text.optional(),
  order: wholeNumber(0).optional(),
  edition: keys('edition', { name: nonBlankText, of: slug.optional() }).nullish(),
  misconception: text.optional(),
  objectives: listOf(text).nullish(),
  translations: listOf(translation).nullish(),
  ids: keys('ids', {
    thread: name.optional(),
    turn: name.optional(),
  }).nullish(),
  files: filesOf(fileContent).nullish(),
  workspace: name.optional(),
  tools: mapOf(toolName, tool, expecting('tools')).nullish(),
  hosts: mapOf(hostName, host, expecting('hosts')).nullish(),
  skills: mapOf(skillName, skill, expecting('skills')).nullish(),
  messages: mapOf(slug, message, expecting('messages')).nullish(),
  agents: mapOf(agentName, agent, expecting('agents')).nullish(),
  secrets: mapOf(name, secret, expecting('secrets')).nullish(),
  user: user.nullish(),
  ...replacedWhole,
  expect,
  variants: listOf(variant).nullish(),
  lesson: lesson.nullish(),
  lab: lab.nullish(),
  quiz: listOf(question).nullish(),
  $schema: string.optional(),
});

export type WrittenScenario = z.output<typeof scenarioFile>;
export type WrittenTurn = z.output<typeof laterTurn>;
