import type { TurnEvent } from '../../core/events.ts';
import type { QuestionOf } from '../../scenario/quiz.ts';
import type { Plan, Scenario } from '../../scenario/scenario.ts';
import { readWhatIf, WHAT_IF_KEYS } from '../../scenario/what-if.ts';
import { flawOf, tryGoal } from '../goals.ts';
import { own, type GoalSettings } from '../progress.ts';

/** Whether settings from a result file solve the goal. Those that its form would not take solve nothing. */
export async function solvesGoal(
  scenario: Scenario,
  question: QuestionOf<'goal'>,
  settings: GoalSettings,
  eventsOf: (plan: Plan) => Promise<readonly TurnEvent[]>,
): Promise<boolean> {
  const whatIfs = WHAT_IF_KEYS.filter((key) => question.using.includes(key)).flatMap((key) => {
    const value = own(settings, key);
    return value === undefined ? [] : { turn: 1, key, value };
  });
  if (whatIfs.length < Object.keys(settings).length || !whatIfs.every(readWhatIf)) return false;
  return flawOf(question, whatIfs, await tryGoal(scenario, question, whatIfs, eventsOf)) === null;
}
