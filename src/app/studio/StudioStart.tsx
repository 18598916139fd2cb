import { Copy, FilePlus2, FileUp, FolderOpen, Trash2 } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { fromTemplate, type TemplateName } from '../../learning/authoring/template.ts';
import type { Folder } from '../../scenario/load/files/folder.ts';
import { aboutLanguage } from '../../language/registry.ts';
import { usePreferences } from '../storage/preferences.ts';
import { draftLink, STUDIO } from '../routing/route.ts';
import { fetchCatalog } from '../site/scenarios.ts';
import { Badge } from '../ui/Badge.tsx';
import { Confirm } from '../ui/Confirm.tsx';
import { DropZone, PickButton } from '../ui/FilePicker.tsx';
import { IconButton } from '../ui/IconButton.tsx';
import type { Picked } from '../ui/picked-files.ts';
import { SafariNote } from '../ui/SafariNote.tsx';
import { Segmented } from '../ui/Segmented.tsx';
import { ToolPage } from '../ui/ToolPage.tsx';
import { useFetched } from '../ui/useFetched.ts';
import { createDraft, deleteDraft, DRAFT_VERSION, isSaved, type Draft } from './drafts.ts';
import { givenFiles, givenFolders } from './given-folder.ts';
import { idOf, titleOf } from './naming.ts';
import { OpeningAlerts, OpeningProgress } from './OpeningStatus.tsx';
import { copyOf } from './starts.ts';
import { useDraftList } from './useDraftList.ts';
import { useOpening } from './useOpening.ts';
import { useStudioWords } from './words.ts';

const edit = async (folder: Folder): Promise<void> =>
  location.assign(draftLink((await createDraft(folder)).id));

export function StudioStart({ notice }: { notice?: string }): ReactNode {
  const { studio: say } = useStudioWords();
  const language = usePreferences((preferences) => preferences.language);
  const [drafts, refresh] = useDraftList();
  const [template, setTemplate] = useState<TemplateName>('javascript');
  const [opening, open, cancel] = useOpening(refresh);
  const onPick = (picked: Picked[]): void => open(givenFiles(picked));

  return (
    <ToolPage title={say.title} lede={say.lede} underTeach>
      {notice && (
        <p className="callout tone-bad" role="alert">
          {notice}
        </p>
      )}
      <OpeningAlerts opening={opening} />
      <div className="side-by-side">
        <section className="card stack start">
          <h2>{say.template.title}</h2>
          <p className="muted">{template === 'lab' ? say.template.labText : say.template.text}</p>
          <div className="row">
            <Segmented
              label={say.template.language}
              options={{ javascript: 'JavaScript', python: 'Python', lab: say.template.lab }}
              value={template}
              onChange={setTemplate}
            />
            <button
              className="button primary"
              // The second click of a double click would make a second draft.
              onClick={({ detail }) => detail < 2 && void edit(fromTemplate(language, template))}
            >
              <FilePlus2 />
              {template === 'lab' ? say.template.labAct : say.template.act}
            </button>
          </div>
        </section>
        <FromCourse />
        <DropZone onPick={onPick} onFolders={(dropped) => open(givenFolders(dropped))}>
          {opening.kind === 'working' ? (
            <OpeningProgress progress={opening.progress} onCancel={cancel} />
          ) : (
            <>
              <h2>{say.open.title}</h2>
              <p className="muted">{say.open.text}</p>
              <div className="row">
                <PickButton takes="files" onPick={onPick}>
                  <FileUp />
                  {say.open.file}
                </PickButton>
                <PickButton takes="folder" onPick={onPick}>
                  <FolderOpen />
                  {say.open.folder}
                </PickButton>
              </div>
            </>
          )}
        </DropZone>
      </div>
      <section className="card stack">
        <h2>{say.drafts}</h2>
        <p className="muted">{drafts.length === 0 ? say.noDrafts : say.draftsKept}</p>
        {drafts.some(({ id }) => !isSaved(id)) && (
          <p className="callout tone-warn" role="alert">
            {say.unsaved}
          </p>
        )}
        <SafariNote />
        <ul className="ruled">
          {drafts.map((draft) => (
            <DraftRow
              key={draft.id}
              draft={draft}
              onDelete={() => void deleteDraft(draft.id).then(refresh)}
            />
          ))}
        </ul>
      </section>
    </ToolPage>
  );
}

function FromCourse(): ReactNode {
  const w = useStudioWords();
  const say = w.studio.copy;
  const [catalog] = useFetched(fetchCatalog);
  const entries = (catalog?.kind === 'found' ? catalog.value : []).toSorted(
    (a, b) => (a.order ?? 0) - (b.order ?? 0),
  );
  const [chosen, setChosen] = useState<string | null>(null);
  const id = chosen ?? entries[0]?.id ?? '';
  return (
    <section className="card stack start">
      <h2>{say.title}</h2>
      <p className="muted">{say.text}</p>
      <div className="row">
        <select
          className="field"
          aria-label={say.title}
          value={id}
          onChange={({ target }) => setChosen(target.value)}
        >
          {entries.map((entry) => (
            <option key={entry.id} value={entry.id}>
              {w.text(entry.title)}
            </option>
          ))}
        </select>
        <a className="button" href={`${STUDIO}?from=${encodeURIComponent(id)}`}>
          {say.act}
        </a>
      </div>
    </section>
  );
}

function DraftRow({ draft, onDelete }: { draft: Draft; onDelete(): void }): ReactNode {
  const w = useStudioWords();
  const language = usePreferences((preferences) => preferences.language);
  const [asking, setAsking] = useState(false);
  const known = draft.version === DRAFT_VERSION;
  const name = w.text(useMemo(() => (known ? titleOf(draft.folder) : draft.id), [known, draft]));
  const saved = new Date(draft.savedAt).toLocaleString(aboutLanguage(language).locale, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  return (
    <li>
      <a className="draft-link" href={draftLink(draft.id)}>
        <b>{name}</b>
        <span className="hint">{known ? `${idOf(draft.folder)} · ${saved}` : w.studio.newerDraft}</span>
      </a>
      {!isSaved(draft.id) && <Badge tone="bad" text={w.studio.status.unsaved} />}
      {known && (
        <IconButton label={w.studio.duplicate(name)} onClick={() => void edit(copyOf(draft.folder))}>
          <Copy />
        </IconButton>
      )}
      <IconButton label={w.studio.delete(name)} onClick={() => setAsking(true)}>
        <Trash2 />
      </IconButton>
      {asking && (
        <Confirm words={w.studio.deleteDraft(name)} onConfirm={onDelete} onClose={() => setAsking(false)} />
      )}
    </li>
  );
}
