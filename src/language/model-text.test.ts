import { expect, test } from 'vitest';
import { repairPrompt } from '../core/repair-loop/prompts.ts';
import { fieldCode, withTranslation } from './beside.ts';
import { translateItem, withFieldNames } from './model-text.ts';
import { withBackticks } from './rich.ts';
import { fetchWords } from './words.ts';

const translations = [
  { en: 'It is urgent.', zh: '很紧急。' },
  { en: 'First line.\nSecond line.\n', zh: '两行。' },
  { en: 'rollback', zh: '回退方案' },
];
const zh = { ...(await fetchWords('zh')), translations };
const en = { ...(await fetchWords('en')), translations };

test('a translation stands beside the original, for a reader of another language only', () => {
  expect([zh, en].map((w) => withTranslation('It is urgent.', w))).toEqual([
    'It is urgent.（很紧急。）',
    'It is urgent.',
  ]);
  expect(['risks', 'rollback', 'constructor'].map((name) => withBackticks(fieldCode(name, zh)))).toEqual([
    '`risks`（风险）',
    '`rollback`（回退方案）',
    '`constructor`',
  ]);
  expect(withFieldNames('好了。\nrisks: 无\nnote: 略', zh)).toBe('好了。\n风险：无\nnote: 略');
});

test('a refusal is translated together with the rule’s reason', () => {
  const item = {
    kind: 'result',
    status: 'forbidden',
    text: 'Forbidden by policy, nothing ran: It is urgent.',
  } as const;
  expect(translateItem(item, zh)).toEqual(['被策略禁止，没有执行：很紧急。']);
  expect(translateItem(item, en)).toEqual([]);
});

test('a phase quotes its finding in the reader’s language', () => {
  const wrong = { en: 'It rounds down.', zh: '它向下取整。' };
  const review = { en: 'One bug.\nF-1 at a.js:1: It rounds down.', zh: '一个缺陷。' };
  expect(translateItem({ kind: 'message', text: review }, zh, [wrong])).toEqual(['F-1：它向下取整。']);
  const text = repairPrompt([{ id: 'F-1', place: 'a.js:1', wrong, check: null }], ['a.js'], 2);
  expect(translateItem({ kind: 'phase', text }, zh, [wrong]).slice(0, 3)).toEqual([
    '阶段：修复，第 2 轮。',
    '目标：修复 a.js:1 处的 F-1：它向下取整。',
    '允许修改的文件：a.js',
  ]);
});

test('in output, only whole lines that the author translated count, and none of the harness’s', () => {
  const text = 'Facts:\nFirst line.\nSecond line.\nNot that It is urgent.\n  It is urgent.';
  expect(translateItem({ kind: 'result', status: 'ok', text }, zh)).toEqual(['两行。', '很紧急。']);
});
