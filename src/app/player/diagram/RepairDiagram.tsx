import type { ReactNode } from 'react';
import { repairBoxesShown } from '../../../analysis/diagrams.ts';
import type { TurnEvent } from '../../../core/events.ts';
import type { Mark } from '../../ui/Badge.tsx';
import { decisionOptions, hasHandedOff } from '../state/decision-options.ts';
import { useScene } from '../state/scene.ts';
import { Drawing } from './Diagram.tsx';
import type { Layout } from './layout.ts';
import { REPAIR_NARROW, REPAIR_WIDE } from './repair-layouts.ts';
import { edgeId } from './trace.ts';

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
  /** The learner is being offered a decision. */
  deciding?: boolean;
}

/** In the player, where an ending may offer a decision. */
export function PlayerRepairDiagram(props: RepairDiagramProps): ReactNode {
  const { scenario, plan, own, view } = useScene();
  const end = view.turn.findLast((event) => event.type === 'turn_ended');
  return (
    <RepairDiagram
      {...props}
      deciding={
        end !== undefined && hasHandedOff({ own, view }) && decisionOptions(scenario, plan, end).length > 0
      }
    />
  );
}

export function RepairDiagram({ past, decidedTurns, edgeLabel, deciding }: RepairDiagramProps): ReactNode {
  const lit = repairBoxesShown(past, decidedTurns);
  const end = past.find(({ turn }, at) => turn === past.at(-1)?.turn && lit[at] === 'ending');
  const otherwise =
    end && lit[end.seq - 1] === 'triage' && (end.type !== 'loop_ended' || end.stop?.rule !== 'rounds');
  const from = lit.findLast((box) => box !== 'ending') === 'handoff' ? 'handoff' : 'ending';
  return (
    <Drawing
      kind="repair"
      layouts={[otherwise ? STOPPED_OTHERWISE : REPAIR_WIDE, REPAIR_NARROW]}
      past={past}
      lit={lit}
      offered={deciding ? edgeId(from, 'decision') : null}
      edgeLabel={lit.at(-1) === 'ending' ? edgeLabel : null}
    />
  );
}
