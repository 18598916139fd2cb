import { useState, type ReactNode } from 'react';
import type { TurnEvent } from '../../core/events.ts';
import { fileBefore, withPatchStep } from '../../learning/authoring/patch-step.ts';
import type { Plan } from '../../scenario/scenario.ts';
import { CodeView } from '../editor/CodeView.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { useStudioWords } from './words.ts';

interface PatchDialogProps {
  path: string;
  /** The scenario's text, the plan loaded from it, and that plan's run. */
  text: string;
  plan: Plan;
  events: readonly TurnEvent[];
  onAdd(text: string, line: number): void;
  onClose(): void;
}

export function PatchDialog({ path, text, plan, events, onAdd, onClose }: PatchDialogProps): ReactNode {
  const say = useStudioWords().studio.patch;
  const steps = plan.turns[0].model;
  const firstReport = steps.findIndex(({ reply }) => reply.kind === 'final');
  const [index, setIndex] = useState(firstReport < 0 ? steps.length : firstReport);
  const [edited, setEdited] = useState<string | null>(null);
  const before = fileBefore(plan, events, index, path);
  // Moving the step keeps the edit, for as long as the file is the same there.
  const move = (to: number): void => {
    if (fileBefore(plan, events, to, path) !== before) setEdited(null);
    setIndex(to);
  };
  const withStep =
    before === null || edited === null
      ? null
      : withPatchStep(text, plan, index, { path, before, after: edited });
  const add = (): void => {
    const lines = text.split('\n');
    if (withStep !== null)
      onAdd(withStep, 1 + withStep.split('\n').findIndex((line, at) => line !== lines[at]));
  };

  return (
    <div className="wide-dialog">
      <Dialog title={say.title(path)} onClose={onClose}>
        <div className="stack">
          <label className="labelled">
            {say.where}
            <select className="field" value={index} onChange={({ target }) => move(Number(target.value))}>
              {steps.map(({ id }, at) => (
                <option key={id} value={at}>
                  {say.before(id)}
                </option>
              ))}
              <option value={steps.length}>{say.last}</option>
            </select>
          </label>
          <p className="hint">{before === null ? say.gone : say.hint}</p>
          {before !== null && (
            <div className="patch-editor">
              <CodeView key={before} path={path} text={edited ?? before} onChange={setEdited} />
            </div>
          )}
          <div className="row">
            <button className="button primary" aria-disabled={withStep === null} onClick={add}>
              {say.add}
            </button>
          </div>
        </div>
      </Dialog>
    </div>
  );
}
