import { createStore, type StoreApi } from 'zustand';
import type { Folder } from '../../scenario/load/files/folder.ts';
import { isDeleted, isSaved, readDraft, saveDraft, type Draft } from './drafts.ts';

export interface DraftState {
  draft: Draft;
  /** How the last save went, or that another tab has deleted the draft since. */
  status: 'saved' | 'unsaved' | 'deleted';
  saving: boolean;
  /** Another tab wrote at the same time, so this one has gone on in a copy. */
  copied: boolean;
  change(edit: (folder: Folder) => Folder): void;
  /** Saves the draft as it is: after a save has failed, or to undo a deletion. */
  keep(): void;
  /** Takes over what another tab has saved, unless there is work here that it would replace. */
  catchUp(): Promise<void>;
}

/** One draft being edited. Each change is saved at once, one save at a time. */
export function openSession(opened: Draft): StoreApi<DraftState> {
  return createStore<DraftState>((set, get) => {
    const statusOf = ({ id }: Draft): DraftState['status'] => (isSaved(id) ? 'saved' : 'unsaved');
    const save = async (): Promise<void> => {
      const { draft, copied } = get();
      const saved = await saveDraft(draft);
      const { folder } = get().draft;
      const behind = folder !== draft.folder;
      set({
        draft: { ...saved, folder },
        copied: copied || saved.id !== draft.id,
        status: statusOf(saved),
        saving: behind,
      });
      if (behind) await save();
    };
    return {
      draft: opened,
      status: statusOf(opened),
      saving: false,
      copied: false,
      change(edit) {
        const { draft, saving } = get();
        set({ draft: { ...draft, folder: edit(draft.folder) }, saving: true });
        if (!saving) void save();
      },
      keep: () => get().change((folder) => folder),
      async catchUp() {
        const { id } = get().draft;
        const theirs = await readDraft(id);
        const deleted = !theirs && (await isDeleted(id));
        const { draft, status, saving } = get();
        if (saving || status === 'unsaved' || draft.id !== id) return;
        if (deleted) set({ status: 'deleted' });
        else if (theirs?.version === draft.version && theirs.revision > draft.revision)
          set({ draft: theirs, status: 'saved' });
      },
    };
  });
}
