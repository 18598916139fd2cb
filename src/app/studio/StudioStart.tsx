import { FilePlus2, FileUp, FolderOpen } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { fromTemplate, type TemplateName } from '../../learning/authoring/template.ts';
import { inCourseOrder } from '../../learning/course.ts';
import { useLanguage } from '../storage/preferences.ts';
import { STUDIO } from '../routing/route.ts';
import { fetchCatalog } from '../site/scenarios.ts';
import { DropZone, PickButton } from '../ui/FilePicker.tsx';
import type { Picked } from '../ui/picked-files.ts';
import { Segmented } from '../ui/Segmented.tsx';
import { ToolPage } from '../ui/ToolPage.tsx';
import { useFetched } from '../ui/useFetched.ts';
import { DraftList } from './DraftList.tsx';
import { givenFiles, givenFolders } from './given-folder.ts';
import { OpeningAlerts, OpeningProgress } from './OpeningStatus.tsx';
import { editNewDraft } from './starts.ts';
import { useDraftList } from './useDraftList.ts';
import { useOpening } from './useOpening.ts';
import { useStudioWords } from './words.ts';

export function StudioStart({ notice }: { notice?: string }): ReactNode {
  const { studio: say } = useStudioWords();
  const language = useLanguage();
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
              onClick={({ detail }) => detail < 2 && void editNewDraft(fromTemplate(language, template))}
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
      <DraftList drafts={drafts} onDeleted={refresh} />
    </ToolPage>
  );
}

function FromCourse(): ReactNode {
  const w = useStudioWords();
  const say = w.studio.copy;
  const [catalog] = useFetched(fetchCatalog);
  const entries = inCourseOrder(catalog?.kind === 'found' ? catalog.value : []);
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
