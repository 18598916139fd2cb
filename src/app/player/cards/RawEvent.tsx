import { Braces } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { TurnEvent } from '../../../core/events.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Output } from '../../ui/Output.tsx';
import { useWords } from '../../words/words.ts';

const ICON = <Braces />;

export function RawEvent({ event }: { event: TurnEvent }): ReactNode {
  const { raw } = useWords().page.player;
  const [open, setOpen] = useState(false);
  return (
    <>
      <button className="button quiet small" title={raw} onClick={() => setOpen(true)}>
        {ICON}
        <span className="label">{raw}</span>
      </button>
      {open && (
        <Dialog title={`${event.state} · ${event.type}`} onClose={() => setOpen(false)}>
          <Output text={JSON.stringify(event, null, 2)} />
        </Dialog>
      )}
    </>
  );
}
