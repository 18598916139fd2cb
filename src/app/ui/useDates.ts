import { aboutLanguage } from '../../language/registry.ts';
import { useLanguage } from '../storage/preferences.ts';

/** Writes a day and a time as the page's language does. */
export function useDates(): (time: number) => string {
  const tag = aboutLanguage(useLanguage()).locale;
  return (time) => new Date(time).toLocaleString(tag, { dateStyle: 'medium', timeStyle: 'short' });
}
