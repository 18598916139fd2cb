import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import type { Scenario } from '../../scenario/scenario.ts';
import { obtainPython } from '../python/load.ts';
import { usePreferences } from '../storage/preferences.ts';
import { PREVIEW_FRAME } from '../site/site.ts';
import { useSize } from '../ui/useSize.ts';
import { READY, type PreviewFrame, type PreviewScreen, type Showing } from './messages.ts';
import { carryDraftInLinks, outsideAddress, type Pack } from './outside.ts';

interface PreviewProps {
  scenario: Scenario;
  variant: string | null;
  screen: PreviewScreen;
  title: string;
  pack: Pack;
}

/**
 * The width that the player's wide layout needs. A frame that is a little narrower shows that layout scaled
 * down, so that the log stays in sight.
 */
const WIDE_LAYOUT = 970;
const LEAST_SCALE = 0.7;

/** The real player on a draft. In a frame it has an address, keys and a layout of its own. */
export function Preview({ scenario, variant, screen, title, pack }: PreviewProps): ReactNode {
  const frame = useRef<PreviewFrame>(null);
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
  useEffect(
    () => guest?.show({ kind: 'turnlab:draft', scenario, variant, screen }),
    [guest, scenario, variant, screen],
  );
  const packNow = useEffectEvent(pack);
  useEffect(() => {
    const [element, window] = [frame.current, frame.current?.contentWindow];
    if (!guest || !element || !window) return undefined;
    element.addressToShare = () =>
      outsideAddress(window.location.href, window.location.hash, () => packNow());
    return carryDraftInLinks(window, () => packNow());
  }, [guest]);
  useEffect(() => {
    // A frame that is removed cancels nothing itself.
    const waits = new Set<AbortController>();
    if (frame.current)
      frame.current.obtainPython = (signal) => {
        const wait = new AbortController();
        waits.add(wait);
        if (signal.aborted) wait.abort();
        signal.addEventListener('abort', () => wait.abort());
        return obtainPython(wait.signal);
      };
    return () => waits.forEach((wait) => wait.abort());
  }, []);
  const [box, { width }] = useSize<HTMLDivElement>();
  const scale = width >= WIDE_LAYOUT * LEAST_SCALE ? Math.min(1, width / WIDE_LAYOUT) : 1;
  const size = `${100 / scale}%`;
  return (
    <div ref={box} className="preview">
      {/* A browser may refuse a frame whose address is that of its own page. */}
      <iframe
        ref={frame}
        id={PREVIEW_FRAME}
        title={title}
        src="?preview"
        style={{ width: size, height: size, scale }}
      />
    </div>
  );
}
