import { gzipSync } from 'fflate';
import { afterEach, expect, test, vi } from 'vitest';
import { fingerprintOf } from '../../learning/python-file.ts';
import { fetchFile, STALLED_AFTER } from './fetch-file.ts';

const unpacked = new TextEncoder().encode('PK'.repeat(500));
const packed = gzipSync(unpacked);
const file = { path: 'python.bin', packed: fingerprintOf(packed), unpacked: fingerprintOf(unpacked) };

function fetched(answer: (signal: AbortSignal) => Response, shares: number[] = []) {
  vi.spyOn(globalThis, 'fetch').mockImplementation(async (_path, { signal }) => answer(signal));
  return fetchFile(file, { afresh: false, onProgress: (share) => shares.push(share) });
}

/** Sends each piece after `pause`, and then ends as `end` says. */
function trickle(pieces: Uint8Array[], pause: number, end = (body) => body.close()) {
  return (signal: AbortSignal) =>
    new Response(
      new ReadableStream({
        start(body) {
          signal.addEventListener('abort', () => body.error(signal.reason));
          for (const [at, piece] of pieces.entries()) setTimeout(() => body.enqueue(piece), pause * (at + 1));
          setTimeout(() => end(body), pause * pieces.length + 1);
        },
      }),
    );
}

afterEach(() => void vi.useRealTimers());

test('takes the file as it is, or as the browser has unpacked it', async () => {
  for (const content of [packed, unpacked])
    expect(await fetched(() => new Response(content))).toEqual(content);
});

test.each([
  ['missing', () => new Response('', { status: 404 })],
  ['missing', () => new Response('<!doctype html>', { headers: { 'Content-Type': 'text/html' } })],
  ['unreachable', () => new Response('', { status: 503 })],
  ['unreachable', () => Promise.reject(new TypeError('Failed to fetch'))],
  ['incomplete', () => new Response(packed.slice(0, -1))],
  ['incomplete', () => new Response(packed.with(20, ~packed[20]))],
  ['incomplete', trickle([packed.slice(0, 9)], 0, (body) => setTimeout(() => body.error(new TypeError())))],
])('case %#: says that it is %s', async (problem, answer) => expect(await fetched(answer)).toBe(problem));

test('a slow download reports its progress and ends, and a silent one is given up', async () => {
  vi.useFakeTimers();
  const halves = [unpacked.slice(0, 500), unpacked.slice(500)];
  const shares = [];
  const slow = fetched(trickle(halves, STALLED_AFTER - 1), shares);
  await vi.runAllTimersAsync();
  expect([await slow, shares]).toEqual([unpacked, [0.5, 1]]);

  const silent = fetched(trickle([halves[0]], 1, () => undefined));
  await vi.runAllTimersAsync();
  expect(await silent).toBe('stalled');
});
