import { FilePlus, Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { filesOf, textsOf, type FileState } from '../../../analysis/files.ts';
import { countLines } from '../../../core/tools/changes.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Rich } from '../../ui/Rich.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import { useWords } from '../../words/words.ts';
import { setUnsavedFile, useChosen, useTypedText } from '../state/typed-text.ts';
import { useScene } from '../state/scene.ts';
import { EditFile } from '../steering/EditFile.tsx';
import { NewFileDialog } from '../steering/NewFileDialog.tsx';
import { ScratchShell } from '../steering/ScratchShell.tsx';
import { useActingWords } from '../steering/words.ts';
import { CodeView } from '../../editor/CodeView.tsx';
import { Translation } from './Translation.tsx';

/** The workspace at the cursor: to read, to edit, or to look around in with a shell. */
export function FilesPanel(): ReactNode {
  const w = useActingWords();
  const { view } = useScene();
  const [mode, setMode] = useChosen('filesMode', ['files', 'shell']);
  const options = { files: w.page.tabs.files, shell: w.acting.scratch.tab };
  return (
    <div className="files split">
      <div className="panel-head">
        <Segmented label={w.page.tabs.files} options={options} value={mode} onChange={setMode} />
        <span className="hint">
          {view.event && <Rich>{w.panels.files.version(view.event.version)}</Rich>}
        </span>
      </div>
      {mode === 'files' ? <Browser /> : <ScratchShell />}
    </div>
  );
}

function Browser(): ReactNode {
  const w = useActingWords();
  const say = w.panels.files;
  const { plan, view, steerable } = useScene();
  const edits = useTypedText((typed) => typed.edits);
  const [chosen, setChosen] = useState(edits.at(-1)?.path);
  const [naming, setNaming] = useState(false);
  const files = filesOf(view.past, plan.files);
  const states = new Map(files.map((file) => [file.path, file]));
  // A file that is being edited stays in the list, even where it does not exist.
  const paths = [...new Set([...states.keys(), ...edits.map((each) => each.path)])];
  const lastEdit = view.turn.flatMap((event) => ('changes' in event ? event.changes : [])).at(-1);
  const path = [chosen, lastEdit?.path].find((wanted) => paths.some((each) => each === wanted)) ?? paths[0];
  const file = path === undefined ? undefined : states.get(path);
  const unsaved = edits.find((each) => each.path === path);
  const edit = (edited: string): void => {
    const base = states.get(edited)?.after ?? null;
    setChosen(edited);
    setUnsavedFile('edits', edited, { path: edited, base, text: base ?? '' });
    setNaming(false);
  };

  return (
    <>
      <ul aria-label={say.list} className={unsaved && 'beside-editor'}>
        {paths.map((each) => (
          <li key={each} ref={each === path ? (unsaved ? scrollIntoList : scrollIfHidden) : undefined}>
            <button aria-pressed={each === path} onClick={() => setChosen(each)}>
              <code className="clipped">{each}</code>
              {edits.some((edited) => edited.path === each) && (
                <Badge tone="warn" text={w.acting.edit.pending} />
              )}
              <ChangeBadge file={states.get(each)} />
            </button>
          </li>
        ))}
      </ul>
      {unsaved ? (
        <EditFile unsaved={unsaved} files={textsOf(files)} onMove={setChosen} />
      ) : (
        <>
          <header className="panel-head">
            <span className="hint">
              {!file ? say.empty : file.before === file.after ? say.unchanged : say.changed}
            </span>
            {steerable && (
              <span className="exports">
                <button className="button quiet small" onClick={() => setNaming(true)}>
                  <FilePlus />
                  {w.acting.edit.newFile}
                </button>
                {file && (
                  <button className="button quiet small" onClick={() => edit(file.path)}>
                    <Pencil />
                    {w.acting.edit.start}
                  </button>
                )}
              </span>
            )}
          </header>
          {file?.after && <Translation item={{ kind: 'agents_md', text: file.after }} />}
          {file && <CodeView path={file.path} original={file.before ?? undefined} text={file.after ?? ''} />}
        </>
      )}
      {naming && <NewFileDialog taken={paths} onName={edit} onClose={() => setNaming(false)} />}
    </>
  );
}

function scrollIntoList(item: HTMLElement | null): void {
  const list = item?.parentElement;
  if (item && list)
    list.scrollTop = item.offsetTop - list.offsetTop - (list.clientHeight - item.offsetHeight) / 2;
}

/** A file that was just clicked stays under the pointer. */
function scrollIfHidden(item: HTMLElement | null): void {
  const [own, list] = [item?.getBoundingClientRect(), item?.parentElement?.getBoundingClientRect()];
  if (own && list && (own.bottom <= list.top || own.top >= list.bottom)) scrollIntoList(item);
}

function ChangeBadge({ file }: { file: FileState | undefined }): ReactNode {
  const say = useWords().panels.files;
  if (!file || file.before === file.after) return null;
  if (file.after === null) return <Badge tone="bad" text={say.deleted} />;
  if (file.before === null) return <Badge tone="good" text={say.added} />;
  const { added, removed } = countLines([file]);
  return <Badge tone="good" text={`+${added} −${removed}`} />;
}
