import { toBytes } from '../../files/bytes.ts';
import { FileError, reasonOf } from '../../files/errors.ts';
import type { Output } from '../../program.ts';
import { Failure, Report, type CommandCall } from '../commands/command.ts';
import { requireRoom } from './budget.ts';
import { MainInput, Records } from './input.ts';
import type { Memory } from './memory.ts';
import type { Redirection } from './syntax.ts';

/** Everything that a program reads, writes and starts. Files and commands stay open under their names. */
export class Channels {
  readonly report = new Report('awk', 2);
  readonly main: MainInput;
  private readonly call: CommandCall;
  private readonly memory: Memory;
  private readonly readers = new Map<string, { records: Records; status: number }>();
  /** A command starts only when it is closed, with all that was printed to it. */
  private readonly writers = new Map<string, { isCommand: boolean; pending: string }>();
  /** Standard output that a real awk would still have in its buffer. A command's output overtakes it. */
  private buffered = '';

  constructor(call: CommandCall, memory: Memory) {
    this.call = call;
    this.memory = memory;
    this.main = new MainInput(call, memory, (message) => this.report.warn(message));
  }

  print(text: string): void {
    requireRoom(this.call.machine, this.report.stdout.length + this.buffered.length + text.length);
    this.buffered += text;
  }

  write(operator: Redirection['operator'], name: string, text: string): void {
    const isCommand = operator === '|';
    if (!isCommand && (name === '/dev/stdout' || name === '-')) return this.print(text);
    if (!isCommand && name === '/dev/stderr')
      return this.report.include({ exitCode: 0, stdout: '', stderr: text });
    let writer = this.writers.get(name);
    if (!writer) {
      if (isCommand) this.flush();
      else this.toFile(name, operator === '>' ? 'write' : 'append', '');
      this.writers.set(name, (writer = { isCommand, pending: '' }));
    }
    requireRoom(this.call.machine, writer.pending.length + text.length);
    writer.pending += text;
  }

  isReading(name: string): boolean {
    return this.readers.has(name);
  }

  async startReading(operator: Redirection['operator'], name: string): Promise<void> {
    if (operator === '|') {
      const { exitCode, stdout, stderr } = await this.run(name, '', true);
      this.report.include({ exitCode, stdout: '', stderr });
      this.readers.set(name, { records: new Records(this.memory, stdout), status: exitCode });
      return;
    }
    try {
      this.readers.set(name, { records: this.main.open(name), status: 0 });
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      this.memory.global('ERRNO').value = reasonOf(error);
    }
  }

  /** `null` at the end, and `undefined` if it could not be opened. */
  read(name: string): string | null | undefined {
    return this.readers.get(name)?.records.next();
  }

  flush(): void {
    this.flushStandardOutput();
    this.call.files.count(this.writers.size);
    for (const [name, writer] of this.writers) {
      if (writer.isCommand || writer.pending === '') continue;
      const text = writer.pending;
      writer.pending = '';
      this.toFile(name, 'append', text);
    }
  }

  flushStandardOutput(): void {
    this.report.print(this.buffered);
    this.buffered = '';
  }

  async system(command: string, stdin = ''): Promise<number> {
    const output = await this.run(command, stdin, false);
    this.report.include(output);
    return output.exitCode;
  }

  async close(name: string): Promise<number> {
    const [reader, writer] = [this.readers.get(name), this.writers.get(name)];
    this.readers.delete(name);
    this.writers.delete(name);
    if (!writer) return reader?.status ?? -1;
    if (writer.isCommand) return this.system(name, writer.pending);
    this.toFile(name, 'append', writer.pending);
    return 0;
  }

  async closeAll(): Promise<void> {
    for (const name of this.writers.keys()) await this.close(name);
  }

  private async run(source: string, stdin: string, captured: boolean): Promise<Output> {
    const { shell, cwd, env, machine } = this.call;
    const { streams } = shell;
    if (captured) shell.streams = { ...streams, shared: false, outputIsPiped: true };
    try {
      const output = await shell.run({ source, cwd, env, stdin: toBytes(stdin) });
      if (!machine.stopped) return output;
      if (!captured) this.report.include(output);
      throw new Failure('stopped');
    } finally {
      shell.streams = streams;
    }
  }

  private toFile(name: string, how: 'write' | 'append', text: string): void {
    try {
      this.call.files[how](this.call.path(name), text);
    } catch (error) {
      throw new Failure(`cannot write '${name}': ${reasonOf(error)}`, 2);
    }
  }
}
