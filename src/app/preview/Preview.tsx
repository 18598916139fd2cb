import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Scenario } from '../../scenario/scenario.ts';
import { usePreferences } from '../preferences.ts';
import { useSize } from '../ui/useSize.ts';
import { READY, type Showing } from './messages.ts';

interface PreviewProps {
  scenario: Scenario;
  variant: string | null;
  title: string;
}

/** A little too narrow for the player's wide layout, it is shrunk, so that the log stays in sight. */
const WIDE_LAYOUT = 970;
const LEAST_SCALE = 0.7;

/** The real player on a draft. In a frame it has an address, keys and a layout of its own. */
export function Preview({ scenario, variant, title }: PreviewProps): ReactNode {
  const frame = useRef<HTMLIFrameElement>(null);
  const [guest, setGuest] = useState<{ show(showing: Showing): void } | null>(null);
  const { language, theme, detail } = usePreferences();
  useEffect(() => {
    const listen = ({ source, data }: MessageEvent): void => {
      const window = frame.current?.contentWindow;
      if (window && source === window && data === READY)
        setGuest({ show: (showing) => window.postMessage(showing) });
    };
    addEventListener('message', listen);
    return () => removeEventListener('message', listen);
  }, []);
  useEffect(
    () => guest?.show({ kind: 'turnlab:preferences', preferences: { language, theme, detail } }),
    [guest, language, theme, detail],
  );
  useEffect(() => guest?.show({ kind: 'turnlab:draft', scenario, variant }), [guest, scenario, variant]);
  const [box, { width }] = useSize<HTMLDivElement>();
  const scale = width >= WIDE_LAYOUT * LEAST_SCALE ? Math.min(1, width / WIDE_LAYOUT) : 1;
  const size = `${100 / scale}%`;
  return (
    <div ref={box} className="preview">
      <iframe ref={frame} title={title} src="?preview" style={{ width: size, height: size, scale }} />
    </div>
  );
}
