import { expect, test } from 'vitest';
import { decodeFile } from './text.ts';

const TEXT = 'id: 登录\ntask: café 🙂\n';
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT), 'utf-8'],
  ['UTF-8 with a mark', Buffer.from(`\uFEFF${TEXT}`), 'utf-8'],
  ['UTF-8 with two marks and CRLF', Buffer.from(`\uFEFF\uFEFF${TEXT.replaceAll('\n', '\r\n')}`), 'utf-8'],
  ['UTF-8 with CR', Buffer.from(TEXT.replaceAll('\n', '\r')), 'utf-8'],
  ['UTF-16 with a mark', utf16(`\uFEFF${TEXT}`), 'utf-16le'],
  ['big-endian UTF-16 with a mark', utf16(`\uFEFF${TEXT}`).swap16(), 'utf-16be'],
  ['UTF-16 without a mark', utf16(TEXT), 'utf-16le'],
  ['big-endian UTF-16 without a mark', utf16(TEXT).swap16(), 'utf-16be'],
])('%s gives the same text', (_name, bytes, encoding) => {
  expect(decodeFile(bytes)).toEqual({ text: TEXT, isValid: true, encoding });
});

test('no other encoding is tried, and a written U+FFFD is not taken for a bad byte', () => {
  expect(decodeFile(Buffer.from('café!', 'latin1'))).toMatchObject({ text: 'caf\uFFFD!', isValid: false });
  expect(decodeFile(Buffer.from('caf\uFFFD!'))).toMatchObject({ text: 'caf\uFFFD!', isValid: true });
  expect(decodeFile(new Uint8Array())).toMatchObject({ text: '', isValid: true });
});
