/** A bracket expression, an escape or one character. */
export const REGEX_TOKEN = /\[\^?\]?(?:\[:\w+:\]|\\.|[^\]\\])*(?:\]|\\?$)|\\.|./gs;
const WORD = String.raw`\pL\pN_`;
const CLASSES: Record<string, string> = {
  alpha: '\\pL',
  alnum: '\\pL\\pN',
  upper: '\\p{Lu}',
  lower: '\\p{Ll}',
};

/** In a UTF-8 locale, `\w` and `[[:alpha:]]` match the letters of every script. Our matcher's know only ASCII. */
export function withAllLetters(source: string): string {
  return source.replace(REGEX_TOKEN, (token) => {
    if (token === '\\w' || token === '\\W') return `[${token === '\\W' ? '^' : ''}${WORD}]`;
    if (!token.startsWith('[')) return token;
    return token.replace(
      /\[:(\w+):\]|\\./g,
      (member, name = '') => CLASSES[String(name)] ?? (member === '\\w' ? WORD : member),
    );
  });
}
