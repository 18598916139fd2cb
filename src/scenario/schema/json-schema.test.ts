import { expect, test } from 'vitest';
import { helpIn } from './help-words.ts';
import { scenarioJsonSchema } from './json-schema.ts';

/** The description of every key, however deep it lies. */
function descriptionsIn(schema: any): unknown[] {
  if (typeof schema !== 'object' || schema === null) return [];
  const own = Object.values<any>(schema.properties ?? {}).map(({ description }) => description);
  return [...own, ...Object.values(schema).flatMap(descriptionsIn)];
}

test.each([
  ['en', /^[^\p{Script=Han}]+\.$/u],
  ['zh', /\p{Script=Han}.*。$/u],
])('in %s, every key of the format has help, and all help belongs to a key', (language, sentence) => {
  const help = helpIn(language);
  const shown = new Set(descriptionsIn(scenarioJsonSchema(help)));
  for (const description of shown) expect(description).toMatch(sentence);
  expect(shown).toEqual(new Set(Object.values(help).flatMap((section) => Object.values(section))));
});

test('the published schema is English, as is that of a language without help', () => {
  expect(scenarioJsonSchema()).toEqual(scenarioJsonSchema(helpIn('en')));
  expect(scenarioJsonSchema()).toEqual(scenarioJsonSchema(helpIn('tlh')));
});
