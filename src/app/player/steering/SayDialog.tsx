import { useId, type ReactNode } from 'react';
import type { Text } from '../../../core/text.ts';
import { BUILT_IN_MESSAGES, builtInMessageOf, isSameMessage } from '../../../scenario/messages.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { useTyped } from '../state/typed-text.ts';
import { intervene } from '../state/runs.ts';
import { useScene } from '../state/scene.ts';
import { KnownMessages, sendKnownMessage, useKnownMessages } from './KnownMessages.tsx';
import { TooLate } from './TooLate.tsx';
import { useActingWords } from './words.ts';
import './messages.css';

const LONGEST_MESSAGE = 500;

/** A built-in message in the words in which it is offered, and any other text as it is. */
function builtInWording(typed: string): Text {
  const id = builtInMessageOf(typed);
  return id ? BUILT_IN_MESSAGES[id] : typed;
}

const closeAround = (element: HTMLElement): void => element.closest('dialog')?.close();

export function SayDialog({ onClose }: { onClose(): void }): ReactNode {
  const { page, acting } = useActingWords();
  const say = acting.message;
  const { steerable, seat } = useScene();
  const known = useKnownMessages();
  const [text, setText] = useTyped('message');
  const [offer, hint] = [useId(), useId()];

  const send = (typed: string): boolean =>
    known.some((message) => isSameMessage(message, builtInWording(typed)))
      ? sendKnownMessage(typed)
      : intervene({ kind: 'say', text: typed });

  return (
    <Dialog title={page.controls.say} onClose={onClose}>
      {known.length > 0 && (
        <div className="known-messages" role="group" aria-labelledby={offer}>
          <p id={offer}>{seat === 'script' ? say.known : say.whileSeated}</p>
          <KnownMessages className="" onSent={closeAround} />
        </div>
      )}
      <form
        className="say"
        onSubmit={(event) => {
          event.preventDefault();
          if (!send(text.trim())) return;
          setText('');
          closeAround(event.currentTarget);
        }}
      >
        <input
          // Otherwise the dialog focuses the first message, and a typed space sends it.
          autoFocus
          className="field"
          type="text"
          aria-label={page.controls.say}
          aria-describedby={hint}
          placeholder={say.ownWords}
          required
          pattern=".*\S.*"
          maxLength={LONGEST_MESSAGE}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <button className="button primary" aria-disabled={!steerable}>
          {say.send}
        </button>
        <p id={hint} className="hint">
          {say.hint}
        </p>
        <TooLate act="say" />
      </form>
    </Dialog>
  );
}
