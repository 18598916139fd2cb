import { ReactFlow, type Viewport } from '@xyflow/react';
import '@xyflow/react/dist/base.css';
import { memo, useState, type ReactNode } from 'react';
import './diagram.css';
import { StateNode, type StateNodeType } from './StateNode.tsx';
import { WireEdge, type WireEdgeType } from './WireEdge.tsx';

const NODE_TYPES = { state: memo(StateNode) };
const EDGE_TYPES = { wire: memo(WireEdge) };

/** It is a picture: it does not pan, zoom, drag or take the keyboard. */
const STILL = {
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
  return (
    <ReactFlow
      {...STILL}
      nodes={useUnchanged(nodes)}
      edges={useUnchanged(edges)}
      viewport={viewport}
      aria-label={label}
      nodeTypes={NODE_TYPES}
      edgeTypes={EDGE_TYPES}
      onViewportChange={keepStill}
    />
  );
}

function keepStill(): void {}
