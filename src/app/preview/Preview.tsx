import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Scenario } from '../../scenario/scenario.ts';
import { usePreferences } from '../preferences.ts';
import { READY, type Showing } from './messages.ts';

interface PreviewProps {
  scenario: Scenario;
  variant: string | null;
  title: string;
}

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
  useEffect(() => guest?.show({ language, theme, detail }), [guest, language, theme, detail]);
  useEffect(() => guest?.show({ scenario, variant }), [guest, scenario, variant]);
  return <iframe ref={frame} className="preview" title={title} src="?preview" />;
}
