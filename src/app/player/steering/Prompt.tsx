import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { useTyped } from '../state/typed-text.ts';
import { VERBATIM } from '../../ui/verbatim.ts';

interface PromptProps {
  label: string;
  action: string;
  /** Where the command will run, if the shell keeps that. */
  directory?: string;
  /** Earlier commands, oldest first. */
  history: readonly string[];
  busy: boolean;
  unsaved: 'seatCommand' | 'scratchCommand';
  /** False if the command was not taken, so that it stays in the field. */
  onCommand(command: string): boolean;
}

/** Focuses the field, unless the learner is using the tabs or the stepping controls, which keep the focus. */
function focusUnlessNavigating(input: HTMLInputElement | null): void {
  if (!document.activeElement?.closest('[role="tablist"], .stepping, [type="range"]')) input?.focus();
}

/** A command line, with ↑ and ↓ for its history. */
export function Prompt({
  label,
  action,
  directory,
  history,
  busy,
  unsaved,
  onCommand,
}: PromptProps): ReactNode {
  const [typed, setTyped] = useTyped(unsaved);
  const [stepsBack, setStepsBack] = useState(0);
  const command = stepsBack === 0 ? typed : (history.at(-stepsBack) ?? '');
  const type = (text: string): void => {
    setTyped(text);
    setStepsBack(0);
  };
  const recall = (event: KeyboardEvent): void => {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    setStepsBack(Math.max(0, Math.min(stepsBack + step, history.length)));
  };

  return (
    <form
      className="prompt"
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy && command.trim() !== '' && onCommand(command)) type('');
      }}
    >
      {directory !== undefined && (
        <span className="directory" title={directory}>
          <bdi dir="ltr">{directory}</bdi>
        </span>
      )}
      <span aria-hidden>$</span>
      <input
        type="text"
        aria-label={label}
        placeholder={label}
        ref={focusUnlessNavigating}
        autoComplete="off"
        {...VERBATIM}
        value={command}
        onChange={({ target }) => type(target.value)}
        onKeyDown={recall}
      />
      <button className="button small" aria-disabled={busy}>
        {action}
      </button>
    </form>
  );
}
