import { Scorm12API } from 'scorm-again/scorm12';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { answered, played } from '../../learning/testing/progress.ts';
import { RETRY_AFTER, watchDelivery } from './delivery.ts';
import { openSession } from './lms-session.ts';
import { standInForMoodle } from './testing/moodle.ts';

const OUTLINE = [{ id: 's', title: 'S', variants: [], questions: ['q', 'goal'], goals: ['goal'] }];
const STATUS = 'cmi.core.lesson_status';
const SCORE = 'cmi.core.score.raw';

const halfRight = (progress) =>
  answered(answered(played(progress, 's'), 's', 'q', true, '1'), 's', 'goal', false, null, { goal: true });

/** The page's part: it saves at launch and at each change, and remembers the last outcome. */
function visit(api, serverAnswers = () => true) {
  const session = openSession(api, OUTLINE, () => 0);
  const page = {
    progress: session.progress,
    place: session.place,
    saved: false,
    async change(change = (progress) => progress, place = page.place) {
      Object.assign(page, { progress: change(page.progress), place });
      saveAgain();
      await vi.advanceTimersByTimeAsync(0);
    },
    online: () => delivery.retry(),
    close() {
      session.save(page.progress, page.place);
      session.finish();
      vi.clearAllTimers();
    },
  };
  const saveAgain = () => void (page.saved = delivery.save(page.progress, page.place));
  const delivery = watchDelivery(session, async () => serverAnswers(), saveAgain);
  saveAgain();
  return page;
}

let moodle;
const enter = (button?) => visit(moodle.launch(button), () => moodle.network !== 'down');

beforeEach(() => {
  vi.useFakeTimers();
  moodle = standInForMoodle();
});
afterEach(() => void vi.useRealTimers());

test('the stand-in completes a visit that set no status, and does not send a lost value twice', () => {
  const api = moodle.launch('Preview');
  api.LMSInitialize('');
  for (const network of ['down', 'up']) {
    moodle.network = network;
    expect([api.LMSSetValue(SCORE, '50'), api.LMSCommit('')]).toEqual(['true', 'true']);
  }
  api.LMSFinish('');
  expect(moodle.record).toEqual({ [STATUS]: 'completed' });
});

test('a preview neither completes nor scores, and its answers count once the student enters', async () => {
  const preview = enter('Preview');
  await preview.change(halfRight);
  preview.close();
  expect([preview.saved, moodle.record[STATUS], moodle.record[SCORE]]).toEqual([true, 'browsed', undefined]);
  enter().close();
  expect(moodle.record).toMatchObject({ [STATUS]: 'completed', [SCORE]: '50' });
});

test.each(['incomplete', 'completed'])('a preview leaves an attempt that is %s as it is', (status) => {
  moodle.record = { [STATUS]: status, [SCORE]: '50' };
  enter('Preview').close();
  expect(moodle.record).toMatchObject({ [STATUS]: status, [SCORE]: '50' });
});

test('in review, a goal that is solved at last raises the score', async () => {
  const first = enter();
  await first.change(halfRight);
  first.close();
  const review = enter();
  await review.change((progress) => answered(progress, 's', 'goal', true, null, { goal: true }));
  review.close();
  expect(moodle.record).toMatchObject({ [STATUS]: 'completed', [SCORE]: '100' });
});

describe.each(['down', 'error'])('after saves that met a network that is %s', (network) => {
  test.each([
    ['the timer', () => vi.advanceTimersByTimeAsync(RETRY_AFTER)],
    ['the online event', (page) => page.online()],
    ['saving again', (page) => page.change()],
    ['closing the page', (page) => page.close()],
  ])('%s sends everything that was lost', async (_, recover) => {
    const launched = moodle.launch();
    moodle.network = network;
    const page = visit(launched, () => moodle.network !== 'down');
    await page.change(halfRight, '#/quiz/s');
    expect(page.saved).toBe(false);
    await vi.advanceTimersByTimeAsync(3 * RETRY_AFTER);
    await page.change();
    expect([page.saved, moodle.record]).toEqual([false, {}]);

    moodle.network = 'up';
    await recover(page);
    expect(moodle.record).toMatchObject({
      [STATUS]: 'completed',
      [SCORE]: '50',
      'cmi.core.score.min': '0',
      'cmi.core.score.max': '100',
      'cmi.core.exit': 'suspend',
      'cmi.core.lesson_location': '#/quiz/s',
    });
    expect(enter().progress.s.questions).toMatchObject({ q: { first: true }, goal: { first: false } });
  });

  test('the retry reports success, stops, and leaves alone what had arrived', async () => {
    const page = enter();
    await page.change(halfRight);
    moodle.network = network;
    await page.change(undefined, '#/glossary');
    Object.assign(moodle, { network: 'up', requests: [] });
    await vi.advanceTimersByTimeAsync(5 * RETRY_AFTER);
    expect(page.saved).toBe(true);
    expect(moodle.requests).toEqual([
      { 'cmi.core.lesson_location': '' },
      { 'cmi.core.lesson_location': '#/glossary' },
    ]);
  });
});

test('a retry that is cut off halfway loses no answer, and the next launch puts the rest right', async () => {
  const page = enter();
  moodle.network = 'down';
  await page.change(halfRight);
  Object.assign(moodle, { network: 'up', requests: [] });
  page.close();
  Object.assign(moodle.record, moodle.requests[0]);
  expect(moodle.record[SCORE]).toBe('49.99');
  enter().close();
  expect(moodle.record).toMatchObject({ [STATUS]: 'completed', [SCORE]: '50' });
});

test.each([
  ['normal', 'credit', { lesson_status: 'completed', score: { raw: '50' } }],
  ['browse', 'no-credit', { lesson_status: 'browsed', score: { raw: '' } }],
])('scorm-again takes every value of a retry in %s mode', async (lesson_mode, credit, core) => {
  const api = new Scorm12API({ autocommit: false, logLevel: 5 });
  api.loadFromJSON({ cmi: { core: { lesson_mode, credit } } });
  const set = vi.spyOn(api, 'LMSSetValue');
  let answers = false;
  const page = visit(api, () => answers);
  await page.change(halfRight, '#/quiz/s');
  answers = true;
  await page.online();
  expect(page.saved).toBe(true);
  expect(new Set(set.mock.results.map(({ value }) => value))).toEqual(new Set(['true']));
  expect(api.renderCommitCMI(false).cmi.core).toMatchObject({ ...core, lesson_location: '#/quiz/s' });
});
