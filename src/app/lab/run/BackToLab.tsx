import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { labLink } from '../../routing/route.ts';
import { useWords } from '../../words/words.ts';

export function BackToLab({ lab }: { lab: string }): ReactNode {
  return (
    <a className="button primary" href={labLink(lab)}>
      <ArrowLeft />
      {useWords().lesson.toLab}
    </a>
  );
}

/** A new view takes the focus, as a new screen would. The link that led to it has gone. */
export function focusScreen(): void {
  document.querySelector('main')?.focus({ preventScroll: true });
}
