import { prefer, usePreferences, type Language } from '../preferences.ts';
import { storePreferences } from '../stored-preferences.ts';
import { loaded, loadWords, type Words } from './languages.ts';

export type { Words };

export function useWords(): Words {
  const words = loaded[usePreferences(({ language }) => language)];
  if (!words) throw new Error('A language is shown before it has loaded.');
  return words;
}

/** A page remembers a failed import, so then it starts again, in the new language. The address holds its place. */
export function switchLanguage(language: Language): void {
  loadWords(language).then(
    () => prefer({ language }),
    () => storePreferences({ language }) && navigator.onLine && location.reload(),
  );
}
