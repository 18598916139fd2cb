import { ReactFlow, type Viewport } from '@xyflow/react';
import '@xyflow/react/dist/base.css';
import { memo, useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import type { BoxId } from '../../../analysis/diagrams.ts';
import { describeBox, diagramWords } from '../../../language/names.ts';
import { withWords } from '../../words/extra.ts';
import type { Words } from '../../words/words.ts';
import './diagram.css';
import { StateNode, type StateNodeType } from './StateNode.tsx';
import { WireEdge, type WireEdgeType } from './WireEdge.tsx';

const useDiagramWords = withWords({ diagram: diagramWords });

const NODE_TYPES = { state: memo(StateNode) };
const EDGE_TYPES = { wire: memo(WireEdge) };

/** It is a picture: it does not pan, zoom, drag or take the keyboard. */
const NON_INTERACTIVE = {
  nodesDraggable: false,
  nodesConnectable: false,
  nodesFocusable: false,
  edgesFocusable: false,
  elementsSelectable: false,
  panOnDrag: false,
  zoomOnScroll: false,
  zoomOnPinch: false,
  zoomOnDoubleClick: false,
  preventScrolling: false,
  disableKeyboardA11y: true,
  deleteKeyCode: null,
  selectionKeyCode: null,
  panActivationKeyCode: null,
  multiSelectionKeyCode: null,
  zoomActivationKeyCode: null,
  minZoom: 0.1,
} as const;

interface CanvasProps {
  label: string;
  nodes: StateNodeType[];
  edges: WireEdgeType[];
  viewport: Viewport;
}

/** React Flow draws again whatever is a new object, so a part that has not changed keeps its old one. */
function useUnchanged<Part extends { id: string }>(parts: Part[]): Part[] {
  const [last] = useState(() => new Map<string, [string, Part]>());
  return parts.map((part) => {
    const look = JSON.stringify(part);
    const [earlier, kept] = last.get(part.id) ?? [];
    if (kept && earlier === look) return kept;
    last.set(part.id, [look, part]);
    return part;
  });
}

export function Canvas({ label, nodes, edges, viewport }: CanvasProps): ReactNode {
  const w = useDiagramWords();
  const say = w.diagram;
  const frame = useRef<HTMLDivElement>(null);
  // React Flow has no option for this one label.
  useEffect(() => {
    frame.current?.querySelector('.react-flow__attribution a')?.setAttribute('aria-label', say.attribution);
  }, [say]);
  // Its own descriptions are in English, and tell how to move and delete things.
  const descriptions = useMemo(
    () => ({
      'node.a11yDescription.default': say.picture,
      'node.a11yDescription.keyboardDisabled': say.picture,
      'edge.a11yDescription.default': say.picture,
    }),
    [say],
  );
  const spokenNodes = nodes.map((node): StateNodeType => {
    const { visits, current } = node.data;
    const visited = visits > 0 ? [w.page.player.visits(visits, current !== null)] : [];
    return {
      ...node,
      ariaRole: 'group',
      ariaLabel: w.outcomes.clauses([nodeName(node.id, w), ...visited]),
      domAttributes: { 'aria-roledescription': say.node },
    };
  });
  const spokenEdges = edges.map((edge): WireEdgeType => ({
    ...edge,
    ariaLabel: say.transition(nodeName(edge.source, w), nodeName(edge.target, w)),
    domAttributes: { ...edge.domAttributes, 'aria-roledescription': say.edge },
  }));
  return (
    <ReactFlow
      {...NON_INTERACTIVE}
      ref={frame}
      ariaLabelConfig={descriptions}
      nodes={useUnchanged(spokenNodes)}
      edges={useUnchanged(spokenEdges)}
      viewport={viewport}
      aria-label={label}
      nodeTypes={NODE_TYPES}
      edgeTypes={EDGE_TYPES}
      onViewportChange={keepStill}
    />
  );
}

const nodeName = (id: string, w: Words): string => describeBox(id as BoxId, w).name;

function keepStill(): void {}
