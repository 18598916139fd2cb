import { useMemo, type ReactNode } from 'react';
import { SIMPLE_BOX_OF, type BoxId, type DiagramKind } from '../../../analysis/diagrams.ts';
import type { TurnEvent } from '../../../core/events.ts';
import { usePreferences, type Preferences } from '../../storage/preferences.ts';
import type { Mark } from '../../ui/Badge.tsx';
import { Nothing, onDemand } from '../../ui/on-demand.tsx';
import { useSize } from '../../ui/useSize.ts';
import './frame.css';
import { FULL_NARROW, FULL_WIDE } from './full-layouts.ts';
import type { Layout } from './layout.ts';
import type { Looks } from './looks.ts';
import { SIMPLE_NARROW, SIMPLE_WIDE } from './simple-layouts.ts';
import { edgeId, traceOf } from './trace.ts';

export const LAYOUTS = { simple: [SIMPLE_WIDE, SIMPLE_NARROW], full: [FULL_WIDE, FULL_NARROW] } as const;
const NARROW_BELOW = 540;
const MOST_ZOOM = 1.4;

// The drawing library is a third of the page's weight, so the controls do not wait for it.
export const Canvas = onDemand(async () => (await import('./Canvas.tsx')).Canvas, { Waiting: Nothing });

interface DiagramProps {
  past: readonly (Pick<TurnEvent, 'state' | 'turn' | 'seq'> & Partial<Pick<TurnEvent, 'actor'>>)[];
  detail: Preferences['detail'];
  edgeLabel?: Mark | null;
}

export function Diagram({ past, detail, edgeLabel = null }: DiagramProps): ReactNode {
  const lit = past.map(({ state }) => (detail === 'full' ? state : SIMPLE_BOX_OF[state]));
  return <Drawing kind={detail} layouts={LAYOUTS[detail]} past={past} lit={lit} edgeLabel={edgeLabel} />;
}

interface DrawingProps extends Omit<DiagramProps, 'detail'>, Partial<Pick<Looks, 'asked' | 'offered'>> {
  kind: DiagramKind;
  layouts: readonly [wide: Layout, narrow: Layout];
  /** The box of each event of `past`. */
  lit: readonly BoxId[];
}

export function Drawing({
  kind,
  layouts,
  past,
  lit,
  edgeLabel = null,
  asked = [],
  offered = null,
}: DrawingProps): ReactNode {
  const [ref, { width, height }] = useSize<HTMLDivElement>();
  const presenter = usePreferences((preferences) => preferences.presenter);
  const narrow = width < NARROW_BELOW;
  const layout = layouts[narrow ? 1 : 0];
  const zoom = Math.min(width / layout.width, height / layout.height, presenter ? Infinity : MOST_ZOOM);
  const viewport = useMemo(
    () => ({ zoom, x: (width - layout.width * zoom) / 2, y: (height - layout.height * zoom) / 2 }),
    [width, height, zoom, layout],
  );

  const last = past.at(-1);
  const trace = traceOf(past, lit);
  const solved = asked.filter((edge) => edge.solved).map(({ from, to }) => edgeId(from, to));
  const requests = past.filter(({ state }) => state === 'building_context');
  const looks: Looks = {
    ...trace,
    taken: new Set([...trace.taken, ...solved]),
    kind,
    state: last?.state ?? null,
    edgeLabel: trace.arrival?.seq === last?.seq ? edgeLabel : null,
    offered,
    asked,
    byCode: requests.at(-1)?.actor === 'workflow',
    codeSteps: requests.filter(({ actor }) => actor === 'workflow').length,
  };

  return (
    <div
      ref={ref}
      className="diagram"
      data-kind={kind}
      data-narrow={narrow || undefined}
      style={{ aspectRatio: layout.width / layout.height }}
    >
      {width > 0 && height > 0 && <Canvas layout={layout} viewport={viewport} looks={looks} />}
    </div>
  );
}
