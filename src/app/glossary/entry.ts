export type Language = 'en' | 'zh';
export const writtenIn = (language: string): Language => (language === 'zh' ? 'zh' : 'en');

export type Name = readonly [english: string, chinese: string];

export const nameIn = (name: Name, language: Language): string => name[language === 'en' ? 0 : 1];

/** How a statement about a real product is known. */
export type Basis = 'documented' | 'observed' | 'source' | 'teaching';

/** One line of a note: a few leading words, and what they mean. */
export interface Point extends Record<Language, readonly [lead: string, text: string]> {
  basis?: Basis;
}

export interface Source {
  title: string;
  address: string;
}

/** A term, or with `points` a note. Backticks in its text mark code. */
export interface Entry extends Record<Language, string> {
  /** Part of its address, so it never changes. */
  id: string;
  name: Name;
  /** Other names that a search should find. */
  also?: string;
  see: readonly string[];
  /** A bundled run that shows it: `scenario`, or `scenario/variant`. */
  run?: string;
  points?: readonly Point[];
  /** The points are steps, taken in order. */
  ordered?: boolean;
  sources?: readonly Source[];
}

export interface Topic {
  id: string;
  name: Name;
  entries: readonly Entry[];
}
