import { useState, type ReactNode } from 'react';
import { filesOf } from '../../../analysis/files.ts';
import { patchBetween } from '../../../scenario/patch-between.ts';
import { Segmented } from '../../ui/Segmented.tsx';
import { useWords } from '../../words/words.ts';
import { skipToEnd } from '../cursor.ts';
import { setDrafts, useDrafts } from '../drafts.ts';
import { CodeView } from '../../editor/CodeView.tsx';
import { intervene } from '../runs.ts';
import { useScene } from '../scene.ts';
import { usePlayer } from '../store.ts';
import { Prompt } from './Prompt.tsx';

/** Where the learner answers a request. Each move goes through the harness like any model's reply. */
export function Seat(): ReactNode {
  const say = useWords().steering.seat;
  const { run, seat } = useScene();
  const mode = useDrafts(({ seatMode }) => seatMode);
  const [escalate, setEscalate] = useState(false);
  const moving = usePlayer(({ motion }) => motion !== null);
  const aheadIsWaiting = usePlayer(
    ({ status, cursor, events }) => status === 'waiting' && cursor < events.length - 1,
  );
  const ready = seat === 'asked' && !moving;
  const history = run.interventions.flatMap((made) => (made.kind === 'shell' ? [made.command] : []));

  return (
    <div className="composer role-model" data-mode={mode}>
      <div className="panel-head">
        <Segmented
          label={say.take}
          options={say.modes}
          value={mode}
          onChange={(seatMode) => setDrafts({ seatMode })}
        />
        <button className="button quiet small" onClick={() => intervene({ kind: 'hand_back' })}>
          {say.handBack}
        </button>
      </div>
      {mode === 'shell' && (
        <>
          <Prompt
            label={say.command}
            action={say.send}
            history={history}
            busy={!ready}
            draft="seatCommand"
            onCommand={(command) => intervene({ kind: 'shell', command, escalate })}
          />
          <EscalateBox checked={escalate} onChange={setEscalate} />
        </>
      )}
      {mode === 'patch' && <PatchForm ready={ready} />}
      {mode === 'final' && <FinalForm ready={ready} />}
      {seat !== 'asked' && !moving && (
        <p className="hint">
          {say.elsewhere}
          {aheadIsWaiting && (
            <button className="event-link" onClick={skipToEnd}>
              {say.toRequest}
            </button>
          )}
        </p>
      )}
    </div>
  );
}

export function EscalateBox({
  checked,
  onChange,
}: {
  checked: boolean;
  onChange(checked: boolean): void;
}): ReactNode {
  const { escalate } = useWords().panels.rules;
  return (
    <label className="row hint">
      <input type="checkbox" checked={checked} onChange={({ target }) => onChange(target.checked)} />
      {escalate}
    </label>
  );
}

function PatchForm({ ready }: { ready: boolean }): ReactNode {
  const say = useWords().steering.seat;
  const { plan, view } = useScene();
  const files = filesOf(view.past, plan.files).filter(({ after }) => after !== null);
  const { patchPath, patches } = useDrafts();
  const shown =
    files.find((file) => file.path === patchPath) ??
    files.find(({ before, after }) => before !== after) ??
    files[0];
  const path = shown?.path ?? '';
  const textOf = (wanted: string): string => files.find((file) => file.path === wanted)?.after ?? '';
  const edits = [...patches].flatMap(([edited, draft]) =>
    draft.before === textOf(edited) ? [{ path: edited, ...draft }] : [],
  );
  const patch = patchBetween(edits);
  const send = (): void => {
    if (ready && patch !== null && intervene({ kind: 'patch', patch }))
      setDrafts({ seatMode: 'shell', patches: new Map() });
  };

  return (
    <>
      <select
        className="field command"
        aria-label={say.file}
        value={path}
        onChange={({ target }) => setDrafts({ patchPath: target.value })}
      >
        {files.map((file) => (
          <option key={file.path}>{file.path}</option>
        ))}
      </select>
      <CodeView
        key={`${path} ${textOf(path)}`}
        path={path}
        text={edits.find((edit) => edit.path === path)?.after ?? textOf(path)}
        onChange={(after) =>
          setDrafts({ patches: new Map(patches).set(path, { before: textOf(path), after }) })
        }
      />
      <div className="row">
        <button className="button small primary" aria-disabled={!ready || patch === null} onClick={send}>
          {say.sendPatch}
        </button>
        {patch === null && <span className="hint">{say.unchanged}</span>}
      </div>
    </>
  );
}

function FinalForm({ ready }: { ready: boolean }): ReactNode {
  const w = useWords();
  const say = w.steering.seat;
  const { report } = useScene().frozen.contract;
  const { claim, report: parts } = useDrafts();
  const names = new Map(Object.entries({ ...w.terms.fields, ...say.why }));
  const asked = claim === 'success' ? report.filter((name) => name !== 'text') : [claim];
  const typed = (name: string): string => parts.get(name) ?? '';
  const type = (name: string, value: string): void => setDrafts({ report: new Map(parts).set(name, value) });

  return (
    <form
      className="steering"
      onSubmit={(event) => {
        event.preventDefault();
        const text = typed('text').trim();
        const fields = asked
          .map((name): [string, string] => [name, typed(name).trim()])
          .filter(([, value]) => value !== '');
        if (ready) intervene({ kind: 'final', text, fields: Object.fromEntries(fields) });
      }}
    >
      <label>
        {say.message}
        <textarea
          className="field"
          rows={2}
          required
          value={typed('text')}
          onChange={({ target }) => type('text', target.value)}
        />
      </label>
      {asked.map((name) => (
        <label key={name}>
          {names.get(name) ?? name}
          <input
            className="field"
            type="text"
            value={typed(name)}
            onChange={({ target }) => type(name, target.value)}
            required={claim !== 'success'}
            pattern=".*\S.*"
          />
        </label>
      ))}
      <div className="panel-head">
        <Segmented
          label={say.modes.final}
          options={say.claims}
          value={claim}
          onChange={(chosen) => setDrafts({ claim: chosen })}
        />
        <button className="button small primary" aria-disabled={!ready}>
          {say.sendFinal}
        </button>
      </div>
    </form>
  );
}
