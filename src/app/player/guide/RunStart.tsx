import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { GuidedLesson } from '../../../scenario/lesson.ts';
import { Prose } from '../../lesson/Prose.tsx';
import { playLink } from '../../routing/route.ts';
import { Badge } from '../../ui/Badge.tsx';
import { useWords } from '../../words/words.ts';
import { useScene } from '../state/scene.ts';
import { variantName } from '../story/runs.ts';
import { Onward } from './Onward.tsx';
import { useAtOpening } from './path.ts';

/** What a lesson says before a run's first event. */
export function RunStart({ lesson: { path } }: { lesson: GuidedLesson }): ReactNode {
  const w = useWords();
  const say = w.lesson;
  const scene = useScene();
  const { scenario, plan, place } = scene;
  const skippedTheStart = useAtOpening(scene) && place?.index !== 0;
  const toFirstRun = (
    <a
      className="button small primary"
      href={playLink({ scenario: scenario.id, variant: path[0]?.variant ?? null })}
    >
      {say.toFirstRun}
      <ArrowRight />
    </a>
  );
  return (
    <div className="moment run-start">
      <header>
        <Badge
          tone={place ? 'info' : 'plain'}
          text={place ? say.run(place.index + 1, path.length) : say.extra}
        />
        <h2>{variantName(scenario, (place?.run ?? plan).variant, w)}</h2>
        {skippedTheStart ? toFirstRun : !place && <Onward />}
      </header>
      <div className="prose">
        {place ? <Prose>{place.run.watch}</Prose> : <p>{say.extraWhy}</p>}
        {place && !skippedTheStart && <p className="hint">{place.run.from ? say.skips : say.begin}</p>}
      </div>
    </div>
  );
}
