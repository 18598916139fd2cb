import { expect, test } from 'vitest';
import { blocksOf, spansOf } from './brief-blocks.ts';

test('a brief has paragraphs, lists and code, in which blank lines and dashes are code too', () => {
  const brief =
    'One\nline.\n\n中文\n换行\n- a\n  b\n- c\n1. d\n```js\n- x\n\n  y\n```\n<b>end</b>\n```\nopen';
  expect(blocksOf(brief)).toEqual([
    { kind: 'paragraph', text: 'One line.' },
    { kind: 'paragraph', text: '中文换行' },
    { kind: 'list', numbered: false, items: ['a b', 'c'] },
    { kind: 'list', numbered: true, items: ['d'] },
    { kind: 'code', text: '- x\n\n  y' },
    { kind: 'paragraph', text: '<b>end</b>' },
    { kind: 'code', text: 'open' },
  ]);
});

test('bold may hold code, and stars in code or without a partner stay text', () => {
  expect(spansOf('**run `a**b`** 2 ** 3 `')).toEqual([
    { text: 'run ', code: false, bold: true },
    { text: 'a**b', code: true, bold: true },
    ...[' 2 ', '**', ' 3 `'].map((text) => ({ text, code: false, bold: false })),
  ]);
});
