import { expect, test } from 'vitest';
import { aboutLanguage, findLanguage, LANGUAGES, translated } from './registry.ts';
import { fetchWords } from './words.ts';

test('a partial language falls back to English, key by key', () => {
  const english = {
    title: 'Title',
    menu: { open: 'Open', count: (n: number) => `${n} files` },
    pair: ['a', 'b'],
  };
  const words = translated(english, { './fr/part.ts': { menu: { open: 'Ouvrir' }, pair: ['c'] } });
  expect(words('fr')).toEqual({ ...english, menu: { ...english.menu, open: 'Ouvrir' }, pair: ['c'] });
  expect(words('fr')).toBe(words('fr'));
  expect(words('de')).toEqual(english);
});

test('a tag finds its language, whatever its region or case', () => {
  const tags = ['zh', 'zh-TW', 'ZH_cn', 'en-GB', 'zhx', 'constructor', '', 7];
  expect(tags.map(findLanguage)).toEqual([
    'zh',
    'zh',
    'zh',
    'en',
    undefined,
    undefined,
    undefined,
    undefined,
  ]);
});

const keysOf = (words: unknown): string[] =>
  typeof words === 'object' && words !== null && !Array.isArray(words)
    ? Object.entries(words).flatMap(([key, value]) => [
        key,
        ...keysOf(value).map((inner) => `${key}.${inner}`),
      ])
    : [];

test.each(LANGUAGES.filter((language) => aboutLanguage(language).complete))(
  '%s, which loads without English, has every word of the first screen',
  async (language) => {
    const own = new Set(keysOf(await fetchWords(language)));
    expect(keysOf(await fetchWords('en')).filter((key) => !own.has(key))).toEqual([]);
  },
);
