/** Test code, prepared for searching. It need not parse: a transcript shows only a few lines of a file. */

const STRING_OR_COMMENT =
  /("""[^]*?"""|'''[^]*?'''|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`]*`)|\/\/.*|\/\*[^]*?(?:\*\/|$(?![^]))|(?<!\S)#\s.*|^[ \t]*#.*/gm;

/** In Python `//` divides, and a backtick is no quote. */
const IN_PYTHON = /("""[^]*?"""|'''[^]*?'''|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')|#.*/g;

/** More is not needed to tell two assertions apart, and nested ones would each read all the rest. */
const LONGEST_INSIDE = 1000;

export class SourceText {
  /** Without comments. */
  readonly code: string;
  /** The same, place for place, with the inside of each string blanked. */
  readonly bare: string;
  private readonly partners = new Map<number, number>();
  private readonly blockEnds = new Map<number, number>();

  constructor(source: string, isPython = false) {
    const stringOrComment = isPython ? IN_PYTHON : STRING_OR_COMMENT;
    this.code = source.replace(stringOrComment, '$1');
    this.bare = this.code.replace(stringOrComment, (text) => `'${'_'.repeat(Math.max(0, text.length - 2))}'`);
    const open: number[] = [];
    for (const { 0: bracket, index } of this.bare.matchAll(/[()[\]{}]/g)) {
      if ('([{'.includes(bracket)) open.push(index);
      else this.partners.set(open.pop() ?? -1, index);
    }
  }

  /** Where the bracket at `from` is closed, or else the end of the text. */
  closeOf(from: number): number {
    return this.partners.get(from) ?? this.bare.length;
  }

  inside(from: number): string {
    return this.code.slice(from + 1, Math.min(this.closeOf(from), from + LONGEST_INSIDE));
  }

  /** Matches a sticky pattern at a place. */
  matchAt(pattern: RegExp, at: number): string | undefined {
    pattern.lastIndex = at;
    return pattern.exec(this.bare)?.[0];
  }

  /** The end of the block or the single statement that begins at a place. */
  endOfStatement(from: number): number {
    const start = from + (this.matchAt(/\s*/y, from)?.length ?? 0);
    return this.bare[start] === '{' ? this.closeOf(start) + 1 : this.endOfLine(start);
  }

  /** The end of the brackets that a place lies in. */
  endOfBlock(from: number): number {
    const lineEnds: number[] = [];
    let at = this.endOfLine(from);
    for (; /[;\n]/.test(this.bare.charAt(at)) && !this.blockEnds.has(at); at = this.endOfLine(at + 1))
      lineEnds.push(at);
    const end = this.blockEnds.get(at) ?? at;
    // Remembered, so that a block with many returns is walked once.
    for (const place of lineEnds) this.blockEnds.set(place, end);
    return end;
  }

  /** The next semicolon, line break or closing bracket, passing over whatever is in brackets. */
  private endOfLine(from: number): number {
    let at = from;
    for (; at < this.bare.length; at++) {
      const letter = this.bare.charAt(at);
      if (')]};\n'.includes(letter)) break;
      if ('([{'.includes(letter)) at = this.closeOf(at);
    }
    return at;
  }
}

/** Without the spaces, quotes and commas that a formatter changes. */
export const tidy = (code: string): string =>
  code
    .replace(/\s+/g, '')
    .replaceAll('"', "'")
    .replace(/,(?=[\]})]|$)/g, '');
