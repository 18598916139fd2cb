import { FileDiff, FilePlus2, Trash2 } from 'lucide-react';
import { useMemo, useRef, useState, type ReactNode } from 'react';
import {
  newHome,
  withoutWorkspaceFile,
  withWorkspaceFile,
  workspaceOf,
} from '../../learning/authoring/workspace-files.ts';
import { mainText, withFile, type Folder } from '../../scenario/load/folder.ts';
import type { Place } from '../../scenario/load/problem.ts';
import { Confirm } from '../ui/Confirm.tsx';
import { onDemand } from '../ui/on-demand.tsx';
import { Diagnostics } from './Diagnostics.tsx';
import { NewFileDialog } from './NewFileDialog.tsx';
import { PatchDialog } from './PatchDialog.tsx';
import type { Checked } from './useDiagnosis.ts';
import { useStudioWords } from './words.ts';

const SourceEditor = onDemand(async () => (await import('./SourceEditor.tsx')).SourceEditor);

interface SourcesProps {
  folder: Folder;
  checked: Checked;
  onChange(edit: (folder: Folder) => Folder): void;
  onRetry(): void;
}

/** The scenario's own file and its workspace's, one at a time, over the list of what is wrong. */
export function Sources({ folder, checked, onChange, onRetry }: SourcesProps): ReactNode {
  const say = useStudioWords().studio;
  const [path, setPath] = useState<string | null>(null);
  const [reveal, setReveal] = useState<Place | null>(null);
  const [dialog, setDialog] = useState<'new' | 'patch' | 'delete' | null>(null);
  const problems = useRef<HTMLElement>(null);
  // While the scenario is being typed, the list of files can wait for a pause.
  const listed = path === null ? (checked.folder ?? folder) : folder;
  const workspace = useMemo(() => workspaceOf(listed), [listed]);
  const file = workspace?.files.find((each) => each.path === path);
  // A half-typed line must not make the tabs come and go.
  const [lastListed, setLastListed] = useState(workspace);
  if (workspace && workspace !== lastListed) setLastListed(workspace);
  const inMain = useMemo(
    () => checked.diagnostics.filter((each) => each.file === folder.main),
    [checked.diagnostics, folder.main],
  );
  const current = checked.folder === folder;
  const asWritten = current && checked.scenario && checked.runs[0];
  const close = (): void => setDialog(null);
  const showMain = (place: Place): void => {
    setPath(null);
    setReveal({ ...place });
  };
  const tool = (
    name: NonNullable<typeof dialog>,
    label: string,
    icon: ReactNode,
    available: boolean,
  ): ReactNode => (
    <button
      className="button quiet small"
      aria-haspopup="dialog"
      aria-disabled={!available}
      onClick={() => available && setDialog(name)}
    >
      {icon}
      {label}
    </button>
  );

  return (
    <section className="card sources" aria-label={say.layouts.editor}>
      <div className="source-bar">
        <div className="file-tabs" role="group" aria-label={say.files}>
          {[null, ...(lastListed?.files ?? []).map((each) => each.path)].map((each) => (
            <button
              key={each ?? ''}
              aria-pressed={each === (file?.path ?? null)}
              aria-disabled={each !== null && !workspace}
              onClick={() => workspace && setPath(each)}
            >
              {each ?? folder.main}
            </button>
          ))}
        </div>
        {tool('new', say.newFile.act, <FilePlus2 />, workspace !== null)}
      </div>
      {file && (
        <div className="source-bar file-tools">
          <span className="hint">{say.atStart}</span>
          {tool('patch', say.patch.act, <FileDiff />, Boolean(asWritten))}
          {tool('delete', say.deleteFile(file.path)[2] ?? '', <Trash2 />, true)}
        </div>
      )}
      <SourceEditor
        path={file?.path ?? null}
        label={file?.path ?? folder.main}
        text={file?.text ?? mainText(folder)}
        diagnostics={file ? NONE : inMain}
        reveal={reveal}
        onChange={(text) =>
          onChange((now) => (file ? withWorkspaceFile(now, file.home, text) : withFile(now, now.main, text)))
        }
        onLeave={() => problems.current?.focus()}
      />
      <Diagnostics ref={problems} checked={checked} current={current} onChoose={showMain} onRetry={onRetry} />

      {dialog === 'new' && workspace && (
        <NewFileDialog
          taken={workspace.files.map((each) => each.path)}
          onClose={close}
          onCreate={(created) => {
            onChange((now) => withWorkspaceFile(now, newHome(workspace, created), ''));
            setPath(created);
          }}
        />
      )}
      {dialog === 'delete' && file && (
        <Confirm
          words={say.deleteFile(file.path)}
          onConfirm={() => onChange((now) => withoutWorkspaceFile(now, file.home))}
          onClose={close}
        />
      )}
      {dialog === 'patch' && file && asWritten && checked.scenario && (
        <PatchDialog
          path={file.path}
          text={mainText(folder)}
          plan={checked.scenario.plans[0]}
          events={asWritten.events}
          onClose={close}
          onAdd={(text, line) => {
            close();
            onChange((now) => withFile(now, now.main, text));
            showMain({ file: folder.main, line, column: 1 });
          }}
        />
      )}
    </section>
  );
}

const NONE = [] as const;
