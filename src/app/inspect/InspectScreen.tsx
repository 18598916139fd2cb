import { useEffect, type ReactNode } from 'react';
import { onDemand } from '../ui/on-demand.tsx';
import './inspect.css';
import { InspectStart } from './InspectStart.tsx';
import { openSample, useOpened } from './opened.ts';
import { OverviewPage } from './OverviewPage.tsx';
import { TranscriptPlayer } from './TranscriptPlayer.tsx';

const TranscriptComparison = onDemand(
  async () => (await import('./TranscriptComparison.tsx')).TranscriptComparison,
);

export default function InspectScreen({ query }: { query: URLSearchParams }): ReactNode {
  const { a, b } = useOpened();
  const [sample, other] = [query.get('sample'), query.get('with')];
  useEffect(() => void openSample('a', sample).then(() => openSample('b', other)), [sample, other]);

  if (!a || (sample === null ? !query.has('file') || a.sample !== null : a.sample !== sample))
    return <InspectStart gone={query.has('file')} />;
  if (query.has('at')) {
    const side = b && query.get('side') === 'b' ? 'b' : 'a';
    return <TranscriptPlayer opened={side === 'b' && b ? b : a} side={side} query={query} />;
  }
  return b && query.has('compare') ? <TranscriptComparison opened={{ a, b }} /> : <OverviewPage opened={a} />;
}
