import { useEffect, useRef, type ReactNode } from 'react';
import { align, both, type Alignment, type Both, type Side } from '../../analysis/compare/align.ts';
import type { Cause } from '../../analysis/compare/parting.ts';
import { viewAt, type View } from '../../analysis/view.ts';
import type { TurnEvent } from '../../core/events.ts';
import { Lockstep } from './Lockstep.tsx';
import { Timeline } from './Timeline.tsx';

/** Any two logs, lined up: runs of a scenario, or transcripts. */
export interface Aligned {
  /** Each at its log's last event. */
  views: Both<View>;
  alignment: Alignment;
  /** The address of an event in the player. */
  linkTo(side: Side, event: TurnEvent): string;
}

export function aligned(logs: Both<readonly TurnEvent[]>, linkTo: Aligned['linkTo']): Aligned {
  return { views: both((side) => viewAt(logs[side], logs[side].length - 1)), alignment: align(logs), linkTo };
}

interface PathsProps {
  compared: Aligned;
  cursor: number;
  /** Whether to open on the diagrams. */
  linked?: boolean;
  /** A sentence on which input is behind a parting, or `null` where no inputs are known to differ. */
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
