/** How each box and edge of a diagram looks at one event. */
import { createContext } from 'react';
import type { BoxId, DiagramKind } from '../../../analysis/diagrams.ts';
import type { State } from '../../../core/states.ts';
import type { Mark } from '../../ui/Badge.tsx';
import type { Trace } from './trace.ts';

export interface Looks extends Trace {
  kind: DiagramKind;
  /** The state that the run is in. */
  state: State | null;
  /** What travels down the edge that the last event took. */
  edgeLabel: Mark | null;
  /** The edge that the learner may take next. */
  offered: string | null;
  /** Edges for a learner to supply. Each is left out until it is solved, and its number marks where it starts. */
  asked: readonly { from: BoxId; to: BoxId; solved: boolean }[];
  /** Whether a workflow's code took the latest step, in the model's place. */
  byCode: boolean;
  /** How many steps it has taken in all. */
  codeSteps: number;
}

/**
 * React Flow is given only where things are. Their looks go past it, so that a move does not make it
 * work through its nodes and edges again.
 */
export const LooksContext = createContext<Looks | null>(null);
