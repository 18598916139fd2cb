import { FORMATS, type Format } from '../../transcripts/formats.ts';
import { inspect } from '../../language/en/inspect.ts';
import { withWords } from '../words/extra.ts';
import { translated } from '../../language/registry.ts';

const files = import.meta.glob('../../language/*/inspect.ts', { eager: true, import: 'inspect' });
export const useInspectWords = withWords({ inspect: translated(inspect, files) });

/** Most formats go by a product's name, which is the same in every language. */
export function formatName(format: Format, { formatNames }: typeof inspect): string {
  const worded: Partial<Record<Format, string>> = formatNames;
  return worded[format] ?? FORMATS[format].name;
}
