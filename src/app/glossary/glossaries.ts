import { glossary, topics } from '../../language/en/glossary.ts';
import type { Entry } from '../../language/glossary-entry.ts';
import { LANGUAGES, translated, type Language } from '../../language/registry.ts';
import { useLanguage } from '../storage/preferences.ts';

const glossaryWords = translated(
  glossary,
  import.meta.glob('../../language/*/glossary.ts', { eager: true, import: 'glossary' }),
);

export interface Glossary {
  language: Language;
  say: typeof glossary;
  topics: { id: string; name: string; entries: Entry[] }[];
  entries: ReadonlyMap<string, Entry>;
}

/** The English entries, with whatever words of them a language has. */
export function glossaryOf(language: Language, say = glossaryWords(language)): Glossary {
  const worded = (entry: Entry): Entry => {
    const own = say.entries[entry.id];
    return {
      ...entry,
      ...own,
      points: entry.points?.map((point, at) => ({ ...point, ...own?.points?.[at] })),
    };
  };
  const named = topics.map(({ id, entries }) => ({
    id,
    name: say.topicNames[id],
    entries: entries.map(worded),
  }));
  const entries = new Map(named.flatMap((topic) => topic.entries.map((entry) => [entry.id, entry])));
  return { language, say, topics: named, entries };
}

/** In every language, since each entry shows its other names and a search reads them all. */
export const GLOSSARIES: readonly Glossary[] = LANGUAGES.map((language) => glossaryOf(language));

export function useGlossary(): Glossary {
  const language = useLanguage();
  return GLOSSARIES.find((each) => each.language === language) ?? glossaryOf(language);
}
