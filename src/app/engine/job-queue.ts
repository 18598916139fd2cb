/**
 * Gives the worker one job at a time. Commands end by counted work, so a worker should never be
 * stuck. If one is, the clocks here keep it from blocking the tab. They never change a run's events.
 */
import type { PythonRequest, Reply, Request } from './messages.ts';

export type EngineWorker = Pick<Worker, 'postMessage' | 'terminate' | 'addEventListener'>;
type ObtainPython = (signal: AbortSignal) => Promise<Uint8Array | null>;

/** Milliseconds. A new worker must load the engine again, so a cancelled job gets a moment to end. */
export const WAIT_FOR_CANCELLED = 500;
/** After this much silence, jobs that are waiting go to a new worker. The silent job keeps its own. */
export const WAIT_BEFORE_OVERTAKING = 3000;
/** A job that was overtaken fails after this much more silence. */
export const WAIT_FOR_OVERTAKEN = 60_000;

/** A slow download is silent too, and more workers would not help it. */
const MOST_WORKERS = 3;

interface Job {
  request: Request;
  /** `null` once the job is cancelled. */
  listener: ((reply: Reply) => void) | null;
  /** Called if the job comes to a Python command in a worker that has no Python yet. */
  obtainPython: ObtainPython;
}

/** A worker, and the job that it is doing. */
interface Runner {
  worker: EngineWorker;
  job: Job | null;
  isSilent: boolean;
  timer?: ReturnType<typeof setTimeout>;
  /** Set while the worker waits for the page to obtain Python. */
  pythonWait?: AbortController;
}

export class JobQueue {
  private readonly createWorker: () => EngineWorker;
  private waiting: Job[] = [];
  /** The one that takes the next job. */
  private current: Runner | null = null;
  private readonly runners = new Set<Runner>();

  constructor(createWorker: () => EngineWorker) {
    this.createWorker = createWorker;
  }

  get isBusy(): boolean {
    return [...this.runners].some(({ job }) => job);
  }

  /** Starts a worker, unless there is one. */
  warmUp(): void {
    this.current ??= this.startRunner();
  }

  /** `listener` gets the job's events, and then an answer or an error. Returns a way to cancel the job. */
  add(request: Request, listener: (reply: Reply) => void, obtainPython: ObtainPython): () => void {
    const job: Job = { request, listener, obtainPython };
    this.waiting.push(job);
    this.advance();
    return () => this.cancel(job);
  }

  private cancel(job: Job): void {
    job.listener = null;
    this.waiting = this.waiting.filter((other) => other !== job);
    const runner = [...this.runners].find((each) => each.job === job);
    if (runner) this.after(runner, WAIT_FOR_CANCELLED, () => this.fail(runner, 'The job was cancelled.'));
  }

  private advance(): void {
    const [next] = this.waiting;
    if (!next) return;
    const busy = this.current?.job ? this.current : null;
    if (busy && (!busy.isSilent || this.runners.size >= MOST_WORKERS)) return;
    if (busy) {
      this.current = null;
      this.watch(busy);
    }
    this.waiting.shift();
    try {
      const runner = (this.current ??= this.startRunner());
      runner.worker.postMessage(next.request);
      runner.job = next;
      this.watch(runner);
    } catch (error) {
      next.listener?.({ id: next.request.id, kind: 'error', message: String(error) });
      this.advance();
    }
  }

  private startRunner(): Runner {
    const runner: Runner = { worker: this.createWorker(), job: null, isSilent: false };
    this.runners.add(runner);
    runner.worker.addEventListener('error', ({ message }) =>
      this.fail(runner, message || 'The worker could not be loaded.'),
    );
    runner.worker.addEventListener('message', ({ data }: MessageEvent<Reply | PythonRequest>) =>
      data.kind === 'python' ? this.supplyPython(runner, data.port) : this.receive(runner, data),
    );
    return runner;
  }

  private supplyPython(runner: Runner, port: MessagePort): void {
    runner.pythonWait = new AbortController();
    this.watch(runner);
    runner.job?.obtainPython(runner.pythonWait.signal).then(
      (python) => {
        delete runner.pythonWait;
        port.postMessage(python);
        this.watch(runner);
      },
      (error: unknown) => this.fail(runner, String(error)),
    );
  }

  private receive(runner: Runner, reply: Reply): void {
    const { job } = runner;
    if (!job) return;
    // A worker remembers a failed download, so after any failure the next job gets a new one.
    if (reply.kind === 'error') return this.fail(runner, reply.message);
    if (reply.kind !== 'answer') this.watch(runner);
    else if (runner === this.current) this.release(runner);
    else this.retire(runner);
    job.listener?.(reply);
    this.advance();
  }

  /** Starts counting the silence afresh. A cancelled job keeps the deadline that it has. */
  private watch(runner: Runner): void {
    runner.isSilent = false;
    if (!runner.job?.listener) return;
    // A worker that waits for the page is not stuck, however long the download takes.
    if (runner !== this.current && runner.pythonWait) return clearTimeout(runner.timer);
    if (runner !== this.current)
      return this.after(runner, WAIT_FOR_OVERTAKEN, () => this.fail(runner, 'The worker stopped answering.'));
    this.after(runner, WAIT_BEFORE_OVERTAKING, () => {
      runner.isSilent = true;
      this.advance();
    });
  }

  private after(runner: Runner, milliseconds: number, action: () => void): void {
    clearTimeout(runner.timer);
    runner.timer = setTimeout(action, milliseconds);
  }

  private fail(runner: Runner, message: string): void {
    const { job } = runner;
    this.retire(runner);
    job?.listener?.({ id: job.request.id, kind: 'error', message });
    this.advance();
  }

  private release(runner: Runner): void {
    clearTimeout(runner.timer);
    runner.job = null;
  }

  private retire(runner: Runner): void {
    this.release(runner);
    runner.pythonWait?.abort();
    runner.worker.terminate();
    this.runners.delete(runner);
    if (runner === this.current) this.current = null;
  }
}
