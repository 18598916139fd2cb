import { Composer, isAlias, isScalar, isSeq, Lexer, LineCounter, Parser } from 'yaml';
import type { CST, ParsedNode, Scalar as YamlScalar, YAMLMap } from 'yaml';
import { LIMITS, TOO_DEEP, TOO_MANY_VALUES } from '../../limits.ts';
import { mistake, type Mistake } from '../../mistake.ts';
import { LoadError, mistakeOf, problemAt, startOf, type Place, type Problem } from '../../problem.ts';
import { entriesOf, textEntry, textOf, type Entry, type Mapping, type Scalar, type Tree } from './tree.ts';
import { explainSyntax, findTypo, findUnclosed, findUnquotedValue } from './yaml-syntax.ts';

/** Reads YAML or JSON. A mistake goes to `problems` if reading can go on, and is thrown as a `LoadError` if not. */
export function parseYaml(file: string, text: string, problems: Problem[]): Tree {
  const counter = new LineCounter();
  const locate = (offset: number): Place => {
    const { line, col } = counter.linePos(offset);
    return { file, line, column: col };
  };
  // The failsafe schema leaves every scalar as text, so `007` or `no` is never turned into something else.
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false, keepSourceTokens: true });
  const documents = [...composer.compose(tokenize(text, counter, locate), true, text.length)];

  for (const document of documents) {
    const [error] = document.errors.toSorted((a, b) => a.pos[0] - b.pos[0]);
    if (error === undefined) continue;
    const lines = text.split('\n');
    const place = locate(error.pos[0]);
    const typo = findTypo(lines, place) ?? findTypo(lines, { ...place, line: place.line + 1 });
    if (typo !== null) throw new LoadError(typo, mistakeOf(typo));
    const braces = findUnquotedValue(lines[place.line - 1] ?? '', place);
    if (braces !== null) throw new LoadError(braces, mistakeOf(braces));
    const opening = findUnclosed(document, error);
    if (opening === null) throw new LoadError(place, explainSyntax(error, lines[place.line - 1] ?? ''));
    throw new LoadError(locate(opening), mistake('neverClosed', { opening: text.charAt(opening) }));
  }

  const [first, second] = documents.filter(({ contents }) => !(isScalar(contents) && contents.source === ''));
  if (second !== undefined) {
    throw new LoadError(locate(second.range[0]), mistake('secondDocument'));
  }
  return new TreeBuilder(text, locate, problems).build(first?.contents ?? null, startOf(file), 0);
}

/** Feeds the parser by hand, so that absurd nesting is refused before it is built. */
function* tokenize(
  text: string,
  counter: LineCounter,
  locate: (offset: number) => Place,
): Generator<CST.Token> {
  const parser = new Parser(counter.addNewLine);
  counter.addNewLine(0);
  let lexemes = 0;
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    if (parser.stack.length > LIMITS.nesting + 2) throw new LoadError(locate(parser.offset), TOO_DEEP);
    if (++lexemes > LIMITS.values * 12) throw new LoadError(locate(parser.offset), TOO_MANY_VALUES);
  }
  yield* parser.end();
}

class TreeBuilder {
  private readonly anchors = new Map<string, ParsedNode>();
  private readonly targets = new Map<ParsedNode, ParsedNode | undefined>();
  private readonly seen = new Set<ParsedNode>();
  private values = 0;
  private characters = 0;

  constructor(
    private readonly text: string,
    private readonly locate: (offset: number) => Place,
    private readonly problems: Problem[],
  ) {}

  build(node: ParsedNode | null, fallback: Place, depth: number): Tree {
    if (node === null) return { kind: 'scalar', at: fallback, text: null, plain: true, source: '' };
    const at = this.locate(node.range[0]);
    if (depth > LIMITS.nesting) throw new LoadError(at, mistake('aliasesTooDeep', TOO_DEEP.params));
    if (++this.values > LIMITS.values || this.characters > LIMITS.bytes)
      throw new LoadError(at, TOO_MANY_VALUES);

    if (!this.seen.has(node)) this.register(node, at);
    if (isAlias(node)) {
      const target = this.targets.get(node);
      if (target !== undefined) return this.build(target, at, depth);
      throw new LoadError(at, mistake('unknownAlias', { alias: `*${node.source}` }));
    }
    if (isScalar(node)) return this.scalar(node, at);
    const written = node.flow ? /^\{\{\w+\}\}$/.exec(this.text.slice(node.range[0], node.range[1])) : null;
    if (written) {
      this.report(at, mistake('unquotedValue', { written: written[0] }));
      return textEntry(written[0], at).value;
    }
    if (!isSeq(node)) return this.mapping(node, at, depth);

    const items = node.items.map((item) => this.build(item, at, depth + 1));
    const joined = items.find(
      (item) => item.kind === 'scalar' && item.plain && /^[ -~]+(?:[，、][ -~]+)+$/.test(item.source),
    );
    if (node.flow === true && joined !== undefined) {
      this.report(joined.at, mistake('wideComma'));
    }
    return { kind: 'list', at, items };
  }

  /** Called once for each node, in the order of the file, so an alias means the latest anchor above it. */
  private register(node: ParsedNode, at: Place): void {
    this.seen.add(node);
    if (isAlias(node)) this.targets.set(node, this.anchors.get(node.source));
    else if (node.anchor !== undefined) this.anchors.set(node.anchor, node);
    if (node.tag !== undefined && !/^tag:yaml.org,2002:(?:str|int|float|bool|null|map|seq)$/.test(node.tag)) {
      this.report(at, mistake('readAsTag'));
    }
  }

  private scalar(node: YamlScalar.Parsed, at: Place): Scalar {
    const [start, end] = node.range;
    const plain = node.type === 'PLAIN' && node.tag !== 'tag:yaml.org,2002:str';
    this.characters += node.source.length;
    if (plain && /\S \S/.test(node.source) && /^ #\d/.test(this.text.slice(end, end + 3))) {
      this.report(this.locate(end + 1), mistake('readAsComment'));
    }
    const text = plain && /^(?:|~|null|Null|NULL)$/.test(node.source) ? null : node.source;
    return { kind: 'scalar', at, text, plain, source: this.text.slice(start, end) };
  }

  private mapping(node: YAMLMap.Parsed, at: Place, depth: number): Mapping {
    const entries = new Map<string, Entry>();
    const written = new Map<string, Place>();
    for (const pair of node.items) {
      const keyTree = this.build(pair.key, at, depth + 1);
      const keyAt = keyTree.at;
      const value = this.build(pair.value, keyAt, depth + 1);
      const key = keyTree.kind === 'scalar' ? (textOf(keyTree) ?? keyTree.source) : null;
      const earlier = key === null ? undefined : written.get(key);
      if (key === null) {
        this.report(keyAt, mistake('keyIsNotName'));
      } else if (key === '<<') {
        this.inherit(entries, value);
      } else if (key === '__proto__') {
        this.report(keyAt, mistake('reservedKey'));
      } else if (/^[\u00A0\u3000]/.test(key)) {
        this.report(keyAt, mistake('wideSpaceIndent'));
      } else if (earlier !== undefined) {
        this.report(keyAt, mistake('duplicateKey', { key, line: earlier.line }));
      } else {
        written.set(key, keyAt);
        entries.set(key, { keyAt, value });
      }
    }
    return { kind: 'map', at, entries };
  }

  /** Applies the merge key `<<`. The map's own keys win over merged ones, and an earlier source over a later one. */
  private inherit(entries: Map<string, Entry>, sources: Tree): void {
    for (const source of sources.kind === 'list' ? sources.items : [sources]) {
      if (source.kind !== 'map') this.report(source.at, mistake('mergeOfNonMap'));
      for (const [key, entry] of entriesOf(source)) if (!entries.has(key)) entries.set(key, entry);
    }
  }

  private report(at: Place, found: Mistake): void {
    this.problems.push(problemAt(at, found));
  }
}
