import { z } from 'zod';
import { flawOfFilePath, filePath } from '../paths.ts';
import { flaw } from '../mistake.ts';
import { loosely } from '../spelling.ts';
import { withHelp, type Explained, type HelpSection } from './help.ts';
import { customIssue, expecting, expectingKeys, otherwise, type Expecting } from './issues.ts';

// Every scalar arrives as the text that was written. These read it as what its key calls for.

export const string = z.string(expecting('text'));
/** Text like any other, except that an editor must also accept `PORT: 80`. */
export const scalar = string.meta({ type: ['string', 'number', 'boolean'] });
export const nonBlank = string.refine((text) => text.trim() !== '', otherwise(flaw('blank')));
export const name = nonBlank.transform((text) => text.trim());

export const command = nonBlank.refine((text) => !/^[“‘].*[”’]$/s.test(text), otherwise(flaw('curlyQuotes')));

export function matching(pattern: RegExp, expected: Expecting): z.ZodString {
  return z.string(expected).trim().regex(pattern, expected);
}

/** Safe in an address and as a file name. */
export const slug = matching(/^[\p{L}\p{N}][\p{L}\p{M}\p{N}._-]{0,99}$/u, expecting('slug'));
export const variable = matching(/^[A-Za-z_]\w*$/, expecting('variableName'));

export function readBoolean(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  if (/^(?:true|yes|on)$/i.test(value.trim())) return true;
  return /^(?:false|no|off)$/i.test(value.trim()) ? false : value;
}

export const boolean = z.preprocess(readBoolean, z.boolean(expecting('oneOf', { words: ['true', 'false'] })));

export function readNumber(value: unknown): unknown {
  const isNumber =
    typeof value === 'string' && /^\s*[+-]?(?:\d+(?:_\d+)*(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?\s*$/i.test(value);
  return isNumber ? Number(value.replaceAll('_', '')) : value;
}

export function wholeNumber(least: number, most?: number): z.ZodType<number> {
  const expected = expecting('wholeNumber', { least, most: most ?? null });
  const number = z.int(expected).min(least, expected);
  return z.preprocess(readNumber, most === undefined ? number : number.max(most, expected));
}

export const dollars = z.preprocess(
  (value) => readNumber(typeof value === 'string' ? value.replace(/^\$/, '') : value),
  z.number(expecting('dollars')).min(0, expecting('dollars')),
);

const UNITS: readonly [RegExp, number][] = [
  [/^(?:ms|msecs?|milliseconds?|毫秒)$/, 1],
  [/^(?:s|secs?|seconds?|秒钟?)$/, 1000],
  [/^(?:m|mins?|minutes?|分钟?)$/, 60_000],
  [/^(?:h|hrs?|hours?|小时)$/, 3_600_000],
];
const TIME_PART = /(\d{1,9}(?:\.\d{1,9})?)\s?(\p{L}+)\s*/gu;

function readTime(written: string): number {
  const text = written.trim().toLowerCase();
  if (text === '0') return 0;
  if (text === '' || text.replace(TIME_PART, '') !== '') return Number.NaN;
  let total = 0;
  for (const [, amount, unit = ''] of text.matchAll(TIME_PART)) {
    total += Number(amount) * (UNITS.find(([spelling]) => spelling.test(unit))?.[1] ?? Number.NaN);
  }
  return Math.round(total);
}

export const time = z.string(expecting('time')).transform((text, context) => {
  const milliseconds = readTime(text);
  if (Number.isNaN(milliseconds)) {
    const found = /^\d+(?:\.\d+)?$/.test(text)
      ? flaw('noUnit', { number: text })
      : flaw('mustBeButIs', { expected: { code: 'time', params: {} }, written: text });
    context.addIssue(customIssue({ flaw: found }));
  }
  return milliseconds;
});

export function oneOf<const Word extends string>(words: readonly Word[]): z.ZodType<Word> {
  return z.preprocess(
    (value) => words.find((word) => typeof value === 'string' && loosely(word) === loosely(value)) ?? value,
    z.enum(words, expecting('oneOf', { words })),
  );
}

/** A lone value stands for a list of one, unless a comma suggests that it was meant as several. */
export function listOf<Item extends z.ZodType>(
  item: Item,
  expected = expecting('list'),
): z.ZodType<z.output<Item>[]> {
  return z.preprocess(
    (value) => (typeof value === 'string' && !/[,，\n]/.test(value) ? [value] : value),
    z.array(item, expected),
  );
}

/** A map with fixed keys. `section` says where their help is, in `language/en/schema-help.ts`. */
export function keys<Name extends HelpSection, Shape extends Record<string, z.ZodType>>(
  section: Name,
  shape: Explained<Name, Shape>,
): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(withHelp<Name, Shape>(section, shape), expectingKeys(Object.keys(shape)));
}

export function mapOf<Value extends z.ZodType>(
  key: z.ZodType<string, string>,
  value: Value,
  expected: Expecting,
): z.ZodType<Record<string, z.output<Value>>> {
  return z.record(key, value, expected);
}

/** The same keys for a variant, where each may be left out, or be `null` to remove it. */
export function removable<Key extends string>(
  shape: Readonly<Record<Key, z.ZodType>>,
): Record<Key, z.ZodType> {
  const entries = Object.entries<z.ZodType>(shape).map(([key, value]) => [key, value.nullish()]);
  return Object.fromEntries(entries) as Record<Key, z.ZodType>;
}

const language = matching(/^(?:[A-Za-z]{2}|yue|fil|haw)(?:[-_][A-Za-z\d]{2,8})*$/, expecting('language'));

export function translated<Value extends z.ZodType>(
  value: Value,
): z.ZodType<Record<string, z.output<Value>>> {
  return mapOf(language, value, expecting('translations')).refine(
    (texts) => Object.keys(texts).length > 0,
    otherwise(flaw('noTranslations')),
  );
}

export const text = z.union([string, translated(string)], expecting('translatedText'));
export const nonBlankText = z.union([nonBlank, translated(nonBlank)], expecting('translatedText'));

/** What the model reads, and then the same in other languages. */
export const translation = mapOf(language, nonBlank, expecting('originalAndTranslation')).refine(
  (texts) => Object.keys(texts).length > 1,
  otherwise(flaw('oneLanguage')),
);

export const environment = mapOf(variable, scalar, expecting('variables'));

const path = string.superRefine((written, context) => {
  const found = flawOfFilePath(written);
  if (found !== null) context.addIssue(customIssue({ flaw: found }));
});

export const fileContent = z.string(expecting('fileText'));

export function filesOf<Content extends z.ZodType>(
  content: Content,
): z.ZodType<Record<string, z.output<Content>>> {
  return mapOf(path, content, expecting('files')).transform((written, context) => {
    const files = new Map<string, z.output<Content>>();
    for (const [spelling, value] of Object.entries(written)) {
      if (files.has(filePath(spelling)))
        context.addIssue({ ...customIssue({ flaw: flaw('fileGivenTwice') }), path: [spelling] });
      files.set(filePath(spelling), value);
    }
    return Object.fromEntries(files);
  });
}
