/** The tests and actions of `find`. */
import { singleQuoted } from '../../../core/quoting.ts';
import { sizeOf } from '../../files/file-system.ts';
import { parentOf, resolvePath } from '../../files/paths.ts';
import type { Node } from '../../files/tree.ts';
import { COST } from '../../machine.ts';
import { parseDate } from '../dates.ts';
import { internals } from '../internals.ts';
import { fromPosix } from '../patterns/posix.ts';
import { wildcard } from '../patterns/wildcard.ts';
import { strftime } from '../strftime.ts';
import { Failure, type CommandCall, type Report } from './command.ts';
import { diskUsageOf, fillFields, permissionsOf, unescaped } from './describe.ts';
import { changeMode } from './files.ts';
import { USER } from './identity.ts';
import { unsupported } from './unsupported.ts';

export interface Found {
  path: string;
  name: string;
  /** The operand under which it was found. */
  start: string;
  depth: number;
  node: Node;
  pruned: boolean;
}

type Test = (found: Found) => boolean | Promise<boolean>;

const TYPES = { file: 'f', directory: 'd', link: 'l' };
const UNITS: Record<string, number> = { '': 512, b: 512, c: 1, k: 1024, M: 2 ** 20, G: 2 ** 30 };
const ALWAYS: Test = () => true;

export class Expression {
  minDepth = 0;
  maxDepth = Infinity;
  depthFirst = false;
  hasQuit = false;
  private readonly call: CommandCall;
  private readonly words: string[];
  private readonly report: Report;
  private readonly test: Test;
  /** The commands of `-exec … +`, with the paths gathered so far. */
  private readonly batches: { command: string[]; paths: string[] }[] = [];
  private hasAction = false;
  private regexType = 'emacs';

  constructor(call: CommandCall, words: string[], report: Report) {
    this.call = call;
    this.words = words;
    this.report = report;
    this.test = words.length > 0 ? this.either() : ALWAYS;
    if (words.length > 0) throw new Failure("you have too many ')'");
  }

  async apply(found: Found): Promise<void> {
    if ((await this.test(found)) && !this.hasAction && !this.hasQuit) this.report.print(`${found.path}\n`);
  }

  async runBatches(): Promise<void> {
    for (const { command, paths } of this.batches)
      if (paths.length > 0 && !(await this.run([...command, ...paths]))) this.report.exitCode = 1;
  }

  private accept(...words: string[]): boolean {
    return words.includes(this.words[0] ?? '') && this.words.shift() !== undefined;
  }

  private either(): Test {
    const choices = [this.both()];
    while (this.accept('-o', '-or')) choices.push(this.both());
    return async (found) => {
      for (const test of choices) if (await test(found)) return true;
      return false;
    };
  }

  private both(): Test {
    const tests = [this.single()];
    while (this.accept('-a', '-and') || !/^(-o|-or|\)|)$/.test(this.words[0] ?? ''))
      tests.push(this.single());
    return async (found) => {
      this.call.machine.work(tests.length * COST.step);
      for (const test of tests) if (this.hasQuit || !(await test(found))) return false;
      return true;
    };
  }

  private single(): Test {
    if (this.accept('!', '-not')) {
      const test = this.single();
      return async (found) => !(await test(found));
    }
    if (this.accept('(')) {
      const test = this.either();
      if (!this.accept(')'))
        throw new Failure("invalid expression; I was expecting to find a ')' somewhere but did not see one.");
      return test;
    }
    const word = this.words.shift();
    if (word === undefined) throw new Failure('expected an expression');
    if (!word.startsWith('-')) throw new Failure(`paths must precede expression: \`${word}'`);
    const test = this.setting(word) ?? this.nameTest(word) ?? this.fileTest(word) ?? this.action(word);
    if (!test) throw unsupported(`the predicate '${word}'`);
    return test;
  }

  private value(word: string): string {
    const value = this.words.shift();
    if (value === undefined) throw new Failure(`missing argument to \`${word}'`);
    return value;
  }

  private setting(word: string): Test | undefined {
    if (word === '-maxdepth') this.maxDepth = Number(this.value(word));
    else if (word === '-mindepth') this.minDepth = Number(this.value(word));
    else if (word === '-regextype') this.regexType = this.value(word);
    else if (word === '-depth') this.depthFirst = true;
    else if (word === '-false') return () => false;
    else if (!/^-(true|xdev|mount|readable|writable)$/.test(word)) return undefined;
    return ALWAYS;
  }

  private nameTest(word: string): Test | undefined {
    const [, ignoresCase, kind] = /^-(i?)(name|path|wholename|regex)$/.exec(word) ?? [];
    if (kind === undefined) return undefined;
    const pattern = this.value(word);
    if (kind !== 'regex') {
      const fits = wildcard(this.call.machine, pattern, ignoresCase === 'i');
      return (found) => fits(kind === 'name' ? found.name : found.path);
    }
    // The default syntax is the basic one, except that `+` and `?` need no backslash and braces are plain.
    const swapped = (token: string): string =>
      /^[+?]$/.test(token) ? `\\${token}` : token.replace(/^\\(?=[+?{}]$)/, '');
    const source =
      this.regexType === 'emacs' ? pattern.replace(/\[\^?\]?[^\]]*\]|\\.|./gs, swapped) : pattern;
    const regex = internals.linearRegex(
      `^(?:${fromPosix(source, /extended|egrep|awk/.test(this.regexType))})$`,
      ignoresCase ?? '',
    );
    return ({ path }) => regex.test(path);
  }

  /** `+n` is more than n, and `-n` is less. */
  private amountTest(word: string, measure: (node: Node, unit: string) => number): Test {
    const given = this.value(word);
    const [, sign, digits, unit = ''] = /^([-+]?)(\d+)([bckMG]?)$/.exec(given) ?? [];
    if (digits === undefined) throw new Failure(`invalid argument \`${given}' to \`${word}'`);
    return ({ node }) => Math.sign(measure(node, unit) - Number(digits)) === (sign ? Number(`${sign}1`) : 0);
  }

  private fileTest(word: string): Test | undefined {
    const { files, machine, path } = this.call;
    const age = (node: Node): number => machine.clock.now() - node.modified;
    if (word === '-size')
      return this.amountTest(word, (node, unit) => Math.ceil(sizeOf(node) / (UNITS[unit] ?? 1)));
    if (word === '-mtime') return this.amountTest(word, (node) => Math.floor(age(node) / 86_400_000));
    if (word === '-mmin') return this.amountTest(word, (node) => age(node) / 60_000);
    if (word === '-executable') return ({ node }) => (node.mode & 0o100) !== 0;
    if (word === '-empty')
      return (found) =>
        (found.node.kind === 'directory' ? files.list(path(found.path)).length : sizeOf(found.node)) === 0;
    if (word === '-type') {
      const letters = this.value(word).split(',');
      if (letters.some((letter) => !/^[fdlbcps]$/.test(letter)))
        throw new Failure(`Unknown argument to -type: ${letters.join(',')}`);
      return ({ node }) => letters.includes(TYPES[node.kind]);
    }
    if (word === '-newer' || word === '-newermt') {
      const given = this.value(word);
      const time =
        word === '-newer' ? files.find(path(given))?.modified : parseDate(given, machine.clock.now());
      if (time === undefined) throw new Failure(`‘${given}’: No such file or directory`);
      if (Number.isNaN(time)) throw unsupported(`the date '${given}'`);
      return ({ node }) => node.modified > time;
    }
    if (word !== '-perm') return undefined;
    const [, sign, mode = ''] = /^([-/]?)(.*)$/s.exec(this.value(word)) ?? [];
    const bits = changeMode(mode, 0, false);
    return ({ node }) =>
      sign === '/' ? (node.mode & bits) !== 0 : (sign === '-' ? node.mode & bits : node.mode) === bits;
  }

  private action(word: string): Test | undefined {
    const { call, report } = this;
    if (word === '-prune') return (found) => (found.pruned = true);
    if (word === '-quit') return () => (this.hasQuit = true);
    this.hasAction = true;
    if (word === '-exec' || word === '-execdir') return this.exec(word);
    if (word === '-delete') {
      this.depthFirst = true;
      return ({ path }) =>
        path === '.' ||
        report.attempt(`cannot delete ‘${path}’`, () =>
          call.files.remove(call.path(path), { recursive: false }),
        );
    }
    const format =
      word === '-printf' ? unescaped(this.value(word)) : { '-print': '%p\n', '-print0': '%p\0' }[word];
    if (format === undefined) return undefined;
    return (found) => {
      report.print(fillFields(format, (code) => fieldOf(found, code), 'T.|.'));
      return true;
    };
  }

  private exec(word: string): Test {
    const end = this.words.findIndex(
      (each, index) => each === ';' || (each === '+' && this.words[index - 1] === '{}'),
    );
    if (end < 1) throw new Failure(`missing argument to \`${word}'`);
    const command = this.words.splice(0, end);
    if (this.words.shift() === '+') {
      if (word === '-execdir') throw unsupported('-execdir with +');
      const paths: string[] = [];
      this.batches.push({ command: command.slice(0, -1), paths });
      return ({ path }) => paths.push(path) > 0;
    }
    return ({ path, name }) => {
      const [given, cwd] =
        word === '-exec' ? [path, this.call.cwd] : [`./${name}`, parentOf(resolvePath(this.call.cwd, path))];
      return this.run(
        command.map((each) => each.split('{}').join(given)),
        cwd,
      );
    };
  }

  private async run(words: string[], cwd = this.call.cwd): Promise<boolean> {
    const output = await this.call.shell.run({
      source: words.map(singleQuoted).join(' '),
      cwd,
      env: this.call.env,
    });
    this.report.include(output);
    return output.exitCode === 0;
  }
}

function fieldOf({ path, name, start, depth, node }: Found, code: string): string | number | undefined {
  if (code.startsWith('T')) {
    const withFractions: Record<string, string> = {
      T: '%T.%N0',
      S: '%S.%N0',
      '@': '%s.%N0',
      '+': '%F+%T.%N0',
    };
    return strftime(withFractions[code.charAt(1)] ?? `%${code.charAt(1)}`, node.modified);
  }
  // prettier-ignore
  const fields: Record<string, string | number> = {
    p: path, f: name, h: path.includes('/') ? path.slice(0, path.lastIndexOf('/')) : '.', H: start, d: depth,
    P: path.slice(start.length).replace(/^\//, ''), s: sizeOf(node), k: diskUsageOf(node), y: TYPES[node.kind],
    m: node.mode.toString(8), M: permissionsOf(node), u: USER, g: USER, l: node.kind === 'link' ? node.target : '',
  };
  return fields[code];
}
