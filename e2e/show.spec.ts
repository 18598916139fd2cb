import { expect } from '@playwright/test';
import { button, explanation, test } from './helpers.ts';

const RELEASE = `
version: 1
id: release
task: { en: Release it., zh: 发布吧。 }
settings:
  contextWindow: 900
  rules: prefix_rule(pattern=["rm"], decision="forbidden", justification="Keep old releases.")
model:
  - { shell: rm old, branch: { forbidden: ask } }
  - { id: ask, shell: touch new, escalate: It is urgent. }
  - final: Done.
translations:
  - { en: Keep old releases., zh: 旧版本要保留。 }
  - { en: It is urgent., zh: 很紧急。 }
`;

test('a Chinese reader gets the rules first, translations beside the originals, and the JSON untranslated', async ({
  page,
  serve,
}) => {
  await page.goto(`${await serve(RELEASE)}?lang=zh#/play/release`);
  await expect(page.locator('.rule-list')).toContainText('Keep old releases.（旧版本要保留。）');
  await expect(page.getByRole('meter')).toHaveAttribute('aria-valuetext', '≈0 / 900');
  await page.keyboard.press('End');
  await expect(explanation(page)).toContainText('“It is urgent.”（很紧急。）');

  await page.locator('#tab-context').click();
  await expect(page.locator('.translation')).toContainText('被策略禁止，没有执行：旧版本要保留。');
  await button(page, 'API 的 JSON').click();
  await expect(page.locator('.api-json')).toHaveCount(2);
  const [request, reply] = (await page.locator('.api-json').allTextContents()).map((text) =>
    JSON.parse(text),
  );
  expect(request.messages).toContainEqual({ role: 'user', content: 'Release it.' });
  expect(request.messages.at(-1)).toMatchObject({ role: 'tool', tool_call_id: 'call_1' });
  expect(reply.choices[0].message.tool_calls[0].id).toBe('call_2');
});
