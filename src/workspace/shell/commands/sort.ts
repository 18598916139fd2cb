import { reasonOf } from '../../files/errors.ts';
import { COST } from '../../machine.ts';
import { MONTHS } from '../dates.ts';
import { Failure, printed, type CommandCall, type Result } from './command.ts';
import { asBytes, filterLines } from './filter.ts';
import { parseOptions, type Options } from './options.ts';

const OPTIONS = `b,ignore-leading-blanks d,dictionary-order f,ignore-case g,general-numeric-sort h,human-numeric-sort
  M,month-sort n,numeric-sort r,reverse V,version-sort s,stable u,unique c,check C k,key= t,field-separator= o,output=
  z,zero-terminated`;
const KEY = /^([1-9]\d*)(?:\.(\d+))?([bdfghMnrV]*)(?:,(\d+)(?:\.(\d+))?([bdfghMnrV]*))?$/;

/** Compared part by part. */
type Rank = (number | string)[];

interface Key {
  rank: (line: string) => Rank;
  direction: number;
}

function leadingNumber(text: string): number {
  return Number(/^[ \t]*(-?\d*\.?\d*)/.exec(text)?.[1]) || 0;
}

/** Digits count as numbers. Between them `~` comes first, then the end, then letters, then other signs. */
function versionRank(text: string): Rank {
  const weigh = (character: string): string =>
    character === '~' ? '\x01' : /[a-z]/i.test(character) ? character : `\u0100${character}`;
  const pieces = (part: string): Rank =>
    Array.from(part.matchAll(/(\D*)(\d*)/g)).flatMap(([, signs = '', digits]) => [
      `${signs.replace(/./gs, weigh)}\x02`,
      Number(digits),
    ]);
  // File extensions decide only between names that are otherwise the same.
  return [...pieces(text.replace(/(?<=.)(\.[A-Za-z~][A-Za-z\d~]*){1,9}$/, '')), '\0', ...pieces(text)];
}

function rankOf(text: string, letters: string): Rank {
  if (letters.includes('n')) return [leadingNumber(text)];
  if (letters.includes('g'))
    return Number.isNaN(Number.parseFloat(text)) ? [0] : [1, Number.parseFloat(text)];
  if (letters.includes('M'))
    return [MONTHS.findIndex((month) => text.trimStart().toLowerCase().startsWith(month.toLowerCase()))];
  if (letters.includes('h')) {
    const unit = /^[ \t]*-?[\d.]+([kKMGTPE])/.exec(text)?.[1]?.toUpperCase() ?? ' ';
    return [Math.sign(leadingNumber(text)) * ' KMGTPE'.indexOf(unit), leadingNumber(text)];
  }
  const kept = letters.includes('d') ? text.replace(/[^ \ta-z\d]/gi, '') : text;
  const folded = letters.includes('f') ? kept.replace(/[a-z]+/g, (part) => part.toUpperCase()) : kept;
  return letters.includes('V') ? versionRank(folded) : [folded];
}

function parseKey(given: string, options: Options): Key {
  const [, first, firstOffset = '1', firstLetters = '', last, lastOffset = '0', lastLetters = ''] =
    KEY.exec(given) ?? [];
  if (first === undefined) throw new Failure(`invalid field specification ‘${given}’`, 2);
  // A key with letters of its own takes none from the options.
  const letters = firstLetters + lastLetters || Array.from('bdfghMnrV').filter(options.has).join('');
  const separator = options.has('t') ? asBytes(options.value('t') ?? '').replace('\\0', '\0') : undefined;
  if (separator !== undefined && separator.length !== 1)
    throw new Failure(`multi-character tab ‘${options.value('t')?.replaceAll('\\', '\\\\')}’`, 2);
  const rank = (line: string): Rank => {
    // Without a separator, a field begins with the blanks before it.
    const fields =
      separator === undefined ? (line.match(/[ \t]*[^ \t]+|[ \t]+/g) ?? []) : line.split(separator);
    const endOf = (field: number): number => fields.slice(0, field).join(separator ?? '').length;
    const startOf = (field: number): number => {
      const blanks = letters.includes('b') ? (fields[field - 1]?.search(/[^ \t]|$/) ?? 0) : 0;
      return (field === 1 ? 0 : endOf(field - 1) + (separator?.length ?? 0)) + blanks;
    };
    const end =
      last === undefined
        ? line.length
        : Number(lastOffset) === 0
          ? endOf(Number(last))
          : startOf(Number(last)) + Number(lastOffset);
    return rankOf(line.slice(startOf(Number(first)) + Number(firstOffset) - 1, end), letters);
  };
  return { rank, direction: letters.includes('r') ? -1 : 1 };
}

function compareRanks(a: Rank = [], b: Rank = []): number {
  for (const [index, part] of a.entries()) {
    const other = b[index];
    if (other === undefined) return 1;
    if (part !== other) return part < other ? -1 : 1;
  }
  return a.length - b.length;
}

export function sort(call: CommandCall): Result {
  const options = parseOptions(call.args, OPTIONS, { failureCode: 2 });
  const missing = options.operands.find((name) => name !== '-' && !call.files.find(call.path(name)));
  if (missing !== undefined) throw new Failure(`cannot read: ${missing}: No such file or directory`, 2);
  const keys = (options.has('k') ? options.values('k') : ['1']).map((key) => parseKey(key, options));
  if (!options.has('s') && !options.has('u'))
    keys.push({ rank: (line) => [line], direction: options.has('r') ? -1 : 1 });
  type Row = { line: string; ranks: Rank[] };
  const compare = (a: Row, b: Row | undefined): number => {
    call.machine.work(COST.smallStep * (1 + a.line.length / 256));
    for (const [index, { direction }] of keys.entries()) {
      const order = compareRanks(a.ranks[index], b?.ranks[index]);
      if (order !== 0) return order * direction;
    }
    return 0;
  };

  const checks = options.has('c') || options.has('C');
  let disorder: string | undefined;
  const arrange = (lines: string[]): string[] => {
    call.machine.work(lines.length * keys.length * COST.step);
    const rows = lines.map((line) => ({ line, ranks: keys.map(({ rank }) => rank(line)) }));
    if (checks) {
      const at = rows.findIndex(
        (row, index) => index > 0 && compare(row, rows[index - 1]) < (options.has('u') ? 1 : 0),
      );
      if (at >= 0) disorder = `${options.operands[0] ?? '-'}:${at + 1}: disorder: ${lines[at]}`;
      return [];
    }
    rows.sort(compare);
    return rows
      .filter((row, index) => !options.has('u') || index === 0 || compare(row, rows[index - 1]) !== 0)
      .map(({ line }) => line);
  };
  const result = filterLines(call, options.operands, arrange, options.has('z') ? '\0' : '\n');
  if (result.exitCode !== 0) return { ...result, exitCode: 2 };
  if (disorder !== undefined)
    return { exitCode: 1, stdout: '', stderr: options.has('c') ? `sort: ${disorder}\n` : '' };
  const target = options.value('o');
  if (target === undefined) return result;
  try {
    call.files.write(call.path(target), result.stdout);
  } catch (error) {
    throw new Failure(`open failed: ${target}: ${reasonOf(error)}`, 2);
  }
  return printed('');
}
