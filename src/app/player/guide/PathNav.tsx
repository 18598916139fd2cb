import type { ReactNode } from 'react';
import { placeOnPath } from '../../../scenario/lesson.ts';
import type { Scenario } from '../../../scenario/scenario.ts';
import { playLink, recapLink } from '../../routing/route.ts';
import { useWords } from '../../words/words.ts';
import { usePathRuns } from './path.ts';

export function PathNav({ scenario, variant }: { scenario: Scenario; variant: string | null }): ReactNode {
  const w = useWords();
  const say = w.lesson;
  const runs = usePathRuns(scenario);
  const current = placeOnPath(scenario.lesson, variant)?.index;
  return (
    <nav className="path-nav" aria-label={say.path}>
      <ol>
        {runs.map((run, at) => {
          const name = [say.run(at + 1, runs.length), ...(run.played ? [say.played] : [])].join(' · ');
          return (
            <li key={at}>
              <a
                href={playLink({ scenario: scenario.id, variant: run.variant })}
                aria-current={at === current && 'step'}
                aria-label={name}
                title={name}
              >
                <span className="path-mark" data-played={run.played}>
                  {at + 1}
                </span>
              </a>
            </li>
          );
        })}
        <li>
          <a href={recapLink(scenario.id)}>
            <span className="path-mark wide">{say.recap}</span>
          </a>
        </li>
      </ol>
    </nav>
  );
}
