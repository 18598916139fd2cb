import { FORMATS, type Format } from '../../transcripts/formats.ts';
import { inspect as en } from '../../language/en/inspect.ts';
import { withWords } from '../words/extra.ts';
import { inspect as zh } from '../../language/zh/inspect.ts';

export const useInspectWords = withWords({ en: { inspect: en }, zh: { inspect: zh } });

/** Most formats go by a product's name, which is the same in every language. */
export function formatName(format: Format, { formatNames }: typeof en): string {
  const worded: Partial<Record<Format, string>> = formatNames;
  return worded[format] ?? FORMATS[format].name;
}
