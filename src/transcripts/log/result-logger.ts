/** Logs the results of calls, and corrects them when a later record knows more. */
import type { Call, CallResult } from '../../core/tools/calls.ts';
import type { TurnEvent } from '../../core/events.ts';
import type { State } from '../../core/states.ts';
import { resultOf, type Outcome } from '../results.ts';
import { BackgroundTasks, polledBy, type Update } from './background.ts';
import type { Timeline } from './timeline.ts';

export const UNSEEN_ITEM = { id: 0, kind: 'result', text: '', tokens: 0 } as const;
const NOTHING: never[] = [];
export const NOT_RECORDED = {
  duration: 0,
  timedOut: null,
  risk: 0,
  changes: NOTHING,
  testRuns: NOTHING,
  willRetry: false,
};
const NEVER_RAN: readonly CallResult['status'][] = ['invalid', 'denied', 'forbidden'];

export class ResultLogger {
  readonly background = new BackgroundTasks();
  private readonly byId = new Map<string, { result: CallResult; finished: TurnEvent | null }>();
  /** Outcomes of background commands that are known, and not yet logged. */
  private readonly arrived: { call: Call; result: CallResult }[] = [];

  constructor(private readonly timeline: Timeline) {}

  record(id: string, call: Call, outcome: Outcome): void {
    const result = resultOf(outcome);
    this.timeline.infer('parsing');
    if (result.status !== 'invalid') this.timeline.infer('checking_permission');
    this.byId.set(id, { result, finished: this.emit(call, result, outcome) });
    this.timeline.infer('checking_progress');
    if (result.status === 'unknown' && call.nature !== 'waits')
      this.background.add([id, ...(outcome.handles ?? [])], call, result);
    const polled = polledBy(call, outcome);
    if (polled && this.update(...polled)) this.deliver();
  }

  deny(id: string): void {
    const answer = this.byId.get(id);
    if (!answer) return;
    Object.assign(answer.result, { status: 'denied', exitCode: null });
    if (answer.finished) this.timeline.remove(answer.finished);
  }

  /** Whether the command has ended with this. */
  update(handle: string, update: Update): boolean {
    const ended = this.background.update(handle, update);
    if (ended) this.arrived.push(ended);
    return ended !== null;
  }

  /** A background command gets its second result at the place where the model learns of it. */
  deliver(): void {
    for (const { call, result } of this.arrived.splice(0)) {
      this.emit(call, result, { output: result.stdout });
      this.timeline.infer('checking_progress');
    }
  }

  /** What arrived after the last turn leaves that turn's ending as it is. */
  finish(): void {
    for (const { call, result } of this.arrived.splice(0))
      this.emit(call, result, { output: result.stdout }, this.timeline.state);
    this.background.finish();
  }

  /** Gives the event that says that the call ran, if it did. */
  private emit(call: Call, result: CallResult, outcome: Outcome, state?: State): TurnEvent | null {
    const { timeline } = this;
    const about = { callId: call.id, result };
    const finished = NEVER_RAN.includes(result.status)
      ? null
      : timeline.emit(
          state ?? 'executing',
          'tool',
          { type: 'tool_finished', ...about, ...NOT_RECORDED },
          { kind: 'call', call, outcome },
        );
    timeline.emit(state ?? 'recording', 'harness', { type: 'result_recorded', ...about, item: UNSEEN_ITEM });
    return finished;
  }
}
