import type { Process } from '../../program.ts';
import { zoneAt } from '../../time-zones.ts';
import { Halt, MOST_OUTPUT, type Ending, type HaltReason } from '../halt.ts';
import { Machine, type Image, type Script } from './engine/machine.ts';
import { fileCalls } from './file-calls.ts';
import { COMMON_LIBRARIES, GUESTS, libraryScript, type GuestName } from './guests.ts';
import type { Modules } from './modules/modules.ts';
import { nameCulprit, translateStack } from './modules/stack.ts';
import type { HostAnswer, HostCalls, HostFailure, Launch, Stream, TestEvent } from './protocol.ts';

/** The computing allowance of one command. A tick is one round of any loop inside QuickJS's C code. */
const TICKS = 300_000_000;
/** Ticks also count against the allowance of the whole call, which is worth two such commands. */
const TICKS_PER_UNIT = 300;
/** The cost of starting a guest by copying its memory, which happens once for each test file. */
const UNITS_PER_GUEST = 3000;
/** Work that the host does for a program is charged too, at about its cost. */
const TICKS_PER_CALL = 3000;
const TICKS_PER_CHARACTER = 2;
const TICKS_PER_BYTE_GROWN = 1 / 8;
const TICKS_PER_SHELL = 2_000_000;
/** Virtual time advances by a millisecond after this many reads of the clock, so that a busy-wait ends. */
const CLOCK_READS_PER_MILLISECOND = 200;

export interface Listener {
  write(stream: Stream, text: string): void;
  report?(event: TestEvent): void;
}

const images = new Map<GuestName, Promise<Image>>();

/** Runs the guests of one command, such as each file of a test run, on one shared allowance. */
export class Job {
  private readonly process: Process;
  private ticks = TICKS;
  private printed = 0;

  constructor(process: Process) {
    this.process = process;
  }

  /**
   * Runs one guest program. `execSync` has to block, but a child shell is asynchronous and QuickJS cannot
   * wait for it. So we halt the machine, run the shell, and start the program again on a new machine. The
   * program is deterministic and repeats its host calls, which are answered from a journal until it has
   * caught up.
   */
  async run(guest: GuestName, launch: Launch, modules: Modules, listener: Listener): Promise<Ending> {
    const image = images.get(guest) ?? Machine.createImage(GUESTS[guest], COMMON_LIBRARIES);
    images.set(guest, image);
    const journal: Journal = [];
    this.process.spend(UNITS_PER_GUEST);
    for (;;) {
      // A child may have used up the call's allowance. Its parents must not then go on.
      const ticks = Math.min(this.ticks, Math.floor(this.process.computeLeft() * TICKS_PER_UNIT));
      this.ticks = ticks;
      const reason: HaltReason =
        ticks < 0
          ? { kind: 'compute' }
          : await this.attempt(await image, journal, this.calls(launch, modules, listener));
      this.process.spend((ticks - this.ticks) / TICKS_PER_UNIT);
      if (reason.kind === 'compute') this.process.outOfCompute('work');
      if (reason.kind === 'output') this.process.outOfCompute('output');
      if (reason.kind !== 'shell') return reason;
      journal.push(JSON.stringify({ value: await reason.run() }));
      this.ticks -= TICKS_PER_SHELL;
    }
  }

  private async attempt(image: Image, journal: Journal, calls: Calls): Promise<HaltReason> {
    const { process } = this;
    let position = 0;
    let clockReads = 0;
    const remember = <Entry extends Journal[number]>(ask: () => Entry): Entry =>
      (journal[position++] ??= ask()) as Entry;
    const machine: Machine = await Machine.fromImage(image, {
      now: () => {
        machine.ticks -= 100;
        const waiting = ++clockReads % CLOCK_READS_PER_MILLISECOND === 0;
        return remember(() => {
          if (waiting) calls.sleep(1);
          return process.now();
        });
      },
      answer(request) {
        const [name, ...args] = JSON.parse(request) as [keyof HostCalls, ...unknown[]];
        if (name === 'runMicrotasks') {
          machine.runMicrotasks();
          return '{}';
        }
        if (name === 'sleep') clockReads = 0;
        const answer = remember(() => perform(calls, name, args));
        if (process.computeLeft() < 0) throw new Halt({ kind: 'compute' });
        const characters = request.length + (typeof answer === 'string' ? answer : answer.source).length;
        machine.ticks = Math.max(-1, machine.ticks - TICKS_PER_CALL - characters * TICKS_PER_CHARACTER);
        return answer;
      },
    });
    machine.ticks = this.ticks;
    try {
      machine.run();
      return { kind: 'exit', code: 0 };
    } catch (error) {
      return (error as Halt).reason;
    } finally {
      this.ticks = machine.ticks - (machine.memoryBytes - image.bytes) * TICKS_PER_BYTE_GROWN;
      machine.drop();
    }
  }

  private calls(launch: Launch, modules: Modules, listener: Listener): Calls {
    const { process } = this;
    const count = (text: string): void => {
      this.printed += text.length;
      if (this.printed > MOST_OUTPUT) throw new Halt({ kind: 'output' });
    };
    return {
      ...fileCalls(process.files),
      start: () => launch,
      write(stream, text) {
        count(text);
        listener.write(stream, text);
      },
      report(event) {
        if (event.kind === 'log') count(event.text);
        listener.report?.(event);
      },
      sleep(milliseconds) {
        if (!process.sleep(milliseconds)) throw new Halt({ kind: 'time' });
      },
      exit(code) {
        throw new Halt({ kind: 'exit', code: code & 255 });
      },
      shell(command, options) {
        throw new Halt({ kind: 'shell', run: () => process.shell(command, options) });
      },
      random: () => process.random(),
      timeZone(zone, time) {
        const found = zoneAt(zone, time);
        if (found) return found;
        throw new Error(`The time zone ${zone} is not simulated in Turnlab`);
      },
      stdin: () => process.stdin,
      fetch: (request) => process.fetch(request),
      resolve: (specifier, importer, how) => modules.resolve(specifier, importer, how),
      describeModule: (path) => modules.load(path).shape,
      evaluateModule: (path) => ({ source: modules.load(path).script, filename: path }),
      evaluateLibrary: libraryScript,
      nameCulprit: (message, stack) => nameCulprit(message, stack, modules),
      translateStack: (stack) => translateStack(stack, modules),
    };
  }
}

type Calls = Omit<HostCalls, 'runMicrotasks'>;
type Journal = (string | Script | number)[];

function perform(calls: Calls, name: keyof Calls, args: unknown[]): string | Script {
  let answer: HostAnswer;
  try {
    const value = (calls[name] as (...args: unknown[]) => unknown)(...args);
    if (name === 'evaluateModule' || name === 'evaluateLibrary') return value as Script;
    answer = { value };
  } catch (error) {
    if (error instanceof Halt) throw error;
    const { name: errorName, message, code, at } = error as HostFailure & { at?: string };
    answer = { failure: { name: errorName, message, code, stack: at } };
  }
  return JSON.stringify(answer);
}
