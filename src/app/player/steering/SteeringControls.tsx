import { MessageSquare, Sparkles, Square } from 'lucide-react';
import { memo, useState, type ReactNode } from 'react';
import { Dialog } from '../../ui/Dialog.tsx';
import { useWords } from '../../words/words.ts';
import { Control } from '../Controls.tsx';
import { intervene } from '../runs.ts';
import { useScene, type Scene } from '../scene.ts';
import { showTab } from '../store.ts';

export function SteeringControls(): ReactNode {
  const { steerable, seat } = useScene();
  return <Buttons steerable={steerable} seat={seat} />;
}

const Buttons = memo(function Buttons({ steerable, seat }: Pick<Scene, 'steerable' | 'seat'>): ReactNode {
  const { page, steering } = useWords();
  const { controls: say } = page;
  const [saying, setSaying] = useState(false);
  const takeSeat = (): void => {
    if (seat === 'script') intervene({ kind: 'take_seat' });
    showTab('context');
  };

  return (
    <>
      <Control available={steerable} onClick={() => setSaying(true)}>
        <MessageSquare />
        <span className="label">{say.say}</span>
      </Control>
      <Control className="take-seat" available={steerable} onClick={takeSeat}>
        <Sparkles />
        <span className="label">{steering.seat.take}</span>
      </Control>
      <Control className="danger" available={steerable} onClick={() => intervene({ kind: 'interrupt' })}>
        <Square fill="currentColor" />
        <span className="label">{say.interrupt}</span>
      </Control>
      {saying && <SayDialog onClose={() => setSaying(false)} />}
    </>
  );
});

const LONGEST_MESSAGE = 500;

function SayDialog({ onClose }: { onClose(): void }): ReactNode {
  const { controls: say } = useWords().page;
  const [text, setText] = useState('');
  return (
    <Dialog title={say.say} onClose={onClose}>
      <form
        className="say"
        onSubmit={(event) => {
          event.preventDefault();
          if (intervene({ kind: 'say', text: text.trim() })) event.currentTarget.closest('dialog')?.close();
        }}
      >
        <input
          className="field"
          type="text"
          aria-label={say.say}
          required
          pattern=".*\S.*"
          maxLength={LONGEST_MESSAGE}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <button className="button primary">{say.send}</button>
        <p className="hint">{say.sayHint}</p>
      </form>
    </Dialog>
  );
}
