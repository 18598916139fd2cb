/** Reads a sed script as GNU sed does. */
import { literalPattern } from '../../../core/quoting.ts';
import type { Machine } from '../../machine.ts';
import { Failure } from '../commands/command.ts';
import { internals, type LinearRegex } from '../internals.ts';
import { backtracking, hasBackReference } from '../patterns/backtracking.ts';
import { fromPosix } from '../patterns/posix.ts';
import { withAllLetters } from '../patterns/unicode.ts';
import { namedCharacter, unescaped } from './escapes.ts';

/** An empty pattern, `null` here, stands for the last one used. */
export type Pattern = LinearRegex | null;

export type Address =
  | { kind: 'line'; line: number; step: number }
  | { kind: 'after'; lines: number }
  | { kind: 'last' }
  | { kind: 'match'; pattern: Pattern };

export interface Instruction {
  name: string;
  from?: Address;
  to?: Address;
  negated: boolean;
  /** A text, label, file name, exit code or replacement. */
  text: string;
  /** Where a branch goes, or where a block ends. */
  target?: number;
  substitution?: { pattern: Pattern; nth: number; all: boolean; prints: boolean; file?: string };
  letters?: Map<string, string>;
}

const BRACKETS = /\[\^?\]?(?:\[:\w+:\]|[^\]\n])*\]?/y;

export class ScriptReader {
  private at = 0;
  private readonly source: string;
  private readonly extended: boolean;
  private readonly machine: Machine;

  constructor(source: string, extended: boolean, machine: Machine) {
    this.source = source;
    this.extended = extended;
    this.machine = machine;
  }

  read(): Instruction[] {
    const script: Instruction[] = [];
    const blocks: Instruction[] = [];
    for (this.take(/(?:[\s;]|#.*)*/y); this.at < this.source.length; this.take(/(?:[\s;]|#.*)*/y)) {
      const instruction = this.instruction();
      if (instruction.name === '{') blocks.push(instruction);
      if (instruction.name === '}') (blocks.pop() ?? this.fail("unexpected `}'")).target = script.length;
      script.push(instruction);
    }
    if (blocks.length > 0) this.fail("unmatched `{'");
    for (const branch of script.filter(({ name }) => /[btT]/.test(name))) {
      const label = script.findIndex(({ name, text }) => name === ':' && text === branch.text);
      if (branch.text !== '' && label < 0)
        throw new Failure(`can't find label for jump to \`${branch.text}'`);
      branch.target = branch.text === '' ? script.length : label;
    }
    return script;
  }

  private instruction(): Instruction {
    const from = this.address();
    const to = from && this.take(/ *, */y) ? (this.address() ?? this.fail("unexpected `,'")) : undefined;
    const negated = this.take(/[ \t]*!?[ \t]*/y).includes('!');
    const name = this.take(/./y) || this.fail('missing command');
    const instruction = { name, from, to, negated, text: '', ...this.operands(name) };
    this.take(/[ \t]*/y);
    if (name !== '{' && /[^\n;}#]/.test(this.source.charAt(this.at)))
      this.fail(name === 's' ? "unknown option to `s'" : 'extra characters after command');
    return instruction;
  }

  private operands(name: string): Partial<Instruction> {
    if (/[{}=dDgGhHnNpPxzF]/.test(name)) return {};
    if (/[aic]/.test(name)) {
      // `$a\` adds nothing but a missing newline.
      if (this.take(/[ \t]*\\\n?$/y)) return { text: '' };
      this.take(/[ \t]*(?:\\\n|\\(?=[^\n]))?/y);
      return { text: `${unescaped(this.take(/(?:\\[^]|[^\n\\])*/y))}\n` };
    }
    if (/[:btT]/.test(name)) return { text: this.take(/[ \t]*[^\s;}]*/y).trim() };
    if (/[qQ]/.test(name)) return { text: this.take(/ *\d*/y).trim() };
    if (/[rw]/.test(name)) return { text: this.take(/.*/y).trim() || this.fail('missing filename') };
    if (name === 's') return this.substitution();
    if (name === 'y') return this.transliteration();
    return this.fail(
      /[elRvW]/.test(name) ? `the command \`${name}' is not supported here` : `unknown command: \`${name}'`,
    );
  }

  private address(): Address | undefined {
    const numbers = this.take(/\+\d+|\d+(?:~\d+)?|\$/y);
    if (numbers === '$') return { kind: 'last' };
    if (numbers.startsWith('+')) return { kind: 'after', lines: Number(numbers) };
    const [line = 0, step = 0] = numbers.split('~').map(Number);
    if (numbers !== '') return { kind: 'line', line, step };
    const delimiter = this.take(/\/|\\./y).at(-1);
    if (delimiter === undefined) return undefined;
    const source = this.until(delimiter, 'address regex', true);
    return { kind: 'match', pattern: this.pattern(source, this.take(/[IM]*/y)) };
  }

  private substitution(): Partial<Instruction> {
    const delimiter = this.take(/./y);
    const source = this.until(delimiter, "`s' command", true);
    const text = this.until(delimiter, "`s' command", false);
    const flags = this.take(/[gpiImM\d]*/y);
    const file = this.take(/w.*/y).slice(1).trim() || undefined;
    const opening = this.extended ? '(' : '\\(';
    const groups = (source.match(/\\.|\(/gs) ?? []).filter((token) => token === opening).length;
    const missing = text.match(/\\./gs)?.find((escape) => Number(escape[1]) > groups);
    if (missing && source !== '') this.fail(`invalid reference ${missing} on \`s' command's RHS`);
    const nth = Number(/\d+/.exec(flags)?.[0] ?? 1);
    const pattern = this.pattern(source, flags);
    return {
      text,
      substitution: { pattern, nth, all: flags.includes('g'), prints: flags.includes('p'), file },
    };
  }

  private transliteration(): Partial<Instruction> {
    const delimiter = this.take(/./y);
    const side = (): string[] => Array.from(unescaped(this.until(delimiter, "`y' command", false)));
    const [from, to] = [side(), side()];
    if (from.length !== to.length) this.fail("strings for `y' command are different lengths");
    return { letters: new Map(from.map((letter, index) => [letter, to[index] ?? ''])) };
  }

  private until(delimiter: string, what: string, isPattern: boolean): string {
    let text = '';
    for (;;) {
      const token =
        (isPattern && this.take(BRACKETS)) || this.take(/\\[^]|[^\n]/y) || this.fail(`unterminated ${what}`);
      if (token === delimiter) return text;
      text += isPattern && token === `\\${delimiter}` ? delimiter : token;
    }
  }

  private pattern(written: string, modifiers: string): Pattern {
    if (written === '') return null;
    const spelledOut = written.replace(/\\x[\da-fA-F]{1,2}|\\./gs, (escape) => {
      const character = namedCharacter(escape);
      if (character === undefined) return escape;
      return this.extended || /[$*.[\\^]/.test(character) ? literalPattern(character) : character;
    });
    const source = withAllLetters(fromPosix(spelledOut, this.extended));
    const flags = `g${/i/i.test(modifiers) ? 'i' : ''}${/m/i.test(modifiers) ? 'm' : 's'}`;
    try {
      return hasBackReference(source)
        ? backtracking(source, flags, this.machine)
        : internals.linearRegex(source, `${flags}L`);
    } catch {
      return this.fail(`invalid regular expression: ${written}`);
    }
  }

  /** Moves past what the sticky pattern matches here, if anything. */
  private take(sticky: RegExp): string {
    sticky.lastIndex = this.at;
    const text = sticky.exec(this.source)?.[0] ?? '';
    this.at += text.length;
    return text;
  }

  private fail(problem: string): never {
    throw new Failure(`-e expression #1, char ${this.at}: ${problem}`);
  }
}
