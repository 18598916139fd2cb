import { expect, test } from 'vitest';
import { terminalText } from './terminal-text.ts';

test.each([
  ['\x1b[1;31mred\x1b[0m\x1b(B\x07 [0m\n', 'red [0m\n', false],
  ['\x1b]0;title\x07a\tb\x1b', 'a\tb', false],
  ['10% done\r99\r\n', '99% done\n', false],
  ['old\n\x1b[2J\x1b[Hnew\n', 'new\n', true],
])('%j shows as %j', (output, text, clears) => {
  expect(terminalText(output)).toEqual({ text, clears });
});
