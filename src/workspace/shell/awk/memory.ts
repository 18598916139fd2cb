import { literalPattern } from '../../../core/quoting.ts';
import { compareText } from '../../files/bytes.ts';
import type { Machine } from '../../machine.ts';
import { Failure } from '../commands/command.ts';
import { AWK_COST, TextBuilder } from './budget.ts';
import { format, notFinite } from './format.ts';
import { Patterns } from './patterns.ts';
import type { Variable } from './syntax.ts';
import { charactersOf, fromInput, toNumber, type Table, type Value } from './values.ts';

/** A variable. Its first use decides whether it holds a value or a table. */
export interface Cell {
  value: Value;
  table: Table | null;
  /** The caller's variable, if this parameter may yet become its table. */
  origin: Cell | null;
}

// prettier-ignore
const DEFAULTS = {
  FS: ' ', OFS: ' ', ORS: '\n', RS: '\n', SUBSEP: '\x1c', CONVFMT: '%.6g', OFMT: '%.6g', FILENAME: '',
  NR: 0, FNR: 0, RSTART: 0, RLENGTH: -1,
};
const LONG_TEXT = 256;
const RECENT_TEXTS = 3;

/** The variables and the current record. */
export class Memory {
  readonly machine: Machine;
  readonly patterns: Patterns;
  /** The parameters of the running function. */
  locals: Cell[] = [];
  /** The tables that `match` has filled with groups. */
  readonly groupTables = new WeakSet<Table>();
  private readonly globals = new Map<string, Cell>();
  /** `$0` and its fields. Setting one clears the other, which is rebuilt when it is next read. */
  private record: Value | undefined = '';
  private fields: Value[] | undefined = [];
  /** A change of `FS` or `OFS` affects neither the record that was read nor the field that was set before it. */
  private splitBy = ' ';
  private joinBy = ' ';
  private readonly recent: { text: string; characters: string | string[] }[] = [];

  constructor(machine: Machine) {
    this.machine = machine;
    this.patterns = new Patterns(machine);
    for (const [name, value] of Object.entries(DEFAULTS)) this.global(name).value = value;
  }

  global(name: string): Cell {
    let cell = this.globals.get(name);
    if (!cell) this.globals.set(name, (cell = { value: null, table: null, origin: null }));
    return cell;
  }

  setting(name: keyof typeof DEFAULTS): string {
    return this.text(this.global(name).value);
  }

  cell({ name, local }: Variable): Cell {
    return (local < 0 ? undefined : this.locals[local]) ?? this.global(name);
  }

  get(variable: Variable): Value {
    if (isFieldCount(variable)) return this.splitFields().length;
    return this.scalar(variable).value;
  }

  set(variable: Variable, value: Value): void {
    if (isFieldCount(variable)) this.resize(fieldNumber(value));
    else this.scalar(variable).value = value;
  }

  table(variable: Variable): Table {
    const cell = this.cell(variable);
    if (cell.table) return cell.table;
    const owner = cell.origin ?? cell;
    if (cell.value !== null || owner.value !== null)
      throw new Failure(`attempt to use scalar \`${variable.name}' as an array`, 2);
    this.machine.work(AWK_COST.element);
    return (cell.table = owner.table ??= new Map());
  }

  store(table: Table, key: string, value: Value): void {
    if (!table.has(key)) this.machine.work(AWK_COST.element);
    table.set(key, value);
  }

  /** Replaces all that a table holds with a list, numbered from `first`. */
  fill(table: Table, values: readonly Value[], first = 1): number {
    table.clear();
    for (const [index, value] of values.entries()) this.store(table, String(index + first), value);
    return values.length;
  }

  field(number: number): Value {
    if (number > 0) {
      const value = this.splitFields()[number - 1];
      return value === undefined ? '' : value;
    }
    this.record ??= fromInput(this.join(this.fields ?? [], this.joinBy));
    return this.record;
  }

  setField(number: number, value: Value): void {
    if (number === 0) return this.setRecord(this.text(value));
    this.resize(Math.max(number, this.splitFields().length));
    this.splitFields()[number - 1] = value;
  }

  setRecord(text: string): void {
    const separator = this.setting('FS');
    // Where blank lines end the records, a newline also ends a field.
    const alsoNewline = separator.length === 1 && separator !== ' ' && this.setting('RS') === '';
    this.splitBy = alsoNewline ? `${literalPattern(separator)}|\n` : separator;
    [this.record, this.fields] = [fromInput(text), undefined];
  }

  /** Converts a value to text, without charging for its length. */
  unchargedText(value: Value, setting: 'CONVFMT' | 'OFMT' = 'CONVFMT'): string {
    if (typeof value === 'string') return value;
    if (typeof value !== 'number') return value?.text ?? '';
    if (Number.isInteger(value)) return String(Number.isSafeInteger(value) ? value : BigInt(value));
    if (!Number.isFinite(value)) return notFinite(value);
    const template = this.global(setting).value;
    return format(this.machine, typeof template === 'string' ? template : DEFAULTS[setting], [value], () =>
      String(value),
    );
  }

  /** Converts a value to text, and charges for its length. Use it when all of the text will be read. */
  text(value: Value, setting?: 'OFMT'): string {
    const text = this.unchargedText(value, setting);
    this.machine.work(text.length * AWK_COST.character);
    return text;
  }

  number(value: Value): number {
    return toNumber(typeof value === 'string' ? this.text(value) : value);
  }

  /** Programs walk a long text with `substr` and `length`, so it is measured and paid for only once. */
  characters(value: Value): string | string[] {
    const text = this.unchargedText(value);
    if (text.length < LONG_TEXT) return charactersOf(this.text(text));
    this.machine.work((text.length * AWK_COST.character) / LONG_TEXT);
    const known = this.recent.find((each) => each.text === text);
    if (known) return known.characters;
    const characters = charactersOf(this.text(text));
    this.recent.splice(0, 0, { text, characters });
    this.recent.splice(RECENT_TEXTS);
    return characters;
  }

  join(values: readonly Value[], separator: string, setting?: 'OFMT'): string {
    const joined = new TextBuilder(this.machine);
    for (const [index, value] of values.entries())
      joined.add((index > 0 ? separator : '') + this.unchargedText(value, setting));
    return joined.text;
  }

  /** Below zero if `left` comes first. Two values compare as numbers unless one is a string. */
  compare(left: Value, right: Value): number {
    if (typeof left === 'string' || typeof right === 'string')
      return compareText(this.text(left), this.text(right));
    const [a, b] = [toNumber(left), toNumber(right)];
    return a === b ? 0 : a - b;
  }

  private scalar(variable: Variable): Cell {
    const cell = this.cell(variable);
    if (cell.table) throw new Failure(`attempt to use array \`${variable.name}' in a scalar context`, 2);
    return cell;
  }

  private splitFields(): Value[] {
    this.fields ??= this.patterns.split(this.text(this.record ?? ''), this.splitBy).map(fromInput);
    return this.fields;
  }

  private resize(count: number): void {
    const fields = this.splitFields();
    this.machine.work(Math.max(0, count - fields.length) * AWK_COST.field);
    while (fields.length < count) fields.push('');
    fields.length = count;
    [this.record, this.joinBy] = [undefined, this.setting('OFS')];
  }
}

export const isFieldCount = ({ name, local }: Variable): boolean => local < 0 && name === 'NF';

export function fieldNumber(value: Value): number {
  const number = Math.trunc(toNumber(value));
  if (!(number >= 0)) throw new Failure(`attempt to access field ${number}`, 2);
  return number;
}
