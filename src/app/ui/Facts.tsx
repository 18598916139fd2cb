import type { ReactNode } from 'react';
import type { Fact } from '../../language/rich.ts';
import { Rich } from './Rich.tsx';

export function Facts({
  facts,
  className = 'facts',
}: {
  facts: readonly Fact[];
  className?: string;
}): ReactNode {
  return (
    <dl className={className}>
      {facts
        .filter(([, lines]) => lines.length > 0)
        .map(([label, lines]) => (
          <div key={label}>
            <dt>{label}</dt>
            {[lines].flat().map((line, at) => (
              <dd key={at}>
                <Rich>{line}</Rich>
              </dd>
            ))}
          </div>
        ))}
    </dl>
  );
}
