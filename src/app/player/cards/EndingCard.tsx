import type { ReactNode } from 'react';
import type { EventOf } from '../../../core/events.ts';
import { compareLink, quizLink } from '../../routing/route.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Facts } from '../../ui/Facts.tsx';
import { EndingIcon } from '../../ui/icons.tsx';
import { Rich } from '../../ui/Rich.tsx';
import { useWords } from '../../words/words.ts';
import { nextStep } from '../state/cursor.ts';
import { useQuizzed, useScene } from '../state/scene.ts';
import { showTab } from '../state/store.ts';
import { toneOf } from '../story/marks.ts';
import { endingOf } from '../../../language/narrator/ending.ts';

export function EndingCard({ end }: { end: EventOf<'turn_ended'> }): ReactNode {
  const w = useWords();
  const { player } = w.page;
  const { endingColumns } = w.outcomes;
  const { scenario, plan, run, view, offPath } = useScene();
  const quizzed = useQuizzed();
  const { headline, why, blindSpot, closed, shown, next } = endingOf(end, view, w);
  const openEvidence = (): void => {
    showTab('evidence');
    document.querySelector('.tabs')?.scrollIntoView({ block: 'nearest' });
  };

  return (
    <div className={`moment ending tone-${toneOf(end)}`} data-ending={end.ending} data-reason={end.reason}>
      <header>
        <h2>
          <EndingIcon ending={end.ending} />
          {headline}
        </h2>
        {offPath && <Badge tone="warn" text={player.offPath} hint={player.offPathWhy} />}
        {end.ending === 'completed' && quizzed ? (
          <a className="button small" href={quizLink(scenario.id)}>
            {w.course.check}
          </a>
        ) : (
          <button className="button small" onClick={openEvidence}>
            {end.ending === 'completed' ? player.seeEvidence : player.seeHandoff}
          </button>
        )}
        {end.turn < plan.turns.length ? (
          <button className="button small primary" onClick={nextStep}>
            {player.nextTurn}
          </button>
        ) : (
          <a className="button small primary" href={compareLink(run)}>
            {w.steering.runs.compare}
          </a>
        )}
      </header>
      <p>
        <Rich>{why}</Rich>
      </p>
      {blindSpot && (
        <p className="blind-spot">
          <Rich>{blindSpot}</Rich>
        </p>
      )}
      <Facts
        className="columns"
        facts={[
          [endingColumns.turn, closed],
          [endingColumns.task, shown],
          [endingColumns.next, next],
        ]}
      />
    </div>
  );
}
