import { ArrowRight } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { playLink, recapLink } from '../../routing/route.ts';
import { usePreferences } from '../../storage/preferences.ts';
import { useWords } from '../../words/words.ts';
import { isForThePlayer } from '../controls/keys.ts';
import { useScene } from '../state/scene.ts';
import { variantName } from '../story/runs.ts';
import { useLinkBackToPath, usePathRuns } from './path.ts';

/**
 * From a path run to the next. From a branch of one that is unfinished, back to where they part.
 * From anywhere else, to the first that is still unplayed.
 */
export function Onward({ primary = true }: { primary?: boolean }): ReactNode {
  const w = useWords();
  const say = w.lesson;
  const scene = useScene();
  const { scenario, place, own, view } = scene;
  const runs = usePathRuns(scenario);
  const back = useLinkBackToPath(scene);
  const onPath = place !== null && !own;
  const next = onPath ? runs[place.index + 1] : runs.find(({ played }) => !played);
  const name = next ? say.nextRun(variantName(scenario, next.variant, w)) : say.recap;
  const ahead = next ? playLink({ scenario: scenario.id, variant: next.variant }) : recapLink(scenario.id);
  const href = back !== null && place && !runs[place.index]?.played ? back : ahead;
  useClickerToFollow(primary && view.event ? href : null);
  return (
    <a className={`button small onward ${primary ? 'primary' : ''}`} href={href}>
      <span className="clipped">{onPath ? name : say.backToPath}</span>
      <ArrowRight />
    </a>
  );
}

/** A presenter's clicker has only PageDown with which to go on. */
function useClickerToFollow(href: string | null): void {
  const presenting = usePreferences(({ presenter }) => presenter);
  useEffect(() => {
    if (href === null || !presenting) return undefined;
    const follow = (event: KeyboardEvent): void => {
      if (event.key === 'PageDown' && !event.repeat && isForThePlayer(event)) location.hash = href;
    };
    addEventListener('keydown', follow, { capture: true });
    return () => removeEventListener('keydown', follow, { capture: true });
  }, [href, presenting]);
}
