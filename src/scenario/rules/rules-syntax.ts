import type { Coded } from '../../language/coded.ts';
import type { rules } from '../../language/en/problems/rules.ts';
import { mistake } from '../mistake.ts';

/** The part of Starlark that rules need: calls whose arguments are strings and lists of them. */
export interface Invocation {
  offset: number;
  name: string;
  args: { offset: number; name: string | null; literal: Literal }[];
}

export interface Literal {
  offset: number;
  value: string | readonly Literal[];
}

export type RuleMistake = Coded<typeof rules>;

export class RulesError extends Error {
  readonly offset: number;
  readonly mistake: RuleMistake;

  constructor(where: { offset: number }, found: RuleMistake) {
    super(found.code);
    this.offset = where.offset;
    this.mistake = found;
  }
}

const BLANK = /(?:\s|#.*)+/y;
const NAME = /[A-Za-z_]\w*/y;
const KEYWORD = /[A-Za-z_]\w*(?=\s*=)/y;
/** An assignment or a block, where a rule's name was expected. Anything else is probably a command. */
const IS_CODE = /^(?:\w+\s*=|(?:for|if|def) )/;

const STRING =
  /r?(?:"""(?:[^\\]|\\[^])*?"""|'''(?:[^\\]|\\[^])*?'''|"(?:[^"\\\n]|\\[^])*"|'(?:[^'\\\n]|\\[^])*')/y;
const ESCAPES: Readonly<Record<string, string>> = {
  n: '\n',
  r: '\r',
  t: '\t',
  '\n': '',
  '\\': '\\',
  '"': '"',
  "'": "'",
};
/** An example inside `match`, or alternatives inside `pattern`. */
const DEEPEST_LIST = 2;

export function* readInvocations(text: string): Generator<Invocation> {
  const reader = new Reader(text);
  while (!reader.atEnd()) yield reader.invocation();
}

class Reader {
  offset = 0;

  constructor(private readonly text: string) {}

  atEnd(): boolean {
    this.take(BLANK);
    return this.offset >= this.text.length;
  }

  invocation(): Invocation {
    const { offset } = this;
    const name = this.take(NAME);
    if (name === null || !this.accept('(')) {
      const written = this.lineFrom(offset);
      if (name !== null && IS_CODE.test(written)) this.fail('codeInRules');
      throw new RulesError({ offset }, mistake('notARule', { written }));
    }
    const args = this.sequence(')', () => {
      const start = this.offset;
      const keyword = this.take(KEYWORD);
      if (keyword !== null) this.accept('=');
      return { offset: start, name: keyword, literal: this.literal(0) };
    });
    this.accept(';');
    return { offset, name, args };
  }

  private literal(depth: number): Literal {
    this.take(BLANK);
    const { offset } = this;
    if (depth < DEEPEST_LIST && this.accept('['))
      return { offset, value: this.sequence(']', () => this.literal(depth + 1)) };
    const written = this.take(STRING) ?? this.fail('stringExpected');
    return { offset, value: unquote(written) };
  }

  private sequence<Item>(closer: string, read: () => Item): Item[] {
    const items: Item[] = [];
    while (!this.accept(closer)) {
      items.push(read());
      if (this.accept(closer)) break;
      if (!this.accept(',')) {
        const found = this.found();
        throw new RulesError(this, mistake('commaExpected', { closer, found }));
      }
    }
    return items;
  }

  private accept(mark: string): boolean {
    if (this.atEnd() || this.text[this.offset] !== mark) return false;
    this.offset += 1;
    return true;
  }

  private take(pattern: RegExp): string | null {
    pattern.lastIndex = this.offset;
    const taken = pattern.exec(this.text)?.[0] ?? null;
    this.offset += taken?.length ?? 0;
    return taken;
  }

  private lineFrom(offset: number): string {
    return this.text.slice(offset).split('\n', 1).join('');
  }

  /** What stands where something else was expected, or `null` at the end of the rules. */
  private found(): string | null {
    return this.atEnd() ? null : this.lineFrom(this.offset);
  }

  private fail(code: 'codeInRules' | 'stringExpected'): never {
    const found = this.found();
    throw new RulesError(this, mistake(code, { found }));
  }
}

function unquote(written: string): string {
  const raw = written.startsWith('r');
  const quoted = raw ? written.slice(1) : written;
  const marks = /^(?:"""|''')/.test(quoted) ? 3 : 1;
  const body = quoted.slice(marks, -marks);
  if (raw) return body;
  return body.replace(
    /\\(?:(?:x|u)((?<=x)[\da-fA-F]{2}|[\da-fA-F]{4})|([^]))/g,
    (all, code?: string, letter?: string) =>
      code === undefined ? (ESCAPES[letter ?? ''] ?? all) : String.fromCharCode(Number.parseInt(code, 16)),
  );
}
