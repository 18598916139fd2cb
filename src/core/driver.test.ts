import { describe, expect, it } from 'vitest';
import { scriptedModel } from '../runs/scripted-model.ts';
import { DONE, fix, play, sh, TWO_FAULTS } from '../runs/testing/play.ts';
import { LOOP, MENDS_BOTH } from './repair-loop/testing/loops.ts';

const MENDS = { ...TWO_FAULTS, model: [fix('a'), fix('b'), DONE] };
const SECOND_TURN = { turns: [{ task: 'Go on.', model: [DONE] }] };

/** The script, but for one request, which `instead` answers. */
const failingAt = (number: number, instead) => (turn) => {
  const script = scriptedModel(turn.model, null);
  const reply = (request, signal) => (request.number === number ? instead(signal) : script.reply(request));
  return { ...script, reply };
};
const throwing = (thrown: unknown) => () => {
  throw thrown;
};

describe('a model that throws', () => {
  it.each([
    ['at once', throwing(new Error('401 Bad key'))],
    ['later', () => Promise.reject(new Error('401 Bad key'))],
    ['a plain object', throwing({ status: 401, message: '401 Bad key' })],
    ['plain text', throwing('401 Bad key')],
  ])('%s ends the turn as model_error, with its message', async (_, instead) => {
    const run = await play(MENDS, { model: failingAt(1, instead) });
    expect(run.outcome).toBe('failed: model_error');
    expect(run.stop).toEqual({ reason: 'model_error', rule: 'threw', message: '401 Bad key' });
  });

  it('keeps the credit for what was done before, and the thread goes on', async () => {
    const run = await play({ ...MENDS, ...SECOND_TURN }, { model: failingAt(2, throwing(new Error('503'))) });
    expect(run.all('turn_ended').map(({ ending, reason }) => `${ending}: ${reason}`)).toEqual([
      'completed_with_limits: model_error',
      'failed: false_completion',
    ]);
  });

  it('does so while summarising, and in a repair loop', async () => {
    const model = (turn) => ({ ...scriptedModel(turn.model, null), summarize: throwing(new Error('429')) });
    const long = { settings: { contextWindow: 150 }, model: [sh('seq 300'), sh('seq 301'), DONE] };
    expect((await play(long, { model })).stop).toMatchObject({ rule: 'threw', message: '429' });
    const loop = await play({ ...LOOP, model: MENDS_BOTH }, { model: failingAt(2, throwing('down')) });
    expect(loop.outcome).toBe('failed: model_error');
  });
});

describe('a model that is not typed', () => {
  it.each([
    [undefined, 'reply'],
    ['Done.', 'reply'],
    [{ kind: 'text' }, 'reply.kind'],
    [{ kind: 'calls', calls: [{ tool: 'shell', args: '{}', takes: '5s' }] }, 'reply.calls[0].takes'],
    [{ kind: 'final', step: 1, message: { text: 'Done.' } }, 'reply.step'],
    [{ kind: 'final', say: [], message: { text: 'Done.' } }, 'reply.say'],
    [{ kind: 'final', message: { text: {} } }, 'reply.message.text'],
    [{ kind: 'calls' }, 'reply.calls'],
    [{ kind: 'calls', calls: [{ tool: 'shell', args: { cmd: 'ls' } }] }, 'reply.calls[0].args'],
    [{ kind: 'final' }, 'reply.message.text'],
    [{ kind: 'final', message: { text: 'Half.', fields: { limits: 2 } } }, 'reply.message.fields.limits'],
  ])('and gives %j is told which field is wrong', async (reply, field) => {
    const { stop } = await play(MENDS, { model: failingAt(1, () => reply) });
    expect(stop).toMatchObject({ reason: 'model_error', message: expect.stringContaining(`${field} must`) });
  });

  it('may leave out what it does not use', async () => {
    const replies = [
      { kind: 'calls', calls: [{ tool: 'shell', args: '{"cmd":"echo good | tee a b"}' }] },
      { kind: 'final', message: { text: 'Done.' } },
    ];
    const run = await play(MENDS, { model: () => ({ reply: () => replies.shift() }) });
    expect([run.outcome, run.end.at]).toEqual(['completed: verified', 7000]);
  });
});

describe('an abort signal', () => {
  it('ends the turn as cancelled from any event, with a result for every call and no later turn', async () => {
    const scenario = { ...MENDS, ...SECOND_TURN };
    const { events } = await play(MENDS);
    for (const { seq, type } of events) {
      const controller = new AbortController();
      const onEvent = (event) => event.seq === seq && controller.abort();
      const run = await play(scenario, { signal: controller.signal, onEvent });
      const closed = seq >= events.findIndex((event) => event.type === 'claim_judged');
      expect(
        run.all('turn_ended').map(({ ending }) => ending),
        type,
      ).toEqual([closed ? 'completed' : 'cancelled']);
      expect(run.all('result_recorded')).toHaveLength(run.all('calls_requested').length);
    }
  });

  it('that was aborted beforehand still logs the task', async () => {
    const run = await play(MENDS, { signal: AbortSignal.abort() });
    expect([run.events[0].type, run.outcome, run.samplings]).toEqual([
      'input_submitted',
      'cancelled: interrupted',
      0,
    ]);
  });

  it.each([
    ['never answers', () => new Promise(() => {})],
    ['throws on the abort', (signal) => new Promise((_, reject) => signal.addEventListener('abort', reject))],
  ])('does not wait for a model that %s', async (_, hang) => {
    const controller = new AbortController();
    const instead = (signal) => (setTimeout(() => controller.abort()), hang(signal));
    const run = await play(MENDS, { signal: controller.signal, model: failingAt(2, instead) });
    expect([run.outcome, run.files.a]).toEqual(['cancelled: interrupted', 'good\n']);
  });

  it('can come from a timer, although a scripted run never waits', async () => {
    const controller = new AbortController();
    const onEvent = ({ type }) => type === 'result_recorded' && setTimeout(() => controller.abort());
    const run = await play(MENDS, { signal: controller.signal, onEvent });
    expect([run.outcome, run.statuses]).toEqual(['cancelled: interrupted', ['ok']]);
  });

  it('that is never aborted changes nothing', async () => {
    const { signal } = new AbortController();
    expect((await play(MENDS, { signal })).events).toEqual((await play(MENDS)).events);
  });
});
