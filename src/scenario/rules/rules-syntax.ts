import { quote } from '../problem.ts';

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

/** The kind of mistake, for a reader that words it in its own way. */
export type RuleFault =
  | 'notARule'
  | 'name'
  | 'quotes'
  | 'punctuation'
  | 'pattern'
  | 'brackets'
  | 'argument'
  | 'decision'
  | 'justification'
  | 'example';

export class RulesError extends Error {
  readonly offset: number;
  readonly fault: RuleFault;

  constructor(where: { offset: number }, fault: RuleFault, message: string) {
    super(message);
    this.offset = where.offset;
    this.fault = fault;
  }
}

const BLANK = /(?:\s|#.*)+/y;
const NAME = /[A-Za-z_]\w*/y;
const KEYWORD = /[A-Za-z_]\w*(?=\s*=)/y;
/** An assignment or a block, where a rule's name was expected. Anything else is probably a command. */
const IS_CODE = /^(?:\w+\s*=|(?:for|if|def) )/;
const EXAMPLE = '`prefix_rule(pattern=["git", "push"], decision="forbidden")`';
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
    const name = this.take(NAME) ?? this.fail('notARule', 'a call such as `prefix_rule(pattern=["git"])`');
    if (!this.accept('(')) {
      const line = this.text.slice(offset).split('\n', 1).join('');
      if (IS_CODE.test(line))
        this.fail(
          'notARule',
          '`(`',
          'Only calls with literal arguments are supported, not variables or loops.',
        );
      throw new RulesError({ offset }, 'notARule', `${quote(line)} is not a rule. Write ${EXAMPLE}.`);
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
    const written =
      this.take(STRING) ??
      this.fail('quotes', 'a string', 'Write each word in straight quotes, and close them, as in `"git"`.');
    return { offset, value: unquote(written) };
  }

  private sequence<Item>(closer: string, read: () => Item): Item[] {
    const items: Item[] = [];
    while (!this.accept(closer)) {
      items.push(read());
      if (this.accept(closer)) break;
      if (!this.accept(',')) this.fail('punctuation', `\`,\` or \`${closer}\``);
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

  private fail(fault: RuleFault, expected: string, remedy = 'Add it here.'): never {
    const found = this.atEnd()
      ? 'the end of the rules'
      : quote(this.text.slice(this.offset).split('\n', 1).join(''));
    throw new RulesError(this, fault, `Expected ${expected}, but found ${found}. ${remedy}`);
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
