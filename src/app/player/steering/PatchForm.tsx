import type { ReactNode } from 'react';
import { filesOf, textsOf } from '../../../analysis/files.ts';
import { patchBetween } from '../../../scenario/patch-between.ts';
import { Rich } from '../../ui/Rich.tsx';
import { choose, setUnsavedFile, useTypedText, type UnsavedFile } from '../state/typed-text.ts';
import { intervene } from '../state/runs.ts';
import { useScene } from '../state/scene.ts';
import { UnsavedFileEditor } from './UnsavedFileEditor.tsx';
import { isReady, editStatusOf } from './unsaved-file.ts';
import { useActingWords } from './words.ts';

/** The learner edits files, and their differences go to the harness as one patch. */
export function PatchForm({ ready }: { ready: boolean }): ReactNode {
  const say = useActingWords().acting.seat;
  const { plan, view } = useScene();
  const { chosen, patches } = useTypedText();
  const states = filesOf(view.past, plan.files);
  const files = textsOf(states);
  const paths = [...new Set([...files.keys(), ...patches.map(({ path }) => path)])];
  const lastChanged = states.find(({ before, after }) => after !== null && before !== after)?.path;
  const path = paths.find((each) => each === chosen.patchFile) ?? lastChanged ?? paths[0] ?? '';
  const now = files.get(path) ?? null;
  const unsaved = patches.find((each) => each.path === path) ?? { path, base: now, text: now ?? '' };

  const statuses = patches.map((each) => ({
    path: each.path,
    ...editStatusOf(each, files, view.past, patches),
  }));
  const unsettled = statuses.find((status) => !isReady(status));
  const edits = statuses.map((each) => ({ path: each.path, before: each.now, after: each.text }));
  const patch = unsettled ? null : patchBetween(edits);
  const send = (): void => {
    if (!ready || patch === null || !intervene({ kind: 'patch', patch })) return;
    useTypedText.setState({ patches: [] });
    choose('seatMode', 'shell');
  };
  const change = (changed: UnsavedFile): void => {
    setUnsavedFile('patches', path, changed);
    choose('patchFile', changed.path);
  };

  return (
    <>
      <select
        className="field command"
        aria-label={say.file}
        value={path}
        onChange={({ target }) => choose('patchFile', target.value)}
      >
        {paths.map((each) => (
          <option key={each} value={each}>
            {patches.some((patched) => patched.path === each) ? say.changedFile(each) : each}
          </option>
        ))}
      </select>
      <UnsavedFileEditor
        unsaved={unsaved}
        status={editStatusOf(unsaved, files, view.past, patches)}
        onChange={change}
      />
      <div className="row">
        <button className="button small primary" aria-disabled={!ready || patch === null} onClick={send}>
          {say.sendPatch}
        </button>
        {patches.includes(unsaved) && (
          <button className="button small" onClick={() => setUnsavedFile('patches', path, null)}>
            {say.discard}
          </button>
        )}
        {patch === null && (
          <span className="hint">
            <Rich>{unsettled ? say.unsettled(unsettled.path) : say.unchanged}</Rich>
          </span>
        )}
      </div>
    </>
  );
}
