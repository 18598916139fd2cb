import { align, both, type Alignment, type Both, type Side } from '../../analysis/compare/align.ts';
import { viewAt, type View } from '../../analysis/view.ts';
import type { TurnEvent } from '../../core/events.ts';

/** Any two logs, lined up: runs of a scenario, or transcripts. */
export interface Aligned {
  /** Each at its log's last event. */
  views: Both<View>;
  alignment: Alignment;
  /** The address of an event in the player. */
  linkTo(side: Side, event: TurnEvent): string;
  /** For logs of which the usual words, which speak of our harness and its variants, would not be true. */
  ownWords?: Record<'parts' | 'partsWhy' | 'place', string>;
}

export function aligned(logs: Both<readonly TurnEvent[]>, linkTo: Aligned['linkTo']): Aligned {
  return { views: both((side) => viewAt(logs[side], logs[side].length - 1)), alignment: align(logs), linkTo };
}
