import { FORMATS, type Format } from './formats.ts';

/** Most formats go by a product's name, which is the same in every language. */
export const formatName = (format: Format, words: { formatNames: Partial<Record<Format, string>> }): string =>
  words.formatNames[format] ?? FORMATS[format].name;
