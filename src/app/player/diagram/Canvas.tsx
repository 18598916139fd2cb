import { ReactFlow, type Viewport } from '@xyflow/react';
import '@xyflow/react/dist/base.css';
import type { ReactNode } from 'react';
import './diagram.css';
import { StateNode, type StateNodeType } from './StateNode.tsx';
import { WireEdge, type WireEdgeType } from './WireEdge.tsx';

const NODE_TYPES = { state: StateNode };
const EDGE_TYPES = { wire: WireEdge };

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

export function Canvas({ label, ...drawn }: CanvasProps): ReactNode {
  return (
    <ReactFlow
      {...STILL}
      {...drawn}
      aria-label={label}
      nodeTypes={NODE_TYPES}
      edgeTypes={EDGE_TYPES}
      onViewportChange={keepStill}
    />
  );
}

function keepStill(): void {}
