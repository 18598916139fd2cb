import { z } from 'zod';
import { faultOfFilePath, filePath } from '../paths.ts';
import { listWords, loosely, quote, suggest } from '../problem.ts';

// Every scalar arrives as the text that was written. These read it as what its key calls for.
// An `error` completes the sentence "KEY must be …"; a custom issue completes "KEY …".

export const string = z.string({ error: 'text' });
/** Read as text like any other, but an editor should not frown on `PORT: 80`. */
export const scalar = string.meta({ type: ['string', 'number', 'boolean'] });
export const filled = string.refine((text) => text.trim() !== '', 'is empty. Write something there.');
export const name = filled.transform((text) => text.trim());

export const command = filled.refine(
  (text) => !/^[“‘].*[”’]$/s.test(text),
  'is in curly quotes, which would become part of the command. Remove them, or use straight ones.',
);

export function matching(pattern: RegExp, expected: string): z.ZodString {
  return z.string({ error: expected }).trim().regex(pattern, { error: expected });
}

/** Safe in an address and as a file name. */
export const slug = matching(
  /^[\p{L}\p{N}][\p{L}\p{M}\p{N}._-]{0,99}$/u,
  'a name of letters, digits, `-`, `_` and `.`, such as `login-timeout`',
);
export const variable = matching(/^[A-Za-z_]\w*$/, 'a variable name of letters, digits and `_`');

export function readBoolean(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  if (/^(?:true|yes|on)$/i.test(value.trim())) return true;
  return /^(?:false|no|off)$/i.test(value.trim()) ? false : value;
}

export const boolean = z.preprocess(readBoolean, z.boolean({ error: '`true` or `false`' }));

export function readNumber(value: unknown): unknown {
  const isNumber =
    typeof value === 'string' && /^\s*[+-]?(?:\d+(?:_\d+)*(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?\s*$/i.test(value);
  return isNumber ? Number(value.replaceAll('_', '')) : value;
}

export function wholeNumber(least: number, most?: number): z.ZodType<number> {
  const error = `a whole number in plain digits, ${most === undefined ? `${least} or more` : `from ${least} to ${most}`}`;
  const number = z.int({ error }).min(least, { error });
  return z.preprocess(readNumber, most === undefined ? number : number.max(most, { error }));
}

const AMOUNT = 'a number of dollars such as `0.25`';
export const dollars = z.preprocess(
  (value) => readNumber(typeof value === 'string' ? value.replace(/^\$/, '') : value),
  z.number({ error: AMOUNT }).min(0, { error: AMOUNT }),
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

const TIME = 'a time with its unit, such as `500ms`, `90s`, `8m` or `1h 30m`';
export const time = z.string({ error: TIME }).transform((text, context) => {
  const milliseconds = readTime(text);
  if (Number.isNaN(milliseconds)) {
    context.addIssue(
      /^\d+(?:\.\d+)?$/.test(text)
        ? `is a bare number, with no unit. Write ${quote(`${text}s`)} for seconds or ${quote(`${text}m`)} for minutes.`
        : `must be ${TIME}, but it is ${quote(text)}.`,
    );
  }
  return milliseconds;
});

export function oneOf<const Word extends string>(words: readonly Word[]): z.ZodType<Word> {
  return z.preprocess(
    (value) => words.find((word) => typeof value === 'string' && loosely(word) === loosely(value)) ?? value,
    z.enum(words, { error: listWords(words) }),
  );
}

const LIST = 'a list, written as `[a, b]` or with `- ` before each item';

/** A lone value stands for a list of one, unless a comma suggests that it was meant as several. */
export function listOf<Item extends z.ZodType>(item: Item, expected = LIST): z.ZodType<z.output<Item>[]> {
  return z.preprocess(
    (value) => (typeof value === 'string' && !/[,，\n]/.test(value) ? [value] : value),
    z.array(item, { error: expected }),
  );
}

/** A map with fixed keys. Its complaint about unknown ones has a line for each. */
export function keys<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  const known = Object.keys(shape);
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? issue.keys.map((key) => suggest(key, known)).join('\n')
        : `a map with keys such as ${listWords(known.slice(0, 6))}`,
  });
}

export function mapOf<Value extends z.ZodType>(
  key: z.ZodType<string, string>,
  value: Value,
  expected: string,
): z.ZodType<Record<string, z.output<Value>>> {
  return z.record(key, value, { error: `a map of ${expected}` });
}

/** The same keys for a variant, where each may be left out, or be `null` to remove it. */
export function removable(shape: Readonly<Record<string, z.ZodType>>): Record<string, z.ZodType> {
  return Object.fromEntries(
    Object.entries(shape).map(([key, value]) => [key, value.nullish().describe(value.description ?? '')]),
  );
}

const language = matching(
  /^(?:[A-Za-z]{2}|yue|fil|haw)(?:[-_][A-Za-z\d]{2,8})*$/,
  'a language such as `en` or `zh`',
);

export function translated<Value extends z.ZodType>(
  value: Value,
): z.ZodType<Record<string, z.output<Value>>> {
  return mapOf(language, value, 'language to text').refine(
    (texts) => Object.keys(texts).length > 0,
    'is empty. Write some text.',
  );
}

export const TEXT = 'text, or a map of languages such as `{ en: …, zh: … }`';
export const text = z.union([string, translated(string)], { error: TEXT });
export const filledText = z.union([filled, translated(filled)], { error: TEXT });

export const environment = mapOf(variable, scalar, 'variable name to value');

const path = string.superRefine((written, context) => {
  const fault = faultOfFilePath(written);
  if (fault !== null) context.addIssue(fault);
});

export const fileContent = z.string({
  error: "the file's text (under `|` on lines of its own, or `''` for an empty file)",
});

export function filesOf<Content extends z.ZodType>(
  content: Content,
): z.ZodType<Record<string, z.output<Content>>> {
  return mapOf(path, content, 'path to content').transform((written, context) => {
    const files = new Map<string, z.output<Content>>();
    for (const [spelling, value] of Object.entries(written)) {
      if (files.has(filePath(spelling))) {
        context.addIssue({
          code: 'custom',
          path: [spelling],
          message: 'names a file that is already given. Keep one.',
        });
      }
      files.set(filePath(spelling), value);
    }
    return Object.fromEntries(files);
  });
}
