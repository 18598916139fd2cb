import { useMemo } from 'react';
import { warning, type Diagnostic } from '../../learning/checking/diagnose.ts';
import { idsCollide, TEMPLATE_ID } from '../../learning/identity.ts';
import { mainText, treeOf } from '../../scenario/load/files/folder.ts';
import { placeOf } from '../../scenario/load/yaml/tree.ts';
import { mistake } from '../../scenario/mistake.ts';
import { fetchCatalog } from '../site/scenarios.ts';
import { useFetched } from '../ui/useFetched.ts';
import { DRAFT_VERSION } from './drafts.ts';
import { idOf, titleOf } from './naming.ts';
import type { Checked } from './useDiagnosis.ts';
import { useDraftList } from './useDraftList.ts';

/** Warns if a lesson of this site, or another draft, has the draft's id. Only the studio can know that. */
export function useIdWarnings(draftId: string, { folder, loads, scenario }: Checked): Diagnostic[] {
  const [catalog] = useFetched(fetchCatalog);
  const [drafts] = useDraftList(draftId);
  // The template's id has a warning of its own.
  const id = loads && scenario && scenario.id !== TEMPLATE_ID ? scenario.id : '';
  const lesson =
    catalog?.kind === 'found' ? catalog.value.find((each) => idsCollide(each.id, id)) : undefined;
  const twinTitle = useMemo(() => {
    const others = drafts.filter((each) => each.id !== draftId && each.version === DRAFT_VERSION);
    const twin = others.find((each) => idsCollide(idOf(each.folder), id));
    return twin && titleOf(twin.folder);
  }, [drafts, draftId, id]);

  return useMemo(() => {
    const found = lesson
      ? mistake('idOfLesson', { title: lesson.title })
      : twinTitle && mistake('idOfOtherDraft', { title: twinTitle });
    const tree = found && folder && treeOf(folder.main, mainText(folder));
    return tree ? [warning(placeOf(tree, ['id']), found)] : [];
  }, [folder, lesson, twinTitle]);
}
