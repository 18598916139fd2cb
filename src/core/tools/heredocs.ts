const OPENING = /<<-?[ \t]*(['"]?)(\w+)\1/g;

/**
 * Replaces each here-document, with the `<<NAME` that opens it. A `<<` with no closing line, such as the bit
 * shift in `$((1 << n))`, is left as it is.
 */
export function replaceHeredocs(command: string, replacement: (text: string) => string): string {
  const lines = command.split('\n');
  // With this index, a `<<` that has no closing line is recognised without scanning the rest of the text.
  const lastLineOf = new Map(lines.map((line, at) => [line.trimStart(), at]));
  const kept: string[] = [];
  for (let at = 0; at < lines.length; at++) {
    const line = (lines[at] ?? '').replace(OPENING, (opening, _quote, name: string) => {
      if ((lastLineOf.get(name) ?? 0) <= at) return opening;
      let text = '';
      while (lines[++at]?.trimStart() !== name) text += `${lines[at]}\n`;
      return replacement(text);
    });
    kept.push(line);
  }
  return kept.join('\n');
}
