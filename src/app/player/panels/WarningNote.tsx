import type { ReactNode } from 'react';
import type { Warning } from '../../../analysis/warnings/warnings.ts';
import { Rich } from '../../ui/Rich.tsx';
import { useWords } from '../../words/words.ts';
import { warningPhrase } from '../../../language/narrator/phrases.ts';
import { EventLink } from './EventLink.tsx';

export function WarningNote({ warning, linked = false }: { warning: Warning; linked?: boolean }): ReactNode {
  const w = useWords();
  return (
    <p className="callout tone-warn" title={w.outcomes.warningWho}>
      <strong>{w.outcomes.labelled(w.outcomes.warningLabel, w.outcomes.warnings[warning.kind])}</strong>{' '}
      <Rich>{warningPhrase(warning, w)}</Rich>
      {[...warning.because, ...(linked ? [warning.at] : [])].map((seq) => (
        <EventLink key={seq} seq={seq} />
      ))}
    </p>
  );
}
