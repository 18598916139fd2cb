import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { viewAt } from '../../analysis/view.ts';
import { DONE, play, sh, TWO_FAULTS } from '../../runs/testing/play.ts';
import { readTranscript } from '../../transcripts/read.ts';
import { withBackticks } from '../rich.ts';
import { fetchWords } from '../words.ts';
import { durationPhrase, narrateInFull } from './details.ts';
import { narrate } from './narrate.ts';
import { narrateAlone } from './standalone.ts';
import { narrationFlaws } from './testing/flaws.ts';

const [en, zh] = await Promise.all([fetchWords('en'), fetchWords('zh')]);

/** The last event of a type in a scenario's run, with its log. */
async function lastOf(type: string, scenario: object) {
  const { events, all } = await play(scenario);
  const event = all(type).at(-1);
  return [event, viewAt(events, event.seq)] as const;
}

const FORBIDS_RM = {
  settings: { rules: 'prefix_rule(pattern=["rm"], decision="forbidden", justification="Keep the files.")' },
  model: [sh('rm a'), DONE],
};

test.each([
  [
    'turn_started',
    { model: [DONE] },
    'Started the turn. Its settings are now locked.',
    '回合开始，本回合的设置已锁定',
  ],
  [
    'permission_decided',
    { model: [sh('ls'), DONE] },
    'Allowed, inside the sandbox. No rule forbids it.',
    '允许在沙箱内执行：没有规则禁止它。',
  ],
  ['permission_decided', FORBIDS_RM, 'Refused. A rule forbids `rm`.', '拒绝执行：有规则禁止 `rm`。'],
  [
    'call_stopped',
    { budgets: { toolCalls: 1 }, model: [sh('ls'), sh('pwd'), DONE] },
    'Stopped the call: the budget for tool calls is spent (1 of 1)',
    '拦下了调用：“工具调用”预算已用完（1 / 1）',
  ],
  ['turn_ended', { model: [DONE] }, 'Completed with limits: nothing was checked', '部分完成：未经验证'],
])('case %#: %s', async (type, scenario, english, chinese) => {
  const [event, log] = await lastOf(type, scenario);
  expect([en, zh].map((w) => withBackticks(narrate(event, log, w).line))).toEqual([english, chinese]);
});

describe('in full', () => {
  const inFull = async (type: string, scenario: object) => {
    const { line, details } = narrateInFull(...(await lastOf(type, scenario)), en);
    return [line, ...details].map(withBackticks);
  };

  test('a call has its outcome and its changes', async () => {
    expect(await inFull('tool_finished', { model: [sh('echo a > b; exit 3'), DONE] })).toEqual([
      'Ran `echo a > b; exit 3` (error, exit 3, after 1s)',
      'Created b (+1 −0)',
    ]);
  });

  test('a refusal has the rule’s reason', async () => {
    expect(await inFull('permission_decided', FORBIDS_RM)).toContain('The rule’s reason: Keep the files.');
  });

  test('an ending names each failed check once, however many there are', async () => {
    const checks = [...TWO_FAULTS.done.checks, 'test -f c'];
    const told = (await inFull('turn_ended', { ...TWO_FAULTS, done: { checks }, model: [DONE] })).join('\n');
    expect(checks.map((check) => told.split(`\`${check}\` exited 1`).length - 1)).toEqual([1, 1, 1]);
  });

  test('a duration leaves out empty units', () => {
    expect([250, 60_000, 3_605_000].map((time) => durationPhrase(time, en))).toEqual([
      '0.25s',
      '1m',
      '1h 5s',
    ]);
  });
});

test('a line that stands alone names its calls, and carries its message in the reader’s language', async () => {
  const scenario = { model: [{ calls: [sh('ls'), sh('pwd')] }, { final: { en: 'Done.', zh: '完成了。' } }] };
  const alone = async (type: string) => narrateAlone(...(await lastOf(type, scenario)), zh);
  expect(withBackticks((await alone('calls_requested')).line)).toContain('`ls`、`pwd`');
  expect(withBackticks((await alone('result_recorded')).line)).toBe('`pwd` 的结果已写入历史');
  expect((await alone('final_proposed')).said).toBe('完成了。');
});

test('the loop’s limit is read from its own turn, in a log that starts part-way through a thread', async () => {
  const [event, log] = await lastOf('loop_started', { budgets: { rounds: 5 }, repair: {}, model: [DONE] });
  expect(narrate(event, { ...log, past: log.past.slice(1) }, en).line).toContain('5 rounds');
});

test('every event of other agents’ transcripts is narrated, in each language', () => {
  const logs = readdirSync('fixtures/faults')
    .filter((name) => name.endsWith('.jsonl'))
    .flatMap((name) => {
      const transcript = readTranscript(readFileSync(`fixtures/faults/${name}`, 'utf8'));
      return typeof transcript === 'string' ? [] : [transcript.events];
    });
  expect(logs.length).toBeGreaterThan(10);
  expect(logs.flatMap((events) => [en, zh].flatMap((w) => narrationFlaws(events, w)))).toEqual([]);
});
