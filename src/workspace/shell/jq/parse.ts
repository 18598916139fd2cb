import { unsupported } from '../commands/unsupported.ts';
import { CompileError, type Filter, type Pattern } from './syntax.ts';
import type { Value } from './values.ts';

const SPACE = /(?:\s|#.*)*/y;
const TOKEN =
  /[.$@]?[A-Za-z_]\w*|(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?|\?\/\/|\/\/=?|[|+\-*/%=!<>]=|\.\.|[^]|$/y;
const STRING_PART = /[^"\\]+|\\u[\da-fA-F]{4}|\\[^]|"|/y;
/** The loosest first. */
const LEVELS = [
  ['//'],
  ['=', '|=', '+=', '-=', '*=', '/=', '%=', '//='],
  ['or'],
  ['and'],
  ['==', '!=', '<', '<=', '>', '>='],
  ['+', '-'],
  ['*', '/', '%'],
];
const KEYWORD = /^(then|elif|else|end|as|catch|and|or)$/;
const DEEPEST_NESTING = 60;
const CONSTANTS = new Map<string, Value>([
  ['null', null],
  ['true', true],
  ['false', false],
]);

export const IDENTITY: Filter = { type: 'identity' };
const literal = (value: Value): Filter => ({ type: 'literal', value });
const index = (target: Filter, key: Filter): Filter => ({ type: 'index', target, key, optional: false });
const call = (name: string, ...args: Filter[]): Filter => ({ type: 'call', name, args });

export function parse(source: string): Filter {
  const parser = new Parser(source);
  const filter = parser.peek() === '' ? IDENTITY : parser.pipeline();
  parser.expect('');
  return filter;
}

class Parser {
  private readonly source: string;
  private at = 0;
  private depth = 0;

  constructor(source: string) {
    this.source = source;
  }

  peek(): string {
    this.at += this.match(SPACE).length;
    return this.match(TOKEN);
  }

  expect(token: string): void {
    if (!this.accept(token)) throw this.unexpected(this.peek());
  }

  /** In an object's value, a comma ends the filter. */
  pipeline(takesCommas = true): Filter {
    let left = this.binary(0);
    while (takesCommas && this.accept(','))
      left = { type: 'binary', operator: ',', left, right: this.binary(0) };
    if (!this.accept('|')) return left;
    return { type: 'binary', operator: '|', left, right: this.nested(() => this.pipeline(takesCommas)) };
  }

  private match(pattern: RegExp): string {
    pattern.lastIndex = this.at;
    return pattern.exec(this.source)?.[0] ?? '';
  }

  private take(): string {
    const token = this.peek();
    this.at += token.length;
    return token;
  }

  private accept(token: string): boolean {
    return this.peek() === token && this.take() === token;
  }

  private unexpected(token: string): CompileError {
    return new CompileError(
      `syntax error, unexpected ${token === '' ? '$end' : `'${token}'`} (Unix shell quoting issues?)`,
    );
  }

  private nested<T>(read: () => T): T {
    if (++this.depth > DEEPEST_NESTING) throw unsupported('a filter that is nested this deeply', 3);
    const result = read();
    this.depth--;
    return result;
  }

  private until(closer: string): Filter {
    const filter = this.pipeline();
    this.expect(closer);
    return filter;
  }

  private list<T>(separator: string, closer: string, read: () => T): T[] {
    const items: T[] = [];
    while (!this.accept(closer)) {
      items.push(read());
      if (this.peek() !== closer) this.expect(separator);
    }
    return items;
  }

  private binary(level: number): Filter {
    const operators = LEVELS[level];
    if (!operators) return this.nested(() => this.operand());
    let left = this.binary(level + 1);
    while (operators.includes(this.peek()))
      left = { type: 'binary', operator: this.take(), left, right: this.binary(level + 1) };
    return left;
  }

  private operand(): Filter {
    if (this.accept('-'))
      return {
        type: 'binary',
        operator: '|',
        left: this.nested(() => this.operand()),
        right: call('_negate'),
      };
    if (this.accept('def')) {
      const name = this.take();
      const parameters = this.accept('(') ? this.list(';', ')', () => this.take()) : [];
      this.expect(':');
      const definition = { name, parameters, body: this.until(';') };
      return { type: 'define', definition, rest: this.peek() === '' ? IDENTITY : this.pipeline() };
    }
    const source = this.term();
    if (!this.accept('as')) return source;
    const pattern = this.pattern();
    if (this.peek() === '?//') throw unsupported('the operator ?//', 3);
    this.expect('|');
    return { type: 'bind', source, pattern, body: this.pipeline() };
  }

  private pattern(): Pattern {
    const token = this.take();
    if (token.startsWith('$')) return token;
    let position = 0;
    if (token === '[')
      return this.list(',', ']', () => [literal(position++), this.nested(() => this.pattern())]);
    if (token !== '{') throw this.unexpected(token);
    return this.list(',', '}', () => {
      if (this.peek().startsWith('$')) return [literal(this.peek().slice(1)), this.take()];
      const key = this.key();
      this.expect(':');
      return [key, this.nested(() => this.pattern())];
    });
  }

  private term(): Filter {
    let target = this.primary();
    for (;;) {
      const token = this.peek();
      if (/^\.[A-Za-z_]/.test(token)) target = index(target, literal(this.take().slice(1)));
      else if (this.accept('.')) target = index(target, this.afterDot());
      else if (this.accept('[')) target = this.brackets(target);
      else if (!this.accept('?')) return target;
      else if (target.type === 'index' || target.type === 'iterate') target = { ...target, optional: true };
      else target = { type: 'try', body: target };
    }
  }

  private afterDot(): Filter {
    this.expect('"');
    return this.string('@text');
  }

  private brackets(target: Filter): Filter {
    if (this.accept(']')) return { type: 'iterate', target, optional: false };
    const start = this.peek() === ':' ? literal(null) : this.pipeline();
    if (this.accept(']')) return index(target, start);
    this.expect(':');
    const end = this.accept(']') ? literal(null) : this.until(']');
    return index(target, {
      type: 'object',
      entries: [
        [literal('start'), start],
        [literal('end'), end],
      ],
    });
  }

  private primary(): Filter {
    const token = this.take();
    if (token === '.') return this.peek() === '"' ? index(IDENTITY, this.afterDot()) : IDENTITY;
    if (token === '..') return call('recurse');
    if (token === '"') return this.string('@text');
    if (token === '(') return this.until(')');
    if (token === '[') return this.accept(']') ? literal([]) : { type: 'array', body: this.until(']') };
    if (token === '{') return { type: 'object', entries: this.list(',', '}', () => this.entry()) };
    if (token === 'if') return this.conditional();
    if (token === 'try') {
      const body = this.nested(() => this.term());
      return {
        type: 'try',
        body,
        handler: this.accept('catch') ? this.nested(() => this.term()) : undefined,
      };
    }
    if (token === 'reduce' || token === 'foreach') return this.fold(token);
    if (/^(label|import|include|\$__loc__)$/.test(token)) throw unsupported(`'${token}'`, 3);
    if (/^\.?\d/.test(token)) return literal(Number(token));
    if (/^\.\w/.test(token)) return index(IDENTITY, literal(token.slice(1)));
    if (/^\$\w/.test(token)) return { type: 'variable', name: token };
    if (/^@\w/.test(token)) return this.accept('"') ? this.string(token) : { type: 'format', format: token };
    if (CONSTANTS.has(token)) return literal(CONSTANTS.get(token) ?? null);
    if (!/^\w/.test(token) || KEYWORD.test(token)) throw this.unexpected(token);
    return call(token, ...(this.accept('(') ? this.list(';', ')', () => this.pipeline()) : []));
  }

  private conditional(): Filter {
    const [test, yes] = [this.until('then'), this.pipeline()];
    if (this.accept('elif')) return { type: 'if', test, yes, no: this.nested(() => this.conditional()) };
    // jq 1.6 needs the `else`.
    this.expect('else');
    return { type: 'if', test, yes, no: this.until('end') };
  }

  private fold(type: 'reduce' | 'foreach'): Filter {
    const source = this.nested(() => this.term());
    this.expect('as');
    const pattern = this.pattern();
    this.expect('(');
    const [start, update, extract] = this.list(';', ')', () => this.pipeline());
    if (!start || !update) throw this.unexpected(')');
    return { type, source, pattern, start, update, extract };
  }

  private key(): Filter {
    const token = this.take();
    if (token === '"') return this.string('@text');
    if (token === '(') return this.until(')');
    if (!/^[A-Za-z_]/.test(token)) throw this.unexpected(token);
    return literal(token);
  }

  private entry(): [Filter, Filter] {
    if (this.peek().startsWith('$'))
      return [literal(this.peek().slice(1)), { type: 'variable', name: this.take() }];
    const key = this.key();
    if (!this.accept(':')) return [key, index(IDENTITY, key)];
    return [key, this.pipeline(false)];
  }

  /** After the opening quote. */
  private string(format: string): Filter {
    const parts: (string | Filter)[] = [];
    for (let part = this.match(STRING_PART); part !== '"'; part = this.match(STRING_PART)) {
      if (part === '') throw this.unexpected('');
      this.at += part.length;
      if (part === '\\(') parts.push(this.until(')'));
      else if (!part.startsWith('\\')) parts.push(part);
      else if (/^\\(["\\/bfnrt]|u.+)$/.test(part)) parts.push(JSON.parse(`"${part}"`) as string);
      else throw new CompileError(`Invalid escape at line 1, column 4 (while parsing '"${part}"')`);
    }
    this.at++;
    return parts.every((part) => typeof part === 'string')
      ? literal(parts.join(''))
      : { type: 'string', format, parts };
  }
}
