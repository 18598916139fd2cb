import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { playLink, recapLink } from '../../routing/route.ts';
import { useWords } from '../../words/words.ts';
import { useScene } from '../state/scene.ts';
import { variantName } from '../story/runs.ts';
import { usePathRuns } from './path.ts';

/** From a path run to the next. From an extra or a branch, back to the first that is still unplayed. */
export function Onward({ primary = true }: { primary?: boolean }): ReactNode {
  const w = useWords();
  const say = w.lesson;
  const { scenario, place, own } = useScene();
  const runs = usePathRuns(scenario);
  const onPath = place !== null && !own;
  const next = onPath ? runs[place.index + 1] : runs.find(({ played }) => !played);
  const name = next ? say.nextRun(variantName(scenario, next.variant, w)) : say.recap;
  return (
    <a
      className={`button small onward ${primary ? 'primary' : ''}`}
      href={next ? playLink({ scenario: scenario.id, variant: next.variant }) : recapLink(scenario.id)}
    >
      <span className="clipped">{onPath ? name : say.backToPath}</span>
      <ArrowRight />
    </a>
  );
}
