/** What a language's folder says of itself, in its `about.ts`. */
export interface About {
  /** In the language itself. */
  name: string;
  /** For `lang` attributes, dates and numbers. */
  locale: string;
  /** It has every word of the first screen, which then need not download English too. */
  complete?: boolean;
}
