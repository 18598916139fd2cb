/** The scenarios that an instructor has at hand: the site's, and their own drafts that load. */
import type { Text } from '../../core/text.ts';
import { sourceOf } from '../../scenario/load/folder.ts';
import { loadScenario } from '../../scenario/load/load.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { fetchCatalog, fetchScenario, type Fetched } from '../scenarios.ts';
import { DRAFT_VERSION, listDrafts } from '../studio/drafts.ts';

export interface AtHand {
  key: string;
  id: string;
  title: Text;
  isDraft: boolean;
  load(): Promise<Scenario>;
}

export async function fetchShelf(): Promise<Fetched<AtHand[]>> {
  const [catalog, drafts] = await Promise.all([fetchCatalog(), listDrafts()]);
  if (catalog.kind !== 'found') return catalog;
  const own = drafts.flatMap(({ id: key, version, folder }): AtHand[] => {
    const scenario = version === DRAFT_VERSION && loadScenario(sourceOf(folder)).scenario;
    return scenario
      ? [
          {
            key: `draft/${key}`,
            id: scenario.id,
            title: scenario.title,
            isDraft: true,
            load: () => Promise.resolve(scenario),
          },
        ]
      : [];
  });
  const bundled = catalog.value
    .toSorted((a, b) => (a.order ?? Number.MAX_VALUE) - (b.order ?? Number.MAX_VALUE))
    .map(({ id, title }): AtHand => ({ key: id, id, title, isDraft: false, load: () => mustFetch(id) }));
  return { kind: 'found', value: [...own, ...bundled] };
}

async function mustFetch(id: string): Promise<Scenario> {
  const fetched = await fetchScenario(id);
  if (fetched.kind === 'found') return fetched.value;
  throw new Error(`${id} is ${fetched.kind}.`);
}
