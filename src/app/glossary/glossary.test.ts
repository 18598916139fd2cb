import { describe, expect, test } from 'vitest';
import { findScenarios } from '../../cli/find-scenarios.ts';
import { loadScenarioPath } from '../../cli/scenario-files.ts';
import { glossaryLink, parseRoute } from '../routing/route.ts';
import { code, piecesOf } from '../../language/rich.ts';
import * as chinese from '../../language/zh/index.ts';
import { fetchWords } from '../../language/words.ts';
import { GLOSSARIES, glossaryOf } from './glossaries.ts';
import { markTerms } from './key-terms.ts';
import { search } from './search.ts';

const { topics: TOPICS, entries: ENTRIES, say: english } = glossaryOf('en');
const entries = TOPICS.flatMap((topic) => topic.entries);

describe('the entries', () => {
  test('each have an address of their own', () => {
    const ids = [...TOPICS, ...entries].map(({ id }) => id);
    expect(ids.filter((id, at) => ids.indexOf(id) !== at)).toEqual([]);
    for (const term of ids) expect(parseRoute(glossaryLink(term))).toEqual({ screen: 'glossary', term });
  });

  test('refer only to other entries that exist', () => {
    const broken = entries.flatMap(({ id, see }) =>
      see.filter((other) => other === id || !ENTRIES.has(other)),
    );
    expect(broken).toEqual([]);
  });

  test('link only to bundled runs', () => {
    const bundled = findScenarios('scenarios').flatMap((path) => {
      const { id, plans } = loadScenarioPath(path).scenario;
      return plans.map(({ variant }) => (variant === null ? id : `${id}/${variant}`));
    });
    expect(entries.flatMap(({ run }) => run ?? []).filter((run) => !bundled.includes(run))).toEqual([]);
  }, 60_000);

  test('define a term in at most two sentences, in each language', () => {
    const sentences = (text) => text.match(/[.?](?: |$)|。/g)?.length ?? 0;
    const fits = (text) => [1, 2].includes(sentences(text));
    const terms = GLOSSARIES.flatMap((each) => [...each.entries.values()]).filter(({ points }) => !points);
    expect(terms.filter(({ text }) => !fits(text)).map(({ id }) => id)).toEqual([]);
  });

  test('label every point that names a real product', () => {
    const points = entries.flatMap((entry) => entry.points ?? []);
    expect(points.filter(({ lead, text, basis }) => /codex|claude/i.test(lead + text) && !basis)).toEqual([]);
  });

  test('name each status and warning as the page does', () => {
    const { terms, outcomes } = chinese;
    for (const [key, name] of Object.entries({ ...terms.statuses, ...outcomes.warnings })) {
      expect(glossaryOf('zh').entries.get(key.replaceAll('_', '-'))?.name).toBe(name);
    }
  });

  test('include every term that opens in place, under the same name', async () => {
    for (const language of ['en', 'zh']) {
      const { keyTerms } = await fetchWords(language);
      for (const [id, [name]] of Object.entries(keyTerms))
        expect(glossaryOf(language).entries.get(id)?.name).toBe(name);
    }
  });

  test('are all in Chinese too, point for point', () => {
    const shapes = (some) =>
      Object.fromEntries(
        some.map(([id, { name, text, points }]) => [id, [Boolean(name && text), points?.length]]),
      );
    expect(shapes(Object.entries(glossaryOf('zh').say.entries))).toEqual(shapes([...ENTRIES]));
  });

  test('keep in English whatever a language leaves out', () => {
    const id = 'how-claims-are-labelled';
    const [first, ...rest] = ENTRIES.get(id).points;
    const own = { name: 'Sources', points: [{ lead: 'Le fabricant', text: 'Le dit.' }] };
    const { entries: french } = glossaryOf('fr', { ...english, entries: { [id]: own } });
    expect(french.get(id)).toEqual({
      ...ENTRIES.get(id),
      name: 'Sources',
      points: [{ ...own.points[0], basis: first.basis }, ...rest],
    });
    expect(french.get('gate')).toEqual(ENTRIES.get('gate'));
  });
});

describe('search', () => {
  test.each([
    ['sandbox', 'sandbox'],
    ['沙箱', 'sandbox'],
    ['  ＧＡＴＥ ', 'gate'],
    ['false_completion', 'false-completion'],
    ['采样', 'request'],
    ['CI', 'ci'],
    ['seatbelt沙箱', 'platform-sandboxes'],
  ])('puts first for %j the entry %s', (query, id) => {
    expect(search(entries, query)[0].id).toBe(id);
  });

  test('needs every word, and reads none as a pattern', () => {
    expect(search(entries, 'sandbox zebra')).toEqual([]);
    expect(search(entries, '.*(')).toEqual([]);
  });
});

describe('terms in a sentence', () => {
  test.each([
    ['en', 'The Gate reads exit codes, and the gate blocks.', ['Gate', 'exit codes']],
    ['en', 'A sandbox, a gate, a baseline and a handoff.', ['sandbox', 'gate', 'baseline']],
    ['en', `Investigate ci/gate, gate.sh and ${code('sandbox')}.`, []],
    ['en', 'The contract holds; a public contract is another thing.', ['contract']],
    ['zh', '门禁由Harness运行，门禁只看退出码。', ['门禁', 'Harness', '退出码']],
  ] as const)('%s: %s', async (language, sentence, terms) => {
    const spans = markTerms(piecesOf(sentence), (await fetchWords(language)).keyTerms);
    expect(spans.filter(({ kind }) => kind === 'term').map(({ text }) => text)).toEqual(terms);
    expect(spans.map(({ text }) => text).join('')).toBe(piecesOf(sentence).join(''));
  });
});
