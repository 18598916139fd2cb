import { expect, test } from 'vitest';
import { requestText } from './request-text.ts';

const body = (...contents: string[]) =>
  JSON.stringify({ model: 'm', messages: contents.map((content) => ({ role: 'user', content })) });

test('marks the lines of the messages that are new, and counts those that are gone', () => {
  const { text, newLines, added, dropped } = requestText(body('task', 'b', 'new'), body('task', 'a', 'b'));
  const marked = text.split('\n').filter((_, at) => newLines.has(at));
  expect(JSON.parse(marked.join(''))).toEqual({ role: 'user', content: 'new' });
  expect([added, dropped]).toEqual([1, 1]);
});

test('a body that is not JSON stays as it was sent', () => {
  expect(requestText('[object Object]', body('task'))).toMatchObject({ text: '[object Object]', added: 0 });
});
