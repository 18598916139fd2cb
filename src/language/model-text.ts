/**
 * Translates an item of the model's context for a reader. The log holds only the text that was sent,
 * so the harness's lines are recognised by their English wording, and an author's by `translations`.
 */
import type { ItemKind, NewItem } from '../core/context/items.ts';
import { primary, type Text } from '../core/text.ts';
import { fieldLabel, translationOf } from './beside.ts';
import { harnessText } from './en/harness-text.ts';
import { ENGLISH, translated } from './registry.ts';
import type { Words } from './words.ts';

export const harnessWords = translated(
  harnessText,
  import.meta.glob('./*/harness-text.ts', { eager: true, import: 'harnessText' }),
);

type LineKey = keyof typeof harnessText.lines;

const WRITTEN_BY_HARNESS: readonly ItemKind[] = [
  'instructions',
  'tools',
  'permissions',
  'environment',
  'contract',
  'notice',
  'feedback',
  'phase',
  'hook',
];
/** What the harness itself may write below the headline of a result. */
const ADDED_TO_RESULTS: readonly LineKey[] = [
  'fromHook',
  'noReason',
  'planNoted',
  'childStopped',
  'childFellShort',
];
const PLACEHOLDER = /\{(\w+)\}/g;
/** A longer line is left alone, so that matching it cannot hold up the page. */
const LONGEST_LINE = 2000;

const PATTERNS = Object.entries(harnessText.lines).map(([key, line]) => {
  const source = line.replace(/[$().]/g, '\\$&').replace(PLACEHOLDER, '(?<$1>.*?)');
  return { key: key as LineKey, pattern: new RegExp(`^${source}$`) };
});

/**
 * The lines of an item that have a translation, in the reader's language.
 * `quoted` are texts in several languages of which the harness may have quoted the first, such as the task.
 */
export function translateItem(
  { kind, text, status }: NewItem,
  w: Words,
  quoted: readonly Text[] = [],
): string[] {
  const words = { ...w, translations: [...(w.translations ?? []), ...quoted.flatMap(withFirstLine)] };
  if (kind === 'message') return findingsIn(primary(text), words);
  // A text that was written in several languages is shown in the reader's already.
  if (typeof text !== 'string') return [];
  if (kind === 'call') return reasonsIn(text, w);
  const lines = text.split('\n');
  // Below its headline, a result is a program's output, which may only happen to look like ours.
  const headlines = kind === 'result' && status !== 'ok' && status !== 'error' ? 1 : 0;
  const ours = WRITTEN_BY_HARNESS.includes(kind) ? lines.length : headlines;
  return [
    ...lines.slice(0, ours).flatMap((line) => harnessLine(line, words) ?? translationOf(line, w) ?? []),
    ...lines
      .slice(ours)
      .filter(isAddedToResults)
      .flatMap((line) => harnessLine(line, words) ?? []),
    ...authorLines(lines.slice(ours), kind === 'result' ? words : w),
  ];
}

const isAddedToResults = (line: string): boolean =>
  line.length <= LONGEST_LINE &&
  PATTERNS.some(({ key, pattern }) => ADDED_TO_RESULTS.includes(key) && pattern.test(line));

/** The harness's lines are read one by one, so a quotation of several is known by its first. */
function withFirstLine(text: Text): Text[] {
  if (typeof text === 'string') return [];
  const [first = ''] = Object.keys(text);
  return [{ ...text, [first]: primary(text).trim().split('\n')[0] ?? '' }];
}

function harnessLine(line: string, w: Words): string | null {
  if (line.length > LONGEST_LINE) return null;
  // The pattern of `tool` fits many other lines too, so it is used only if no other does.
  const fitting = PATTERNS.filter(({ pattern }) => pattern.test(line));
  const found = fitting.find(({ key }) => key !== 'tool') ?? fitting[0];
  if (!found) return null;
  const values = found.pattern.exec(line)?.groups ?? {};
  const translation = harnessWords(w.language).lines[found.key].replace(PLACEHOLDER, (_, name: string) =>
    valueOf(name, values[name] ?? '', w),
  );
  return translation === line ? null : translation;
}

function valueOf(name: string, value: string, w: Words): string {
  const named = (names: Readonly<Record<string, string>>): string =>
    (w.language !== ENGLISH && new Map(Object.entries(names)).get(value.replaceAll(' ', '_'))) || value;
  switch (name) {
    case 'reason':
      return translationOf(value, w) ?? harnessLine(value, w) ?? value;
    case 'description':
    case 'output':
    case 'task':
    case 'test':
    case 'wrong':
      return translationOf(value, w) ?? value;
    case 'fields':
      return w.outcomes.list(
        value.split(', ').map((field) => translationOf(field, w) ?? translatedField(field, w)),
      );
    case 'status':
      return named(w.rounds.statuses);
    case 'outcome':
      return named(w.rounds.outcomes);
    default:
      return value;
  }
}

const translatedField = (name: string, w: Words): string =>
  w.language === ENGLISH ? name : fieldLabel(name, w);

/** A report in the reader's language still has its fields' names in the model's. This translates those too. */
export function withFieldNames(report: string, w: Words): string {
  return report.replace(/(?<=\n)([^\n:]+): /g, (whole, name: string) => {
    const label = translatedField(name, w);
    return label === name ? whole : w.outcomes.labelled(label, '');
  });
}

/** Each entry of `translations` that stands in these lines as whole lines, in the order of the lines. */
function authorLines(lines: readonly string[], w: Words): string[] {
  const whole = (some: readonly string[]): string => `\n${some.map((line) => line.trim()).join('\n')}\n`;
  const text = whole(lines);
  return (w.translations ?? [])
    .map(primary)
    .map((original) => ({ original, at: text.indexOf(whole(original.trim().split('\n'))) }))
    .filter(({ at }) => at >= 0)
    .toSorted((a, b) => a.at - b.at)
    .flatMap(({ original }) => translationOf(original, w) ?? []);
}

/** A review's message lists its findings in their first language, whatever the language of its text. */
function findingsIn(message: string, w: Words): string[] {
  return [...message.matchAll(/^(\S+) at \S+: (.*)$/gm)].flatMap(([, id = '', wrong = '']) => {
    const translation = translationOf(wrong, w);
    return translation === null ? [] : [w.outcomes.labelled(id, translation)];
  });
}

/** The entries that stand in a call's JSON as a whole value, such as its reason to leave the sandbox. */
function reasonsIn(call: string, w: Words): string[] {
  return (w.translations ?? [])
    .map(primary)
    .filter((original) => call.includes(JSON.stringify(original)))
    .flatMap((original) => translationOf(original, w) ?? []);
}
