import { useEffect, type ReactNode } from 'react';
import { onDemand } from '../ui/on-demand.tsx';
import { useFocusInScreen } from '../ui/useFocusInScreen.ts';
import './inspect.css';
import { InspectStart } from './InspectStart.tsx';
import { openSample, useOpened } from './opened.ts';
import { OverviewPage } from './OverviewPage.tsx';
import { Safeguard } from './Safeguard.tsx';
import { TranscriptPlayer } from './TranscriptPlayer.tsx';

const TranscriptComparison = onDemand(
  async () => (await import('./TranscriptComparison.tsx')).TranscriptComparison,
);

export default function InspectScreen({ query }: { query: URLSearchParams }): ReactNode {
  const { a, b } = useOpened();
  useFocusInScreen();
  const [sample, other] = [query.get('sample'), query.get('with')];
  useEffect(() => void openSample('a', sample).then(() => openSample('b', other)), [sample, other]);

  if (!a || (sample === null ? !query.has('file') || a.sample !== null : a.sample !== sample))
    return <InspectStart gone={query.has('file')} />;
  const side = b && query.get('side') === 'b' ? 'b' : 'a';
  const shown = side === 'b' && b ? b : a;
  const compared = b && query.has('compare') && !query.has('at') ? { a, b } : null;
  return (
    <Safeguard name={compared ? `${a.name} / ${compared.b.name}` : shown.name}>
      {query.has('at') ? (
        <TranscriptPlayer opened={shown} side={side} query={query} />
      ) : compared ? (
        <TranscriptComparison opened={compared} />
      ) : (
        <OverviewPage opened={a} />
      )}
    </Safeguard>
  );
}
