import { useContext, useLayoutEffect, useMemo, useRef, type ReactNode } from 'react';
import type { Tone } from '../../ui/Badge.tsx';
import { prefersStillness } from '../../ui/stillness.ts';
import type { Wire } from './layout.ts';
import { LooksContext } from './looks.ts';
import { stopsAlong } from './route.ts';
import { edgeId } from './trace.ts';

/** It rests clear of the arrow's head. */
const SHORT_BY = 16;
const TRAVEL = { duration: 450, easing: 'ease-out', fill: 'forwards' } as const;

/** The dot that travels down the edge just taken. */
export function Marker({ wires }: { wires: readonly Wire[] }): ReactNode {
  const { arrival, edgeLabel } = useContext(LooksContext) ?? {};
  const wire = wires.find(({ from, to }) => edgeId(from, to) === arrival?.edge);
  return wire && arrival && <Dot wire={wire} seq={arrival.seq} tone={edgeLabel?.tone ?? 'plain'} />;
}

/** Only its transform is animated, which a browser does without laying out or painting the page. */
function Dot({ wire, seq, tone }: { wire: Wire; seq: number; tone: Tone }): ReactNode {
  const dot = useRef<HTMLDivElement>(null);
  const frames = useMemo(
    () =>
      stopsAlong(wire.points, SHORT_BY).map(({ x, y, share }) => ({
        transform: `translate(${x}px, ${y}px)`,
        offset: share,
      })),
    [wire],
  );
  useLayoutEffect(() => {
    const travel = prefersStillness() ? undefined : dot.current?.animate(frames, TRAVEL);
    return () => travel?.cancel();
  }, [frames, seq]);
  return (
    <div ref={dot} className={`wire-marker tone-${tone}`} style={{ transform: frames.at(-1)?.transform }} />
  );
}
