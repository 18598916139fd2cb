/** Apart from the store, since the page's first script needs the language before the app has come. */
import { ENGLISH, findLanguage, type Language } from '../../language/registry.ts';
import { option } from '../site/site.ts';
import { readStored, store } from './storage.ts';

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

export const PREFERENCES_KEY = 'turnlab.preferences';
const VERSION = 1;

export function readPreferences(): Preferences {
  const { detail, questions, presenter, ...stored } = readStored(PREFERENCES_KEY);
  const language = option('lang') ?? stored.language;
  const theme = option('theme') ?? stored.theme;
  return {
    language: findLanguage(language) ?? findLanguage(globalThis.navigator?.language) ?? ENGLISH,
    theme: theme === 'light' || theme === 'dark' ? theme : null,
    detail: detail === 'full' ? detail : 'simple',
    questions: questions !== false,
    presenter: presenter === true,
  };
}

export const storePreferences = (change: Partial<Preferences>): boolean =>
  store(PREFERENCES_KEY, VERSION, change);
