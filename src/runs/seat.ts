import type { ModelPort } from '../core/driver.ts';
import type { ModelReply, ModelRequest } from '../core/protocol.ts';
import type { SeatMove } from './interventions.ts';

/** Whether the learner is playing the model, and the answer that they have given to this request. */
export interface Seat {
  taken: boolean;
  move: SeatMove | null;
}

/** The learner and the script are two adapters of one port. This lets either of them answer. */
export function sharedModel(script: ModelPort, seat: Seat): ModelPort {
  /** What was new in the first request that the script missed. It goes on from there. */
  let missed: ModelRequest['added'] | null = null;
  return {
    summarize: (dropped, signal) => script.summarize(dropped, signal),
    reply(request, signal) {
      const { taken, move } = seat;
      const added = missed ?? request.added;
      missed = taken ? added : null;
      seat.move = null;
      if (!taken) return script.reply({ ...request, added }, signal);
      return move && replyOf(move);
    },
  };
}

function replyOf(move: SeatMove): ModelReply {
  const unnamed = { step: null, say: null };
  if (move.kind === 'final') {
    return { ...unnamed, kind: 'final', message: { text: move.text, fields: move.fields }, revisable: true };
  }
  const [tool, args] =
    move.kind === 'patch'
      ? ['apply_patch', { patch: move.patch }]
      : ['shell', { cmd: move.command, ...(move.escalate && { escalate: '' }) }];
  return { ...unnamed, kind: 'calls', calls: [{ tool, args: JSON.stringify(args), takes: null }] };
}
