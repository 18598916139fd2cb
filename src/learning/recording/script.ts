/** One agent's part of a run, as a straight script that gives the same replies. */
import { isReply } from '../../analysis/calls.ts';
import type { TurnEvent } from '../../core/events.ts';
import { branchTaken, replyData, type Data } from '../authoring/written-steps.ts';

/** `events` are that agent's own, from one turn. Its steps are named `PREFIX-1` and so on. */
export function scriptOf(events: readonly TurnEvent[], prefix: string): Data[] {
  const requests = [...new Set(events.map(({ request }) => request))]
    .map((number) => events.filter(({ request }) => request === number))
    .filter((own) => own.some((event) => isReply(event) || event.type === 'stream_broke'));
  return requests.map((own, at) => {
    const id = `${prefix}-${at + 1}`;
    return {
      id,
      ...stepOf(own),
      ...branchOf(own, id, at + 1 < requests.length ? `${prefix}-${at + 2}` : null),
    };
  });
}

function stepOf(events: readonly TurnEvent[]): Data {
  const reply = events.find(isReply);
  const breaks = events.filter(({ type }) => type === 'stream_broke').length;
  const summary = events
    .flatMap((event) => (event.type === 'context_built' ? event.added : []))
    .find(({ kind }) => kind === 'summary');
  const failure = events
    .filter((event) => event.type === 'result_recorded')
    .find(({ result }) => result.status !== 'ok');
  return {
    ...(summary && { compaction: summary.text }),
    ...(breaks > 0 && { stream: { breaks } }),
    ...(reply?.say && { say: reply.say }),
    // If every attempt broke, the replay never gets as far as this reply.
    ...(reply ? replyData(reply) : { final: '' }),
    ...(failure && { expect: failure.result.status }),
  };
}

function branchOf(events: readonly TurnEvent[], id: string, next: string | null): Data {
  // The gate sends a claim back only if its step has somewhere to go, so the last one goes to itself.
  const targets = events
    .flatMap(branchTaken)
    .map((status) => [status, next ?? (status === 'feedback' ? id : null)] as const)
    .filter(([, target]) => target !== null);
  return targets.length > 0 ? { branch: Object.fromEntries(targets) } : {};
}
