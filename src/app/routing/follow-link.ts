import { hasWork, progressIn, withRecord } from '../../learning/progress.ts';
import type { CatalogEntry } from '../../scenario/catalog.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { openCarried } from './open-carried.ts';
import { keepOnceBegun } from '../storage/opened-links.ts';
import { changeProgress, useProgress } from '../storage/progress.ts';
import type { Fetched } from '../site/fetch-json.ts';

type FetchCatalog = () => Promise<Fetched<CatalogEntry[]>>;

/** Opens the scenario that the address carries, and gives it its place in the learner's progress. */
export async function followLink(
  id: string,
  packed: string,
  fetchCatalog: FetchCatalog,
): Promise<Fetched<Scenario>> {
  const opened = openCarried(id, packed);
  if (opened.kind !== 'found') return opened;
  await reserveForSite(id, fetchCatalog);
  keepOnceBegun({ scenario: opened.value, packed });
  return opened;
}

/**
 * A linked scenario would take over a progress record that has its id and no title. If the site has a
 * scenario with that id, this first labels the record as that scenario's.
 */
async function reserveForSite(id: string, fetchCatalog: FetchCatalog): Promise<void> {
  const record = progressIn(useProgress.getState().progress, { id });
  if (record.title !== undefined || !hasWork(record)) return;
  const catalog = await fetchCatalog();
  const lesson = catalog.kind === 'found' && catalog.value.find((entry) => entry.id === id);
  if (lesson) changeProgress((progress) => withRecord(progress, lesson, () => ({})));
}
