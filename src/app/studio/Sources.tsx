import { FileDiff, FilePlus2, Trash2 } from 'lucide-react';
import { useMemo, useRef, useState, type ReactNode } from 'react';
import type { TurnEvent } from '../../core/events.ts';
import {
  newHome,
  withoutWorkspaceFile,
  withWorkspaceFile,
  workspaceOf,
  type Workspace,
  type WorkspaceFile,
} from '../../learning/authoring/workspace-files.ts';
import { mainText, withFile, type Folder } from '../../scenario/load/files/folder.ts';
import type { Place } from '../../scenario/problem.ts';
import type { Plan } from '../../scenario/scenario.ts';
import { Confirm } from '../ui/Confirm.tsx';
import { onDemand } from '../ui/on-demand.tsx';
import { Diagnostics } from './Diagnostics.tsx';
import { FileTabs } from './FileTabs.tsx';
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

/** A dialog keeps its own copy of its subject, so that a change to the draft cannot close it or switch its file. */
type OpenDialog =
  | { kind: 'new'; workspace: Workspace }
  | { kind: 'delete'; file: WorkspaceFile }
  | { kind: 'patch'; path: string; plan: Plan; events: readonly TurnEvent[] };

/** The scenario's own file and its workspace's, one at a time, over the list of what is wrong. */
export function Sources({ folder, checked, onChange, onRetry }: SourcesProps): ReactNode {
  const say = useStudioWords().studio;
  const [path, setPath] = useState<string | null>(null);
  const [reveal, setReveal] = useState<Place | null>(null);
  const [dialog, setDialog] = useState<OpenDialog | null>(null);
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
  if (current && path !== null && !file) setPath(null);
  const [plan, events] = [checked.scenario?.plans[0], checked.runs[0]?.events];
  const asWritten = current && plan && events ? { plan, events } : null;
  const close = (): void => setDialog(null);
  const showMain = (place: Place): void => {
    setPath(null);
    setReveal({ ...place });
  };
  const tool = (label: string, icon: ReactNode, opens: OpenDialog | null): ReactNode => (
    <button
      className="button quiet small"
      aria-haspopup="dialog"
      aria-disabled={!opens}
      onClick={() => setDialog(opens)}
    >
      {icon}
      {label}
    </button>
  );

  return (
    <section className="card sources" aria-label={say.layouts.editor}>
      <div className="source-bar">
        <FileTabs
          main={folder.main}
          paths={(lastListed?.files ?? []).map((each) => each.path)}
          current={file?.path ?? null}
          disabled={!workspace}
          onChoose={setPath}
        />
        {tool(say.newFile.act, <FilePlus2 />, workspace && { kind: 'new', workspace })}
      </div>
      {file && (
        <div className="source-bar file-tools">
          <span className="hint">{say.atStart}</span>
          {tool(say.patch.act, <FileDiff />, asWritten && { kind: 'patch', path: file.path, ...asWritten })}
          {tool(say.deleteFile(file.path)[2] ?? '', <Trash2 />, { kind: 'delete', file })}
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

      {dialog?.kind === 'new' && (
        <NewFileDialog
          taken={dialog.workspace.files.map((each) => each.path)}
          onClose={close}
          onCreate={(created) => {
            onChange((now) => withWorkspaceFile(now, newHome(dialog.workspace, created), ''));
            setPath(created);
          }}
        />
      )}
      {dialog?.kind === 'delete' && (
        <Confirm
          words={say.deleteFile(dialog.file.path)}
          onConfirm={() => onChange((now) => withoutWorkspaceFile(now, dialog.file.home))}
          onClose={close}
        />
      )}
      {dialog?.kind === 'patch' && (
        <PatchDialog
          path={dialog.path}
          text={mainText(folder)}
          plan={dialog.plan}
          events={dialog.events}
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
