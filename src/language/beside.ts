/** An author's text that the model reads stays in one language. The reader gets its translation beside it. */
import { primary, type Text } from '../core/text.ts';
import { ENGLISH } from './registry.ts';
import { code } from './rich.ts';
import type { Words } from './words.ts';

/** The entry of a scenario's `translations` whose first language is this text. */
export const entryFor = (original: string, translations: readonly Text[] = []): Text | undefined =>
  translations.find((entry) => primary(entry).trim() === original.trim());

/** `null` if there is none, or if the reader's language is the original's. */
export function translationOf(original: string, w: Words): string | null {
  const translation = w.text(entryFor(original, w.translations) ?? original).trim();
  return translation === original.trim() ? null : translation;
}

/** `shown` is the original as the sentence sets it, as in quotation marks. */
export function withTranslation(original: string, w: Words, shown = original): string {
  const translation = translationOf(original, w);
  return translation === null ? shown : w.outcomes.beside(shown, translation);
}

const builtInField = (name: string, w: Words): string | undefined =>
  new Map(Object.entries(w.terms.fields)).get(name);

/** A field of the report, as the heading of its text. */
export const fieldLabel = (name: string, w: Words): string =>
  builtInField(name, w) ?? withTranslation(name, w);

/** A field of the report, by the name that the model must write. */
export function fieldCode(name: string, w: Words): string {
  const builtIn = w.language === ENGLISH ? undefined : builtInField(name, w);
  return builtIn ? w.outcomes.beside(code(name), builtIn) : withTranslation(name, w, code(name));
}
