/** How a statement about a real product is known. */
export type Basis = 'documented' | 'observed' | 'source' | 'teaching';

/** One line of a note: a few leading words, and what they mean. */
export interface Point {
  lead: string;
  text: string;
  basis?: Basis;
}

export interface Source {
  title: string;
  address: string;
}

/** A term, or with `points` a note. Backticks in its text mark code. */
export interface Entry {
  /** Part of its address, so it never changes. */
  id: string;
  name: string;
  /** Other names that a search should find. */
  also?: string;
  text: string;
  see: readonly string[];
  /** A bundled run that shows it: `scenario`, or `scenario/variant`. */
  run?: string;
  points?: readonly Point[];
  /** The points are steps, taken in order. */
  ordered?: boolean;
  sources?: readonly Source[];
}

/** The words of entries in another language, by id. Points keep the English order. */
export type EntryTranslations = Record<
  string,
  Partial<Pick<Entry, 'name' | 'also' | 'text'>> & { points?: readonly Omit<Point, 'basis'>[] }
>;
