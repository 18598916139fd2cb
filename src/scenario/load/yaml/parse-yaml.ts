import { Composer, isAlias, isScalar, isSeq, Lexer, LineCounter, Parser } from 'yaml';
import type { CST, ParsedNode, Scalar as YamlScalar, YAMLMap } from 'yaml';
import { LIMITS, TOO_DEEP, TOO_MANY_VALUES } from '../../limits.ts';
import { quote, LoadError, startOf, type Place, type Problem } from '../../problem.ts';
import { entriesOf, textOf, type Entry, type Mapping, type Scalar, type Tree } from './tree.ts';
import { explainSyntax, findSlip, findUnclosed, QUOTE_IT } from './yaml-syntax.ts';

/** Reads YAML or JSON. What can be read on from goes to `problems`; anything else is thrown as a `LoadError`. */
export function parseYaml(file: string, text: string, problems: Problem[]): Tree {
  const counter = new LineCounter();
  const locate = (offset: number): Place => {
    const { line, col } = counter.linePos(offset);
    return { file, line, column: col };
  };
  // The failsafe schema types nothing, so no scalar is changed behind the author's back.
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false });
  const documents = [...composer.compose(tokenize(text, counter, locate), true, text.length)];

  for (const document of documents) {
    const [error] = document.errors.toSorted((a, b) => a.pos[0] - b.pos[0]);
    if (error === undefined) continue;
    const lines = text.split('\n');
    const place = locate(error.pos[0]);
    const slip = findSlip(lines, place) ?? findSlip(lines, { ...place, line: place.line + 1 });
    if (slip !== null) throw new LoadError(slip, slip.message);
    const opening = findUnclosed(document, error);
    if (opening === null) throw new LoadError(place, explainSyntax(error, lines[place.line - 1] ?? ''));
    throw new LoadError(
      locate(opening),
      `This ${quote(text.charAt(opening))} is never closed. Close it, and indent any further lines that belong inside it.`,
    );
  }

  const [first, second] = documents.filter(({ contents }) => !(isScalar(contents) && contents.source === ''));
  if (second !== undefined) {
    throw new LoadError(
      locate(second.range[0]),
      'A second document starts here. Keep one scenario in a file, or remove this `---`.',
    );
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
    if (depth > LIMITS.nesting)
      throw new LoadError(at, `${TOO_DEEP} An alias inside its own anchor nests without end.`);
    if (++this.values > LIMITS.values || this.characters > LIMITS.bytes)
      throw new LoadError(at, TOO_MANY_VALUES);

    if (!this.seen.has(node)) this.meet(node, at);
    if (isAlias(node)) {
      const target = this.targets.get(node);
      if (target !== undefined) return this.build(target, at, depth);
      throw new LoadError(
        at,
        `${quote(`*${node.source}`)} is read as an alias, but no anchor above has that name. If it is a glob or other text, put it in 'single quotes'.`,
      );
    }
    if (isScalar(node)) return this.scalar(node, at);
    if (!isSeq(node)) return this.mapping(node, at, depth);

    const items = node.items.map((item) => this.build(item, at, depth + 1));
    const joined = items.find(
      (item) => item.kind === 'scalar' && item.plain && /^[ -~]+(?:[，、][ -~]+)+$/.test(item.source),
    );
    if (node.flow === true && joined !== undefined) {
      this.report(
        joined.at,
        'A full-width comma does not separate the items of a list. Write `,`, or put the text in quotes.',
      );
    }
    return { kind: 'list', at, items };
  }

  /** An alias means the latest anchor above it, however often it is expanded later. */
  private meet(node: ParsedNode, at: Place): void {
    this.seen.add(node);
    if (isAlias(node)) this.targets.set(node, this.anchors.get(node.source));
    else if (node.anchor !== undefined) this.anchors.set(node.anchor, node);
    if (node.tag !== undefined && !/^tag:yaml.org,2002:(?:str|int|float|bool|null|map|seq)$/.test(node.tag)) {
      this.report(
        at,
        `A value that starts with \`!\` is read as a YAML tag, and that part would be lost. ${QUOTE_IT}`,
      );
    }
  }

  private scalar(node: YamlScalar.Parsed, at: Place): Scalar {
    const [start, end] = node.range;
    const plain = node.type === 'PLAIN' && node.tag !== 'tag:yaml.org,2002:str';
    this.characters += node.source.length;
    if (plain && /\S \S/.test(node.source) && /^ #\d/.test(this.text.slice(end, end + 3))) {
      this.report(
        this.locate(end + 1),
        `YAML takes \`#\` after a space as the start of a comment, so the rest of this line would be lost. ${QUOTE_IT}`,
      );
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
        this.report(
          keyAt,
          `A key must be a name, not a list or a map. If the brackets are part of the text, ${QUOTE_IT.toLowerCase()}`,
        );
      } else if (key === '<<') {
        this.inherit(entries, value);
      } else if (key === '__proto__') {
        this.report(keyAt, 'JavaScript reserves the name `__proto__`. Choose another.');
      } else if (/^[\u00A0\u3000]/.test(key)) {
        this.report(
          keyAt,
          'This line is indented with a no-break or full-width space. Indent with ordinary spaces.',
        );
      } else if (earlier !== undefined) {
        this.report(
          keyAt,
          `Duplicate key ${quote(key)}: it is also on line ${earlier.line}. Keep one. If this one starts a new item of a list, put \`- \` before it.`,
        );
      } else {
        written.set(key, keyAt);
        entries.set(key, { keyAt, value });
      }
    }
    return { kind: 'map', at, entries };
  }

  /** The merge key: what the map writes itself wins, and so does the earlier of two sources. */
  private inherit(entries: Map<string, Entry>, sources: Tree): void {
    for (const source of sources.kind === 'list' ? sources.items : [sources]) {
      if (source.kind !== 'map')
        this.report(source.at, '`<<` merges maps. Give it the alias of one, as in `<<: *name`.');
      for (const [key, entry] of entriesOf(source)) if (!entries.has(key)) entries.set(key, entry);
    }
  }

  private report(at: Place, message: string): void {
    this.problems.push({ ...at, message });
  }
}
