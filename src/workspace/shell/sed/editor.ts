/** Runs a sed script over lines. */
import { toText } from '../../files/bytes.ts';
import { COST } from '../../machine.ts';
import { Failure, type CommandCall } from '../commands/command.ts';
import type { LinearRegex } from '../internals.ts';
import { replacementFor } from './escapes.ts';
import type { Address, Instruction, Pattern } from './script.ts';

export interface Line {
  text: string;
  file: string;
  /** Empty for a last line that has no end. */
  ending: string;
}

const LONGEST_TEXT = 16 * 2 ** 20;

export class Editor {
  /** Set once the script has quit. */
  exitCode: number | null = null;
  /** What `w` has for each file. */
  readonly written = new Map<string, string>();
  private readonly call: CommandCall;
  private readonly script: Instruction[];
  private readonly quiet: boolean;
  private readonly separator: string;
  private lines: Line[] = [];
  private number = 0;
  private space = '';
  private hold = '';
  private output = '';
  private owedEnding = '';
  private appended: string | null = null;
  private replaced = false;
  private lastPattern: Pattern = null;
  /** The line on which each open range began. */
  private ranges = new Map<Instruction, number>();

  constructor(call: CommandCall, script: Instruction[], quiet: boolean, separator: string) {
    this.call = call;
    this.script = script;
    this.quiet = quiet;
    this.separator = separator;
    for (const { name, text, substitution } of script) {
      const file = name === 'w' ? text : substitution?.file;
      if (file !== undefined && file !== '/dev/stdout') this.written.set(file, '');
    }
  }

  edit(lines: Line[]): string {
    this.lines = lines;
    this.number = 0;
    this.output = this.owedEnding = '';
    // `0,/x/` is open before the first line, so that it can end there.
    const open = this.script.filter(({ from }) => from?.kind === 'line' && from.line + from.step === 0);
    this.ranges = new Map(open.map((instruction) => [instruction, 0]));
    while (this.exitCode === null && !this.isLast() && !this.call.machine.stopped) {
      this.space = this.nextLine();
      this.replaced = false;
      if (this.cycle() && !this.quiet) this.print(this.space);
      this.flush();
    }
    return this.output;
  }

  /** Runs the script once, and says whether the line is left to print. */
  private cycle(): boolean {
    const { machine } = this.call;
    for (let next = 0, step = this.script[0]; step; step = this.script[++next]) {
      machine.spend(COST.step + this.space.length * COST.byte);
      if (
        Math.max(this.space.length, this.hold.length, this.output.length, this.appended?.length ?? 0) >
        LONGEST_TEXT
      )
        machine.outOfCompute('size');
      if (machine.stopped) return false;
      if (this.selects(step) === step.negated) {
        if (step.name === '{') next = step.target ?? next;
        continue;
      }
      const outcome = this.perform(step);
      if (outcome === 'jump') next = step.target ?? next;
      else if (outcome === 'restart') next = -1;
      else if (outcome) return outcome === 'end';
    }
    return true;
  }

  private perform(step: Instruction): 'jump' | 'restart' | 'end' | 'delete' | null {
    const { name, text } = step;
    const { space, hold, separator, replaced } = this;
    switch (name) {
      case 'b':
        return 'jump';
      case 't':
      case 'T':
        this.replaced = false;
        return replaced === (name === 't') ? 'jump' : null;
      case 'c':
        if (!this.ranges.has(step) || step.negated) this.emit(text);
        return 'delete';
      case 'd':
        return 'delete';
      case 'D':
        this.space = space.slice(space.indexOf(separator) + 1);
        return space.includes(separator) ? 'restart' : 'delete';
      case 'q':
      case 'Q':
        this.exitCode = Number(text);
        return name === 'q' ? 'end' : 'delete';
      case 'n':
      case 'N':
        if (this.isLast()) return 'end';
        if (name === 'n' && !this.quiet) this.print(space);
        this.flush();
        this.space = (name === 'N' ? space + separator : '') + this.nextLine();
        return null;
    }
    if (name === 's') this.substitute(step);
    else if (name === 'y')
      this.space = Array.from(space, (letter) => step.letters?.get(letter) ?? letter).join('');
    else if (name === 'p') this.print(space);
    else if (name === 'P') this.emit(space.split(separator, 1).join('') + separator);
    else if (name === '=') this.emit(`${this.number}\n`);
    else if (name === 'F') this.emit(`${this.lines[this.number - 1]?.file}\n`);
    else if (name === 'i') this.emit(text);
    else if (name === 'a') this.appended = (this.appended ?? '') + text;
    else if (name === 'r') this.appended = (this.appended ?? '') + this.contentOf(text) || this.appended;
    else if (name === 'w') this.write(text);
    else if (name === 'g') this.space = hold;
    else if (name === 'G') this.space += separator + hold;
    else if (name === 'h') this.hold = space;
    else if (name === 'H') this.hold += separator + space;
    else if (name === 'x') [this.space, this.hold] = [hold, space];
    else if (name === 'z') this.space = '';
    return null;
  }

  private selects(step: Instruction): boolean {
    const { from, to } = step;
    if (!from || !to) return !from || this.matches(from);
    const began = this.ranges.get(step);
    if (began === undefined && !this.matches(from)) return false;
    const start = began ?? this.number;
    const end = to.kind === 'after' ? start + to.lines : to.kind === 'line' ? to.line : null;
    // A pattern is not tried on the line that opens the range.
    const closes =
      end === null ? (began !== undefined || to.kind === 'last') && this.matches(to) : this.number >= end;
    if (closes) this.ranges.delete(step);
    else this.ranges.set(step, start);
    return began === undefined || end === null || this.number <= end;
  }

  private matches(address: Address): boolean {
    if (address.kind === 'match') return this.resolve(address.pattern).test(this.space);
    if (address.kind !== 'line') return address.kind === 'last' && this.isLast();
    const past = this.number - address.line;
    return address.step === 0 ? past === 0 : past >= 0 && past % address.step === 0;
  }

  private resolve(pattern: Pattern): LinearRegex {
    this.lastPattern = pattern ?? this.lastPattern;
    if (!this.lastPattern) throw new Failure('no previous regular expression');
    return this.lastPattern;
  }

  private substitute({ text, substitution }: Instruction): void {
    if (!substitution) return;
    const { pattern, nth, all, prints, file } = substitution;
    let [result, copied, count, lastEnd] = ['', 0, 0, -1];
    for (const match of this.resolve(pattern).matchAll(this.space)) {
      const start = match.index ?? 0;
      // Unlike JavaScript, sed finds no empty match right after another match.
      if (match[0] === '' && start === lastEnd) continue;
      lastEnd = start + match[0].length;
      if (++count < nth) continue;
      result += this.space.slice(copied, start) + replacementFor(text, match);
      copied = lastEnd;
      if (result.length > LONGEST_TEXT) return this.call.machine.outOfCompute('size');
      if (!all) break;
    }
    if (count < nth) return;
    this.space = result + this.space.slice(copied);
    this.replaced = true;
    if (prints) this.print(this.space);
    if (file !== undefined) this.write(file);
  }

  private isLast(): boolean {
    return this.number >= this.lines.length;
  }

  private nextLine(): string {
    return this.lines[this.number++]?.text ?? '';
  }

  private contentOf(name: string): string {
    const { files, path, stdin } = this.call;
    if (name === '/dev/stdin') return toText(stdin());
    return files.find(path(name))?.kind === 'file' ? files.readText(path(name)) : '';
  }

  private write(file: string): void {
    const earlier = this.written.get(file);
    if (earlier === undefined) this.print(this.space);
    else this.written.set(file, earlier + this.space + this.separator);
  }

  /** A line that came without an end gets one only if more follows. */
  private print(text: string): void {
    const ending = this.lines[this.number - 1]?.ending ?? '';
    this.emit(text + ending);
    if (ending === '') this.owedEnding = this.separator;
  }

  private emit(text: string): void {
    this.output += this.owedEnding + text;
    this.owedEnding = '';
  }

  private flush(): void {
    if (this.appended !== null) this.emit(this.appended);
    this.appended = null;
  }
}
