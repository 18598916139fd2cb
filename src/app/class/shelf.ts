/** The scenarios that an instructor has at hand: the site's, and their own drafts. */
import type { Text } from '../../core/text.ts';
import { inCourseOrder } from '../../learning/course.ts';
import { sourceOf } from '../../scenario/load/files/folder.ts';
import { loadScenario } from '../../scenario/load/load.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { fetchCatalog, fetchScenario, type Fetched } from '../site/scenarios.ts';
import { DRAFT_VERSION, listDrafts, readDraft, type Draft } from '../studio/drafts.ts';
import { loadDraft } from '../studio/load-draft.ts';
import { idOf, titleOf } from '../studio/naming.ts';
import { checkDraft, type Checked } from './checked.ts';

export interface ShelfEntry {
  key: string;
  id: string;
  title: Text;
  /** `null` for a draft, since drafts are listed apart from the site's units. */
  unit: Text | null;
  edition?: Scenario['edition'];
  lab?: boolean;
  /** The draft's own id, or `null` for one of the site's scenarios. */
  draft: string | null;
  load(): Promise<Scenario>;
  check(signal: AbortSignal): Promise<Checked>;
}

export async function fetchShelf(): Promise<Fetched<ShelfEntry[]>> {
  const [catalog, drafts] = await Promise.all([fetchCatalog(), listDrafts()]);
  if (catalog.kind !== 'found') return catalog;
  const own = drafts.filter(({ version }) => version === DRAFT_VERSION).map(entryForDraft);
  const bundled = inCourseOrder(catalog.value).map(({ id, title, unit, edition, lab }): ShelfEntry => ({
    key: id,
    id,
    title,
    unit,
    edition,
    lab,
    draft: null,
    load: () => mustFetch(id),
    check: async () => ({ scenario: await mustFetch(id) }),
  }));
  return { kind: 'found', value: [...own, ...bundled] };
}

/** A draft that does not load is listed too, or it would silently drop out of a course that includes it. */
function entryForDraft({ id: draft, folder }: Draft): ShelfEntry {
  const { scenario } = loadScenario(sourceOf(folder));
  return {
    key: `draft/${draft}`,
    id: scenario?.id ?? idOf(folder),
    title: scenario?.title ?? titleOf(folder),
    unit: null,
    edition: scenario?.edition,
    lab: Boolean(scenario?.lab),
    draft,
    async load() {
      const whole = scenario?.lab ? (await loadDraft(folder)).scenario : scenario;
      if (!whole) throw new Error('The draft does not load.');
      return whole;
    },
    // It may have been mended in another tab since this page opened.
    check: async (signal) => checkDraft((await readDraft(draft))?.folder ?? folder, signal),
  };
}

async function mustFetch(id: string): Promise<Scenario> {
  const fetched = await fetchScenario(id);
  if (fetched.kind === 'found') return fetched.value;
  throw new Error(`${id} is ${fetched.kind}.`);
}
