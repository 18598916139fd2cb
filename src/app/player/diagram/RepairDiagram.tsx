import type { ReactNode } from 'react';
import { repairBoxesLit } from '../../../analysis/diagrams.ts';
import type { TurnEvent } from '../../../core/events.ts';
import type { Mark } from '../../ui/Badge.tsx';
import { Drawing } from './Diagram.tsx';
import type { Layout } from './layout.ts';
import { REPAIR_NARROW, REPAIR_WIDE } from './repair-layouts.ts';

/** Triage also leads to the ending on an interrupt, or when the model gives up. The label must not blame the rounds. */
const STOPPED_OTHERWISE: Layout = {
  ...REPAIR_WIDE,
  wires: REPAIR_WIDE.wires.map((wire) =>
    wire.label?.text === 'noRounds' ? { ...wire, label: { ...wire.label, text: 'halt' } } : wire,
  ),
};

interface RepairDiagramProps {
  past: readonly TurnEvent[];
  decidedTurns: number[];
  edgeLabel: Mark | null;
}

export function RepairDiagram({ past, decidedTurns, edgeLabel }: RepairDiagramProps): ReactNode {
  const lit = repairBoxesLit(past, decidedTurns);
  const end = past.find(({ turn }, at) => turn === past.at(-1)?.turn && lit[at] === 'ending');
  const otherwise =
    end && lit[end.seq - 1] === 'triage' && (end.type !== 'loop_ended' || end.stop?.rule !== 'rounds');
  return (
    <Drawing
      kind="repair"
      layouts={[otherwise ? STOPPED_OTHERWISE : REPAIR_WIDE, REPAIR_NARROW]}
      past={past}
      lit={lit}
      edgeLabel={lit.at(-1) === 'ending' ? edgeLabel : null}
    />
  );
}
