import { useLayoutEffect, useSyncExternalStore } from 'react';
import { create } from 'zustand';
import { option } from './site.ts';
import { readStored, store } from './storage.ts';

export type Language = 'en' | 'zh';

export interface Preferences {
  language: Language;
  /** `null` follows the system. */
  theme: 'light' | 'dark' | null;
  /** A newcomer starts with less. */
  detail: 'simple' | 'full';
  /** Off for a lecture. */
  questions: boolean;
  /** Large type, for a projector. */
  presenter: boolean;
}

const KEY = 'turnlab.preferences';
const VERSION = 1;

function initial(): Preferences {
  const { detail, questions, presenter, ...stored } = readStored(KEY);
  const language = option('lang') ?? stored.language;
  const theme = option('theme') ?? stored.theme;
  const browser = globalThis.navigator?.language.startsWith('zh') ? 'zh' : 'en';
  return {
    language: language === 'en' || language === 'zh' ? language : browser,
    theme: theme === 'light' || theme === 'dark' ? theme : null,
    detail: detail === 'full' ? detail : 'simple',
    questions: questions !== false,
    presenter: presenter === true,
  };
}

export const usePreferences = create<Preferences>(initial);

export function prefer(change: Partial<Preferences>): void {
  usePreferences.setState(change);
  store(KEY, VERSION, change);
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

export const LANGUAGE_TAGS: Record<Language, string> = { en: 'en', zh: 'zh-CN' };

/** Tells the style sheets and screen readers what is preferred. */
export function useAppearance(): void {
  const language = usePreferences((preferences) => preferences.language);
  const presenter = usePreferences((preferences) => preferences.presenter);
  const theme = useTheme();
  useLayoutEffect(() => {
    const root = document.documentElement;
    root.lang = LANGUAGE_TAGS[language];
    root.dataset.theme = theme;
    root.toggleAttribute('data-presenter', presenter);
  }, [language, theme, presenter]);
}
