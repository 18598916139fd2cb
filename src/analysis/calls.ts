import { withInput } from '../core/hooks/tool-use.ts';
import type { ReportedStatus } from '../core/states.ts';
import type { Call, CallResult } from '../core/tools/calls.ts';
import type { EventOf, TurnEvent } from '../core/events.ts';
import type { FileChange, TestRun } from '../core/workspace-port.ts';

/** What the model answers to a request. */
export type ReplyEvent = EventOf<'calls_requested' | 'final_proposed'>;

export const isReply = (event: TurnEvent): event is ReplyEvent =>
  event.type === 'calls_requested' || event.type === 'final_proposed';

export const NEVER_RAN: readonly ReportedStatus[] = ['invalid', 'forbidden', 'denied', 'aborted'];

/** Everything that the log says of one call. */
export interface CallStory {
  /** As it stands, so with a hook's arguments if one has rewritten it. */
  call: Call;
  /** As it was asked for. */
  asked: Call;
  step: string | null;
  requested: EventOf<'calls_requested'>;
  /** The events after the request that carry this call's id. */
  events: TurnEvent[];
  /** It repeated another call of the same reply, and got no result of its own. */
  dropped: boolean;
  decisions: EventOf<'permission_decided'>[];
  approvals: number;
  attempts: EventOf<'tool_finished'>[];
  changes: FileChange[];
  testRuns: TestRun[];
  result: CallResult | null;
  recorded: EventOf<'result_recorded'> | null;
}

/** A call whose result has been recorded. */
export type FinishedCall = CallStory & { recorded: EventOf<'result_recorded'> };

/** By call id, in the order asked. */
export function callStories(events: readonly TurnEvent[]): Map<string, CallStory> {
  const stories = new Map<string, CallStory>();
  for (const event of events) {
    if (event.type === 'calls_requested') {
      for (const call of event.calls) stories.set(call.id, newStory(call, event));
    }
    const story = 'callId' in event ? stories.get(event.callId) : undefined;
    if (story) addTo(story, event);
  }
  return stories;
}

function addTo(story: CallStory, event: TurnEvent): void {
  story.events.push(event);
  if (event.type === 'call_dropped') story.dropped = true;
  if (event.type === 'hook_finished' && event.effect.updatedInput && event.effect.decision !== 'block') {
    const action = withInput(story.asked.action, event.effect.updatedInput);
    if (action) story.call = { ...story.asked, action };
  }
  if (event.type === 'permission_decided') story.decisions.push(event);
  if (event.type === 'approval_requested') story.approvals++;
  if (event.type === 'tool_finished') {
    story.attempts.push(event);
    story.changes = story.changes.concat(event.changes);
    story.testRuns = event.testRuns;
  }
  if (event.type === 'result_recorded') {
    story.recorded = event;
    story.result = event.result;
  }
}

/** What the log said of the call up to an event, if the call had been requested by then. */
export function storyUpTo(whole: CallStory | undefined, seq: number): CallStory | undefined {
  if (!whole || whole.requested.seq > seq) return undefined;
  if ((whole.events.at(-1)?.seq ?? 0) <= seq) return whole;
  const story = newStory(whole.asked, whole.requested);
  for (const event of whole.events) if (event.seq <= seq) addTo(story, event);
  return story;
}

function newStory(call: Call, requested: EventOf<'calls_requested'>): CallStory {
  const nothingYet = { events: [], decisions: [], approvals: 0, attempts: [], changes: [], testRuns: [] };
  return {
    call,
    asked: call,
    step: requested.step,
    requested,
    dropped: false,
    ...nothingYet,
    result: null,
    recorded: null,
  };
}

/** The files that a patch names. Any other call names none. */
export function patchedFiles({ action }: Call): string[] {
  if (action.kind !== 'patch') return [];
  const headers = action.patch.matchAll(/^\s*\*\*\* (?:Add|Update|Delete) File: (.+)$/gm);
  return [...headers].map(([, path = '']) => path.trim());
}

/** A call in one line: its command, the files that it patches, or its tool and arguments. */
export function callLabel(call: Call): string {
  const { tool, args, action, subject } = call;
  if (subject !== undefined) return `${tool} ${subject}`;
  if (action.kind === 'shell') return action.command.trim();
  if (action.kind === 'tool') return `${tool}(${Object.values(action.args).join(', ')})`;
  if (action.kind === 'delegate') return `${tool} ${action.agent}`;
  if (action.kind === 'plan') return tool;
  if (action.kind === 'invalid') return `${tool} ${args}`;
  return patchedFiles(call).join(', ') || tool;
}

/** The same where nothing else says that it is a patch, since bare file names would read as a command. */
export const wholeCallLabel = (call: Call): string =>
  call.action.kind === 'patch' ? `${call.tool} ${callLabel(call)}` : callLabel(call);
