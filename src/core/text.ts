/** Words meant for people: one string, or one for each language, as in `{ en: …, zh: … }`. */
export type Text = string | Readonly<Record<string, string>>;

/** The first language written. Runs use only this one, so switching language never changes a run. */
export function primary(text: Text): string {
  return typeof text === 'string' ? text : (Object.values(text)[0] ?? '');
}

export function inLanguage(text: Text, language: string): string {
  if (typeof text === 'string') return text;
  const key = Object.keys(text).find((tag) => tag.toLowerCase().split(/[-_]/)[0] === language);
  return text[language] ?? (key === undefined ? undefined : text[key]) ?? primary(text);
}

export function allLanguages(text: Text): string[] {
  return typeof text === 'string' ? [text] : Object.values(text);
}

/** Builds one text from several, language by language. */
export function combine(parts: readonly Text[], join: (parts: string[]) => string): Text {
  const languages = new Set(parts.flatMap((part) => (typeof part === 'string' ? [] : Object.keys(part))));
  if (languages.size === 0) return join(parts.map(primary));
  return Object.fromEntries(
    [...languages].map((language) => [language, join(parts.map((part) => inLanguage(part, language)))]),
  );
}
