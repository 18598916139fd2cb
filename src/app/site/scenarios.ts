import { catalogEntry, type CatalogEntry } from '../../scenario/catalog.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { fetchJson, type Fetched } from './fetch-json.ts';
import { previewed } from '../preview/guest.ts';
import { packedFor } from './received.ts';
import { course, isPreview } from './site.ts';

export type { Fetched };

/** The scenarios that the page holds itself, with nothing to fetch. */
const inPage = (): readonly Scenario[] | undefined => (isPreview ? previewed() : course?.scenarios);

export async function fetchCatalog(): Promise<Fetched<CatalogEntry[]>> {
  const held = inPage();
  return held ? { kind: 'found', value: held.map(catalogEntry) } : fetchJson('index');
}

export async function fetchScenario(id: string): Promise<Fetched<Scenario>> {
  const packed = packedFor(id);
  if (packed !== null) {
    const loader = await import('../routing/follow-link.ts').catch(() => null);
    return loader?.followLink(id, packed, fetchCatalog) ?? { kind: 'unreachable' };
  }
  const held = inPage();
  if (!held && id !== 'index') return fetchJson(id);
  const value = held?.find((scenario) => scenario.id === id);
  return value ? { kind: 'found', value } : { kind: 'missing' };
}
