import { beforeAll, describe, expect, test } from 'vitest';
import { findScenarios } from '../../cli/find-scenarios.ts';
import { loadScenarioPath } from '../../cli/scenario-files.ts';
import { catalogEntry, type CatalogEntry } from '../../scenario/catalog.ts';
import { parseRoute, scenarioOf } from '../routing/route.ts';
import { onThisSite, weeksIn, type Week } from './weeks.ts';

let catalog: CatalogEntry[] = [];
beforeAll(() => {
  catalog = findScenarios('scenarios').map((path) => catalogEntry(loadScenarioPath(path).scenario));
}, 60_000);

const linksIn = ({ body }: Week) =>
  [...body.matchAll(/\[([^\]]+)\]\(([^)]+)\)/g)].map(([, label, address]) => ({
    label,
    address,
    route: parseRoute(onThisSite(address) ?? '#/elsewhere'),
  }));

describe.each(['en', 'zh'])('the plans in %s', (language) => {
  const links = weeksIn(language).flatMap(linksIn);
  const entryOf = (route) => catalog.find(({ id }) => id === scenarioOf(route));

  test('link only to pages, lessons, variants and labs that exist', () => {
    const exists = ({ route }) => {
      if (scenarioOf(route) === null) return route.screen !== 'unknown';
      const entry = entryOf(route);
      if (route.screen === 'lab') return entry?.lab;
      if (route.screen === 'quiz') return entry?.questions.length;
      return route.screen === 'play' && entry?.path?.flat().includes(route.run.variant);
    };
    expect(links.filter((link) => !exists(link))).toEqual([]);
  });

  test('number each run as its lesson does', () => {
    const runs = links.filter(({ label }) => /^(?:run|版本) \d+$/.test(label));
    const numberOf = ({ route }) => entryOf(route).path.findIndex(([own]) => own === route.run.variant) + 1;
    expect(runs.length).toBeGreaterThan(0);
    expect(runs.filter((link) => !link.label.endsWith(` ${numberOf(link)}`))).toEqual([]);
  });

  test('cover every lesson and lab, under its title', () => {
    const linked = new Set(links.map(({ route }) => scenarioOf(route)));
    const text = weeksIn(language)
      .map(({ body }) => body)
      .join('');
    const isNamed = ({ title, edition }) => edition?.of || text.includes(title[language]);
    expect(catalog.filter((entry) => !linked.has(entry.id) || !isNamed(entry)).map(({ id }) => id)).toEqual(
      [],
    );
  });
});

test('each week has a Chinese plan of its own, with the same links and times', () => {
  const outline = (week: Week) => ({
    links: linksIn(week).map(({ address }) => address),
    minutes: week.body.match(/^\| \d+–\d+/gm),
  });
  expect(weeksIn('zh').map(outline)).toEqual(weeksIn('en').map(outline));
  expect(weeksIn('zh').filter(({ topic }) => !/\p{Script=Han}/u.test(topic))).toEqual([]);
});

test('a language without plans gets the English ones', () => {
  expect(weeksIn('fr')).toEqual(weeksIn('en'));
  expect(weeksIn('fr')[0]).toMatchObject({ number: 1, topic: 'The loop' });
});
