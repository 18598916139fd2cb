import { useSyncExternalStore } from 'react';
import { create } from 'zustand';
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
}

const KEY = 'turnlab.preferences';
const VERSION = 1;

function initial(): Preferences {
  const { language, theme, detail, questions } = readStored(KEY);
  const browser = globalThis.navigator?.language.startsWith('zh') ? 'zh' : 'en';
  return {
    language: language === 'en' || language === 'zh' ? language : browser,
    theme: theme === 'light' || theme === 'dark' ? theme : null,
    detail: detail === 'full' ? detail : 'simple',
    questions: questions !== false,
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
