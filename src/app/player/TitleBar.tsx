import { Link, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { playLink } from '../route.ts';
import { CopyButton } from '../ui/CopyButton.tsx';
import { useWords } from '../words/words.ts';
import { useScene } from './scene.ts';
import { usePlayer } from './store.ts';

export function TitleBar(): ReactNode {
  const w = useWords();
  const { player } = w.page;
  const { scenario, plan, view } = useScene();
  const changes = usePlayer(({ run }) => run?.interventions.length ?? 0);
  const task = w.text((plan.turns[(view.event?.turn ?? 1) - 1] ?? plan.turns[0]).task);
  const linkTo = (variant: string | null): string => playLink({ scenario: scenario.id, variant });

  return (
    <div className="title-bar">
      <div className="titles">
        <h1>{w.text(scenario.title)}</h1>
        <p title={task}>“{task.trim()}”</p>
      </div>
      <div className="row">
        {changes > 0 && (
          <a className="button quiet" href={linkTo(plan.variant)}>
            <Undo2 />
            <span className="label">{player.yourChanges(changes)}</span>
          </a>
        )}
        {scenario.plans.length > 1 && (
          <label className="button run-picker">
            <span className="muted">{player.run}</span>
            <select
              value={plan.variant ?? ''}
              onChange={({ target }) => location.assign(linkTo(target.value))}
            >
              {scenario.plans.map(({ variant, title }) => (
                <option key={variant ?? ''} value={variant ?? ''}>
                  {variant === null ? player.asWritten : w.text(title ?? variant)}
                </option>
              ))}
            </select>
          </label>
        )}
        <CopyButton className="button" icon={<Link />} label={player.share} text={() => location.href} />
      </div>
    </div>
  );
}
