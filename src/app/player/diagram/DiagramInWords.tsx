import { useContext, type ReactNode } from 'react';
import { BOXES, boxesAfter, boxesLit, repairBoxesShown, type BoxId } from '../../../analysis/diagrams.ts';
import { describeBox, diagramWords } from '../../../language/box-names.ts';
import type { Fact } from '../../../language/rich.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Facts } from '../../ui/Facts.tsx';
import { useWords } from '../../words/words.ts';
import { usePlayback } from '../state/scene.ts';
import { SimpleOnlyContext } from './detail.ts';
import { traceOf } from './trace.ts';

interface DiagramInWordsProps {
  /** Set when the repair diagram is the one on the screen. */
  decidedTurns: number[] | null;
  onClose(): void;
}

/** The text equivalent: every box, where it leads, and where this turn has been. */
export function DiagramInWords({ decidedTurns, onClose }: DiagramInWordsProps): ReactNode {
  const w = useWords();
  const { player } = w.page;
  const { own: past } = usePlayback().view;
  const usual = useContext(SimpleOnlyContext) ? 'simple' : 'full';
  const kind = decidedTurns ? 'repair' : usual;
  const { visits, node } = traceOf(
    past,
    decidedTurns ? repairBoxesShown(past, decidedTurns) : boxesLit(kind, past),
  );
  const explained = new Map(Object.entries(decidedTurns ? diagramWords(w.language).explained : {}));
  const nameOf = (box: BoxId): string => describeBox(box, w).name;
  const facts = BOXES[kind].map((box): Fact => {
    const times = visits.get(box);
    const lines = [
      explained.get(box) ?? describeBox(box, w).meaning,
      player.leadsTo(w.outcomes.list(boxesAfter(kind, box).map(nameOf))),
    ];
    return [nameOf(box), times ? [...lines, player.visits(times, node === box)] : lines];
  });
  return (
    <Dialog title={player.inWords} onClose={onClose}>
      <div tabIndex={0} role="group" aria-label={player.inWords}>
        <Facts facts={facts} />
      </div>
    </Dialog>
  );
}
