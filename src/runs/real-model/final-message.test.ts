import { expect, test } from 'vitest';
import { readFinalMessage } from './final-message.ts';

const form = { harnessTools: [], tools: [], report: ['text', 'risks', 'root_cause'], findings: false };

test.each([
  ['Done.\nrisks: None.\nRoot cause: A typo,\ntwice.', { risks: 'None.', root_cause: 'A typo,\ntwice.' }],
  ['Done.\n- **Risks**: few', { risks: 'few' }],
  ['Done.\n## Risks\n- one\n- two', { risks: '- one\n- two' }],
  ['Half.\r\n**Limits:** No test for Safari.', { limits: 'No test for Safari.' }],
  ['handoff：需要有人批准', { handoff: '需要有人批准' }],
  ['handoff: No-one can approve it.', { handoff: 'No-one can approve it.' }],
  ['Done.\nlimits: none\nHandoff: N/A.', {}],
  ['Done.\nlimits:', {}],
  ['Done.\nHandoff: not needed.\nlimits: No known limitations.', {}],
  ['`handoff: ask Bob`', { handoff: 'ask Bob' }],
  ['I could not. handoff: ask Bob about `x`', { handoff: 'ask Bob about `x`' }],
  ['Changed:\n- limits: now checked', {}],
  ['It reads:\n```yaml\nlimits: 5\n```', {}],
  ['The limits: 5 and 6.', {}],
  ['I set resources.limits: 500m.', {}],
])('%j has the fields %j', (said, fields) => {
  expect(readFinalMessage(said, form).fields).toEqual(fields);
});

test('words that are no field stay as they were written', () => {
  const said = 'Fixed.\n\n**Limits:** None.\nThanks.';
  expect(readFinalMessage(said, form)).toEqual({ text: said, fields: {} });
});

test('findings get ids of their own, and a list that cannot be read is not taken for an empty one', () => {
  const read = (list: string) =>
    readFinalMessage(`Seen.\n\`\`\`findings\n${list}\n\`\`\``, { ...form, findings: true });
  expect(read("[{id: 'a'}, {id: 'a', check: 5}, {priority: 'urgent'},]")).toMatchObject({
    text: 'Seen.',
    findings: [{ id: 'a' }, { id: 'a+', check: null }, { id: 'F-3', priority: 'medium' }],
  });
  expect(read('["a bug"]')).toBeNull();
});
