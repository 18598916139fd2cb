/** An author's text that the model reads stays in one language. The reader gets its translation beside it. */
import { primary, type Text } from '../core/text.ts';
import type { Words } from './words.ts';

/** The entry of a scenario's `translations` whose first language is this text. */
export const entryFor = (original: string, translations: readonly Text[] = []): Text | undefined =>
  translations.find((entry) => primary(entry).trim() === original.trim());

/** `null` if there is none, or if the reader's language is the original's. */
export function translationOf(original: string, w: Words): string | null {
  const translation = w.text(entryFor(original, w.translations) ?? original).trim();
  return translation === original.trim() ? null : translation;
}
