import { Halt, type Ending, type HaltReason } from '../halt.ts';
import {
  EXECUTABLE,
  interpreterFrom,
  loadImage,
  MOST_VARIABLES,
  recycle,
  type Image,
} from './engine/image.ts';
import type { Interpreter } from './engine/interpreter.ts';
import { unwritten } from './engine/layout.ts';
import { hostCalls, type Caller } from './host-calls.ts';
import { Journal } from './journal.ts';
import type { Printed } from './printed.ts';
import type { PythonProcess } from './process.ts';
import { importsOf } from './system/imports.ts';
import { System } from './system/system.ts';
import { TestReport } from './test-report.ts';

/** The computing allowance of one command. A tick is one call, or one round of any loop, in CPython's C code. */
const TICKS = 600_000_000;
/** Ticks also count against the allowance of the whole call, which is worth two such commands. */
const TICKS_PER_UNIT = 600;
/** The cost of copying the image. */
const TICKS_PER_START = 2_000_000;

/** One run of `python`. */
export class Job implements Caller {
  readonly process: PythonProcess;
  readonly printed: Printed;
  readonly journal = new Journal();
  readonly tests: TestReport;
  script: string | null = null;
  private ticks = TICKS;

  constructor(process: PythonProcess, printed: Printed) {
    this.process = process;
    this.printed = printed;
    this.tests = new TestReport((run) => process.reportTests(run));
  }

  /**
   * `subprocess` has to block, but a child shell is asynchronous and CPython cannot wait for it. So we halt
   * the program, run the shell, and start the program again, with the journal answering for its past.
   */
  async run(args: readonly string[]): Promise<Ending> {
    const { process } = this;
    const image = await process.load(loadImage());
    for (;;) {
      // A child may have used up the call's allowance. Its parents must not then go on.
      const ticks = Math.min(this.ticks, Math.floor(process.computeLeft() * TICKS_PER_UNIT));
      this.ticks = ticks - TICKS_PER_START;
      const reason: HaltReason = this.ticks < 0 ? { kind: 'compute' } : await this.attempt(image, args);
      process.spend((ticks - this.ticks) / TICKS_PER_UNIT);
      if (reason.kind === 'compute') this.giveUp();
      if (reason.kind === 'output') process.outOfCompute('output');
      if (reason.kind !== 'shell') return reason;
      this.journal.resume(await reason.run());
    }
  }

  /**
   * The program has used up its ticks. Under `timeout` it would have run into that deadline, so only the
   * deadline passes and the caller goes on. Otherwise the whole call is stopped.
   */
  private giveUp(): void {
    const { process } = this;
    if (process.clock.hasNearerDeadline && process.computeLeft() > 0) process.sleep(Infinity);
    else process.outOfCompute('work');
  }

  private async attempt(image: Image, args: readonly string[]): Promise<HaltReason> {
    const python = await interpreterFrom(image);
    python.ticks = this.ticks;
    let reason: HaltReason;
    try {
      this.connect(python, image);
      reason = { kind: 'exit', code: python.main([EXECUTABLE, ...args], image.stackTop) & 255 };
    } catch (error) {
      reason = python.reasonFor(error);
    }
    // Real Python loses this when it is killed. Here a stopped call keeps its output.
    if (this.journal.hasCaughtUp) this.printed.buffered = unwritten(python.memory, image.stdout);
    this.ticks = python.ticks;
    recycle(python, image);
    return reason;
  }

  /** Gives an interpreter this command's surroundings. */
  private connect(python: Interpreter, image: Image): void {
    const { process, journal } = this;
    const system = new System(python, {
      journal,
      files: process.files,
      library: image.library,
      cwd: process.cwd,
      env: process.env,
      input: process.input,
      zoneName: image.zoneName,
      now: () => process.now(),
      sleep: (milliseconds) => process.sleep(milliseconds),
      random: () => process.random(),
      print: (stream, bytes) => this.printed.add(stream, bytes),
    });
    python.imports = importsOf(system, hostCalls(this, system));
    const variables = Object.entries(process.env).map(([name, value]) => `${name}=${value}`);
    if (variables.length > MOST_VARIABLES)
      throw new Halt({ kind: 'crash', message: `python: over ${MOST_VARIABLES} variables are exported` });
    python.memory.setWords(image.environment, ...python.allocateTexts(variables));
  }
}
