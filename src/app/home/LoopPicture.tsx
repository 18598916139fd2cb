import { useEffect, useState, type ReactNode } from 'react';
import type { State } from '../../core/states.ts';
import { Diagram } from '../player/diagram/Diagram.tsx';

/** Once round the loop. It only shows the shape: it is no run, and has no ending. */
const TOUR: readonly State[] = [
  'queued',
  'sampling',
  'executing',
  'recording',
  'checking_progress',
  'sampling',
];
const PACE = 900;

export function LoopPicture(): ReactNode {
  const [shown, setShown] = useState(1);
  useEffect(() => {
    const timer = shown < TOUR.length ? setTimeout(() => setShown(shown + 1), PACE) : undefined;
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div className="card loop-picture">
      <Diagram detail="simple" past={TOUR.slice(0, shown).map((state, seq) => ({ state, seq, turn: 1 }))} />
    </div>
  );
}
