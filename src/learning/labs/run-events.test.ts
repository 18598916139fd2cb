import { expect, test } from 'vitest';
import { align } from '../../analysis/compare/align.ts';
import { viewAt } from '../../analysis/view.ts';
import { labRun as en } from '../../language/en/lab-run.ts';
import { wordsForAgent } from '../../language/narrator/agent.ts';
import { narrate } from '../../language/narrator/narrate.ts';
import { plain } from '../../language/rich.ts';
import { fetchWords } from '../../language/words.ts';
import { failureEventOf, withFaultVisible } from './failure-event.ts';
import { eventsOfRun } from './run-events.ts';

const call = (id, args, name = 'shell') => ({ id, type: 'function', function: { name, arguments: args } });
const ASKS = {
  role: 'assistant',
  content: null,
  tool_calls: [call('a', '{"cmd":"ls"}'), call('b', '{', 'web')],
};
const DONE = { role: 'assistant', content: 'Done.' };
const result = (id, content) => ({ role: 'tool', tool_call_id: id, content });
const request = (number, messages, reply, status = 200) => ({
  kind: 'request',
  number,
  at: 0,
  body: JSON.stringify({ messages }),
  response: { status, body: '{"error":{"message":"Why."}}' },
  fault: status === 400 ? { code: 'any' } : null,
  reply,
});
const command = (line, more) => ({
  kind: 'command',
  at: 0,
  line,
  callId: null,
  exitCode: 0,
  stdout: '',
  stderr: '',
  ...more,
});
const runOf = (actions, exitCode = 0) =>
  eventsOfRun({ task: 'Look.', env: {}, actions, exitCode, stdout: '', stderr: '', cutOff: null });

const opening = [request(1, [], ASKS), command('ls', { callId: 'a' })];
const right = (wording: string) => {
  const history = [ASKS, result('a', wording), result('b', wording)];
  return runOf([
    ...opening,
    request(2, history, null, 429),
    request(3, history, DONE),
    command('./check', { isCheck: true }),
  ]);
};
const wrong = runOf([...opening, request(2, [ASKS, result('a', 'x')], null, 400)], 1);

async function linesOf({ events }) {
  const w = wordsForAgent(await fetchWords('en'), en);
  return events.map((event) => plain(narrate(event, viewAt(events, event.seq), w).line));
}

test('tells what the agent did, in order', async () => {
  expect(await linesOf(right('x'))).toEqual([
    'Gave the task',
    'Started',
    'Sent request 1, with 0 messages',
    'Asked for ls, web {',
    'Ran ls',
    'Did not run web {',
    'Added a result for ls',
    'Added a result for web {',
    'Went round again',
    'Sent request 2, with 3 messages',
    'The service answered with an error: HTTP 429',
    'Tried again, with request 3',
    'Gave a final message',
    'Ran the check ./check: exit 0',
    'Exited with code 0',
  ]);
});

test('each action and the ending have their moment, and a refused request is shown by its refusal', async () => {
  const lines = await linesOf(wrong);
  expect(wrong.momentOf.map((seq) => lines[seq])).toEqual([
    'Sent request 1, with 0 messages',
    'Ran ls',
    'The service refused the request: HTTP 400',
    'Exited with code 1',
  ]);
});

test('two runs part where they behave differently, and not where they are worded differently', () => {
  expect(align({ a: right('x').events, b: right('y').events }).parting).toBeNull();
  expect(align({ a: wrong.events, b: right('y').events }).parting?.a.act).toEqual({
    kind: 'no_result',
    call: 'b',
  });
});

test('a result that lacks something is where the run went wrong, and where it parts from a good one', () => {
  const seen = right('x');
  const seq = failureEventOf(seen, { code: 'resultLacks', params: { command: 'ls' } }, 2);
  expect(seen.events[seq]).toMatchObject({ type: 'result_recorded', callId: 'a', printout: 'x' });
  expect(align({ a: withFaultVisible(seen.events, seq), b: right('y').events }).parting?.a.seq).toBe(seq);
});

test('a call that was answered without being run went wrong where it was not run', async () => {
  const seen = runOf([request(1, [], ASKS), request(2, [result('a', 'x'), result('b', 'x')], DONE)]);
  const seq = failureEventOf(seen, { code: 'notRun', params: { command: 'ls' } }, 1);
  expect((await linesOf(seen))[seq]).toBe('Did not run ls');
});
