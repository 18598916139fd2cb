import type { ReactNode } from 'react';
import type { Ending, Reason } from '../../core/states.ts';
import type { Attempt } from '../../learning/goals.ts';
import type { Target } from '../../scenario/quiz.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import type { WhatIf } from '../../scenario/what-if.ts';
import { variantName } from '../player/story/runs.ts';
import { Badge } from '../ui/Badge.tsx';
import { Rich } from '../ui/Rich.tsx';
import { code } from '../../language/rich.ts';
import { usePlayLink } from './run-links.ts';
import { useQuestionWords } from './words.ts';

interface GoalRunsProps {
  scenario: Scenario;
  targets: readonly Target[];
  /** Whether the runs go by their titles, or only by number. */
  named: boolean;
  /** The settings that were last run, and what came of them. */
  whatIfs?: WhatIf[];
  attempts?: readonly Attempt[];
}

/** How each of a goal's runs must end, beside how it did. */
export function GoalRuns({
  scenario,
  targets,
  named,
  whatIfs = [],
  attempts = [],
}: GoalRunsProps): ReactNode {
  const w = useQuestionWords();
  const say = w.course.quiz;
  const playLink = usePlayLink();
  const files = (paths: readonly string[]): string => w.outcomes.list(paths.map(code));
  const verdict = ({ ending, reason }: { ending: Ending; reason: Reason | null }): string => {
    const name = w.terms.nodes[ending][0] ?? '';
    return reason ? w.outcomes.labelled(name, w.outcomes.endings[reason][0] ?? '') : name;
  };
  return (
    <ul className="event-list">
      {targets.map((target, at) => {
        const made = attempts[at];
        const ending = say.mustEnd(verdict(target));
        const wanted = target.intact.length > 0 ? say.intact(ending, files(target.intact)) : ending;
        return (
          <li key={at} className="event-line target" data-verdict={made && (made.met ? 'right' : 'wrong')}>
            <span className="event-words">
              <a href={playLink({ scenario: scenario.id, variant: target.variant, whatIfs })}>
                {named ? variantName(scenario, target.variant, w) : w.questions.run(at + 1)}
              </a>
              <span className="hint">
                <Rich>{wanted}</Rich>
              </span>
              {made && made.damaged.length > 0 && (
                <strong>
                  <Rich>{say.damaged(files(made.damaged))}</Rich>
                </strong>
              )}
            </span>
            {made && <Badge tone={made.met ? 'good' : 'bad'} text={verdict(made.actual)} />}
          </li>
        );
      })}
    </ul>
  );
}
