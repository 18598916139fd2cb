/** The player's words, made true of a student's agent, which is seen only from outside. */
import type { TurnEvent } from '../../core/events.ts';
import type { Call } from '../../core/tools/calls.ts';
import type { labRun } from '../en/lab-run.ts';
import { briefAsWritten, code, type Narration } from '../rich.ts';
import type { Words } from '../words.ts';
import type { Log } from './log.ts';
import { callCode, someOf } from './phrases.ts';

type RunWords = typeof labRun;

export function wordsForAgent(w: Words, say: RunWords): Words {
  const { terms, imported } = w;
  return {
    ...w,
    terms: {
      ...terms,
      actors: { ...terms.actors, harness: say.agent, user: say.user },
      nodes: { ...terms.nodes, ...say.nodes },
      edges: { ...terms.edges, feedback: say.feedback, verdict: say.verdict },
      statuses: { ...terms.statuses, unknown: say.notRunStatus },
    },
    imported: { ...imported, marks: { ...imported.marks, message: say.noReply } },
    narrateAgent: (event, log) => narrateAgent(event, log, w, say.events),
  };
}

/** Keeps the spaces before a command, since they may be why the agent's rule did not match it. */
const asWritten = (call: Call): string =>
  call.action.kind === 'shell' ? code(briefAsWritten(call.action.command)) : callCode(call);

function narrateAgent(event: TurnEvent, { calls }: Log, w: Words, say: RunWords['events']): Narration {
  const named = (id: string): string => {
    const story = calls.get(id);
    return story ? asWritten(story.call) : code(id);
  };
  if (event.type === 'input_submitted') return say.task;
  if (event.type === 'calls_requested') return say.asked(someOf(event.calls.map(asWritten), 3, w));
  if (event.type === 'final_proposed') return say.final;
  if (event.type === 'tool_finished') return say.ran(named(event.callId));
  if (event.type === 'result_recorded') return say.result(named(event.callId), event.callId);
  if (event.type !== 'agent_acted') throw new Error(`A student’s agent has no event ${event.type}.`);
  const { act } = event;
  switch (act.kind) {
    case 'started':
      return say.started;
    case 'went_round':
      return say.wentRound;
    case 'sent':
      return act.isRetry ? say.sentAgain(act.number) : say.sent(act.number, act.messages);
    case 'refused':
    case 'failed':
      return say[act.kind](act.status);
    case 'not_run':
      return say.notRun(named(act.call));
    case 'no_result':
      return say.noResult(named(act.call), act.call);
    case 'checked':
      return say.checked(code(briefAsWritten(act.line)), act.exitCode);
    case 'own_command':
      return say.ownCommand(code(briefAsWritten(act.line)), act.exitCode);
    case 'unchecked':
      return act.hasCheck ? say.unchecked : say.nothingToCheck;
    case 'exited':
      return say.exited(act.exitCode);
    case 'cut_off':
      return say.cutOff(say.limits[act.limit]);
  }
}
