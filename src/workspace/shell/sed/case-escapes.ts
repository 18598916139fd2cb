/** GNU sed's `\U`, `\L`, `\E`, `\u` and `\l`. `expand` fills in the text between them. */
export function withCaseEscapes(replacement: string, expand: (piece: string) => string): string {
  const convert = (text: string, escape: string): string =>
    /u/i.test(escape) ? text.toUpperCase() : /l/i.test(escape) ? text.toLowerCase() : text;
  let result = '';
  let lasting = '';
  let once = '';
  for (const piece of replacement.match(/\\[ULEul]|(?:\\(?![ULEul]).?|[^\\])+/gs) ?? []) {
    if (/^\\[ULE]$/.test(piece)) {
      lasting = piece;
    } else if (/^\\[ul]$/.test(piece)) {
      once = piece;
    } else {
      const text = convert(expand(piece), lasting);
      result += convert(text.slice(0, 1), once) + text.slice(1);
      once = '';
    }
  }
  return result;
}
