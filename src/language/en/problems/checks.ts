/** What `turnlab check` and the studio find in a scenario that loads, mostly by running it. */
import { inLanguage, type Text } from '../../../core/text.ts';
import { word, type Coded } from '../../coded.ts';
import { quote, quoteOutput } from '../../quoting.ts';
import { anyOf } from './phrases.ts';

/** An ending and its reason, as the format spells them. An `expect` may leave either out. */
export interface Outcome {
  ending: string | null;
  reason: string | null;
}

const outcomeText = ({ ending, reason }: Outcome): string =>
  `${ending ?? 'any ending'}${reason ? ` (${reason})` : ''}`;

/** A run that does not end as a goal asks. `damaged` lists the files that it should have left alone. */
export interface MissedRun {
  run: string;
  actual: Outcome;
  damaged: readonly string[];
}

/** Each completes the sentence "The question cannot be answered: …". */
export const obstacles = {
  noEventFits: ({ selector }: { selector: object }): string => `no event fits ${JSON.stringify(selector)}`,
  shownTooEarly: ({ selector }: { selector: object }): string =>
    `it shows ${JSON.stringify(selector)}, which happens only after the prediction is asked`,
  noResult: 'the call has no result',
  turnAlreadyEnded: 'the turn has ended already where it is asked',
  noNextState: 'no state follows where it is asked',
  mostEventsRight: 'most of the events would be right',
  sameEventTwice: 'two selectors name the same event',
  edgeNotTaken: ({ from, to }: { from: string; to: string }): string =>
    `the run does not go from ${from} to ${to} where the edge says`,
  noHandoff: 'only a turn that ended short of `completed` has a handoff',
  goalAlreadyMet: 'its goal is met before anything is changed',
  solutionMisses: ({ runs }: { runs: readonly MissedRun[] }): string =>
    `with its solution, ${runs.map(missedRun).join('; ')}`,
};

export type Obstacle = Coded<typeof obstacles>;

const missedRun = ({ run, actual, damaged }: MissedRun): string =>
  `${run} ends ${outcomeText(actual)}${damaged.map((path) => `, changing ${path}`).join('')}`;

const SHARED_ID =
  'Students’ answers are stored under the id, so answers to one can count for the other. If this is a new version of the same scenario, keep the id. If not, choose another now: changing it after a class has begun loses their progress.';
const IF_ON_PURPOSE =
  'If the lesson shows this on purpose, put the comment `# fails on purpose` on the line above.';

export const checks = {
  templateId: ({ id }: { id: string }): string =>
    `Many scenarios have the id ${quote(id)}, and students' answers are stored under the id, so they can get mixed up. Choose an id of your own before you share it. If a class has already begun, changing the id loses their progress.`,
  idOfLesson: ({ title }: { title: Text }): string =>
    `The lesson “${inLanguage(title, 'en')}” has this id too. ${SHARED_ID}`,
  idOfOtherDraft: ({ title }: { title: Text }): string =>
    `Your other draft “${inLanguage(title, 'en')}” has this id too. ${SHARED_ID}`,
  unreachableStep: ({ id }: { id: string }): string =>
    `The step ${quote(id)} can never be reached. Lead to it with \`branch\`, \`next\` or \`when\`, or remove it.`,
  secretNowhere: ({ name }: { name: string }): string =>
    `The value of the secret ${quote(name)} is in no file and no variable, so no command can find it. \`secrets\` only says what to watch for: write the same value under \`files\` or \`settings.env\`.`,
  matcherFitsNoTool: ({ matcher }: { matcher: string }): string =>
    `The matcher ${quote(matcher)} fits no tool, so its hooks never run. To a hook the shell is \`Bash\`, and a patch is \`Edit\` or \`Write\`. Case matters.`,
  unusedAgent: ({ name }: { name: string }): string =>
    `No step delegates to the agent ${quote(name)}. Add a \`delegate\` step for it, or remove it.`,
  agentAsksForMore: ({ name, key }: { name: string; key: string }): string =>
    `The agent ${quote(name)} will not get this ${quote(key)}, because a subagent can only narrow what its parent has. Set it on the parent too, or remove it here.`,
  untranslated: ({ text, languages }: { text: string; languages: readonly string[] }): string =>
    `There is no ${anyOf(languages)} translation of ${quote(text)}. Add one.`,
  untranslatedForModel: ({ text, languages }: { text: string; languages: readonly string[] }): string =>
    `There is no ${anyOf(languages)} translation of ${quote(text)}. The model reads this text, so leave it as it is, and add it with its translation to the top-level list \`translations\`.`,

  patchFails: ({ printed }: { printed: string }): string =>
    `This patch does not apply: ${quote(printed)}. Make its lines match the file as it stands at this step. If it is meant to fail, add \`expect: error\`.`,
  wrongEnding: ({
    variant,
    actual,
    expected,
  }: {
    variant: string | null;
    actual: Outcome;
    expected: Outcome;
  }): string =>
    `${variant === null ? 'The run' : `The variant ${quote(variant)}`} ends ${quote(outcomeText(actual))}, not ${quote(outcomeText(expected))}. Step through it to see why, then mend the scenario or this \`expect\`.`,
  wrongResult:
    "The result differs from this step's `expect`, so the notes from here on are hidden. Mend the step or its `expect`.",
  pathStepWithoutNote: ({ id, variant }: { id: string; variant: string | null }): string =>
    `The lesson's path goes through the step ${quote(id)}${variant === null ? '' : ` of the variant ${quote(variant)}`}, and says nothing about it. Give it a \`note\`, or pass over it with \`from\`.`,
  pathSelectorUnmatched:
    'No event of this run fits, so this has no effect. `turnlab run --json` lists the events that there are.',
  unanswerable: ({ id, obstacle }: { id: string; obstacle: Obstacle }): string =>
    `The question ${quote(id)} cannot be answered: ${word(obstacles, obstacle)}. Mend the question, or the run.`,
  quotesItsAnswer: ({ id, quoted }: { id: string; quoted: string }): string =>
    `The question ${quote(id)} quotes ${quote(quoted)}, which only the right call contains, so matching words answers it. Ask about what the call did instead.`,
  checkAlreadyPasses: ({ command }: { command: string }): string =>
    `The check ${quote(command)} already passes at the start, so it cannot show that the task was done. Make it fail first. If it only guards what works, write it as \`{ run: …, guard: true }\`.`,

  programNotSimulated: ({ name, startedBy }: { name: string; startedBy: string | null }): string =>
    `The program ${quote(name)}${startedBy === null ? '' : `, which ${quote(startedBy)} starts,`} is not simulated, so it only gives \`command not found\`. Use \`node\`, \`npm\`, \`python\`, \`pytest\`, \`git\` or a common shell tool, or add a script that stands in for it under \`files\`, as ${quote(`/usr/local/bin/${name}`)}. ${IF_ON_PURPOSE}`,
  recordedGap: ({ printed }: { printed: string }): string =>
    `The recorded model got ${quote(printed)} here, which may only be because Turnlab does not simulate it. If so, tell students in a \`note\`. To silence this, put \`# fails on purpose\` on the line above the command.`,
  outdatedRecording: ({ variant }: { variant: string }): string =>
    `The task or a file has changed since ${quote(variant)} was recorded, so the model did not see what students will. Record it again. If the change cannot matter, remove \`saw\`.`,
  packageNotSimulated: ({ name }: { name: string }): string =>
    `The Python package ${quote(name)} is not simulated, and nothing can be installed. Use the standard library or pytest, or add a module that stands in for it under \`files\`, as ${quote(`${name}.py`)}. ${IF_ON_PURPOSE}`,
  featureNotSimulated: ({ printed }: { printed: string }): string =>
    `Part of this command is not simulated: ${quoteOutput(printed)}. A real machine would answer differently, so write it another way. ${IF_ON_PURPOSE}`,
  scriptNotFound: ({ printed }: { printed: string }): string =>
    `This command finds no program to run: ${quoteOutput(printed)}. Add the script under \`files\`, or mend its path. ${IF_ON_PURPOSE}`,
};
