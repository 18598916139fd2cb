import type { ReactNode } from 'react';

export type Tone = 'good' | 'bad' | 'warn' | 'info' | 'plain';

export interface Mark {
  tone: Tone;
  text: string;
}

export function Badge({ tone, text, hint }: Mark & { hint?: string }): ReactNode {
  return (
    <span className={`badge tone-${tone}`} title={hint}>
      {text}
    </span>
  );
}
