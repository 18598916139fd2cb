import { strFromU8 } from 'fflate';
import { parse } from 'gift-pegjs';
import jsQR from 'jsqr';
import { describe, expect, test } from 'vitest';
import { carriedLink, unpackScenario } from '../../scenario/carried.ts';
import { templateIn } from '../authoring/template.ts';
import { LOCAL_RUNNER } from '../checking/local-runner.ts';
import { loaded } from '../testing/checked.ts';
import { exportCourse, repeatedId } from './formats.ts';
import { qrOf } from './qr.ts';

const HOSTILE = '%50% </script><img src=x> {a} ~b =c #d ::e \\n -> $& &amp;\n\n// $CATEGORY: x';
const scenario = loaded(
  JSON.stringify({
    version: 1,
    id: '场景',
    title: HOSTILE,
    task: HOSTILE,
    model: [{ id: 'look', shell: 'cat "<b>"' }, { shell: 'ls' }, { id: 'report', final: HOSTILE }],
    quiz: [
      {
        id: 'c',
        ask: HOSTILE,
        why: HOSTILE,
        choice: [
          { text: HOSTILE, why: HOSTILE, correct: true },
          { text: `${HOSTILE}!`, why: 'No.' },
        ],
      },
      { id: 'p', predict: 'result', at: { step: 'look' } },
      { id: 'f', ask: 'Which failed?', find: [{ status: 'error' }] },
      { id: 'e', ask: 'Where?', edges: [{ from: 'sampling', to: 'verifying', when: 'It says done.' }] },
      { id: 'o', ask: 'Sort.', order: [{ event: 'final_proposed' }, { status: 'ok' }, { status: 'error' }] },
      { id: 'lost', ask: 'Which?', find: [{ status: 'denied' }] },
    ],
  }),
);
const SLOT = '<script type="application/json" id="course"></script>';

async function made(format, language = 'en') {
  const read = () => Promise.resolve(new TextEncoder().encode(SLOT));
  const order = { title: HOSTILE, scenarios: [scenario], language };
  const result = await exportCourse(format, order, { read, eventsOf: LOCAL_RUNNER.eventsOf });
  return { ...result, text: strFromU8(result.content) };
}

describe('GIFT', () => {
  test('parses into the questions that are choices, each with the run’s answer', async () => {
    const { text, unfit, unanswerable } = await made('gift');
    const [category, ...questions] = parse(text);
    expect(category).toMatchObject({ type: 'Category', title: 'Turnlab/场景' });
    expect(questions.map(({ type, title }) => [type, title])).toEqual(
      ['c', 'p', 'f', 'e'].map((id) => ['MC', `场景 ${id}`]),
    );
    const right = questions.map(({ choices }) =>
      choices.filter(({ isCorrect }) => isCorrect).map((choice) => choice.text.text),
    );
    expect(right.slice(1)).toEqual([
      ['It fails. It runs, and reports an error.'],
      ['Step 1 · Harness: Recorded the result of <code>cat &quot;&lt;b&gt;&quot;</code>'],
      [expect.stringMatching(/^Verify the claim\. A final message/)],
    ]);
    expect({ unfit, unanswerable }).toEqual({ unfit: ['场景/o'], unanswerable: ['场景/lost'] });
  });

  test('keeps an author’s text as text', async () => {
    const { choices, globalFeedback } = parse((await made('gift')).text)[1];
    const expected =
      '%50% &lt;/script&gt;&lt;img src=x&gt; {a} ~b =c #d ::e \\n -&gt; $&amp; &amp;amp;<br><br>// $CATEGORY: x';
    expect(choices.map(({ weight }) => weight)).toEqual([null, null]);
    expect([choices.find(({ isCorrect }) => isCorrect).text.text, globalFeedback.text]).toEqual([
      expected,
      expected,
    ]);
  });
});

test('a worksheet keeps its answers for the key, and holds no markup of the author’s', async () => {
  const { text } = await made('worksheet', 'zh');
  const [sheet, key] = text.split('<section class="key">');
  expect(text).not.toMatch(/<img|<\/?script|<b>&quot;/);
  expect([sheet, key].map((part) => part.match(/class="question"/g).length)).toEqual([5, 5]);
  expect(key).toContain('<b>B.</b> 执行出错');
  expect(sheet).not.toContain('No.');
});

test('no text can end the element that holds a course', async () => {
  const { text } = await made('html');
  expect(text.match(/</g)).toHaveLength(2);
  expect(JSON.parse(/>(.*)</s.exec(text)[1])).toMatchObject({
    version: 1,
    title: HOSTILE,
    scenarios: [{ title: HOSTILE }],
  });
});

test('ids that differ only in case cannot share a course', () => {
  expect(repeatedId([{ id: 'a' }, { id: 'b' }, { id: 'A' }])).toBe('A');
  expect(repeatedId([{ id: 'a' }, { id: 'b' }])).toBeNull();
});

test('a scanner reads the template back from its QR code', () => {
  const rows = qrOf(carriedLink('https://example.edu/t/#/studio', { id: 'my-scenario' }, templateIn('zh')));
  const side = rows.length * 3;
  const pixels = Uint8ClampedArray.from({ length: side * side * 4 }, (_, at) =>
    rows[Math.floor(at / 4 / side / 3)][Math.floor((Math.floor(at / 4) % side) / 3)] ? 0 : 255,
  );
  const [address, packed] = jsQR(pixels, side, side).data.split('&s=');
  expect(address).toBe('https://example.edu/t/#/play/my-scenario?v=1');
  expect(strFromU8(unpackScenario(packed))).toBe(templateIn('zh'));
  expect([qrOf('x'.repeat(2953)) !== null, qrOf('x'.repeat(2954))]).toEqual([true, null]);
});
