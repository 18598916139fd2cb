import { FilePen } from 'lucide-react';
import type { ReactNode } from 'react';
import { saveRunLink } from '../../routing/route.ts';
import { hasTools, isEmbedded } from '../../site/site.ts';
import { useWords } from '../../words/words.ts';
import { useScene } from '../state/scene.ts';

/** Offered for the learner's own runs, wherever there is a studio to open. */
export function SaveAsScenario({ className }: { className: string }): ReactNode {
  const { save } = useWords().steering.runs;
  const { run, own } = useScene();
  return (
    own &&
    hasTools &&
    !isEmbedded && (
      <a className={className} href={saveRunLink(run)}>
        <FilePen />
        {save}
      </a>
    )
  );
}
