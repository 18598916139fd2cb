import {
  ArrowLeft,
  ArrowRight,
  ChevronsRight,
  Keyboard,
  MessageSquare,
  Pause,
  Play,
  Sparkles,
  Square,
} from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Dialog } from '../ui/Dialog.tsx';
import { Facts } from '../ui/Facts.tsx';
import { useWords } from '../words/words.ts';
import './controls.css';
import { back, jumpTo, nextEvent, nextStep, skipToEnd, togglePlay } from './cursor.ts';
import { intervene } from './runs.ts';
import { useScene } from './scene.ts';
import { canAdvance, showTab, SPEEDS, usePlayer } from './store.ts';

interface ControlProps {
  className?: string;
  /** It keeps the focus while it is unavailable, so a keyboard user does not lose their place. */
  available?: boolean;
  onClick(): void;
  children: ReactNode;
}

function Control({ className = '', available = true, onClick, children }: ControlProps): ReactNode {
  return (
    <button
      className={`button ${className}`}
      aria-disabled={!available}
      onClick={available ? onClick : undefined}
    >
      {children}
    </button>
  );
}

export function Controls(): ReactNode {
  const { page, steering } = useWords();
  const { controls: say } = page;
  const { steerable, seat } = useScene();
  const [dialog, setDialog] = useState<'keys' | 'say' | null>(null);
  const cursor = usePlayer((state) => state.cursor);
  const visited = usePlayer((state) => state.visited);
  const speed = usePlayer((state) => state.speed);
  const playing = usePlayer(({ motion }) => motion?.to === 'play');
  const replayable = usePlayer(({ status }) => status === 'done');
  const more = usePlayer(canAdvance);
  const takeSeat = (): void => {
    if (seat === 'script') intervene({ kind: 'take_seat' });
    showTab('context');
  };

  return (
    <section className="controls" aria-label={say.label}>
      <div className="stepping">
        <Control available={cursor >= 0} onClick={back}>
          <ArrowLeft />
          {say.back}
        </Control>
        <Control available={more} onClick={nextEvent}>
          {say.nextEvent}
        </Control>
        <Control className="primary" available={more} onClick={nextStep}>
          {say.nextStep}
          <ArrowRight />
        </Control>
      </div>
      <Control className="play" available={more || replayable} onClick={togglePlay}>
        {playing ? <Pause fill="currentColor" /> : <Play fill="currentColor" />}
        <span className="label">{playing ? say.pause : say.play}</span>
      </Control>
      <select
        className="button speed"
        aria-label={say.speed}
        value={speed}
        onChange={({ target }) => usePlayer.setState({ speed: Number(target.value) })}
      >
        {SPEEDS.map((choice) => (
          <option key={choice} value={choice}>
            {choice}×
          </option>
        ))}
      </select>
      <input
        type="range"
        aria-label={say.scrubber}
        aria-valuetext={say.position(cursor + 1)}
        min={0}
        max={visited + 1}
        value={cursor + 1}
        onChange={({ target }) => jumpTo(target.valueAsNumber - 1)}
      />
      <Control className="quiet skip" available={more} onClick={skipToEnd}>
        <span className="label">{say.skip}</span>
        <ChevronsRight />
      </Control>
      <button
        className="icon-button keys"
        aria-label={say.keys}
        title={say.keys}
        onClick={() => setDialog('keys')}
      >
        <Keyboard />
      </button>
      <Control available={steerable} onClick={() => setDialog('say')}>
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
      {dialog === 'keys' && (
        <Dialog title={say.keys} onClose={() => setDialog(null)}>
          <Facts facts={say.keyList.map(([keys = '', effect = '']) => [effect, keys])} />
        </Dialog>
      )}
      {dialog === 'say' && <SayDialog onClose={() => setDialog(null)} />}
    </section>
  );
}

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
