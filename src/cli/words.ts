import { cli } from '../language/en/cli.ts';
import { inspect } from '../language/en/inspect.ts';
import { translated, type Language } from '../language/registry.ts';
import { fetchWords, type Words } from '../language/words.ts';

export type CliWords = Words & { cli: typeof cli; inspect: typeof inspect };

const cliWords = translated(cli, import.meta.glob('../language/*/cli.ts', { eager: true, import: 'cli' }));
const inspectWords = translated(
  inspect,
  import.meta.glob('../language/*/inspect.ts', { eager: true, import: 'inspect' }),
);

export async function loadCliWords(language: Language): Promise<CliWords> {
  return { ...(await fetchWords(language)), cli: cliWords(language), inspect: inspectWords(language) };
}
