/** The ways in which a draft begins. Only a file that is opened keeps its id: the rest are new scenarios. */
import { decodeFile } from '../../decoding/text.ts';
import { scenarioFromRun } from '../../learning/authoring/from-run.ts';
import { newId, withId } from '../../learning/authoring/new-id.ts';
import type { TurnEvent } from '../../core/events.ts';
import { unpackScenario } from '../../scenario/carried.ts';
import {
  gatherFolder,
  mainsAmong,
  sourceOf,
  type Folder,
  type Listed,
} from '../../scenario/load/files/folder.ts';
import { LIMITS, TOO_LARGE } from '../../scenario/limits.ts';
import { loadScenario } from '../../scenario/load/load.ts';
import { LoadError, mistakeIn, problemAt, startOf, type Problem } from '../../scenario/problem.ts';
import { isZip, readZip } from '../../scenario/load/files/zip.ts';
import { withWhatIfs } from '../../runs/what-if-plans.ts';
import { askEngine } from '../engine/engine.ts';
import { draftLink } from '../routing/route.ts';
import { fetchJson } from '../site/fetch-json.ts';
import { readRun } from '../routing/run-spec.ts';
import { bytesOf, type Picked } from '../ui/picked-files.ts';
import { createDraft } from './drafts.ts';
import { idOf } from './naming.ts';

const oneFile = (text: string): Folder => ({ main: 'scenario.yaml', files: { 'scenario.yaml': text } });

export const editNewDraft = async (folder: Folder): Promise<void> =>
  location.assign(draftLink((await createDraft(folder)).id));

export const copyOf = (folder: Folder): Folder => withId(folder, newId(idOf(folder)));

async function fromSite(id: string): Promise<Folder | null> {
  const fetched = await fetchJson<Folder>(id, 'sources');
  return fetched.kind === 'found' ? fetched.value : null;
}

/** `from` names a scenario, `s` may carry it, and `run` is a run of it to write down. */
export async function fromAddress(query: URLSearchParams): Promise<Folder | null> {
  const [id, packed, played] = [query.get('from') ?? '', query.get('s'), query.get('run')];
  const carried = packed === null ? null : unpackScenario(packed);
  const folder = packed === null ? await fromSite(id) : carried && oneFile(decodeFile(carried).text);
  if (!folder || played === null) return folder && copyOf(folder);

  const run = readRun(id, new URLSearchParams(played));
  if ('damaged' in run) return null;
  const plan = loadScenario(sourceOf(folder)).scenario?.plans.find(({ variant }) => variant === run.variant);
  if (!plan) return null;
  const { whatIfs, interventions } = run;
  const events: TurnEvent[] = [];
  await askEngine(
    'run',
    { plan: withWhatIfs(plan, whatIfs), interventions, attended: true },
    { onEvent: (event) => void events.push(event) },
  );
  return scenarioFromRun(folder, { plan, whatIfs, interventions, events });
}

/** Every scenario among the files, zips opened. One that cannot be read does not stop the others. */
export async function fromFiles(
  picked: readonly Picked[],
): Promise<{ folders: Folder[]; problems: Problem[] }> {
  const [folders, problems]: [Folder[], Problem[]] = [[], []];
  const attempt = async (name: string, work: () => Promise<unknown>): Promise<void> => {
    await work().catch((error: unknown) =>
      problems.push(error instanceof LoadError ? error.problem : problemAt(startOf(name), mistakeIn(error))),
    );
  };
  const gather = async (
    listed: readonly Listed[],
    mains = mainsAmong(listed.map(({ path }) => path)),
  ): Promise<void> => {
    for (const main of listed.filter(({ path }) => mains.includes(path)))
      await attempt(main.path, async () => folders.push(await gatherFolder(main, listed)));
  };

  const loose: Listed[] = [];
  for (const { path, file } of picked) {
    await attempt(path, async () => {
      if (path.includes('/') || !isZip(await bytesOf(file.slice(0, 4))))
        return loose.push({ path, size: file.size, read: () => bytesOf(file) });
      if (file.size > LIMITS.bytes) throw new LoadError(startOf(path), TOO_LARGE);
      const inside = [...readZip(path, await bytesOf(file))];
      return gather(
        inside.map(([name, bytes]) => ({ path: `${path}/${name}`, size: bytes.length, read: () => bytes })),
      );
    });
  }
  // A file that was chosen alone is meant, whatever it is called.
  const [only, another] = loose.map(({ path }) => path);
  await gather(
    loose,
    only !== undefined && another === undefined && !only.includes('/') ? [only] : undefined,
  );
  return { folders, problems };
}
