import type { Edge, EdgeProps } from '@xyflow/react';
import type { ReactNode } from 'react';
import { diagramWords } from '../../../language/names.ts';
import type { Mark } from '../../ui/Badge.tsx';
import { useWords } from '../../words/words.ts';
import { pathThrough, type Wire } from './layout.ts';

export type WireEdgeType = Edge<
  {
    wire: Wire;
    taken: boolean;
    offered: boolean;
    /** Set on the edge just taken: the event that took it, and what it carries. */
    arrival: { seq: number; edgeLabel: Mark | null } | null;
  },
  'wire'
>;

export function WireEdge({ data }: EdgeProps<WireEdgeType>): ReactNode {
  const w = useWords();
  if (!data) return null;
  const { wire, taken, offered, arrival } = data;
  const { label, points } = wire;
  const path = pathThrough(points);
  const [fromX = 0, fromY = 0, x = 0, y = 0] = points.slice(-4);
  const heading = (Math.atan2(y - fromY, x - fromX) * 180) / Math.PI;
  const labels = { ...w.terms.edges, ...diagramWords(w.language).edges };
  const edgeLabel = arrival?.edgeLabel;
  return (
    <g
      className={`wire tone-${edgeLabel?.tone ?? 'plain'}`}
      data-visit={arrival ? 'current' : taken ? 'past' : 'never'}
      data-offered={offered || undefined}
      data-rare={wire.rare || undefined}
    >
      <path className="wire-line" d={path} />
      <path
        className="wire-head"
        d="M1 0L-8 -4.5V4.5Z"
        transform={`translate(${x} ${y}) rotate(${heading})`}
      />
      {label && (
        <text x={label.x} y={label.y} textAnchor={label.align}>
          {edgeLabel?.text ?? (label.text && labels[label.text])}
        </text>
      )}
      {arrival && (
        <circle key={arrival.seq} className="wire-marker" r={5} style={{ offsetPath: `path('${path}')` }} />
      )}
    </g>
  );
}
