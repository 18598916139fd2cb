import { toText } from '../../files/bytes.ts';
import { reasonOf } from '../../files/errors.ts';
import { Failure, readOperand, type CommandCall } from '../commands/command.ts';
import { AWK_COST } from './budget.ts';
import type { Memory } from './memory.ts';
import type { Span } from './patterns.ts';
import { refuseIfUnsupported, unescaped } from './tokens.ts';
import { fromInput } from './values.ts';

/** Cuts a text into records, by whatever `RS` is at the time. */
export class Records {
  private readonly memory: Memory;
  private text: string;
  private position = 0;
  private search: { separator: string; spans: Iterator<Span, undefined> } | null = null;

  constructor(memory: Memory, text: string) {
    this.memory = memory;
    this.text = text;
  }

  next(): string | null {
    const { memory } = this;
    const separator = memory.setting('RS');
    if (this.search?.separator !== separator) {
      const rest = memory.text(this.text.slice(this.position));
      [this.text, this.position] = [separator === '' ? rest.replace(/^\n+/, '') : rest, 0];
      this.search = { separator, spans: memory.patterns.separators(separator || '\n\n+|\n$', this.text) };
    }
    const { text, position } = this;
    if (position >= text.length) return null;
    memory.machine.work(AWK_COST.field);
    const { start, end } = this.search.spans.next().value ?? { start: text.length, end: text.length };
    memory.global('RT').value = text.slice(start, end);
    this.position = end;
    return text.slice(position, start);
  }
}

/** Carries out `NAME=VALUE` from the command line. False if the text is no assignment. */
export function assignFromArgument(memory: Memory, text: string): boolean {
  const [, name, value = ''] = /^([A-Za-z_]\w*)=(.*)$/s.exec(text) ?? [];
  if (name === undefined) return false;
  refuseIfUnsupported(name);
  memory.global(name).value = fromInput(unescaped(value));
  return true;
}

/** The files that `ARGV` names, one after another, or else standard input. */
export class MainInput {
  private readonly call: CommandCall;
  private readonly memory: Memory;
  private readonly warn: (message: string) => void;
  private current: Records | null = null;
  private standardInput: Records | null = null;
  private nextArgument = 1;
  private opened = false;

  constructor(call: CommandCall, memory: Memory, warn: (message: string) => void) {
    this.call = call;
    this.memory = memory;
    this.warn = warn;
  }

  next(): string | null {
    const { memory } = this;
    for (this.current ??= this.openNext(); this.current; this.current = this.openNext()) {
      const record = this.current.next();
      if (record === null) continue;
      for (const counter of [memory.global('NR'), memory.global('FNR')])
        counter.value = memory.number(counter.value) + 1;
      return record;
    }
    return null;
  }

  skipFile(): void {
    this.current = null;
  }

  /** Throws if the file cannot be read. */
  open(name: string): Records {
    const read = (operand: string): Records =>
      new Records(this.memory, toText(readOperand(this.call, operand)));
    return name === '-' || name === '/dev/stdin' ? (this.standardInput ??= read('-')) : read(name);
  }

  private openNext(): Records | null {
    const { memory, call } = this;
    while (this.nextArgument < memory.number(memory.global('ARGC').value)) {
      memory.machine.work(AWK_COST.field);
      const index = this.nextArgument++;
      const name = memory.text(memory.global('ARGV').table?.get(String(index)) ?? null);
      if (name === '' || assignFromArgument(memory, name)) continue;
      this.opened = true;
      memory.global('ARGIND').value = index;
      if (call.files.find(call.path(name))?.kind !== 'directory') return this.begin(name);
      this.warn(`warning: command line argument \`${name}' is a directory: skipped`);
    }
    return this.opened ? null : this.begin('-');
  }

  private begin(name: string): Records {
    this.opened = true;
    this.memory.global('FILENAME').value = name;
    this.memory.global('FNR').value = 0;
    try {
      return this.open(name);
    } catch (error) {
      throw new Failure(`fatal: cannot open file \`${name}' for reading: ${reasonOf(error)}`, 2);
    }
  }
}
