import { ReactFlow, ViewportPortal, type Node, type Viewport } from '@xyflow/react';
import '@xyflow/react/dist/base.css';
import { memo, useEffect, useMemo, useRef, type ReactNode } from 'react';
import { describeBox, diagramWords } from '../../../language/box-names.ts';
import { useWords } from '../../words/words.ts';
import './diagram.css';
import type { Layout, Wire } from './layout.ts';
import { LooksContext, type Looks } from './looks.ts';
import { Marker } from './Marker.tsx';
import { StateNode } from './StateNode.tsx';
import { edgeId } from './trace.ts';
import { WireEdge, type WireEdgeType } from './WireEdge.tsx';

const NODE_TYPES = { state: StateNode };
const EDGE_TYPES = { wire: WireEdge };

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

interface Frame {
  layout: Layout;
  viewport: Viewport;
}

export function Canvas({ layout, viewport, looks }: Frame & { looks: Looks }): ReactNode {
  return (
    <LooksContext value={looks}>
      <Flow layout={layout} viewport={viewport} wires={wiresDrawn(layout, looks)} />
    </LooksContext>
  );
}

function wiresDrawn({ wires }: Layout, { taken, offered, asked }: Looks): Wire[] {
  const isTaken = ({ from, to }: Wire): boolean => taken.has(edgeId(from, to));
  return (
    wires
      .filter((wire) => !wire.rare || isTaken(wire) || edgeId(wire.from, wire.to) === offered)
      .filter(
        (wire) => !asked.some(({ from, to, solved }) => !solved && from === wire.from && to === wire.to),
      )
      // Where edges share a stretch, the one that was taken lies on top.
      .toSorted((a, b) => Number(isTaken(a)) - Number(isTaken(b)))
  );
}

function nodesOf({ boxes }: Layout): Node[] {
  return Object.entries(boxes).map(([id, [x, y, width, height]]) => ({
    id,
    type: 'state',
    position: { x, y },
    width,
    height,
    measured: { width, height },
    data: {},
    // The box inside speaks for it.
    domAttributes: { 'aria-roledescription': undefined },
  }));
}

const Flow = memo(
  function Flow({ layout, viewport, wires }: Frame & { wires: readonly Wire[] }): ReactNode {
    const w = useWords();
    const say = diagramWords(w.language);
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
    const nodes = useMemo(() => nodesOf(layout), [layout]);
    const edges = useMemo(
      () =>
        new Map(
          layout.wires.map((wire): [Wire, WireEdgeType] => [
            wire,
            {
              id: edgeId(wire.from, wire.to),
              type: 'wire',
              source: wire.from,
              target: wire.to,
              data: { wire },
              ariaLabel: say.transition(describeBox(wire.from, w).name, describeBox(wire.to, w).name),
              domAttributes: { 'aria-hidden': true, 'aria-roledescription': say.edge },
            },
          ]),
        ),
      [layout, say, w],
    );
    return (
      <ReactFlow
        {...NON_INTERACTIVE}
        ref={frame}
        ariaLabelConfig={descriptions}
        nodes={nodes}
        edges={wires.flatMap((wire) => edges.get(wire) ?? [])}
        viewport={viewport}
        aria-label={w.page.player.diagram}
        nodeTypes={NODE_TYPES}
        edgeTypes={EDGE_TYPES}
        onViewportChange={keepStill}
      >
        <ViewportPortal>
          <Marker wires={wires} />
        </ViewportPortal>
      </ReactFlow>
    );
  },
  (a, b) =>
    a.layout === b.layout &&
    a.viewport === b.viewport &&
    a.wires.length === b.wires.length &&
    a.wires.every((wire, at) => wire === b.wires[at]),
);

function keepStill(): void {}
