import { useLayoutEffect, useSyncExternalStore } from 'react';
import { create } from 'zustand';
import { aboutLanguage, type Language } from '../../language/registry.ts';
import { readPreferences, storePreferences, type Preferences } from './stored-preferences.ts';

export type { Language, Preferences };

export const usePreferences = create<Preferences>(readPreferences);

export function prefer(change: Partial<Preferences>): void {
  usePreferences.setState(change);
  storePreferences(change);
}

const SYSTEM_DARK = '(prefers-color-scheme: dark)';

function watchSystemTheme(changed: () => void): () => void {
  const query = matchMedia(SYSTEM_DARK);
  query.addEventListener('change', changed);
  return () => query.removeEventListener('change', changed);
}

export function useTheme(): 'light' | 'dark' {
  const system = useSyncExternalStore(watchSystemTheme, () =>
    matchMedia(SYSTEM_DARK).matches ? 'dark' : 'light',
  );
  return usePreferences(({ theme }) => theme) ?? system;
}

export const useLanguage = (): Language => usePreferences(({ language }) => language);

/** Tells the style sheets and screen readers what is preferred. */
export function useAppearance(): void {
  const language = useLanguage();
  const presenter = usePreferences((preferences) => preferences.presenter);
  const theme = useTheme();
  useLayoutEffect(() => {
    const root = document.documentElement;
    root.lang = aboutLanguage(language).locale;
    root.dataset.theme = theme;
    root.toggleAttribute('data-presenter', presenter);
  }, [language, theme, presenter]);
}
