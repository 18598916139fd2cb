/** Scenarios that came in links. Those that the learner has worked on are kept, to be listed and reviewed. */
import { isSameScenario, type Identity } from '../../learning/identity.ts';
import { hasWork, progressIn } from '../../learning/progress.ts';
import { isRecord, isText } from '../../learning/read-progress.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { allLabWork, hasCode, useLabCode } from './lab-code.ts';
import { useProgress } from './progress.ts';
import type { Fetched } from '../site/fetch-json.ts';
import { readStored, store } from './storage.ts';

const KEY = 'turnlab.links';
const VERSION = 1;
/** Even at their longest, these leave half of the browser's storage free. */
const MOST_KEPT = 20;

export interface OpenedLink {
  scenario: Scenario;
  packed: string;
}

type Entry = Identity & { packed: string };

function entries(): Entry[] {
  const { links } = readStored(KEY);
  return (Array.isArray(links) ? links : [])
    .filter(isRecord)
    .flatMap(({ id, title, packed }) =>
      typeof id === 'string' && typeof packed === 'string' && isText(title)
        ? [{ id, title, linked: true, packed }]
        : [],
    );
}

const isBegun = (scenario: Identity): boolean =>
  hasWork(progressIn(useProgress.getState().progress, scenario)) || hasCode(allLabWork(), scenario);

let stopWaiting = (): void => {};

/** Keeps it once there is progress or code in it. A corrected link takes the place of the one before. */
export function keepOnceBegun({ scenario, packed }: OpenedLink): void {
  const keep = (): void => {
    if (!isBegun(scenario)) return;
    stopWaiting();
    const others = entries().filter((entry) => !isSameScenario(entry, scenario));
    const links = [...others, { id: scenario.id, title: scenario.title, packed }];
    store(KEY, VERSION, { links: links.slice(-MOST_KEPT) });
  };
  stopWaiting();
  const stops = [useProgress.subscribe(keep), useLabCode.subscribe(keep)];
  stopWaiting = () => stops.forEach((stop) => stop());
  keep();
}

export async function fetchOpenedLinks(): Promise<Fetched<OpenedLink[]>> {
  const begun = entries().filter(isBegun);
  if (begun.length === 0) return { kind: 'found', value: [] };
  const loader = await import('../routing/open-carried.ts').catch(() => null);
  if (!loader) return { kind: 'unreachable' };
  const value = begun.flatMap(({ id, packed }) => {
    const opened = loader.openCarried(id, packed);
    return opened.kind === 'found' ? [{ scenario: opened.value, packed }] : [];
  });
  return { kind: 'found', value };
}

export const forgetLinks = (): boolean => store(KEY, VERSION, { links: [] });
