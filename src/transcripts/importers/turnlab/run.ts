/** What `turnlab run --json` prints. These are our events already, so they are checked and kept as they are. */
import { isReply } from '../../../analysis/calls.ts';
import { endsTask } from '../../../analysis/children.ts';
import type { TurnEvent } from '../../../core/events.ts';
import type { Json } from '../../json.ts';
import type { LogBuilder } from '../../log/builder.ts';
import { ORPHAN, NO_UNKNOWN_PARTS, unknown, type Importer } from '../importer.ts';
import { isEvent, isEventType } from './event-shapes.ts';

export const turnlabRun: Importer = {
  recognises: (record) =>
    isEventType(record.type) && 'seq' in record && 'state' in record && 'actor' in record,
  start(log) {
    const runs = new Runs(log);
    return { read: (record) => runs.read(record), events: runs.events };
  },
};

/** One command may run several scenarios. Each counts its events, turns and calls from the start. */
class Runs {
  readonly events: TurnEvent[] = [];
  private readonly asked = new Set<string>();
  private lastSeq = -1;
  private earlierRuns = 0;
  private earlierTurns = 0;

  constructor(private readonly log: LogBuilder) {}

  read(record: Json): string[] {
    if (!isEvent(record)) return unknown(record.type);
    if (record.type === 'input_submitted' && record.seq <= this.lastSeq) this.startRun();
    this.lastSeq = record.seq;
    const event = this.renumbered(record);
    if ('callId' in event && !this.asked.has(event.callId)) return [ORPHAN];
    this.events.push(event);

    const { log } = this;
    if (event.at > 0) log.now = event.at;
    if (event.type === 'calls_requested') for (const { id } of event.calls) this.asked.add(id);
    if (isReply(event)) log.spend(event.tokens);
    if (endsTask(event)) log.cost = (log.cost ?? 0) + event.usage.cost;
    log.calls = this.asked.size;
    return NO_UNKNOWN_PARTS;
  }

  private startRun(): void {
    const last = this.events.at(-1);
    if (!last) return;
    const { at, turn, request, state, version, usage } = last;
    const stamp = { seq: this.events.length, at, turn, request, state, version, usage };
    this.events.push({ ...stamp, actor: 'harness', type: 'notice_logged', kind: 'next_task', text: '' });
    this.earlierRuns += 1;
    this.earlierTurns = turn;
  }

  private renumbered(given: TurnEvent): TurnEvent {
    const event = { ...given, seq: this.events.length, turn: this.earlierTurns + given.turn };
    if (this.earlierRuns === 0) return event;
    const unique = (id: string): string => `${id} of run ${this.earlierRuns + 1}`;
    if (event.type === 'calls_requested')
      event.calls = event.calls.map((call) => ({ ...call, id: unique(call.id) }));
    if ('callId' in event) event.callId = unique(event.callId);
    if (event.parentCall !== undefined) event.parentCall = unique(event.parentCall);
    return event;
  }
}
