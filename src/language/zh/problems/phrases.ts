import { quote, quoteList, type Suggestion } from '../../quoting.ts';

export const anyOf = (words: readonly string[]): string => quoteList(words, '、', '或');
export const allOf = (words: readonly string[]): string => quoteList(words, '、', '和');

export function suggest({ nearest, known }: Suggestion): string {
  if (nearest !== null) return `是不是想写 ${quote(nearest)}？`;
  return known.length === 0 ? '目前没有可选的项。' : `请使用 ${anyOf(known)}。`;
}

export const IN_QUOTES = '请给整个值加上半角单引号，或写在 `|` 下面，另起几行。';

/** Code is set off from Chinese characters by a space. These add it where a phrase starts or ends with code. */
export const spaceBefore = (phrase: string): string => phrase.replace(/^`/, ' `');
export const spaceAfter = (phrase: string): string => phrase.replace(/`$/, '` ');
