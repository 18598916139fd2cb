import type { ReactNode } from 'react';
import type { TurnEvent } from '../../core/events.ts';
import { HookRun } from '../player/hooks/HookRun.tsx';
import { useLabWords } from './words.ts';

/** Each run of the student's hook in a case, as the player shows it. */
export function HookOutput({ events }: { events: readonly TurnEvent[] }): ReactNode {
  const w = useLabWords();
  const runs = events.filter((event) => event.type === 'hook_finished');
  return (
    <div className="lab-output">
      {runs.length === 0 && <p className="hint">{w.forHooks.neverRan}</p>}
      {runs.map((run) => (
        <div key={run.seq} className="lab-output">
          <h4>
            {run.request > 0 && `${w.page.player.step(run.request)} · `}
            <code>{run.point}</code>
          </h4>
          <HookRun event={run} />
        </div>
      ))}
    </div>
  );
}
