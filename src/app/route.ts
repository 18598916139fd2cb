import { ANSWERS } from '../core/states.ts';
import type { Intervention } from '../scenario/scripted-person.ts';

/** All that is needed to compute a run again, anywhere. */
export interface RunSpec {
  scenario: string;
  variant: string | null;
  interventions: readonly Intervention[];
}

export type Route =
  | { screen: 'home' | 'unknown' }
  | { screen: 'play'; run: RunSpec; at: string | null }
  | { screen: 'newer'; scenario: string }
  | { screen: 'damaged'; scenario: string; part: string };

/** A link without `v` is version 1. */
const LINK_VERSION = '1';
const ANCHOR = /^\d+\.\d+\.[a-z_]+(?:\.[a-z_]+(?:\.\d+)?)?$/;

export const HOME = '#/';

export function playLink(
  run: Pick<RunSpec, 'scenario'> & Partial<RunSpec>,
  at: string | null = null,
): string {
  const query = new URLSearchParams();
  if (run.variant) query.set('variant', run.variant);
  for (const intervention of run.interventions ?? []) query.append('do', writeIntervention(intervention));
  if (at !== null) query.set('at', at);
  const rest = query.toString();
  return `#/play/${encodeURIComponent(run.scenario)}${rest && `?v=${LINK_VERSION}&${rest}`}`;
}

export function parseRoute(hash: string): Route {
  const [, path = '', search = ''] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(hash) ?? [];
  if (path === '') return { screen: 'home' };
  const scenario = decoded(/^play\/([^/]+)$/.exec(path)?.[1]);
  if (!scenario) return { screen: 'unknown' };

  const query = new URLSearchParams(search);
  const version = query.get('v') ?? LINK_VERSION;
  if (Number(version) > Number(LINK_VERSION)) return { screen: 'newer', scenario };
  if (version !== LINK_VERSION) return { screen: 'damaged', scenario, part: `v=${version}` };
  const at = query.get('at');
  if (at !== null && !ANCHOR.test(at)) return { screen: 'damaged', scenario, part: `at=${at}` };
  const interventions: Intervention[] = [];
  for (const written of query.getAll('do')) {
    const intervention = readIntervention(written);
    if (!intervention) return { screen: 'damaged', scenario, part: `do=${written}` };
    interventions.push(intervention);
  }
  return { screen: 'play', run: { scenario, variant: query.get('variant'), interventions }, at };
}

function decoded(part: string | undefined): string | null {
  try {
    return decodeURIComponent(part ?? '');
  } catch {
    return null;
  }
}

function writeIntervention(intervention: Intervention): string {
  const { at, kind } = intervention;
  if (intervention.kind === 'say') return `${at}-${kind}-${intervention.text}`;
  return `${at}-${intervention.kind === 'answer' ? intervention.answer : kind}`;
}

function readIntervention(written: string): Intervention | null {
  const [at = '', verb, ...rest] = written.split('-');
  const answer = ANSWERS.find((known) => known === verb);
  const text = rest.join('-');
  if (!ANCHOR.test(at)) return null;
  if (verb === 'say') return text ? { at, kind: 'say', text } : null;
  if (rest.length > 0) return null;
  if (verb === 'interrupt') return { at, kind: 'interrupt' };
  return answer ? { at, kind: 'answer', answer } : null;
}
