import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { JobQueue, WAIT_BEFORE_OVERTAKING, WAIT_FOR_CANCELLED, WAIT_FOR_OVERTAKEN } from './job-queue.ts';
import type { Reply, Request } from './messages.ts';

class FakeWorker extends EventTarget {
  readonly jobs: number[] = [];
  terminated = false;
  postMessage = ({ id }: Request) => void this.jobs.push(id);
  terminate = () => void (this.terminated = true);

  reply(kind: Reply['kind']) {
    this.dispatchEvent(new MessageEvent('message', { data: { id: this.jobs.at(-1), kind } }));
  }
}

function setUp(obtainPython = (_signal: AbortSignal) => Promise.resolve(null)) {
  const workers: FakeWorker[] = [];
  const heard: string[] = [];
  const queue = new JobQueue(() => workers[workers.push(new FakeWorker()) - 1] as unknown as Worker);
  return {
    heard,
    queue,
    add: (id: number) =>
      queue.add({ id } as Request, (reply) => heard.push(`${reply.id} ${reply.kind}`), obtainPython),
    reply: (worker: number, kind: Reply['kind']) => workers[worker]?.reply(kind),
    askForPython(worker: number) {
      const port = { postMessage: vi.fn() };
      workers[worker].dispatchEvent(new MessageEvent('message', { data: { kind: 'python', port } }));
      return port.postMessage;
    },
    states: () => workers.map(({ jobs, terminated }) => `${jobs.join()}${terminated ? ' terminated' : ''}`),
  };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('a worker that is stuck on a cancelled job is replaced, and the waiting jobs are done', () => {
  const { add, reply, states, heard } = setUp();
  const [cancel] = [add(1), add(2), add(3)];
  cancel();
  reply(0, 'event');
  vi.advanceTimersByTime(WAIT_FOR_CANCELLED);
  reply(0, 'answer');
  reply(1, 'answer');
  reply(1, 'answer');
  expect(states()).toEqual(['1 terminated', '2,3']);
  expect(heard).toEqual(['2 answer', '3 answer']);
});

test('a cancelled job that ends in time keeps the worker, and one that has not begun never does', () => {
  const { add, reply, states } = setUp();
  for (const cancel of [add(1), add(2)]) cancel();
  add(3);
  reply(0, 'answer');
  vi.advanceTimersByTime(WAIT_FOR_OVERTAKEN * 2);
  expect(states()).toEqual(['1,3']);
});

test('a silent job is overtaken, and may still answer', () => {
  const { add, reply, states, heard } = setUp();
  add(1);
  vi.advanceTimersByTime(WAIT_BEFORE_OVERTAKING);
  add(2);
  reply(1, 'answer');
  reply(0, 'answer');
  expect(states()).toEqual(['1 terminated', '2']);
  expect(heard).toEqual(['2 answer', '1 answer']);
});

test('an overtaken job that stays silent fails', () => {
  const { add, states, heard } = setUp();
  add(1);
  add(2);
  vi.advanceTimersByTime(WAIT_BEFORE_OVERTAKING + WAIT_FOR_OVERTAKEN);
  expect(states()).toEqual(['1 terminated', '2']);
  expect(heard).toEqual(['1 error']);
});

test('many silent jobs do not get a worker each', () => {
  const { add, reply, states } = setUp();
  for (let id = 1; id <= 5; id++) add(id);
  vi.advanceTimersByTime(WAIT_BEFORE_OVERTAKING * 5);
  expect(states()).toEqual(['1', '2', '3']);
  reply(0, 'answer');
  expect(states()).toEqual(['1 terminated', '2', '3', '4']);
});

test('a long job that keeps sending events is not overtaken', () => {
  const { add, reply, states } = setUp();
  add(1);
  add(2);
  for (let round = 0; round < 5; round++) {
    vi.advanceTimersByTime(WAIT_BEFORE_OVERTAKING - 1);
    reply(0, 'event');
  }
  expect(states()).toEqual(['1']);
});

test('after an error the next job gets a new worker', () => {
  const { add, reply, states, heard } = setUp();
  add(1);
  add(2);
  reply(0, 'error');
  expect(states()).toEqual(['1 terminated', '2']);
  expect(heard).toEqual(['1 error']);
});

test('a worker that waits for Python is never taken for stuck, and holds up no other job', async () => {
  let arrive;
  const { add, reply, askForPython, states, heard } = setUp(
    () => new Promise((resolve) => (arrive = resolve)),
  );
  add(1);
  const given = askForPython(0);
  add(2);
  vi.advanceTimersByTime(WAIT_FOR_OVERTAKEN * 10);
  reply(1, 'answer');
  expect([states(), heard]).toEqual([['1', '2'], ['2 answer']]);

  arrive('bytes');
  await vi.advanceTimersByTimeAsync(0);
  expect(given).toHaveBeenCalledWith('bytes');
  vi.advanceTimersByTime(WAIT_FOR_OVERTAKEN);
  expect(heard).toEqual(['2 answer', '1 error']);
});

test('cancelling a job ends its wait for Python, and a wait that fails ends its job', async () => {
  const waits = [];
  const { add, askForPython, states, heard, queue } = setUp(
    (signal) => new Promise((_resolve, reject) => waits.push({ signal, reject })),
  );
  const cancel = add(1);
  askForPython(0);
  cancel();
  add(2);
  vi.advanceTimersByTime(WAIT_FOR_CANCELLED);
  askForPython(1);
  expect(waits.map(({ signal }) => signal.aborted)).toEqual([true, false]);
  expect(queue.isBusy).toBe(true);
  for (const { reject } of waits) reject(new Error('No.'));
  await vi.advanceTimersByTimeAsync(0);
  expect([states(), heard]).toEqual([['1 terminated', '2 terminated'], ['2 error']]);
  expect(queue.isBusy).toBe(false);
});
