import { FilePlus, Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { filesOf, type FileState } from '../../../analysis/files.ts';
import { countLines } from '../../../core/changes.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Rich } from '../../ui/Rich.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import { useWords } from '../../words/words.ts';
import { setDrafts, useDrafts } from '../drafts.ts';
import { useScene } from '../scene.ts';
import { EditFile } from '../steering/EditFile.tsx';
import { ScratchShell } from '../steering/ScratchShell.tsx';
import { CodeView } from '../../editor/CodeView.tsx';

/** The workspace at the cursor: to read, to edit, or to look around in with a shell. */
export function FilesPanel(): ReactNode {
  const w = useWords();
  const { view } = useScene();
  const mode = useDrafts(({ filesMode }) => filesMode);
  const options = { files: w.page.tabs.files, shell: w.steering.scratch.tab };
  return (
    <div className="files split">
      <div className="panel-head">
        <Segmented
          label={w.page.tabs.files}
          options={options}
          value={mode}
          onChange={(filesMode) => setDrafts({ filesMode })}
        />
        <span className="hint">
          {view.event && <Rich>{w.panels.files.version(view.event.version)}</Rich>}
        </span>
      </div>
      {mode === 'files' ? <Browser /> : <ScratchShell />}
    </div>
  );
}

function Browser(): ReactNode {
  const w = useWords();
  const say = w.panels.files;
  const { plan, view, steerable } = useScene();
  const [chosen, setChosen] = useState<string | null>(null);
  const editing = useDrafts(({ edit }) => edit);
  const [naming, setNaming] = useState(false);
  const files = filesOf(view.past, plan.files);
  const named = (wanted: string | null | undefined): FileState | undefined =>
    files.find(({ path }) => path === wanted);
  const lastEdit = view.turn.flatMap((event) => ('changes' in event ? event.changes : [])).at(-1);
  const file = named(chosen) ?? named(lastEdit?.path) ?? files[0];
  const edit = (path: string): void => {
    setChosen(path);
    setDrafts({ edit: { path, text: named(path)?.after ?? '' } });
    setNaming(false);
  };

  if (editing !== null)
    return <EditFile path={editing.path} text={named(editing.path)?.after ?? null} draft={editing.text} />;
  return (
    <>
      <ul aria-label={say.list}>
        {files.map((each) => (
          <li key={each.path}>
            <button aria-pressed={each === file} onClick={() => setChosen(each.path)}>
              <code className="clipped">{each.path}</code>
              <ChangeBadge {...each} />
            </button>
          </li>
        ))}
      </ul>
      <header className="panel-head">
        <span className="hint">
          {!file ? say.empty : file.before === file.after ? say.unchanged : say.changed}
        </span>
        {steerable && (
          <span className="exports">
            <button className="button quiet small" onClick={() => setNaming(true)}>
              <FilePlus />
              {w.steering.edit.newFile}
            </button>
            {file && (
              <button className="button quiet small" onClick={() => edit(file.path)}>
                <Pencil />
                {w.steering.edit.start}
              </button>
            )}
          </span>
        )}
      </header>
      {file && <CodeView path={file.path} original={file.before ?? undefined} text={file.after ?? ''} />}
      {naming && (
        <NewFileDialog taken={files.map(({ path }) => path)} onName={edit} onClose={() => setNaming(false)} />
      )}
    </>
  );
}

function ChangeBadge(file: FileState): ReactNode {
  const say = useWords().panels.files;
  if (file.before === file.after) return null;
  if (file.after === null) return <Badge tone="bad" text={say.deleted} />;
  if (file.before === null) return <Badge tone="good" text={say.added} />;
  const { added, removed } = countLines([file]);
  return <Badge tone="good" text={`+${added} −${removed}`} />;
}

function NewFileDialog({
  taken,
  onName,
  onClose,
}: {
  taken: readonly string[];
  onName(path: string): void;
  onClose(): void;
}): ReactNode {
  const say = useWords().steering.edit;
  const [typed, setTyped] = useState('');
  const path = typed.trim();
  const nested = (inner: string, outer: string): boolean => `${inner}/`.startsWith(`${outer}/`);
  const usable =
    path.split('/').every((name) => !['', '.', '..', '.git'].includes(name)) &&
    !taken.some((other) => nested(other, path) || nested(path, other));
  return (
    <Dialog title={say.newFile} onClose={onClose}>
      <form
        className="say"
        onSubmit={(event) => {
          event.preventDefault();
          if (usable) onName(path);
        }}
      >
        <input
          className="field command"
          type="text"
          aria-label={say.path}
          spellCheck={false}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <button className="button primary" aria-disabled={!usable}>
          {say.create}
        </button>
        <p className="hint">{say.badPath}</p>
      </form>
    </Dialog>
  );
}
