import type { Call } from '../../core/tools/calls.ts';
import type { Outcome } from '../results.ts';

/** Pairs results with calls by the file's own ids. An id may repeat, and a result may come before its call. */
export class Pairing {
  private readonly unanswered = new Map<string, Call[]>();
  private readonly early = new Map<string, { outcome: Outcome; line: number }>();

  /** The lines of the results whose call never came. */
  get orphans(): number[] {
    return Array.from(this.early.values(), ({ line }) => line);
  }

  add(id: string, call: Call): void {
    const waiting = this.unanswered.get(id);
    if (waiting) waiting.push(call);
    else this.unanswered.set(id, [call]);
  }

  /** The nearest call of that id that has no result yet. */
  awaiting(id: string): Call | undefined {
    return this.unanswered.get(id)?.at(-1);
  }

  take(id: string): Call | undefined {
    return this.unanswered.get(id)?.pop();
  }

  /** Keeps a result for a call that is still to come. False if that call has been answered, or has no id. */
  keepEarly(id: string, outcome: Outcome, line: number): boolean {
    if (id === '' || this.unanswered.has(id)) return false;
    if (!this.early.has(id)) this.early.set(id, { outcome, line });
    return true;
  }

  takeEarly(id: string): Outcome | undefined {
    const { outcome } = this.early.get(id) ?? {};
    this.early.delete(id);
    return outcome;
  }
}
