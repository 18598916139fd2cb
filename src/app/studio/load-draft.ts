import { chained } from '../../learning/labs/chain.ts';
import { sourceOf, type Folder } from '../../scenario/load/files/folder.ts';
import { loadScenario, type Loaded } from '../../scenario/load/load.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { fetchScenario } from '../site/scenarios.ts';
import { DRAFT_VERSION, listDrafts } from './drafts.ts';
import { idOf } from './naming.ts';

/** Loads a draft whole: a lab has its private cases, and the cases of the labs before it. */
export async function loadDraft(folder: Folder): Promise<Loaded> {
  const source = sourceOf(folder);
  const loaded = loadScenario(source);
  return loaded.scenario ? chained(loaded.scenario, source, findEarlier) : loaded;
}

/** A draft comes before the site's lab of the same id, since only the draft has the private cases. */
async function findEarlier(id: string): Promise<Scenario | null> {
  const drafts = await listDrafts();
  const draft = drafts.find(({ version, folder }) => version === DRAFT_VERSION && idOf(folder) === id);
  if (draft) return loadScenario(sourceOf(draft.folder)).scenario;
  const fetched = await fetchScenario(id);
  if (fetched.kind === 'unreachable') throw new Error(`${id} could not be downloaded.`);
  return fetched.kind === 'found' ? fetched.value : null;
}
