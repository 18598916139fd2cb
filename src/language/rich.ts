/** Sentences mark their code with two private characters, so a backtick in someone's command stays text. */
const OPEN = '\uE000';
const CLOSE = '\uE001';
const MARKS = /[\uE000\uE001]/g;

export const code = (text: string): string => OPEN + text.replace(MARKS, '') + CLOSE;

/** Plain pieces at even positions, code at odd ones. */
export const piecesOf = (sentence: string): string[] => sentence.split(MARKS);

export const plain = (sentence: string): string => sentence.replace(MARKS, '');

/** For plain text. Code that holds a backtick of its own goes unmarked. */
export const withBackticks = (sentence: string): string =>
  piecesOf(sentence)
    .map((piece, at) => (at % 2 === 0 || piece.includes('`') ? piece : `\`${piece}\``))
    .join('');

export const capitalized = (clause: string): string => clause.charAt(0).toUpperCase() + clause.slice(1);

/** Authors may use backticks in titles and notes. */
export const authored = (text: string): string =>
  plain(text).replace(/`([^`\n]+)`/g, (_, inner: string) => code(inner));

/** The first line, and no more of it than fits in a sentence. */
export function brief(text: string, most = 72): string {
  const [line = '', ...more] = text.trim().split('\n', 2);
  const characters = Array.from(line.slice(0, 2 * most + 2));
  return characters.length > most || more.length > 0 ? `${characters.slice(0, most).join('')}…` : line;
}

/** Like `brief`, but with the spaces that the text starts with. */
export const briefAsWritten = (text: string): string => (/^ {0,8}/.exec(text)?.[0] ?? '') + brief(text);

/** As much of a text as fits, with all its lines run together. */
export const oneLine = (text: string, most: number): string =>
  brief(
    text
      .trimStart()
      .slice(0, 20 * most)
      .replace(/\s+/g, ' '),
    most,
  );

/** One event in three lengths: a line in the log, and the explanation's heading and text. */
export interface Narration {
  line: string;
  title: string;
  body: string;
}

export const narration = (line: string, title: string, body: string): Narration => ({ line, title, body });

/** A label, and one or more lines about it. A fact without lines is left out. */
export type Fact = readonly [label: string, lines: string | readonly string[]];
