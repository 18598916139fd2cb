/** Drafts live in the browser's database, or in memory where that is blocked or full. */
import { createStore, del, get, update, values, type UseStore } from 'idb-keyval';
import type { Report } from '../../learning/authoring/repository/from-repository.ts';
import type { Folder } from '../../scenario/load/files/folder.ts';
import { askToKeepData } from '../storage/persistence.ts';

export interface Draft {
  version: number;
  id: string;
  /** Counts the saves, so that one tab can tell that another has written. */
  revision: number;
  savedAt: number;
  folder: Folder;
  /** What became of the project, if the draft was made from one. */
  report?: Report;
}

export const DRAFT_VERSION = 1;

let database: UseStore | undefined;
const store = (): UseStore => (database ??= createStore('turnlab', 'drafts'));

const unsaved = new Map<string, Draft>();
globalThis.addEventListener?.('beforeunload', (event) => unsaved.size > 0 && event.preventDefault());

const otherTabs = new BroadcastChannel('turnlab.drafts');

/** Calls back whenever another tab may have saved or deleted a draft. */
export function watchDrafts(changed: () => void): () => void {
  otherTabs.addEventListener('message', changed);
  // A tab that the browser had frozen has missed the other tabs' messages.
  document.addEventListener('visibilitychange', changed);
  return () => {
    otherTabs.removeEventListener('message', changed);
    document.removeEventListener('visibilitychange', changed);
  };
}

async function attempt<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return await work();
  } catch {
    return undefined;
  }
}

export const isSaved = (id: string): boolean => !unsaved.has(id);

export async function readDraft(id: string): Promise<Draft | undefined> {
  return unsaved.get(id) ?? attempt(() => get<Draft>(id, store()));
}

/** Also false if the database cannot be read, since the draft may still be in it. */
export async function isDeleted(id: string): Promise<boolean> {
  return isSaved(id) && (await attempt(async () => (await get(id, store())) === undefined)) === true;
}

/** The latest first. */
export async function listDrafts(): Promise<Draft[]> {
  const stored = (await attempt(() => values<Draft>(store()))) ?? [];
  return [...stored.filter(({ id }) => isSaved(id)), ...unsaved.values()].toSorted(
    (a, b) => b.savedAt - a.savedAt,
  );
}

export function createDraft(folder: Folder, report?: Report): Promise<Draft> {
  // `randomUUID` does not exist over plain HTTP.
  const id = Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join('');
  return saveDraft({
    version: DRAFT_VERSION,
    id,
    revision: 0,
    savedAt: 0,
    folder,
    ...(report && { report }),
  });
}

/** If another tab has saved it since `revision`, both are kept: this one comes back as a new draft of the same scenario. */
export async function saveDraft(draft: Draft): Promise<Draft> {
  const saved = { ...draft, revision: draft.revision + 1, savedAt: Date.now() };
  let overtaken = false;
  const written = await attempt(async () => {
    const keep = (stored: Draft | undefined): Draft => {
      overtaken = stored !== undefined && stored.revision !== draft.revision;
      return stored && overtaken ? stored : saved;
    };
    await update<Draft>(draft.id, keep, store());
    return true;
  });
  if (!written) {
    const kept = { ...saved, revision: draft.revision };
    unsaved.set(draft.id, kept);
    return kept;
  }
  unsaved.delete(draft.id);
  askToKeepData();
  if (overtaken) return createDraft(draft.folder, draft.report);
  otherTabs.postMessage(draft.id);
  return saved;
}

export async function deleteDraft(id: string): Promise<void> {
  unsaved.delete(id);
  await attempt(() => del(id, store()));
  otherTabs.postMessage(id);
}
