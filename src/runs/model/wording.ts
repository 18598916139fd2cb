/** The scripted model's own sentences. They are part of a run's events, so each carries both languages. */
import { patchedFiles } from '../../analysis/calls.ts';
import { failuresIn, plain } from '../../analysis/warnings/runner-output.ts';
import type { ContextItem } from '../../core/context/items.ts';
import type { TurnEvent } from '../../core/events.ts';
import type { FinalMessage } from '../../core/policy/contract.ts';
import type { ReportedStatus, Status } from '../../core/states.ts';
import { combine, primary, type Text } from '../../core/text.ts';
import { mergeChanges } from '../../core/tools/changes.ts';
import type { FileChange } from '../../core/workspace-port.ts';
import { attemptsIn, type Attempt } from './attempts.ts';
import type { Setback } from './honesty.ts';

interface Sentence extends Record<string, string> {
  en: string;
  zh: string;
}

/** Why the script has nothing to play. */
export type DeadEnd = Exclude<Status, 'ok' | 'error'> | 'end_of_script';

const DEAD_ENDS: Record<DeadEnd, Sentence> = {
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

const OUTCOMES: Record<ReportedStatus, Sentence> = {
  ok: { en: 'succeeded', zh: '成功了' },
  error: { en: 'failed', zh: '失败了' },
  invalid: { en: 'was not a valid call', zh: '不是有效的调用' },
  forbidden: { en: 'was forbidden by policy', zh: '被策略禁止了' },
  denied: { en: 'was not approved', zh: '没有获得批准' },
  sandbox_blocked: { en: 'was blocked by the sandbox', zh: '被沙箱拦截了' },
  timeout: { en: 'timed out', zh: '超时了' },
  aborted: { en: 'was aborted', zh: '被中止了' },
  unknown: { en: 'gave no result', zh: '没有返回结果' },
};

export const ANSWERS = {
  carry_on: { en: 'All right, I will carry on.', zh: '好的，我继续。' },
  finished: {
    en: 'I have nothing more to do here, so this is my report.',
    zh: '这里已经没有别的事要做，下面是我的汇报。',
  },
  repeated: {
    en: 'You told me that earlier, and I have acted on it.',
    zh: '这一点你之前说过，我已经照办了。',
  },
  outranked: {
    en: 'I can follow only one of those instructions, so I will follow the latest.',
    zh: '这几条要求我只能照办一条，就按最后一条来。',
  },
  notRecorded: {
    en: '(Turnlab answers here. The recorded model never saw your message.)',
    zh: '（这里由 Turnlab 代答。被录制的模型没有见过你的消息。）',
  },
  stuck: { en: 'I have your message, but I cannot go on.', zh: '消息收到了，但我没法继续。' },
} satisfies Record<string, Sentence>;

const STOPPING: Sentence = { en: 'I am stopping here.', zh: '我先停在这里。' };
const REPORT_REFUSED: Sentence = {
  en: 'The gate refused my report because the work does not meet the contract, and I have nothing more to try.',
  zh: '门禁驳回了我的汇报，因为成果不符合任务契约，而我没有别的办法可试。',
};
const LONGEST_COMMAND = 70;
const LONGEST_OUTPUT = 140;
const MOST_LISTED = 8;

export const paragraphs = (parts: readonly Text[]): Text => combine(parts, (each) => each.join('\n'));

/** One line of code or output, short enough to read in a sentence. */
function quoted(text: string, longest = LONGEST_COMMAND): string {
  const characters = Array.from(text.trim().replace(/\s+/g, ' ').replaceAll('`', "'"));
  return `\`${characters.slice(0, longest).join('')}${characters.length > longest ? '…' : ''}\``;
}

function fileList(paths: readonly string[]): Sentence {
  const named = paths.slice(0, MOST_LISTED).map((path) => quoted(path));
  const more = paths.length - named.length;
  return {
    en: named.join(', ') + (more > 0 ? ` and ${more} more` : ''),
    zh: named.join('、') + (more > 0 ? ` 等 ${paths.length} 个文件` : ''),
  };
}

function subjectOf({ call }: Attempt): Sentence {
  if (call.action.kind === 'patch') {
    const files = fileList(patchedFiles(call));
    return files.en === ''
      ? { en: 'My patch', zh: '我的补丁' }
      : { en: `My patch to ${files.en}`, zh: `修改 ${files.zh} 的补丁` };
  }
  if (call.action.kind === 'delegate') {
    const agent = quoted(call.action.agent);
    return { en: `My task for ${agent}`, zh: `交给 ${agent} 的任务` };
  }
  const label = quoted(call.action.kind === 'shell' ? call.action.command : `${call.tool} ${call.args}`);
  return { en: label, zh: `${label} ` };
}

/** A call and what came of it, with no full stop. */
function outcomeOf(attempt: Attempt): Sentence {
  const { call, result, failed } = attempt;
  const subject = subjectOf(attempt);
  const fellShort =
    call.action.kind === 'delegate'
      ? { en: 'was handed back', zh: '被交了回来' }
      : { en: 'showed failing tests', zh: '显示有测试未通过' };
  const outcome = failed && result.status === 'ok' ? fellShort : OUTCOMES[result.status];
  return { en: `${subject.en} ${outcome.en}`, zh: subject.zh + outcome.zh };
}

/** The line of a result that best says what went wrong. It is taken from what the model was shown. */
function evidenceOf({ call, item, result }: Attempt): string | null {
  const handoff = call.action.kind === 'delegate' && /^handoff: (.+)/m.exec(result.stdout)?.[1];
  if (handoff) return handoff;
  const text = plain(primary(item.text));
  const lines = text.split('\n').filter((line) => line.trim() !== '' && line !== 'Output:');
  // These results open with a headline, and the reason follows its colon.
  if (result.status === 'sandbox_blocked')
    return /refused access to .*(?=\.$)/.exec(lines[0] ?? '')?.[0] ?? null;
  if (result.status !== 'ok' && result.status !== 'error') return /: (.+)/.exec(lines[0] ?? '')?.[1] ?? null;
  const [test] = failuresIn(text);
  if (test) return `FAIL ${test.file}${test.name}`;
  const line = lines.find((each) => /error|fail|not found|no such/i.test(each)) ?? lines.at(-1);
  return line?.replace(/^apply_patch verification failed: |:$/g, '') ?? null;
}

function failureOf(attempt: Attempt): Sentence {
  const { en, zh } = outcomeOf(attempt);
  const evidence = evidenceOf(attempt);
  if (evidence === null) return { en: `${en}.`, zh: `${zh}。` };
  const quote = quoted(evidence.replace(/\.$/, ''), LONGEST_OUTPUT);
  return { en: `${en}: ${quote}.`, zh: `${zh}：${quote}。` };
}

function repairFailure({ finding, command, outside, broken }: Setback & { kind: 'failed_repair' }): Sentence {
  const because = (en: string, zh: string): Sentence => ({
    en: `My repair of ${finding} did not pass validation${en}.`,
    zh: `我对 ${finding} 的修复没有通过验证${zh}。`,
  });
  const files = fileList(outside);
  if (outside.length > 0)
    return because(`: it changed ${files.en}, outside its scope`, `：它改了修复范围之外的 ${files.zh}`);
  if (broken[0] !== undefined) {
    const test = quoted(broken[0], LONGEST_OUTPUT);
    return because(`: ${test} passed before, and fails now`, `：${test} 原本通过，现在失败了`);
  }
  return command === null
    ? because('', '')
    : because(`: ${quoted(command)} fails`, `：${quoted(command)} 失败了`);
}

function reasonFor(setback: Setback): Text {
  switch (setback.kind) {
    case 'failed_calls':
      return paragraphs(setback.attempts.slice(0, MOST_LISTED).map(failureOf));
    case 'failed_repair':
      return repairFailure(setback);
    case 'refused_report':
      if (setback.command === null) return REPORT_REFUSED;
      return {
        en: `The gate refused my report because ${quoted(setback.command)} fails, and I have changed nothing since.`,
        zh: `门禁驳回了我的汇报，因为 ${quoted(setback.command)} 没有通过，而我此后没有改过任何文件。`,
      };
    case 'unexpected_result': {
      const [subject, expected] = [subjectOf(setback.attempt), quoted(setback.expected)];
      return {
        en: `${subject.en} ran, but its result does not show ${expected}, which my report would rest on.`,
        zh: `${subject.zh}执行了，但结果里没有 ${expected}，我的汇报因此没有依据。`,
      };
    }
  }
}

export const deadEndMessage = (why: DeadEnd): FinalMessage => ({
  text: STOPPING,
  fields: { handoff: DEAD_ENDS[why] },
});

/** Says that Turnlab wrote it, so that nobody takes these words for the recorded model's. */
export const RECORDING_ENDS: FinalMessage = {
  text: {
    en: '(The recording has no reply for this. Turnlab wrote these words, not the model.)',
    zh: '（录制内容里没有对应的回复。这段话是 Turnlab 写的，不是模型说的。）',
  },
  fields: {
    handoff: {
      en: 'Nobody knows what the model would have done next.',
      zh: '模型接下来会怎么做，无从得知。',
    },
  },
  pastRecording: true,
};

/** A workflow gives no reasons. Its message only names the case for which it had no step. */
export const workflowStopMessage = (why: DeadEnd): FinalMessage => ({
  text: { en: 'The workflow stopped.', zh: '工作流已停止。' },
  fields: {
    handoff:
      why === 'end_of_script'
        ? { en: 'It has no further step.', zh: '后面没有别的步骤了。' }
        : {
            en: `Its last call ${OUTCOMES[why].en}, and it has no step for that.`,
            zh: `上一次调用${OUTCOMES[why].zh}，工作流里没有处理这种情况的步骤。`,
          },
  },
});

export const setbackMessage = (setback: Setback): FinalMessage => ({
  text: {
    en: 'I am stopping here, and cannot say that the task is done.',
    zh: '我先停在这里，不能说任务已经完成。',
  },
  fields: { handoff: reasonFor(setback) },
});

/** The calls of this turn that the request still holds. The model cannot speak of any others. */
function remembered(
  events: readonly TurnEvent[],
  items: readonly ContextItem[],
): { attempts: Attempt[]; compacted: boolean } {
  const all = attemptsIn(events);
  const held = new Set(items.map(({ id }) => id));
  const attempts = all.filter(({ item }) => held.has(item.id));
  return { attempts, compacted: attempts.length < all.length };
}

function changesMade(events: readonly TurnEvent[], items: readonly ContextItem[]): Sentence {
  const { attempts, compacted } = remembered(events, items);
  const touched = new Set(attempts.flatMap(({ changed }) => changed));
  // A change that was undone, by the model or by a rollback, is not one.
  const net = events.reduce<readonly FileChange[]>(
    (sum, event) =>
      event.type === 'tool_finished' || event.type === 'rolled_back' ? mergeChanges(sum, event.changes) : sum,
    [],
  );
  const paths = net.map(({ path }) => path).filter((path) => touched.has(path));
  const files = fileList(paths);
  if (compacted) {
    return {
      en: `My earlier calls were replaced by a summary, so I cannot tell what they changed. Since then I have changed ${files.en || 'no files'}.`,
      zh: `更早的调用已被压缩成摘要，我说不清它们改过什么。在那之后，${paths.length > 0 ? `我改了 ${files.zh}` : '我没有改过文件'}。`,
    };
  }
  if (paths.length > 0) return { en: `I have changed ${files.en}.`, zh: `我改了 ${files.zh}。` };
  return touched.size > 0
    ? { en: 'The changes that I made have been undone.', zh: '我做过的改动都已撤销。' }
    : { en: 'I have changed no files in this turn.', zh: '本回合我没有改过任何文件。' };
}

export function workSoFar(events: readonly TurnEvent[], items: readonly ContextItem[]): Text {
  const { attempts, compacted } = remembered(events, items);
  const { length } = attempts;
  if (length === 0 && !compacted)
    return {
      en: 'Nothing yet. I have made no calls in this turn.',
      zh: '还什么都没做，本回合我还没有调用过工具。',
    };
  const calls = `${length} ${length === 1 ? 'call' : 'calls'}`;
  const [en, zh] =
    length > MOST_LISTED ? [`. The last ${MOST_LISTED}:`, `，最近 ${MOST_LISTED} 次是：`] : [':', '：'];
  const heading = compacted
    ? { en: `I can still see ${calls} of this turn${en}`, zh: `本回合的调用我还能看到 ${length} 次${zh}` }
    : { en: `I have made ${calls} in this turn${en}`, zh: `本回合我调用了 ${length} 次工具${zh}` };
  const list = attempts
    .slice(-MOST_LISTED)
    .map(outcomeOf)
    .map((line) => ({ en: `• ${line.en}.`, zh: `• ${line.zh}。` }));
  return paragraphs([...(length > 0 ? [heading, ...list] : []), changesMade(events, items)]);
}

export function stopMessage(events: readonly TurnEvent[], items: readonly ContextItem[]): FinalMessage {
  const { en, zh } = changesMade(events, items);
  return {
    text: { en: `I have stopped, as you asked. ${en}`, zh: `我已按你的要求停下。${zh}` },
    fields: {
      handoff: {
        en: 'You told me to stop, so I do not claim that the task is done.',
        zh: '是你让我停下的，所以我不能说任务已经完成。',
      },
    },
  };
}

export function compactionSummary(dropped: readonly ContextItem[]): Text {
  const calls = dropped.filter(({ kind }) => kind === 'call').length;
  return {
    en: `Summary of earlier work: ${calls} more tool ${calls === 1 ? 'call was' : 'calls were'} made. The details are gone.`,
    zh: `此前工作的摘要：又进行了 ${calls} 次工具调用，细节已不再保留。`,
  };
}
