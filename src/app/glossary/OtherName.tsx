import type { ReactNode } from 'react';
import { aboutLanguage, ENGLISH } from '../../language/registry.ts';
import { GLOSSARIES, useGlossary } from './glossaries.ts';

/** An entry's English name, or on an English page its other names. Some, such as Harness, have only one. */
export function OtherName({ id }: { id: string }): ReactNode {
  const shown = useGlossary();
  const own = shown.entries.get(id)?.name.toLowerCase();
  return GLOSSARIES.filter(({ language }) => shown.language === ENGLISH || language === ENGLISH).map(
    ({ language, entries }) => {
      const name = entries.get(id)?.name;
      return (
        name?.toLowerCase() !== own && (
          <p key={language} className="hint" lang={aboutLanguage(language).locale}>
            {name}
          </p>
        )
      );
    },
  );
}
