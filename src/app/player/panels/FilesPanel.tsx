import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { filesOf, type FileState } from '../../../analysis/files.ts';
import { countLines } from '../../../core/changes.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Rich } from '../../ui/Rich.tsx';
import { useWords } from '../../words/words.ts';
import { useScene } from '../scene.ts';

export function FilesPanel(): ReactNode {
  const say = useWords().panels.files;
  const { plan, view } = useScene();
  const [chosen, setChosen] = useState<string | null>(null);
  const files = filesOf(view.past, plan.files);
  const lastEdit = view.turn.flatMap((event) => ('changes' in event ? event.changes : [])).at(-1);
  const file =
    [chosen, lastEdit?.path].map((wanted) => files.find(({ path }) => path === wanted)).find(Boolean) ??
    files[0];
  if (!file) return <p className="panel muted">{say.empty}</p>;

  return (
    <div className="files">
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
      <header className="panel-head hint">
        <span>{file.before === file.after ? say.unchanged : say.changed}</span>
        <span>{view.event && <Rich>{say.version(view.event.version)}</Rich>}</span>
      </header>
      <Viewer {...file} />
    </div>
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

/** Monaco is large, so it is fetched only now. Until it is here, the file shows as plain text. */
function Viewer(file: FileState): ReactNode {
  const say = useWords().panels.files;
  const [editor, setEditor] = useState<{ FileEditor: ComponentType<FileState> } | 'failed' | null>(null);
  useEffect(() => {
    import('./FileEditor.tsx').then(setEditor, () => setEditor('failed'));
  }, []);
  if (editor && editor !== 'failed') return <editor.FileEditor {...file} />;
  return (
    <div className="editor plain-file" tabIndex={0}>
      {editor === 'failed' && <p className="callout tone-warn">{say.editorFailed}</p>}
      <pre>{file.after ?? file.before}</pre>
    </div>
  );
}
