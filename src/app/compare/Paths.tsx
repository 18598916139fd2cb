import { useEffect, useRef, type ReactNode } from 'react';
import type { Cause } from '../../analysis/compare/parting.ts';
import type { Aligned } from './aligned.ts';
import { Lockstep } from './Lockstep.tsx';
import { Timeline } from './Timeline.tsx';

interface PathsProps {
  compared: Aligned;
  cursor: number;
  /** Whether to open on the diagrams. */
  linked?: boolean;
  /** Gives a sentence on which input made the runs diverge. `null` if no inputs are known to differ. */
  blame: ((cause: Cause) => string | null) | null;
  onMove(row: number): void;
}

/** The aligned events and the two diagrams, on one cursor. */
export function Paths({ compared, cursor, linked = false, blame, onMove }: PathsProps): ReactNode {
  const { rows } = compared.alignment;
  const lockstep = useRef<HTMLElement>(null);
  useEffect(() => {
    if (linked) lockstep.current?.scrollIntoView();
  }, [linked]);

  const moveTo = (row: number): void => onMove(Math.max(0, Math.min(row, rows.length - 1)));
  const showAt = (row: number): void => {
    moveTo(row);
    const { top = 0 } = lockstep.current?.getBoundingClientRect() ?? {};
    if (top < 0 || top > innerHeight / 3) lockstep.current?.scrollIntoView();
  };
  return (
    <>
      <Timeline compared={compared} cursor={cursor} blame={blame} onChoose={showAt} />
      <Lockstep ref={lockstep} compared={compared} cursor={cursor} onMove={moveTo} onKey={showAt} />
    </>
  );
}
