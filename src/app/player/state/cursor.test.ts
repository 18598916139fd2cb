import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { DONE, play, sh } from '../../../runs/testing/play.ts';
import { forgetGuide } from '../../storage/guide.ts';
import {
  back,
  head,
  jumpTo,
  move,
  nextEvent,
  nextStep,
  previousStep,
  skipToEnd,
  togglePlay,
} from './cursor.ts';
import { canAdvance, FRESH_RUN, usePlayer } from './store.ts';

const { getState, setState } = usePlayer;
const { events, all } = await play({
  model: [sh('echo one'), sh('echo two'), DONE],
  turns: [{ task: 'Again.', model: [DONE] }],
});
const [firstResult, secondResult] = all('result_recorded').map(({ seq }) => seq);
const [firstEnding, lastEnding] = all('turn_ended').map(({ seq }) => seq);
const firstReport = all('final_proposed')[0].seq;

/** A run on the screen, with only what the cursor reads of it. */
const shown = ({ variant = null, turns = [], ...scenario }) => ({
  scenario: { id: 'demo', quiz: [], ...scenario },
  run: { variant },
  plan: { turns },
});
const cursor = () => getState().cursor;
const preferStillness = (matches: boolean) => vi.stubGlobal('matchMedia', () => ({ matches }));

/** The worker has sent this many events so far. */
function deliver(count: number, status = 'running') {
  const sent = events.slice(0, count);
  setState({ events: sent, anchors: sent.map(({ seq }) => `at-${seq}`), status });
  move();
}

beforeEach(() => {
  vi.useFakeTimers();
  preferStillness(true);
  jumpTo(-1);
  setState({ ...FRESH_RUN, shown: null, speed: 1 });
  deliver(events.length, 'done');
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

describe('in a run that has been computed', () => {
  test('the cursor moves by one event, and stays between the opening and the last event', () => {
    back();
    expect(cursor()).toBe(-1);
    nextEvent();
    nextEvent();
    expect(cursor()).toBe(1);
    jumpTo(10_000);
    nextEvent();
    expect(getState()).toMatchObject({ cursor: lastEnding, motion: null });
  });

  test('going back keeps the furthest place visited', () => {
    jumpTo(5);
    back();
    expect(getState()).toMatchObject({ cursor: 4, visited: 5 });
  });

  test('steps rest on each result and ending, forwards and backwards', () => {
    const rests = (step: () => void) => [1, 2, 3, 4].map(() => (step(), cursor()));
    expect(rests(nextStep)).toEqual([firstResult, secondResult, firstEnding, lastEnding]);
    expect(rests(previousStep)).toEqual([firstEnding, secondResult, firstResult, -1]);
  });

  test('a step rests on an instructor’s note', () => {
    setState({ lesson: { notes: new Map([[2, 'Look here.']]), leftAt: null, from: 0 } });
    nextStep();
    expect(cursor()).toBe(2);
  });

  test('a step rests on a prediction that has not been answered', () => {
    const question = { id: 'guess', kind: 'predict' };
    setState({ shown: shown({ quiz: [question] }), posed: [{ seq: 3, question }] });
    nextStep();
    expect(getState()).toMatchObject({ cursor: 3, motion: null });
  });

  test('a step shows each event on its way, and a second press skips the rest of that step', () => {
    preferStillness(false);
    nextStep();
    expect(cursor()).toBe(0);
    vi.advanceTimersToNextTimer();
    expect(cursor()).toBe(1);
    nextStep();
    expect(cursor()).toBe(firstResult);
    vi.runAllTimers();
    expect(getState()).toMatchObject({ cursor: secondResult, motion: null });
  });
});

describe('in a lesson', () => {
  const lesson = { path: [{ variant: null, tab: 'files', otherDecisions: [] }] };
  const restsUpTo = (end: number) => {
    const rests = [];
    for (jumpTo(-1); cursor() < end; rests.push(cursor())) nextStep();
    return rests;
  };
  beforeEach(() => {
    forgetGuide();
    setState({ shown: shown({ lesson }), tab: 'events' });
  });

  test('a step rests on the first event of each kind, at every visit, and in no later run', () => {
    const secondRequest = all('context_built')[1].seq;
    const first = [...events.slice(0, secondRequest + 1).map(({ seq }) => seq), secondResult];
    expect(restsUpTo(secondResult)).toEqual(first);
    expect(restsUpTo(secondResult)).toEqual(first);
    setState({ shown: shown({ lesson, variant: 'later' }) });
    expect(restsUpTo(secondResult)).toEqual([firstResult, secondResult]);
  });

  test('a kind that was skipped is still new', () => {
    skipToEnd();
    setState({ shown: shown({ lesson, variant: 'later' }) });
    expect(restsUpTo(1)).toEqual([0, 1]);
  });

  test('a step passes over what an earlier run showed', () => {
    restsUpTo(secondResult);
    setState({
      shown: shown({ lesson, variant: 'later' }),
      lesson: { notes: new Map(), leftAt: null, from: firstResult + 1 },
    });
    expect(restsUpTo(secondResult)).toEqual([secondResult]);
  });

  test('the first move turns to the run’s tab', () => {
    nextStep();
    expect(getState().tab).toBe('files');
  });
});

test.each([nextStep, nextEvent, togglePlay, skipToEnd])('%o waits for the learner’s decision', (advance) => {
  setState({ shown: shown({ turns: [{}, { decision: {} }] }) });
  skipToEnd();
  advance();
  vi.runAllTimers();
  expect([cursor(), canAdvance(getState())]).toEqual([firstEnding, false]);
  head({ to: 'anchor', at: `at-${firstEnding + 1}` });
  back();
  skipToEnd();
  expect(cursor()).toBe(lastEnding);
});

describe('playing', () => {
  test('stops at the end of each turn, and after the last starts again', () => {
    for (const ending of [firstEnding, lastEnding]) {
      togglePlay();
      vi.runAllTimers();
      expect(getState()).toMatchObject({ cursor: ending, motion: null });
    }
    togglePlay();
    expect(cursor()).toBe(0);
  });

  test.each([
    ['a pause', togglePlay, 0],
    ['a jump', () => jumpTo(4), 4],
  ])('is ended by %s', (_, act, place) => {
    togglePlay();
    act();
    vi.runAllTimers();
    expect(getState()).toMatchObject({ cursor: place, motion: null });
  });

  test('lingers on a result, and goes faster at a higher speed', () => {
    const waitAt = (seq: number, speed: number) => {
      jumpTo(seq - 1);
      setState({ speed });
      togglePlay();
      const before = Date.now();
      vi.advanceTimersToNextTimer();
      return Date.now() - before;
    };
    expect(waitAt(firstResult, 1)).toBeGreaterThan(waitAt(1, 1));
    expect(waitAt(1, 2)).toBe(waitAt(1, 1) / 2);
  });
});

describe('while the worker is still computing', () => {
  test('a step waits for its events, and then ends where it would have', () => {
    deliver(3);
    nextStep();
    expect(getState()).toMatchObject({ cursor: 2, motion: { to: 'step' } });
    deliver(events.length, 'done');
    expect(getState()).toMatchObject({ cursor: firstResult, motion: null });
  });

  test('skipping to the end follows the events as they come', () => {
    deliver(3);
    skipToEnd();
    deliver(7);
    expect(cursor()).toBe(6);
    deliver(events.length, 'done');
    expect(getState()).toMatchObject({ cursor: lastEnding, motion: null });
  });

  test('a link’s place is found when it arrives, and lost only when the run ends without it', () => {
    deliver(3);
    head({ to: 'anchor', at: 'at-5' });
    expect(cursor()).toBe(-1);
    deliver(8);
    expect(cursor()).toBe(5);
    head({ to: 'anchor', at: 'nowhere' });
    expect(getState().lostPlace).toBeNull();
    deliver(events.length, 'done');
    expect(getState()).toMatchObject({ cursor: 5, lostPlace: 'nowhere', motion: null });
  });

  test('a report is held back until it is known whether a prediction is asked there', () => {
    setState({ shown: shown({ quiz: [{}] }) });
    deliver(firstReport + 1);
    jumpTo(firstReport - 1);
    nextEvent();
    expect(cursor()).toBe(firstReport - 1);
    deliver(events.length, 'done');
    expect(cursor()).toBe(firstReport);
  });

  test('nothing moves once the run has failed', () => {
    deliver(5, 'failed');
    nextEvent();
    expect(cursor()).toBe(-1);
  });
});
