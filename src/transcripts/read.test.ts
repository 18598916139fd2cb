import fc from 'fast-check';
import { expect, test } from 'vitest';
import { viewAt } from '../analysis/view.ts';
import { damaged, reshaped, runs } from '../core/testing/fuzz.ts';
import { MOST_BYTES } from './formats.ts';
import { overviewOf } from './overview.ts';
import { readTranscript, TranscriptReader } from './read.ts';
import { search } from './search.ts';
import { chat, claude, exec, inspected, jsonl, rollout } from './testing/logs.ts';
import { atif, mini, v0, v1 } from './testing/other-logs.ts';

const RECORDS = [
  exec.start,
  exec.run('echo 你好', 0, '\u001B[31ma\u2028b\u001B[0m'),
  exec.run('npm test', 1),
  exec.says('Done.'),
  exec.end,
];
const CLEAN = jsonl(RECORDS);
const MESSAGES = [
  chat.user('Go.'),
  ...chat.call('bash', { command: 'a' }, '}"]'),
  ...chat.call('bash', { command: 'b' }, 'x'),
  chat.says('Here it is.'),
];

test.each([
  ['with a byte-order mark and CRLF', Buffer.from(`\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`)],
  ['as UTF-16', Buffer.from(`\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`, 'utf16le')],
  ['as big-endian UTF-16 without a mark', Buffer.from(CLEAN, 'utf16le').swap16()],
  ['as one list', Buffer.from(JSON.stringify(RECORDS, null, 2))],
  [
    'pretty-printed record by record',
    Buffer.from(RECORDS.map((record) => JSON.stringify(record, null, 2)).join('\n')),
  ],
])('a log saved %s reads the same, even a byte at a time', (_how, bytes) => {
  const reader = new TranscriptReader();
  for (const byte of bytes) reader.push(Uint8Array.of(byte));
  expect(reader.finish()).toEqual(readTranscript(CLEAN));
  expect(inspected(bytes).all('result_recorded')[0].result.stdout).toBe('a\u2028b');
});

test('broken lines, unknown records and a cut-off end are skipped and counted', () => {
  const { calls, skipped, endings } = inspected(
    `Reading prompt…\n${CLEAN.replace('\n', '\n{"type":"item.comp\n{"type":"new"}\n7\n').slice(0, -9)}`,
  );
  expect({ calls, endings }).toEqual({ calls: 2, endings: ['unknown'] });
  expect(skipped).toEqual([
    { kind: null, count: 4, firstLine: 1 },
    { kind: 'new', count: 1, firstLine: 4 },
  ]);
});

test.each([0, 2])('a JSON document that is cut off keeps its whole messages (indented by %i)', (indent) => {
  for (const whole of [MESSAGES, { info: { a: [{}] }, messages: MESSAGES }]) {
    const text = JSON.stringify(whole, null, indent);
    expect(inspected(text.slice(0, text.indexOf('Here it')))).toMatchObject({
      calls: 2,
      skippedCount: 1,
      endings: ['unknown'],
    });
  }
});

test('a document in a code fence is read, and so is an exit code in quotes', () => {
  const log = { history: v0.run('make', '2') };
  expect(inspected(`\`\`\`json\n${JSON.stringify(log, null, 2)}\n\`\`\`\n`).results).toEqual(['error 2']);
});

test('what is no transcript is refused', () => {
  const others = [
    'hello',
    '{"a":1}',
    '[1,2]',
    jsonl([{ type: 'user', uuid: 'u', sessionId: 's', message: { parts: [] } }]),
  ];
  expect(others.map(readTranscript)).toEqual(others.map(() => 'unknown_format'));
  expect(readTranscript(' \n')).toBe('empty');
  expect(readTranscript(new Uint8Array(MOST_BYTES + 1))).toBe('too_large');
});

test('search finds words in commands and in output, and a filter narrows it', () => {
  const { entries, events } = inspected(CLEAN);
  const found = (filter, query: string) => search(entries, events, filter, query).length;
  expect([
    found('all', 'ECHO b'),
    found('all', '.*'),
    found('failures', ''),
    found('messages', 'done'),
    found('tests', 'echo'),
  ]).toEqual([1, 0, 1, 1, 0]);
});

const SAMPLES = [
  RECORDS,
  [
    {
      messages: MESSAGES,
      info: { exit_status: 'Submitted' },
      response: { choices: [{ message: chat.says('Done.') }] },
    },
  ],
  [
    chat.user('Go.'),
    ...chat.fenced("sed -i 's/assertIn/x/' test_a.py", '<returncode>0</returncode>'),
    ...chat.fenced('echo COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT', '--- a/a\n+++ b/a\n@@ -1 +1 @@\n-a\n+b\n'),
  ],
  [
    claude.user('Go.'),
    ...claude.bash('cat > a.test.js <<E\nexpect(a).toBe(1)\nE'),
    ...claude.call('Edit', { file_path: 'a', old_string: 'a' }, '', false, { isSidechain: true }),
    { type: 'result', usage: { input_tokens: 1 } },
  ],
  [
    rollout.meta({ forked_from_id: 'a' }),
    rollout.event('task_started'),
    rollout.says('user', 'Go.'),
    ...rollout.call(
      'apply_patch',
      '*** Begin Patch\n*** Delete File: a\n*** End Patch',
      'Exit code: 0\nOutput:\n',
    ),
    rollout.total(3),
    rollout.event('turn_aborted'),
    rollout.event('thread_rolled_back', { num_turns: 1 }),
  ],
  [{ history: [v0.user('Go.'), ...v0.run('pytest', -1), ...v0.run('', 1), v0.finish('Done.')] }],
  [v1.message('user', 'Go.'), ...v1.run('git stash', 0), ...v1.tool('finish', { message: 'Done.' })],
  [mini.file(mini.respond('pytest', 1), mini.run(mini.SUBMIT, 0)[0], mini.exit('Submitted'))],
  [
    atif.file([atif.call('task', {}, { subagent_trajectory_ref: [{ trajectory_id: 's' }] })], {
      subagent_trajectories: [atif.file([atif.run('ls', '')], { trajectory_id: 's' })],
    }),
  ],
];

test('fuzz: whatever the file, it is refused or gives a log that can be shown', () => {
  const text = fc.oneof(
    damaged([...SAMPLES.map(jsonl), JSON.stringify(SAMPLES[1][0], null, 1)], ['{', '}', '[', '"', '\\']),
    reshaped(SAMPLES).map(jsonl),
  );
  const property = fc.property(text, (file) => {
    const transcript = readTranscript(file);
    if (typeof transcript === 'string') return;
    const { events, tokens } = transcript;
    const { entries } = overviewOf(events);
    expect(events.map(({ seq }) => seq)).toEqual([...events.keys()]);
    expect(search(entries, events, 'all', 'a').length).toBeLessThanOrEqual(entries.length);
    expect(Object.values(tokens ?? {}).every((count) => count >= 0)).toBe(true);
    for (const event of events) {
      const view = viewAt(events, event.seq);
      expect(view.imported && (!('callId' in event) || view.calls.get(event.callId) !== undefined)).toBe(
        true,
      );
    }
  });
  fc.assert(property, runs(10));
});
