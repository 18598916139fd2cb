import { literalPattern } from '../../../core/quoting.ts';
import type { Machine } from '../../machine.ts';
import { Failure } from '../commands/command.ts';
import { internals, type LinearRegex } from '../internals.ts';
import { AWK_COST } from './budget.ts';
import { unescaped } from './tokens.ts';

const ESCAPE = /\\(?:[0-7]{1,3}|x[\da-fA-F]{1,2}|[^])/g;
const TOKEN = /\[\^?\]?(?:\[:\w+:\]|\\[^]|[^\]\\])*(?:\]|\\?$)|\\(?:[0-7]{1,3}|x[\da-fA-F]{1,2}|[^])|[^]/g;
/** RE2's own classes know only ASCII. */
const LETTERS = new Map([
  ['[:alpha:]', String.raw`\pL`],
  ['[:alnum:]', String.raw`\pL\d`],
  ['[:upper:]', String.raw`\p{Lu}`],
  ['[:lower:]', String.raw`\p{Ll}`],
]);
const MOST_REMEMBERED = 200;

/** Where a piece of text starts and ends. */
export interface Span {
  start: number;
  end: number;
}

/** An escaped character stands for itself. */
function literal(escape: string): string {
  const character = unescaped(escape);
  return /[-^\]]/.test(character) ? `\\${character}` : literalPattern(character);
}

/** Unlike grep's, awk's patterns know C's escapes, in brackets too. */
function translated(source: string): string {
  const tokens = source.match(TOKEN) ?? [];
  return tokens
    .map((token, index) => {
      const [before = '(', after = ')'] = [tokens[index - 1], tokens[index + 1]];
      // RE2 has one sign for both edges of a word, so only what stands beside it tells them apart.
      if ((token === '\\<' && /^[)|]$/.test(after)) || (token === '\\>' && /^[(|]$/.test(before)))
        throw new Failure(`${token} without a word beside it is not supported here`, 2);
      if (/^\\[y<>]$/.test(token)) return '\\b';
      if (/^\\[wW]$/.test(token)) return String.raw`[${token === '\\W' ? '^' : ''}\pL\d_]`;
      if (/^\\[BsS]$/.test(token)) return token;
      if (token === '{' && after === ',' && /^\d$/.test(tokens[index + 2] ?? '')) return '{0';
      if (/^[*+?]$/.test(token) && /^[(|^]$/.test(before)) return `\\${token}`;
      return token.replace(ESCAPE, literal).replace(/\[:\w+:\](?!$)/g, (name) => LETTERS.get(name) ?? name);
    })
    .join('');
}

/** The patterns of one run of awk. */
export class Patterns {
  private readonly machine: Machine;
  private readonly compiled = new Map<string, LinearRegex>();

  constructor(machine: Machine) {
    this.machine = machine;
  }

  test(source: string, text: string): boolean {
    return this.regex(source).test(text);
  }

  /** As in sed, there is no empty match right after another match. */
  *matches(source: string, text: string): Generator<Span & { groups: readonly (string | undefined)[] }> {
    let lastEnd = -1;
    for (const groups of this.regex(source).matchAll(text)) {
      this.machine.work(AWK_COST.field);
      const start = groups.index ?? 0;
      if (groups[0] === '' && (start === lastEnd || /[\udc00-\udfff]/.test(text.charAt(start)))) continue;
      lastEnd = start + groups[0].length;
      yield { start, end: lastEnd, groups };
    }
  }

  /** A separator of one character is plain text, unless it was written between slashes. */
  *separators(separator: string, text: string, isRegex = false): Generator<Span> {
    if (isRegex || separator.length > 1) {
      for (const match of this.matches(separator, text)) if (match.end > match.start) yield match;
      return;
    }
    for (let start = text.indexOf(separator); start >= 0; start = text.indexOf(separator, start + 1))
      yield { start, end: start + 1 };
  }

  /** Splits by the rules of `FS`. */
  split(text: string, separator: string, isRegex = false): string[] {
    const pieces: string[] = [];
    const add = (piece: string): void => {
      this.machine.work(AWK_COST.field + piece.length * AWK_COST.character);
      pieces.push(piece);
    };
    if (separator === '') {
      for (const character of text) add(character);
    } else if (separator === ' ' && !isRegex) {
      for (const [word] of text.matchAll(/[^ \t\n]+/g)) add(word);
    } else if (text !== '') {
      let copied = 0;
      for (const { start, end } of this.separators(separator, text, isRegex)) {
        add(text.slice(copied, start));
        copied = end;
      }
      add(text.slice(copied));
    }
    return pieces;
  }

  private regex(source: string): LinearRegex {
    this.machine.work(AWK_COST.field);
    const known = this.compiled.get(source);
    if (known) return known;
    this.machine.work(source.length * AWK_COST.field);
    if (this.compiled.size === MOST_REMEMBERED) this.compiled.clear();
    const pattern = translated(source);
    try {
      const regex = internals.linearRegex(pattern, 'gsL');
      this.compiled.set(source, regex);
      return regex;
    } catch {
      throw new Failure(`invalid regular expression: /${source}/`, 2);
    }
  }
}
