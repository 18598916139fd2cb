/** What `grep` and `rg` share: matching lines, and printing them. */
import { toText } from '../../files/bytes.ts';
import { COST } from '../../machine.ts';
import type { LinearRegex } from '../internals.ts';
import { Failure, Report, type CommandCall, type Result } from './command.ts';
import type { Options } from './options.ts';

/** The options that mean the same in both. */
export const SEARCH_OPTIONS = `e,regexp= f,file= F,fixed-strings i,ignore-case w,word-regexp x,line-regexp
  v,invert-match c,count l,files-with-matches o,only-matching q,quiet,silent n,line-number H,with-filename
  m,max-count= A,after-context= B,before-context= C,context= a,text line-buffered`;

/** The patterns, and the operands that are left for paths. */
export function patternsAndPaths(
  call: CommandCall,
  options: Options,
): { patterns: string[]; paths: string[] } {
  const fromFiles = options.values('f').flatMap((name) => linesOf(call.files.readText(call.path(name))));
  const paths = [...options.operands];
  const given = options.has('e') || options.has('f') ? options.values('e') : paths.splice(0, 1);
  if (given.length === 0 && !options.has('f')) throw new Failure('a pattern is required', 2);
  return { patterns: [...given.flatMap((pattern) => pattern.split('\n')), ...fromFiles], paths };
}

function linesOf(text: string): string[] {
  return text === '' ? [] : text.replace(/\n$/, '').split('\n');
}

export interface Style {
  showNames: boolean;
  numberLines: boolean;
  listUnmatched: boolean;
  countZero: boolean;
  /** What follows a name in a list of files. */
  terminator: string;
}

export class Search {
  readonly report: Report;
  private readonly call: CommandCall;
  private readonly options: Options;
  private readonly regex: LinearRegex;
  private readonly style: Style;
  private matched = false;
  private printedGroup = false;

  constructor(call: CommandCall, options: Options, regex: LinearRegex, style: Style) {
    this.call = call;
    this.options = options;
    this.regex = regex;
    this.style = style;
    this.report = new Report(call.name, 2);
  }

  scan(name: string, content: Uint8Array): void {
    const { options, style, report } = this;
    this.call.machine.spend(COST.fileOperation + content.length * COST.byte);
    if (this.call.machine.stopped) return;
    const lines = linesOf(toText(content));
    const spanned = options.has('U') ? this.linesSpanned(toText(content)) : undefined;
    const hits = lines
      .flatMap((line, index) =>
        (spanned?.has(index) ?? this.regex.test(line)) === options.has('v') ? [] : [index],
      )
      .slice(0, Number(options.value('m') ?? Infinity));
    this.matched ||= hits.length > 0;

    if (options.has('q')) return;
    if (options.has('l') || style.listUnmatched) {
      if (hits.length > 0 !== style.listUnmatched) report.print(name + style.terminator);
    } else if (options.has('c') || options.has('count-matches')) {
      const countsPieces = options.has('count-matches') || (this.call.name === 'rg' && options.has('o'));
      const count = countsPieces
        ? hits.flatMap((index) => this.piecesOf(lines[index] ?? '')).length
        : hits.length;
      if (hits.length > 0 || style.countZero) report.print(`${style.showNames ? `${name}:` : ''}${count}\n`);
    } else if (content.includes(0) && !options.has('a')) {
      if (hits.length > 0) this.reportBinary(name, content);
    } else if (options.has('o')) {
      for (const index of hits)
        for (const { text, start } of this.piecesOf(lines[index] ?? ''))
          this.printLine(name, index, ':', text, start);
    } else {
      this.printWithContext(name, lines, hits);
    }
  }

  finish(): Result {
    const { report } = this;
    if (report.exitCode === 0 || (this.matched && this.options.has('q')))
      report.exitCode = this.matched ? 0 : 1;
    return report;
  }

  private reportBinary(name: string, content: Uint8Array): void {
    const { call, report, style } = this;
    const found = `binary file matches (found "\\0" byte around offset ${content.indexOf(0)})\n`;
    if (call.name === 'git') report.print(`Binary file ${name} matches\n`);
    else if (call.name === 'rg') report.print(style.showNames ? `${name}: ${found}` : found);
    else report.warn(`${name}: binary file matches`);
  }

  /** The lines that matches touch, when a match may go over several. */
  private linesSpanned(text: string): Set<number> {
    const spanned = new Set<number>();
    let [line, counted] = [0, 0];
    for (const { 0: matched, index = 0 } of this.regex.matchAll(text)) {
      line += text.slice(counted, index).split('\n').length - 1;
      counted = index;
      for (const offset of matched.slice(0, -1).split('\n').keys()) spanned.add(line + offset);
    }
    return spanned;
  }

  /** What matches in a line, or what `rg --replace` puts in its place. */
  private piecesOf(line: string): { text: string; start: number; end: number }[] {
    const template = this.options.value('replace');
    return [...this.regex.matchAll(line)].flatMap((match) => {
      const hit = match.groups?.hit ?? '';
      const start = line.indexOf(hit, match.index);
      // The group `hit` comes before the pattern's own.
      const group = (all: string, name = ''): string =>
        all === '$$' ? '$' : ((/^\d+$/.test(name) ? match[Number(name) + 1] : match.groups?.[name]) ?? '');
      const text =
        template?.replace(/\$\$|\$(\w+)|\$\{(\w+)\}/g, (all, bare?: string, braced?: string) =>
          group(all, bare ?? braced),
        ) ?? hit;
      return hit === '' ? [] : [{ text, start, end: start + hit.length }];
    });
  }

  private printHit(name: string, index: number, line: string): void {
    const pieces = this.options.has('replace') || this.options.has('column') ? this.piecesOf(line) : [];
    const text = pieces.reduceRight(
      (rest, piece) => rest.slice(0, piece.start) + piece.text + rest.slice(piece.end),
      line,
    );
    this.printLine(name, index, ':', text, pieces[0]?.start);
  }

  private printWithContext(name: string, lines: string[], hits: number[]): void {
    const { options } = this;
    const [before = 0, after = 0] = ['B', 'A'].map((side) =>
      Number(options.value(side) ?? options.value('C') ?? 0),
    );
    const isHit = new Set(hits);
    let next = -1;
    for (const hit of hits) {
      const start = Math.max(hit - before, next, 0);
      if (
        start !== next &&
        this.printedGroup &&
        (before + after > 0 || (this.call.name === 'grep' && ['A', 'B', 'C'].some(options.has)))
      )
        this.report.print('--\n');
      this.printedGroup = true;
      next = Math.min(hit + after + 1, lines.length);
      for (let index = start; index < next; index++)
        if (isHit.has(index)) this.printHit(name, index, lines[index] ?? '');
        else this.printLine(name, index, '-', lines[index] ?? '');
    }
  }

  private printLine(name: string, index: number, mark: string, line: string, start?: number): void {
    const { showNames, numberLines } = this.style;
    const column = this.options.has('column') && start !== undefined ? `${start + 1}:` : '';
    const text = column + (this.options.has('trim') ? line.trimStart() : line);
    this.report.print(`${showNames ? name + mark : ''}${numberLines ? `${index + 1}${mark}` : ''}${text}\n`);
  }
}
