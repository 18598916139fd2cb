/** Keys and values that the format does not accept. */
import { word, type Coded } from '../../coded.ts';
import { quote, quoteKeys, type Suggestion, type ValuePath } from '../../quoting.ts';
import { anyOf, IN_QUOTES, suggest } from './phrases.ts';

const TRANSLATED = 'text, or a map of languages such as `{ en: …, zh: … }`';

/** Each completes the sentence "KEY must be …". */
export const expectations = {
  text: 'text',
  translatedText: TRANSLATED,
  originalAndTranslation:
    'the text that the model reads and then its translation, such as `{ en: It is urgent., zh: 很紧急。 }`',
  translatedTextOrList: `${TRANSLATED}, or a list of texts`,
  textOrList: 'text, or a list of texts',
  texts: 'a list of texts',
  fileText: "the file's text (under `|` on lines of its own, or `''` for an empty file)",
  shortEnough: ({ most }: { most: number }): string =>
    `within the limit of ${most.toLocaleString('en')} characters`,
  oneOf: ({ words }: { words: readonly string[] }): string => anyOf(words),
  wholeNumber: ({ least, most }: { least: number; most: number | null }): string =>
    `a whole number in plain digits, ${most === null ? `${least} or more` : `from ${least} to ${most}`}`,
  dollars: 'a number of dollars such as `0.25`',
  date: 'a date such as `2026-03-01`',
  time: 'a time with its unit, such as `500ms`, `90s`, `8m` or `1h 30m`',

  slug: 'a name of letters, digits, `-`, `_` and `.`, such as `login-timeout`',
  variableName: 'a variable name of letters, digits and `_`',
  toolName: 'a name of letters, digits, `_`, `-` and `.`',
  skillName: 'a name of letters, digits, `_` and `-`',
  language: 'a language such as `en` or `zh`',
  domain: 'a domain alone, such as `example.com`, with no `https://` or path',
  host: 'a host alone, such as `example.com`, with no `https://` or path',
  pagePath: 'a path that starts with `/`',

  list: 'a list, written as `[a, b]` or with `- ` before each item',
  steps: 'a list of steps, each starting with `- `, such as `- final: Done.`',
  keys: ({ examples }: { examples: readonly string[] }): string =>
    `a map with keys such as ${anyOf(examples)}`,
  translations: 'a map of language to text',
  variables: 'a map of variable name to value',
  files: 'a map of path to content',
  pages: 'a map of path to page',
  hosts: 'a map of host to pages',
  tools: 'a map of name to tool',
  messages: 'a map of id to message',
  skills: 'a map of name to skill',
  agents: 'a map of name to agent',
  secrets: 'a map of name to value',
  planItem: 'text, or one of `{ todo: … }`, `{ doing: … }` and `{ done: … }`',
  seconds: ({ most }: { most: number }): string =>
    `a number of seconds without a unit, above 0 and at most ${most}`,
  settingValues: 'a map of setting to value',
  stepChanges: 'a map of step id to the keys that change',
  jsonSchema: 'a JSON Schema, written as a map',

  network: '`true`, `false` or a list of domains such as `[example.com]`',
  check: 'a command, or a map with `run`',
  validator: 'a command, or `{ run, for }`',
  escalation: 'a reason, or `true`',
  finalMessage: 'text, or a map with `text`',
  stepResult: 'a status, or `{ status, sees }`',
  page: 'text, or `{ status, body, takes }`',
  hostPages: 'text, or a map of path to page',
  skill: 'text, or `{ description, text }`',
  guardianAnswer: '`allow`, `deny` or `{ answer, rationale }`',
  labValue: '`word`, a range of whole numbers such as `3..6`, or a list to choose from such as `[rm, mv]`',
  /** For a part of the schema that does not say what it expects. */
  valid: 'a value of the kind that this key takes',
};

export type Expectation = Coded<typeof expectations>;

/** Each completes a sentence that starts with a key or a path. */
export const flaws = {
  mustBe: ({ expected }: { expected: Expectation }): string => `must be ${word(expectations, expected)}.`,
  mustBeButIs: ({ expected, written }: { expected: Expectation; written: string }): string =>
    `must be ${word(expectations, expected)}, but it is ${quote(written)}.`,
  misspeltWord: ({ written, meant }: { written: string; meant: string }): string =>
    `cannot be ${quote(written)}. Did you mean ${quote(meant)}?`,
  blank: 'is empty. Write something there.',
  noTranslations: 'is empty. Write some text.',
  oneLanguage:
    'needs two languages. Write the text that the model reads and then its translation, such as `{ en: It is urgent., zh: 很紧急。 }`.',
  noCalls: 'is empty. List at least one call, or use `final`.',
  noSteps: 'has no steps. Add one, such as `- final: Done.`',
  curlyQuotes:
    'is in curly quotes, which would become part of the command. Remove them, or use straight ones.',
  noUnit: ({ number }: { number: string }): string =>
    `is a bare number, with no unit. Write ${quote(`${number}s`)} for seconds or ${quote(`${number}m`)} for minutes.`,
  rangeBackwards: ({ least, most }: { least: number; most: number }): string =>
    `runs backwards. Put the smaller number first: ${quote(`${most}..${least}`)}.`,
  badMatcher:
    'is not a regular expression that Turnlab can run. Write tool names such as `Edit|Write`, or `"*"` for all.',
  negatedGlob:
    'begins with `!`, but this list has no exceptions. List only the files that must be unreadable.',
  builtInTool: 'is a built-in tool. Choose another name.',
  onlyTrue: 'can only be `true`. Remove the action to let the turn run.',
  reservedId: 'cannot be `index`, which names the list of scenarios. Choose another.',

  fileGivenTwice: 'names a file that is already given. Keep one.',
  controlCharacter: 'holds a control character. Write `/` between folders.',
  pathTooDeep: ({ most }: { most: number }): string =>
    `is deeper than the limit of ${most} folders. Shorten it.`,
  namesDrive: 'names a drive, and the simulated machine has none. Write a path such as `src/app.ts`.',
  namesFolder: 'names a folder. Name a file inside it, such as `.gitkeep`.',
  leavesWorkspace:
    'climbs out of the workspace. For a file outside it, write an absolute path such as `/srv/notes.txt`.',
  reservedName: 'is a name that JavaScript reserves. Choose another.',
};

export type Flaw = Coded<typeof flaws>;

function nameOf(path: ValuePath): string {
  if (path.length === 0) return 'The scenario';
  return typeof path.at(-1) === 'number' ? `this item of ${nameOf(path.slice(0, -1))}` : quoteKeys(path);
}

const subject = (path: ValuePath): string => nameOf(path).replace(/^this/, 'This');

const COMMA_ENDS_VALUE = 'Inside `{ }` a comma ends a value: put text that holds one in quotes.';

export interface AtPath {
  path: ValuePath;
}

export interface Expecting extends AtPath {
  expected: Expectation;
}

/** In `{ en: Well, done }` the comma ends the text, and the rest is read as a key without a value. */
export interface MaybeAfterComma {
  afterComma: boolean;
}

export const values = {
  unknownKey: ({
    path,
    key,
    afterComma,
    suggestion,
  }: AtPath & MaybeAfterComma & { key: string; suggestion: Suggestion }): string =>
    `Unknown key ${quote(key)}${path.length > 0 ? ` in ${nameOf(path)}` : ''}. ${afterComma ? COMMA_ENDS_VALUE : suggest(suggestion)}`,
  badKey: ({ path, key, afterComma, flaw }: AtPath & MaybeAfterComma & { key: string; flaw: Flaw }): string =>
    `In ${nameOf(path)}, the key ${quote(key)} ${word(flaws, flaw)}${afterComma ? ` ${COMMA_ENDS_VALUE}` : ''}`,
  badValue: ({ path, flaw }: AtPath & { flaw: Flaw }): string => `${subject(path)} ${word(flaws, flaw)}`,
  missingKey: ({ path, expected }: Expecting): string =>
    `${subject(path)} is missing. Add it: ${word(expectations, expected)}.`,
  noValue: ({ path, expected, afterComma }: Expecting & MaybeAfterComma): string =>
    `${subject(path)} has no value. ${afterComma ? COMMA_ENDS_VALUE : `It must be ${word(expectations, expected)}.`}`,
  wrongKind: ({
    path,
    expected,
    found,
    mayBeText,
  }: Expecting & { found: 'list' | 'map'; mayBeText: boolean }): string =>
    `${subject(path)} must be ${word(expectations, expected)}, but it is a ${found}.${mayBeText ? ` If its brackets or colon are part of the text, put ${IN_QUOTES}` : ''}`,

  overrideSyntax: 'Write a key, `=` and a value, as in `--set budgets.toolCalls=4`.',
  overrideNotAllowed: ({ key }: { key: string }): string =>
    `${quote(key)} cannot be set here. Choose a variant with \`--variant\`, and set a file as \`files.PATH\`.`,
  overrideBadPath: ({ file, flaw }: { file: string; flaw: Flaw }): string =>
    `${quote(file)} ${word(flaws, flaw)}`,
  overrideNoItem: ({ key, suggestion }: { key: string; suggestion: Suggestion }): string =>
    `The list has no item ${quote(key)}. ${suggest(suggestion)}`,
};
