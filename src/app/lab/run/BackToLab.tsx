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
