import { createStore, type StoreApi } from 'zustand';
import type { Folder } from '../../scenario/load/folder.ts';
import { isSaved, readDraft, saveDraft, type Draft } from './drafts.ts';

export interface DraftState {
  draft: Draft;
  status: 'saved' | 'saving' | 'unsaved';
  /** Another tab wrote at the same time, so this one has gone on in a copy. */
  copied: boolean;
  change(edit: (folder: Folder) => Folder): void;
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
        status: behind ? 'saving' : statusOf(saved),
      });
      if (behind) await save();
    };
    return {
      draft: opened,
      status: statusOf(opened),
      copied: false,
      change(edit) {
        const { draft, status } = get();
        set({ draft: { ...draft, folder: edit(draft.folder) }, status: 'saving' });
        if (status !== 'saving') void save();
      },
      async catchUp() {
        const theirs = await readDraft(get().draft.id);
        const { draft, status } = get();
        if (
          status === 'saved' &&
          theirs?.id === draft.id &&
          theirs.version === draft.version &&
          theirs.revision > draft.revision
        )
          set({ draft: theirs });
      },
    };
  });
}
