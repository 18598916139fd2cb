import { createContext, useContext, useMemo } from 'react';
import { ENGLISH } from '../../language/registry.ts';
import { usePreferences, type Language } from '../storage/preferences.ts';
import { storePreferences } from '../storage/stored-preferences.ts';
import { loaded, loadWords, type Words } from './languages.ts';

export type { Words };

/** Nearly every component has words, and a context costs each of them less than watching the preferences. */
export const LanguageContext = createContext(ENGLISH);

/** Those of the scenario on the screen. */
export const TranslationsContext = createContext<Words['translations']>(undefined);

/** Takes the place of the usual words, where a screen shows the player's parts on something else. */
export const OwnWordsContext = createContext<Words | null>(null);

export function useWords(): Words {
  const words = loaded[useContext(LanguageContext)];
  if (!words) throw new Error('A language is shown before it has loaded.');
  const translations = useContext(TranslationsContext);
  const own = useContext(OwnWordsContext);
  return useMemo(
    () => own ?? (translations ? { ...words, translations } : words),
    [own, words, translations],
  );
}

let lastChosen: Language | undefined;

export function switchLanguage(language: Language): void {
  lastChosen = language;
  const stored = storePreferences({ language });
  loadWords(language).then(
    () => lastChosen === language && usePreferences.setState({ language }),
    // The browser caches a failed import, so only a reload can retry it. The address keeps the place.
    () => lastChosen === language && stored && navigator.onLine && location.reload(),
  );
}
