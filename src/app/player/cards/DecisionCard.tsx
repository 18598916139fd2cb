import type { ReactNode } from 'react';
import type { Decision } from '../../../scenario/decisions.ts';
import { playLink } from '../../routing/route.ts';
import { useWords } from '../../words/words.ts';
import { Onward } from '../guide/Onward.tsx';
import { useScene } from '../state/scene.ts';
import { usePlayer } from '../state/store.ts';

/** The loop has handed off after `turn`. Each option opens the run in which the person decides so. */
export function DecisionCard({ turn, options }: { turn: number; options: readonly Decision[] }): ReactNode {
  const w = useWords();
  const say = w.lesson.decision;
  const { scenario, plan, run } = useScene();
  const decided = usePlayer(({ visited, cursor }) => visited > cursor);
  // What the learner did after the decision would mean nothing after another one.
  const soFar = {
    interventions: run.interventions.filter(({ at }) => Number.parseInt(at) <= turn),
    whatIfs: run.whatIfs.filter((whatIf) => whatIf.turn <= turn),
  };
  return (
    <div className="moment approval decision role-user">
      <header>
        <h2>{say.title}</h2>
        <span className="hint">{options.length > 1 ? say.choose : say.only}</span>
      </header>
      <div className="decision-options">
        {options.map(({ variant, text }) => {
          const isThisRun = variant === run.variant;
          const chosen = decided && isThisRun;
          return (
            <a
              key={variant ?? ''}
              data-this-run={isThisRun || undefined}
              className={`button ${chosen ? 'primary' : ''}`}
              href={playLink(isThisRun ? run : { ...run, ...soFar, variant }, `${turn + 1}.0.queued`)}
            >
              “{w.text(text).trim()}”{chosen && <small>{say.yours}</small>}
            </a>
          );
        })}
      </div>
      {scenario.lesson && turn === plan.turns.length && (
        <div className="row">
          <span className="hint">{say.skip}</span>
          <Onward primary={false} />
        </div>
      )}
    </div>
  );
}
