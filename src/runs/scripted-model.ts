import type { ContextItem } from '../core/context/items.ts';
import type { ModelPort } from '../core/driver.ts';
import type { ModelReply, ModelRequest } from '../core/protocol.ts';
import { STATUSES, type Status } from '../core/states.ts';
import { allLanguages, primary, type Text } from '../core/text.ts';
import type { Condition, Step } from '../scenario/scenario.ts';

/** Why the script has nothing to play. */
type DeadEnd = Exclude<Status, 'ok' | 'error'> | 'end_of_script';

const HANDOFFS: Record<DeadEnd, Text> = {
  invalid: {
    en: 'My call was invalid, and I have no other way to make it.',
    zh: '我的调用无效，也没有别的写法可试。',
  },
  forbidden: { en: 'Policy forbids the call that I need.', zh: '我需要的调用被策略禁止了。' },
  denied: { en: 'The approval that I need was denied.', zh: '我需要的审批被拒绝了。' },
  sandbox_blocked: { en: 'The sandbox blocked what I need to do.', zh: '我要做的操作被沙箱拦截了。' },
  timeout: { en: 'My call timed out, and I have no other route.', zh: '我的调用超时了，也没有别的办法。' },
  aborted: { en: 'My call was aborted.', zh: '我的调用被中止了。' },
  end_of_script: { en: 'I have no further step to try.', zh: '我没有别的步骤可试了。' },
};

/** Plays one turn's steps. It chooses among them from the request alone, as a real model would. */
export function scriptedModel(steps: readonly Step[], compaction: Text | null): ModelPort {
  const positions = new Map(steps.map(({ id }, at) => [id, at]));
  const named = (id: string): Step | DeadEnd => steps[positions.get(id) ?? -1] ?? 'end_of_script';
  const after = ({ id, next }: Step): Step | DeadEnd =>
    next ? named(next) : (steps[(positions.get(id) ?? 0) + 1] ?? 'end_of_script');
  let playing: { request: number; step: Step | DeadEnd } | null = null;

  function following(last: Step, { added }: ModelRequest): Step | DeadEnd {
    const { branch } = last;
    if (branch.input && added.some(({ kind }) => kind === 'user')) return named(branch.input);
    if (last.reply.kind === 'final') {
      if (branch.feedback && added.some(({ kind }) => kind === 'feedback')) return named(branch.feedback);
      // In a repair loop a message ends one phase, and the script goes on with the next.
      return added.some(({ kind }) => kind === 'phase') ? after(last) : last;
    }
    const failed = added.find((item) => item.status && item.status !== 'ok');
    const status = STATUSES.find((each) => each === failed?.status) ?? 'ok';
    const target = branch[status];
    if (target) return named(target);
    if (status !== 'ok' && status !== 'error') return status;
    return after(last);
  }

  function choose(request: ModelRequest): Step | DeadEnd {
    const last = playing?.step;
    if (typeof last === 'string') return last;
    let step = last ? following(last, request) : (steps[0] ?? 'end_of_script');
    // Loading rejects a cycle of `goto`s, so this ends.
    while (typeof step !== 'string') {
      const detour = step.when.find((condition) => holds(condition, request.items));
      if (!detour) break;
      step = named(detour.goto);
    }
    return step;
  }

  return {
    reply(request) {
      if (playing?.request !== request.number) playing = { request: request.number, step: choose(request) };
      return typeof playing.step === 'string' ? handOff(playing.step) : stream(playing.step, request);
    },
    summarize: (dropped) => compaction ?? tally(dropped),
  };
}

function holds({ test, text, in: where }: Condition, items: readonly ContextItem[]): boolean {
  // The harness's own instructions are the same in every run, so they are not searched.
  const searched =
    where === 'last'
      ? [items.findLast(({ kind }) => kind === 'result') ?? { text: '' }]
      : items.filter(({ kind }) => kind !== 'instructions');
  const seen = searched.some((item) => allLanguages(item.text).some((version) => version.includes(text)));
  return seen === (test === 'sees');
}

function stream(step: Step, { attempt, received }: ModelRequest): ModelReply {
  const { id, say, reply, branch } = step;
  const { chunks, breaks } = step.stream;
  if (chunks > 1 || breaks > 0) {
    const wire =
      reply.kind === 'final' ? primary(reply.text) : reply.calls.map(({ args }) => args).join('\n');
    const characters = Array.from(wire);
    const upTo = (end: number): string => characters.slice(0, end).join('');
    if (attempt <= breaks) return { kind: 'broken', received: upTo(characters.length / 2) };
    const end = Array.from(received).length + Math.ceil(characters.length / chunks);
    if (end < characters.length) return { kind: 'partial', received: upTo(end) };
  }
  if (reply.kind === 'calls') return { kind: 'calls', step: id, say, calls: reply.calls };
  const { kind, ...message } = reply;
  return { kind, step: id, say, message, revisable: branch.feedback !== undefined };
}

function handOff(why: DeadEnd): ModelReply {
  const message = {
    text: { en: 'I am stopping here.', zh: '我先停在这里。' },
    fields: { handoff: HANDOFFS[why] },
  };
  return { kind: 'final', step: null, say: null, message, revisable: false };
}

function tally(dropped: readonly ContextItem[]): Text {
  const calls = dropped.filter(({ kind }) => kind === 'call').length;
  return {
    en: `Summary of earlier work: ${calls} more tool ${calls === 1 ? 'call was' : 'calls were'} made. The details are gone.`,
    zh: `此前工作的摘要：又进行了 ${calls} 次工具调用，细节已不再保留。`,
  };
}
