/** Text that is not YAML, or that YAML would read otherwise than its author meant. */

import { quote } from '../../quoting.ts';
import { IN_QUOTES } from './phrases.ts';

/** What the parser reported. Its `detail` is in English, so another language words the `error` code. */
export interface ParserError {
  /** One of the `ErrorCode`s of `yaml`, whose types the library's users may not have. */
  error: string;
  detail: string;
}

export const yaml = {
  tabIndent: 'This line is indented with a tab, which YAML does not allow. Indent with spaces.',
  wideSpaceIndent: 'This line is indented with a no-break or full-width space. Indent with ordinary spaces.',
  wideColon: 'This is a full-width colon (：). After a key, write `:` and a space.',
  wideSpaceAfterKey: 'A no-break or full-width space follows this key. Write `:` and an ordinary space.',
  wideComma:
    'A full-width comma does not separate the items of a list. Write `,`, or put the text in quotes.',
  noSpaceAfterColon: 'A space is missing after this colon. Write `key: value`.',
  slashComment: 'A comment starts with `#` here, even in a JSON file. Change or remove this one.',
  conflictMarker: 'This is a merge conflict marker. Resolve the conflict.',
  codeFence: 'This is a Markdown code fence. Remove it, and the one that pairs with it.',

  neverClosed: ({ opening }: { opening: string }): string =>
    `This ${quote(opening)} is never closed. Close it, and indent any further lines that belong inside it.`,
  colonInValue: `This value holds a colon and a space, which YAML takes for another key. Put ${IN_QUOTES}`,
  nextLineIndented:
    'The next line is indented as if it belonged to this value. Line it up with the other keys.',
  badEscape: ({ detail }: ParserError): string =>
    `${detail} Inside "double quotes" a backslash starts an escape: double it, or use 'single quotes'.`,
  badValueStart: ({ detail }: ParserError): string => `${detail} Put ${IN_QUOTES}`,
  badIndentation: ({ detail }: ParserError): string =>
    `${detail} Check the indentation here, and that each key has its colon and each bracket is closed.`,
  badPunctuation: ({ detail, written }: ParserError & { written: string }): string =>
    `YAML cannot read ${quote(written)}: ${detail} Close its quotes and brackets. If they are part of the text, put ${IN_QUOTES}`,
  badSyntax: ({ detail }: ParserError): string =>
    `${detail} Check the indentation, colons, quotes and brackets here.`,

  secondDocument: 'A second document starts here. Keep one scenario in a file, or remove this `---`.',
  unknownAlias: ({ alias }: { alias: string }): string =>
    `${quote(alias)} is read as an alias, but no anchor above has that name. If it is a glob or other text, put it in 'single quotes'.`,
  readAsTag: `A value that starts with \`!\` is read as a YAML tag, and that part would be lost. Put ${IN_QUOTES}`,
  readAsComment: `YAML takes \`#\` after a space as the start of a comment, so the rest of this line would be lost. Put ${IN_QUOTES}`,
  keyIsNotName: `A key must be a name, not a list or a map. If the brackets are part of the text, put ${IN_QUOTES}`,
  reservedKey: 'JavaScript reserves the name `__proto__`. Choose another.',
  duplicateKey: ({ key, line }: { key: string; line: number }): string =>
    `Duplicate key ${quote(key)}: it is also on line ${line}. Keep one. If this one starts a new item of a list, put \`- \` before it.`,
  mergeOfNonMap: '`<<` merges maps. Give it the alias of one, as in `<<: *name`.',
};
