import { callLabel, type CallStory } from '../../../analysis/calls.ts';
import type { TurnSection, View } from '../../../analysis/view.ts';
import type { Call, CallResult } from '../../../core/tools/calls.ts';
import { countLines, type LineCount } from '../../../core/tools/changes.ts';
import { stepOf } from '../../../runs/lesson.ts';
import type { Plan } from '../../../scenario/scenario.ts';
import type { Mark } from '../../ui/Badge.tsx';
import { resultPhrase } from '../../../language/narrator/phrases.ts';
import { brief } from '../../../language/rich.ts';
import type { Words } from '../../words/words.ts';
import { outcomeMark } from './marks.ts';

const STATUS_TONES: Partial<Record<CallResult['status'], Mark['tone']>> = {
  ok: 'good',
  error: 'bad',
  aborted: 'plain',
  unknown: 'plain',
};

export const VERDICT_TONES = { passed: 'good', failed: 'bad', empty: 'warn', unknown: 'plain' } as const;

export function exitMark(exitCode: number, w: Words): Mark {
  return { tone: exitCode === 0 ? 'good' : 'bad', text: w.outcomes.exit(exitCode) };
}

export function resultMark(result: CallResult, w: Words): Mark {
  return { tone: STATUS_TONES[result.status] ?? 'warn', text: resultPhrase(result, w) };
}

/** A delegation succeeds whenever a report comes back, true or not, so that success is not shown in green. */
export const reportMark = (call: Call | undefined, result: CallResult | null, w: Words): Mark | null =>
  (call?.action.kind === 'delegate' || call?.startsChild) && result?.status === 'ok'
    ? { tone: 'info', text: w.children.returned }
    : null;

/** Every move asks for the marks of all the steps in sight, and counting lines takes a diff. */
const counted = new WeakMap<CallStory, LineCount>();

export function callMark(story: CallStory, w: Words): Mark | null {
  const { call, result, changes } = story;
  if (call.action.kind !== 'patch' || result?.status !== 'ok')
    return result && (reportMark(call, result, w) ?? resultMark(result, w));
  const lines = counted.get(story) ?? countLines(changes);
  counted.set(story, lines);
  return { tone: 'good', text: `+${lines.added} −${lines.removed}` };
}

/** For a step without a title: the program that it runs, or the tool. */
function callName({ action, tool }: Call, w: Words): string {
  if (action.kind === 'patch') return w.steering.seat.modes.patch;
  if (action.kind === 'plan') return w.page.tabs.plan;
  if (action.kind === 'delegate') return w.children.seat.mode;
  if (action.kind !== 'shell') return brief(tool, 18);
  // `npm`, `git` or `python` alone says too little.
  return brief(
    /(?:(?:npm|npx|git|python3?(?: -m)?) +)?\S+/.exec(action.command.replace(/^cd \S+ && /, ''))?.[0] ?? tool,
    18,
  );
}

export interface StepHeading {
  title: string;
  /** What was asked for. */
  detail: string;
  /** How it went; `null` while it is under way. */
  mark: Mark | null;
}

export function stepHeading(
  section: TurnSection,
  { calls, imported }: View,
  plan: Plan | null,
  w: Words,
): StepHeading {
  const { reply, events } = section;
  const written = plan && stepOf(plan, section)?.title;
  const named = (otherwise: string): string => (written ? w.text(written) : otherwise);
  if (!reply)
    return {
      title: imported && events.length > 1 ? w.imported.marks.message : w.page.player.unanswered,
      detail: '',
      mark: null,
    };

  if (reply.type === 'final_proposed') {
    const outcome = events.find((event) => event.type === 'claim_judged')?.outcome;
    const { accepted, refused, unchecked } = w.page.log;
    // A repair loop's last review is accepted on the checks of its rounds.
    const tested =
      reply.claim !== 'success' ||
      events.some(
        (event) =>
          event.type === 'checks_finished' &&
          event.purpose === 'gate' &&
          (event.parentCall === undefined || event.results.length > 0),
      );
    const marks: Record<NonNullable<typeof outcome>, Mark | null> = {
      accepted: tested ? { tone: 'good', text: accepted } : { tone: 'warn', text: unchecked },
      refused: { tone: 'bad', text: refused },
      blocked: { tone: 'bad', text: w.page.log.blocked },
      stands: { tone: 'bad', text: refused },
      unchecked: { tone: 'warn', text: unchecked },
      overtaken: null,
      no_claim: null,
    };
    const { review, repair, round } = w.rounds.marks;
    const { report } = w.page.player;
    const title = named(
      { success: report, unstated: report, limits: report, handoff: w.terms.fields.handoff, review, repair }[
        reply.claim
      ],
    );
    const opened = events.find((event) => event.type === 'window_opened');
    const validated = events.find((event) => event.type === 'round_validated');
    if (opened)
      return { title, detail: opened.finding.id, mark: { tone: 'info', text: round(opened.round) } };
    if (validated) return { title, detail: validated.finding, mark: outcomeMark(validated, w) };
    return { title, detail: '', mark: outcome ? marks[outcome] : null };
  }

  const stories = reply.calls.flatMap(({ id }) => calls.get(id) ?? []).filter(({ dropped }) => !dropped);
  const decisive = stories.find(({ result }) => result?.status !== 'ok') ?? stories.at(-1);
  const [only, another] = stories;
  return {
    title: named(only ? callName(only.call, w) : ''),
    detail: only && !another ? brief(callLabel(only.call), 120) : w.page.log.calls(stories.length),
    mark: decisive ? callMark(decisive, w) : null,
  };
}
