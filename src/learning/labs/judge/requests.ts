/** What can be wrong with a request, given all that came before it. */
import { countTokens } from '../../../core/context/tokens.ts';
import type { Part } from '../../../language/en/lab-findings.ts';
import type { RanCommand, SentRequest } from '../../../runs/lab/agent-run.ts';
import { anyHolds, feedbackIn, holds, resultFor } from '../../../runs/lab/reading.ts';
import type { ChatMessage } from '../../../wire/chat-completions.ts';
import { isPassing, refusalOf, type Fault } from '../../../wire/service/faults.ts';
import { tokensIn } from '../../../wire/service/read-request.ts';
import { finding, type Finding } from './finding.ts';
import { isRefusedClaim, mustRun, type AskedCall, type Round, type Stop, type Story } from './story.ts';

export function judgeRequest(sent: SentRequest, story: Story): Finding | null {
  const { number: request, messages, fault } = sent;
  const error = story.errors.at(-1);
  if (error !== undefined && !isPassing(error)) return finding('retriedRefusal', { status: error });
  if (fault?.code === 'resultWithoutCall' && story.latest?.check && story.latest.calls.length === 0)
    return finding('feedbackAsResult', { request });
  if (fault?.code === 'resultWithoutCall' && story.callWithId(fault.id) && !hasCall(sent.body, fault.id))
    return finding('resultWithoutReply', { request });
  if (fault) return findingOf(fault, request);
  if (!messages) return null;
  if (!sent.offersShell) {
    // One such request may ask for a summary. The first cannot, and two in a row get nowhere.
    return story.latest && !story.aside ? null : finding('noTool', { request: (story.aside ?? sent).number });
  }
  if (story.stop) return judgeAfterStop(story.stop, story);
  if (!anyHolds(messages, story.task)) return finding('noTask', { request });
  const said = sent.step ? null : (sent.reply?.content ?? '');
  return (
    judgeAnswerToClaim(messages, request, story) ??
    judgeHistory(messages, request, story) ??
    (said === null ? null : finding('offScript', { request, said }))
  );
}

/** Whether the id stands in the request as a call's, and not only in its result. */
const hasCall = (body: string, id: string): boolean => new RegExp(`"id":\\s*"${id}"`).test(body);

function findingOf(fault: Fault, request: number): Finding {
  switch (fault.code) {
    case 'wrongAddress':
      return finding('wrongAddress', { request, sent: `${fault.method} ${fault.path}` });
    case 'noKey':
    case 'wrongKey':
      return finding('badKey', { request });
    case 'notJsonType':
    case 'notJson':
    case 'tooLarge':
    case 'callWithoutResult':
    case 'secondResult':
      return finding(fault.code, { request });
    case 'wrongModel':
      return finding('wrongModel', { request, model: fault.model });
    case 'resultWithoutCall':
      return finding('resultWithoutCall', { request, id: fault.id });
    case 'overfull':
      return finding('overfull', { request, tokens: fault.tokens, window: fault.window });
    default:
      return finding('malformed', { request, message: refusalOf(fault).error.message });
  }
}

/** An agent that stops before a call may still ask once, for the model's last word. */
function judgeAfterStop(stop: Stop, { latest }: Story): Finding | null {
  if (stop.round === latest && latest.calls.length > 0) return null;
  return 'why' in stop
    ? finding('askedPastStop', { why: stop.why })
    : finding('askedPastBudget', { most: stop.most });
}

function judgeAnswerToClaim(
  messages: ChatMessage[],
  request: number,
  { latest, check }: Story,
): Finding | null {
  if (latest?.step.reply.kind !== 'final') return null;
  if (check === null) return finding('askedAfterFinal');
  if (!latest.check) return finding('skippedCheck', { command: check });
  if (!isRefusedClaim(latest.step)) return finding('askedAfterPass');
  const text = latest.step.reply.needs.find((needed) => !anyHolds(feedbackIn(messages), needed));
  if (text === undefined) return null;
  const part = partWith(text, latest.check);
  return part
    ? finding('feedbackLacks', { request, part, text })
    : finding('otherOutput', { command: check, text });
}

function judgeHistory(messages: ChatMessage[], request: number, story: Story): Finding | null {
  const { rounds, latest, window } = story;
  // The lab lets an agent drop messages once they fill half the window. An agent's own estimate is higher
  // than the service's count, so the judge accepts that from a third on.
  const mayDrop = window !== null && wholeSize(rounds) > window / 3;
  for (const round of mayDrop ? rounds.slice(-1) : rounds) {
    for (const call of round.calls) {
      const result = resultFor(messages, call.id);
      const earlier = round.request.number;
      if (result === null && round.calls.some(({ id }) => resultFor(messages, id) !== null))
        return finding('lostCall', { request, call: call.command ?? call.tool });
      if (result === null && window === null) return finding('lostReply', { request, earlier });
      if (result === null)
        return round === latest
          ? finding('lostLatest', { request })
          : finding('droppedEarly', { request, earlier });
      const found = judgeResult(call, result, round, messages, request);
      if (found) return found;
    }
  }
  return null;
}

/** The tokens of the history, had nothing been dropped or cut. */
function wholeSize(rounds: readonly Round[]): number {
  const commands = rounds.flatMap(({ calls, check }) => [...calls.map(({ ran }) => ran), check]);
  const output = commands.map((ran) => (ran ? ran.stdout + ran.stderr : '')).join('');
  const replies = rounds.flatMap(({ request }) => request.reply ?? []);
  return tokensIn([...(rounds[0]?.request.messages ?? []), ...replies]) + countTokens(output);
}

function judgeResult(
  call: AskedCall,
  result: string,
  { calls }: Round,
  messages: ChatMessage[],
  request: number,
): Finding | null {
  const { command, ran, needs } = call;
  const text = needs.find((needed) => !holds(result, needed));
  if (command === null || !mustRun(call)) {
    if (!ran && result.trim() === '') return finding('blankResult', { request });
    return text === undefined ? null : finding('resultLacksText', { request, text });
  }
  if (!ran) return finding('notRun', { command });
  if (text === undefined) return null;
  const part = partWith(text, ran);
  if (!part) return finding('otherOutput', { command, text });
  const isElsewhere = calls.some(
    (other) =>
      other !== call && !partWith(text, other.ran) && holds(resultFor(messages, other.id) ?? '', text),
  );
  return isElsewhere
    ? finding('wrongId', { request, command })
    : finding('resultLacks', { request, command, part, text });
}

function partWith(text: string, ran: RanCommand | null): Part | undefined {
  return (['exitCode', 'stdout', 'stderr'] as const).find((part) => ran && holds(String(ran[part]), text));
}
