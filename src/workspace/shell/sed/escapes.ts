import { withCaseEscapes } from './case-escapes.ts';

const ESCAPE = /\\x[\da-fA-F]{1,2}|\\./gs;
const CONTROLS: Record<string, string> = { a: '\u0007', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };

/** The character that `\n`, `\x27` and the like stand for. */
export function namedCharacter(escape: string): string | undefined {
  return /^\\x./.test(escape)
    ? String.fromCodePoint(Number.parseInt(escape.slice(2), 16))
    : CONTROLS[escape.slice(1)];
}

export function unescaped(text: string): string {
  return text.replace(ESCAPE, (escape) => namedCharacter(escape) ?? escape.slice(1));
}

/** The right-hand side of `s`, filled in for one match. */
export function replacementFor(template: string, match: RegExpMatchArray): string {
  return withCaseEscapes(template, (piece) =>
    piece.replace(/&|\\x[\da-fA-F]{1,2}|\\./gs, (token) => {
      if (token === '&') return match[0];
      return /^\\\d$/.test(token) ? (match[Number(token[1])] ?? '') : unescaped(token);
    }),
  );
}
