import { useMemo } from 'react';
import type { Diagnostic } from '../../learning/checking/diagnose.ts';
import { TEMPLATE_ID } from '../../learning/identity.ts';
import { mainText, treeOf } from '../../scenario/load/folder.ts';
import { placeOf } from '../../scenario/load/tree.ts';
import { fetchCatalog } from '../scenarios.ts';
import { useFetched } from '../ui/useFetched.ts';
import { DRAFT_VERSION } from './drafts.ts';
import { idOf, titleOf } from './naming.ts';
import type { Checked } from './useDiagnosis.ts';
import { useDrafts } from './useDrafts.ts';
import { useStudioWords } from './words.ts';

/** Warns if a lesson of this site, or another draft, has the draft's id. Only the studio can know that. */
export function useIdWarnings(draftId: string, { folder, loads, scenario }: Checked): Diagnostic[] {
  const w = useStudioWords();
  const [catalog] = useFetched(fetchCatalog);
  const [drafts] = useDrafts(draftId);
  const id = loads ? scenario?.id : undefined;
  const { sameId } = w.studio;
  // A course cannot hold two ids that differ only in case.
  const isSame = (other: string): boolean => other.toLowerCase() === id?.toLowerCase();
  const lesson = catalog?.kind === 'found' ? catalog.value.find((each) => isSame(each.id)) : undefined;
  const twin = useMemo(
    () =>
      drafts
        .filter((each) => each.id !== draftId && each.version === DRAFT_VERSION)
        .map((each) => ({ id: idOf(each.folder), folder: each.folder })),
    [drafts, draftId],
  ).find((each) => isSame(each.id))?.folder;
  const twinTitle = useMemo(() => twin && titleOf(twin), [twin]);
  const owner = lesson ? sameId.lesson(w.text(lesson.title)) : twinTitle && sameId.draft(w.text(twinTitle));
  // The template's id has a warning of its own.
  const message = owner && id !== TEMPLATE_ID ? owner + sameId.remedy : null;

  return useMemo(() => {
    const tree = message !== null && folder ? treeOf(folder.main, mainText(folder)) : null;
    return message !== null && tree ? [{ ...placeOf(tree, ['id']), severity: 'warning', message }] : [];
  }, [folder, message]);
}
