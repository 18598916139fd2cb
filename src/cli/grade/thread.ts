/** A worker thread that grades, and is replaced when it dies or is stuck. */
import { Worker } from 'node:worker_threads';
import { LONGEST_CASE, type Outcome } from '../../learning/grading/outcomes.ts';
import type { Agent, Lab } from '../../scenario/lab.ts';
import { errorCode } from '../file-errors.ts';

export interface Assignment {
  lab: Lab;
  seed: string | undefined;
}

/** `case` shows that the worker is alive. */
export type WorkerReply = 'case' | Outcome;

/** The sandbox limits its own memory. This catches whatever an agent makes the host hold for it. */
const MOST_HEAP_MB = 1024;

export class GradingThread {
  private readonly script: string;
  private readonly assignment: Assignment;
  private worker: Worker | null = null;

  constructor(script: string, assignment: Assignment) {
    this.script = script;
    this.assignment = assignment;
  }

  async grade(agent: Agent): Promise<Outcome> {
    const isFresh = this.worker === null;
    const outcome = await this.attempt(agent);
    if (!('problem' in outcome)) return outcome;
    await this.close();
    // An earlier student's code may have left the worker short of memory.
    return isFresh || outcome.problem === 'stuck' ? outcome : this.grade(agent);
  }

  async close(): Promise<void> {
    const { worker } = this;
    this.worker = null;
    await worker?.terminate();
  }

  private start(): Worker {
    const worker = new Worker(this.script, {
      workerData: this.assignment,
      resourceLimits: { maxOldGenerationSizeMb: MOST_HEAP_MB },
      // Nothing that an interpreter prints as it fails may come between the lines of JSON.
      stdout: true,
      stderr: true,
    });
    worker.stdout.resume();
    worker.stderr.resume();
    // An error without a listener would end the command. The `exit` that follows it is enough here.
    worker.on('error', () => {});
    worker.on('exit', () => {
      if (this.worker === worker) this.worker = null;
    });
    return worker;
  }

  private attempt(agent: Agent): Promise<Outcome> {
    const worker = (this.worker ??= this.start());
    return new Promise((resolve) => {
      const timer = setTimeout(() => end({ problem: 'stuck' }), LONGEST_CASE);
      const onMessage = (reply: WorkerReply): void => (reply === 'case' ? void timer.refresh() : end(reply));
      const onExit = (): void => end({ problem: 'died' });
      const onError = (error: unknown): void =>
        errorCode(error) === 'ERR_WORKER_OUT_OF_MEMORY'
          ? onExit()
          : end({ problem: 'failed', message: String(error) });
      function end(outcome: Outcome): void {
        clearTimeout(timer);
        worker.off('message', onMessage).off('error', onError).off('exit', onExit);
        resolve(outcome);
      }
      worker.on('message', onMessage).on('error', onError).on('exit', onExit).postMessage(agent);
    });
  }
}
