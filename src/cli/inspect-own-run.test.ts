import fc from 'fast-check';
import { expect, test } from 'vitest';
import { summarizeCalls } from '../analysis/summary.ts';
import { reshaped, runs } from '../core/testing/fuzz.ts';
import { DONE, fix, play, sh, TWO_FAULTS } from '../runs/testing/play.ts';
import { overviewOf } from '../transcripts/overview.ts';
import { readTranscript } from '../transcripts/read.ts';
import { search } from '../transcripts/search.ts';
import { inspected, jsonl } from '../transcripts/testing/logs.ts';

const honest = await play({ ...TWO_FAULTS, model: [fix('a'), sh('false'), fix('b'), DONE] });
const boastful = await play({
  ...TWO_FAULTS,
  settings: { gate: false },
  model: [fix('a'), { final: 'All tests pass.' }],
});

test.each([honest, boastful])('a run that ends $outcome is read back as it was', (run) => {
  const { events, ending, reason, warnings } = run;
  expect(inspected(events)).toMatchObject({
    format: 'turnlab',
    events,
    verdict: { ending, reason },
    kinds: warnings,
    skippedCount: 0,
  });
});

test('several runs in one file keep their calls and warnings apart', () => {
  const { events, turns, kinds } = inspected([honest.events, boastful.events]);
  expect([turns, kinds, summarizeCalls(events)]).toEqual([
    2,
    ['unsupported_claim'],
    [...honest.calls, ...boastful.calls],
  ]);
});

test('a run that is cut off has no ending, and a damaged event is skipped', () => {
  const events = honest.events
    .slice(0, -1)
    .map((event) => (event.type === 'final_proposed' ? { ...event, message: 7 } : event));
  expect(inspected(events)).toMatchObject({
    verdict: null,
    stopped: 'unknown',
    skipped: [{ kind: 'final_proposed', count: 1 }],
  });
});

test('fuzz: however its events are changed, the run is refused or can be summed up', () => {
  const property = fc.property(reshaped([boastful.events]), (records) => {
    const transcript = readTranscript(jsonl(records));
    if (typeof transcript === 'string') return;
    const { events } = transcript;
    const { entries } = overviewOf(events);
    expect(search(entries, events, 'all', '').map(({ seq }) => events[seq].seq)).toEqual(
      entries.map(({ seq }) => seq),
    );
  });
  fc.assert(property, runs(2));
});
