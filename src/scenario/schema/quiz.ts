import { z } from 'zod';
import { WARNING_KINDS } from '../../analysis/warnings/warnings.ts';
import { EVENT_TYPES } from '../../core/events.ts';
import { ENDINGS, REASONS, STATES, STATUSES } from '../../core/states.ts';
import { WHAT_IF_KEYS } from '../what-if.ts';
import { expecting } from './issues.ts';
import {
  boolean,
  filledText,
  keys,
  listOf,
  mapOf,
  name,
  oneOf,
  scalar,
  slug,
  string,
  wholeNumber,
} from './values.ts';

export const QUESTION_KINDS = ['predict', 'find', 'order', 'edges', 'goal', 'choice', 'fill'] as const;

const selector = keys({
  step: name.optional().describe('Events of the request that this step answers.'),
  event: oneOf(EVENT_TYPES).optional().describe('Events of this type.'),
  state: oneOf(STATES).optional().describe('Events in this state.'),
  status: oneOf(STATUSES).optional().describe('Recorded results with this status.'),
  warning: oneOf(WARNING_KINDS).optional().describe('Events that raise this warning.'),
  turn: wholeNumber(1).optional().describe('Events of this turn.'),
  nth: wholeNumber(-1).optional().describe('Only this one of the matches, from 1. The last is -1.'),
});

const target = keys({
  variant: slug.optional().describe("The run that must end so. Default: the question's."),
  ending: oneOf(ENDINGS).describe('How it must end.'),
  reason: oneOf(REASONS).optional().describe('Why it must end so.'),
  intact: listOf(name).optional().describe('Files that must end as they began.'),
});

const option = keys({
  text: filledText.describe('The answer.'),
  correct: boolean.optional().describe('Marks the one right answer.'),
  why: filledText.describe('Why it is right, or which misconception it is.'),
});

const edge = keys({
  from: oneOf(STATES).describe('Where the edge starts.'),
  to: oneOf(STATES).describe('Where it leads, which the learner supplies.'),
  when: filledText.describe('When it is taken.'),
  variant: slug.optional().describe("A run that takes it. Default: the question's."),
  at: selector.optional().describe('Where that run takes it. A wrong answer links there.'),
});

export const question = keys({
  id: slug.describe('Its name. Progress is stored under it, so keep it once a class has begun.'),
  variant: slug.optional().describe('The run that it is about. Default: the scenario as written.'),
  ask: filledText.optional().describe('The question. A prediction and a form have wording of their own.'),
  why: filledText.optional().describe('Shown once it is answered.'),
  at: selector.optional().describe('Where a prediction is asked, or the event that decides a choice.'),
  predict: oneOf(['state', 'result', 'ending']).optional().describe('What to predict, in the player.'),
  find: listOf(selector).optional().describe('The events to be found. Any of them is right.'),
  order: listOf(selector).optional().describe('Events to be put in order, one for each selector.'),
  edges: listOf(edge).optional().describe('Edges of the diagram to be completed.'),
  goal: keys({
    runs: listOf(target).describe('How each run must end.'),
    using: listOf(oneOf(WHAT_IF_KEYS)).describe('What the learner may change.'),
    maxChanges: wholeNumber(1).optional().describe('How many settings may be changed at once.'),
    solution: mapOf(string, scalar, expecting('settingValues')).describe(
      'One way to get there, which check proves.',
    ),
  })
    .optional()
    .describe('The learner changes settings until the runs end as asked.'),
  choice: listOf(option).optional().describe('Answers to choose from. The page shuffles them.'),
  fill: oneOf(['handoff', 'gate'])
    .optional()
    .describe('A form to fill in, and then compare with the derived one.'),
});

export type WrittenQuestion = z.output<typeof question>;
