import { lengthOfLink, packedFor, packedIn } from '../site/received.ts';
import { ANCHOR, plainRun, readRun, writeRun, type RunSpec } from './run-spec.ts';

export type Route =
  | { screen: 'home' | 'review' | 'unknown' }
  | { screen: 'studio' | 'inspect' | 'class' | 'teach'; query: URLSearchParams }
  | { screen: 'glossary'; term: string | null }
  | { screen: 'play'; run: RunSpec; at: string | null }
  /** These three read the rest of their address themselves. */
  | { screen: 'compare' | 'map' | 'lab'; scenario: string; query: URLSearchParams }
  | { screen: 'quiz' | 'recap' | 'newer' | 'oversized'; scenario: string }
  | { screen: 'damaged'; scenario: string; part: string };

/** A link without `v` is version 1. */
const LINK_VERSION = '1';

/** Characters in the link to one run. A comparison holds two, encoded once more. */
export const LONGEST_LINK = 32_000;

export const HOME = '#/';
export const REVIEW = '#/review';
export const STUDIO = '#/studio';
export const INSPECT = '#/inspect';
export const CLASS = '#/class';
export const TEACH = '#/teach';

export function linkTo(
  screen: 'play' | 'compare' | 'map' | 'quiz' | 'recap' | 'lab',
  scenario: string,
  ...queries: string[]
): string {
  const packed = packedFor(scenario);
  const query = [packed === null ? '' : `s=${packed}`, ...queries].filter(Boolean).join('&');
  return `#/${screen}/${encodeURIComponent(scenario)}${query && `?v=${LINK_VERSION}&${query}`}`;
}

/** A link within the site, made to carry a scenario that the address does not. */
export function carrying(link: string, packed?: string): string {
  if (packed === undefined || packedIn(link) !== null) return link;
  return `${link.includes('?') ? link : `${link}?v=${LINK_VERSION}`}&s=${packed}`;
}

export function playLink(
  run: Pick<RunSpec, 'scenario'> & Partial<RunSpec>,
  at: string | null = null,
): string {
  return linkTo(
    'play',
    run.scenario,
    writeRun({ ...plainRun(run.scenario), ...run }),
    at === null ? '' : `at=${at}`,
  );
}

/** With one run alone, the comparison finds it a partner that ends otherwise. */
export function compareLink(a: RunSpec, b?: RunSpec): string {
  return linkTo(
    'compare',
    a.scenario,
    new URLSearchParams({ a: writeRun(a), ...(b && { b: writeRun(b) }) }).toString(),
  );
}

export const draftLink = (id: string): string => `${STUDIO}?draft=${id}`;

/** Opens the studio on a new draft, in which the script says what was said in this run. */
export function saveRunLink(run: RunSpec): string {
  const packed = packedFor(run.scenario);
  return `${STUDIO}?${new URLSearchParams({ from: run.scenario, ...(packed !== null && { s: packed }), run: writeRun(run) })}`;
}

export const glossaryLink = (term?: string): string => (term ? `#/glossary/${term}` : '#/glossary');

export const quizLink = (scenario: string): string => linkTo('quiz', scenario);

export const labLink = (scenario: string): string => linkTo('lab', scenario);

export const recapLink = (scenario: string): string => linkTo('recap', scenario);

export function mapLink({ scenario, variant }: RunSpec): string {
  return linkTo('map', scenario, writeRun(plainRun(scenario, variant)));
}

export function parseRoute(hash: string): Route {
  const [path = '', ...rest] = hash.replace(/^#?\/?/, '').split('?');
  if (path === '') return { screen: 'home' };
  if (path === 'review') return { screen: path };
  if (path === 'studio' || path === 'inspect' || path === 'class' || path === 'teach')
    return { screen: path, query: new URLSearchParams(rest.join('?')) };
  const glossary = /^glossary(?:\/([^/]*))?\/?$/.exec(path);
  if (glossary) return { screen: 'glossary', term: decoded(glossary[1]) || null };
  const [, screen, name] = /^(play|compare|map|quiz|recap|lab)\/([^/]+)\/?$/.exec(path) ?? [];
  const scenario = decoded(name);
  if (!scenario) return { screen: 'unknown' };
  if (lengthOfLink(hash) > LONGEST_LINK * (screen === 'compare' ? 4 : 1))
    return { screen: 'oversized', scenario };

  const query = new URLSearchParams(rest.join('?'));
  const version = query.get('v') ?? LINK_VERSION;
  if (Number(version) > Number(LINK_VERSION)) return { screen: 'newer', scenario };
  if (version !== LINK_VERSION) return { screen: 'damaged', scenario, part: `v=${version}` };
  if (screen === 'quiz' || screen === 'recap') return { screen, scenario };
  if (screen === 'compare' || screen === 'map' || screen === 'lab') return { screen, scenario, query };

  const at = query.get('at');
  if (at !== null && !ANCHOR.test(at)) return { screen: 'damaged', scenario, part: `at=${at}` };
  const run = readRun(scenario, query);
  return 'damaged' in run ? { screen: 'damaged', scenario, part: run.damaged } : { screen: 'play', run, at };
}

export function scenarioOf(route: Route): string | null {
  if (route.screen === 'play') return route.run.scenario;
  return 'scenario' in route ? route.scenario : null;
}

function decoded(part: string | undefined): string | null {
  try {
    const name = decodeURIComponent(part ?? '');
    // Half of a character cannot be written into a link again.
    return /\p{Surrogate}/u.test(name) ? null : name;
  } catch {
    return null;
  }
}
