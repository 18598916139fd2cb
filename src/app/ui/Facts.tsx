import type { ReactNode } from 'react';
import { Rich } from './Rich.tsx';

/** A label, and one or more lines about it. A fact without lines is left out. */
export type Fact = readonly [label: string, lines: string | readonly string[]];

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
