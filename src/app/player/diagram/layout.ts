import type { BoxId } from '../../../analysis/diagrams.ts';
import type { diagram } from '../../../language/en/diagram.ts';
import type { Words } from '../../words/words.ts';

export type EdgeLabel = keyof Words['terms']['edges'] | keyof typeof diagram.edges;

export type Box = readonly [x: number, y: number, width: number, height: number];

export interface Wire {
  from: BoxId;
  to: BoxId;
  /** Corners, as x, y, x, y and so on. */
  points: readonly number[];
  /** A rare edge is drawn only once it has been taken. */
  rare: boolean;
  /** Where its label goes. The text may be absent until the edge is taken. */
  label: { text: EdgeLabel | null; x: number; y: number; align: 'start' | 'middle' | 'end' } | null;
}

/** Placed by hand, and the same in every run, so that a learner's eye knows where to look. */
export interface Layout {
  width: number;
  height: number;
  boxes: Partial<Record<BoxId, Box>>;
  wires: readonly Wire[];
}

type LabelAt = readonly [text: EdgeLabel | null, x: number, y: number, align?: 'start' | 'end'];

export function wire(from: BoxId, to: BoxId, points: readonly number[], at?: LabelAt): Wire {
  const label = at ? { text: at[0], x: at[1], y: at[2], align: at[3] ?? ('middle' as const) } : null;
  return { from, to, points, rare: false, label };
}

export const rare = (...given: Parameters<typeof wire>): Wire => ({ ...wire(...given), rare: true });
