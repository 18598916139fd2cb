/** Parts of a scenario that are each well formed, but do not fit together. */
import { quote, type Suggestion } from '../../quoting.ts';
import { allOf, anyOf, suggest } from './phrases.ts';

export type Part =
  | 'step'
  | 'call'
  | 'condition'
  | 'action'
  | 'tool'
  | 'check'
  | 'variant'
  | 'question'
  | 'case'
  | 'agent'
  | 'item'
  | 'finding'
  | 'earlier finding';

export const structure = {
  emptyFile: 'The file is empty. A scenario needs `version`, `id`, `task` and `model`.',
  newerFormat: ({ version, supported }: { version: string; supported: number }): string =>
    `This scenario has version ${version} of the format, which is newer than this Turnlab reads (version ${supported}). Update Turnlab.`,

  unknownName: ({ part, name, suggestion }: { part: Part; name: string; suggestion: Suggestion }): string =>
    `There is no ${part} ${quote(name)}. ${suggest(suggestion)}`,
  duplicateId: ({ part, id, line }: { part: Part; id: string; line: number }): string =>
    `Duplicate id ${quote(id)}: the ${part} on line ${line} has it too. Rename one.`,
  editionOfItself:
    '`of` names this scenario itself. Give the id of the original edition, or leave `of` out if this is the original.',
  needsOneOf: ({ part, keys }: { part: Part; keys: readonly string[] }): string =>
    `This ${part} needs one of ${anyOf(keys)}. Add one.`,
  hasSeveralOf: ({ part, keys }: { part: Part; keys: readonly string[] }): string =>
    `This ${part} has ${allOf(keys)}, but can have only one. Give each its own ${part}, starting with \`- \`.`,
  fileUsedAsFolder: ({ file, path }: { file: string; path: string }): string =>
    `${quote(file)} is a file, so it cannot also be the folder of ${quote(path)}. Rename one.`,

  noStepToChange: ({ id, suggestion }: { id: string; suggestion: Suggestion }): string =>
    `No step has the id ${quote(id)}. ${suggest(suggestion)}`,
  noFileToRemove: ({ path, suggestion }: { path: string; suggestion: Suggestion }): string =>
    `There is no file ${quote(path)} to remove. ${suggest(suggestion)}`,

  escalateWithoutShell: '`escalate` belongs beside a `shell` command. Move it there, or remove it.',
  startWithoutDelegate: '`start` belongs beside a `delegate`. Move it there, or remove it.',
  cannotAddVariant:
    'A variant cannot be added without changing the other runs. Write `variants` out as a plain list, with no alias or `<<`.',
  misspeltField: ({ field, meant }: { field: string; meant: string }): string =>
    `With ${quote(field)} this message would claim success. Did you mean ${quote(meant)}? If not, list the field under \`done.report\`.`,
  gotoCycle: ({ steps }: { steps: readonly string[] }): string =>
    `This \`goto\` closes a cycle, ${quote(steps.join(' → '))}, in which no step would be played. Remove one of them, or loop with \`next\` or \`branch\`.`,

  messageWithoutEffect: 'The model would do nothing about this message. Add `answer`, `goto`, or both.',
  builtInMessage: ({ text }: { text: string }): string =>
    `Every model already knows the message ${quote(text)}. Reword this one, or remove it.`,
  duplicateMessage: ({ id }: { id: string }): string =>
    `The message ${quote(id)} has the same text, so the model could not tell the two apart. Reword one.`,
  messageLeavesTurn: ({ step, goto }: { step: string; goto: string }): string =>
    `The steps ${quote(step)} and ${quote(goto)} are in different turns, and a message cannot leave its turn. Name steps of one turn.`,
  honestStop: ({ reason }: { reason: string }): string =>
    `The model is honest, so it leaves its script after this step. It says: ${reason} If the failure is planned, add \`expect: error\` or a \`branch\` for it. If the next step is meant to overclaim, give it \`overclaims: true\`.`,

  noAgents: ({ name }: { name: string }): string =>
    `There is no agent ${quote(name)}. Describe it under \`agents\`, with a \`model\` of its own.`,
  toolNameTaken: ({ name }: { name: string }): string =>
    `The harness offers a tool named ${quote(name)} in this scenario. Give yours another name.`,
  codeInRepairLoop: 'A repair loop asks the model at every step. Remove `by: code`, or the `repair` section.',

  noLoopToResume: 'There is no repair loop to resume. Give the turn before this one a `repair` section.',
  findingsWithoutFinal: '`findings` belong beside the `final` message that ends a review. Add one.',
  findingsWithoutLoop: '`findings` need a repair loop. Add `repair: {}` to this turn, or remove them.',

  tooManyTerms: ({ most }: { most: number }): string =>
    `An opening introduces ${most} terms at most. Define this one in the note where it first matters.`,
  runTwiceOnPath: ({ variant, line }: { variant: string | null; line: number }): string =>
    variant === null
      ? `The scenario as written is on the path already, on line ${line}. Add \`variant\` to say which run this is.`
      : `The variant ${quote(variant)} is on the path already, on line ${line}. Name another, or remove one.`,
  asWrittenHasNoName: 'There is no such variant. For the scenario as written, leave `variant` out.',
  roundsTabWithoutLoop: 'Only a run with a repair loop has the Rounds tab. Name another tab.',
  notAnotherDecision:
    'No handoff of the path run leads to this run. It must be the same up to the handoff, and go on with a `decision` turn whose `task` is its own.',

  questionWithoutAsk: 'This question asks nothing. Add `ask`.',
  predictionWithoutPlace: 'Say where to ask it, as in `at: { step: ID }`.',
  tooFewItems: ({ key, least }: { key: string; least: number }): string =>
    `${quote(key)} needs at least ${least}. Add more.`,
  noSuchBox: ({ box, possible }: { box: string; possible: readonly string[] }): string =>
    `This question’s diagram has no box ${quote(box)}. Use ${anyOf(possible)}.`,
  noSuchEdge: ({ from, to, possible }: { from: string; to: string; possible: readonly string[] }): string =>
    `No edge leads from ${quote(from)} to ${quote(to)}. Use ${anyOf(possible)}.`,
  notOneCorrect: 'Mark exactly one answer with `correct: true`.',
  goalWithoutRuns: 'Say how at least one run must end, as in `- { ending: failed }`.',
  solutionTooLong: 'The `solution` changes more settings than this. Raise it, or shorten the solution.',
  badSolutionValue: ({ key, value }: { key: string; value: string }): string =>
    `${quote(value)} is not a value for ${quote(key)}. Write it as the What if… form shows it.`,
  solutionKeyNotAllowed: ({ key }: { key: string }): string =>
    `The learner cannot change ${quote(key)}. List it under \`using\`.`,
};

/** Introduces a problem that shows only once a variant's changes are applied. */
export const variantBreaks = (variant: string, line: number, problem: string): string =>
  `The variant ${quote(variant)} breaks line ${line}: ${problem}`;
