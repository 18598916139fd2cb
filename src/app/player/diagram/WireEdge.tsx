import type { Edge, EdgeProps } from '@xyflow/react';
import { memo, useContext, type ReactNode } from 'react';
import { diagramWords } from '../../../language/box-names.ts';
import type { Mark } from '../../ui/Badge.tsx';
import { useWords } from '../../words/words.ts';
import type { Wire } from './layout.ts';
import { LooksContext } from './looks.ts';
import { pathThrough } from './route.ts';

export type WireEdgeType = Edge<{ wire: Wire }, 'wire'>;

export function WireEdge({ id, data }: EdgeProps<WireEdgeType>): ReactNode {
  const looks = useContext(LooksContext);
  if (!data || !looks) return null;
  const isCurrent = looks.arrival?.edge === id;
  const visit = isCurrent ? 'current' : looks.taken.has(id) ? 'past' : 'never';
  return (
    <Line wire={data.wire} visit={visit} offered={id === looks.offered} {...(isCurrent && looks.edgeLabel)} />
  );
}

/** `tone` and `text` are those of what the edge has just carried. */
interface LineProps extends Partial<Mark> {
  wire: Wire;
  visit: 'current' | 'past' | 'never';
  offered: boolean;
}

const Line = memo(function Line({ wire, visit, offered, tone = 'plain', text }: LineProps): ReactNode {
  const w = useWords();
  const { label, points } = wire;
  const [fromX = 0, fromY = 0, x = 0, y = 0] = points.slice(-4);
  const heading = (Math.atan2(y - fromY, x - fromX) * 180) / Math.PI;
  const labels = { ...w.terms.edges, ...diagramWords(w.language).edges };
  return (
    <g
      className={`wire tone-${tone}`}
      data-visit={visit}
      data-offered={offered || undefined}
      data-rare={wire.rare || undefined}
    >
      <path className="wire-line" d={pathThrough(points)} />
      <path
        className="wire-head"
        d="M1 0L-8 -4.5V4.5Z"
        transform={`translate(${x} ${y}) rotate(${heading})`}
      />
      {label && (
        <text x={label.x} y={label.y} textAnchor={label.align}>
          {text ?? (label.text && labels[label.text])}
        </text>
      )}
    </g>
  );
});
