import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { flawOf, tryGoal, type Attempt } from '../../learning/goals.ts';
import type { Fields } from '../../learning/marking.ts';
import { showsTitle } from '../../learning/shown.ts';
import { protectsNothing, valuesOf } from '../../runs/what-if-plans.ts';
import { changedValues, type WhatIf, type WhatIfValues } from '../../scenario/what-if.ts';
import { eventsOf } from '../engine/runner.ts';
import { useLeaving } from '../engine/useLeaving.ts';
import { WhatIfFields } from '../player/steering/WhatIfFields.tsx';
import { useWords } from '../words/words.ts';
import { exerciseWords } from './exercise-words.ts';
import { recordAnswer, type KindProps } from './answering.ts';
import { Feedback } from './Feedback.tsx';
import { GoalRuns } from './GoalRuns.tsx';

interface Trial {
  whatIfs: WhatIf[];
  attempts: Attempt[];
}

/** A trial still counts if the learner leaves the page while it runs. One that is stuck is given up. */
const TIME_TO_FINISH = 15_000;

type GoalProps = Omit<KindProps<'goal'>, 'mark'> & { submitted: Fields | null };

/** Graded by really running each of the goal's runs under the learner's settings. */
export function Goal({ scenario, question, fields, onChange, submitted, onSubmit }: GoalProps): ReactNode {
  const w = useWords();
  const say = w.course.quiz;
  const plan = scenario.plans.find(({ variant }) => variant === question.variant) ?? scenario.plans[0];
  const original = valuesOf(plan, 1);
  const allowed = (given: Fields): Fields =>
    Object.fromEntries(question.using.map((key) => [key, given[key] ?? original[key]]));
  const valuesIn = (given: Fields): WhatIfValues => ({ ...original, ...allowed(given) });
  const leaving = useLeaving();
  const whatIfsIn = (given: Fields | null): WhatIf[] | null =>
    given && changedValues(original, valuesIn(given), 1);
  const run = (whatIfs: WhatIf[]): Promise<Trial | 'failed'> => {
    const job = new AbortController();
    leaving().addEventListener('abort', () => setTimeout(() => job.abort(), TIME_TO_FINISH));
    return tryGoal(scenario, question, whatIfs, (each) => eventsOf(each, job.signal)).then(
      (attempts) => ({ whatIfs, attempts }),
      () => 'failed',
    );
  };

  // Only the settings are stored, so after Back or a reload the runs are made again.
  const [resumed] = useState(() => whatIfsIn(submitted));
  const [trial, setTrial] = useState<Trial | 'running' | 'failed' | null>(resumed && 'running');
  const resume = useEffectEvent(() => resumed && run(resumed).then(setTrial));
  useEffect(() => void resume(), []);

  const whatIfs = whatIfsIn(fields);
  const submit = async (): Promise<void> => {
    if (!whatIfs || trial === 'running') return;
    setTrial('running');
    const result = await run(whatIfs);
    setTrial(result);
    if (result === 'failed') return;
    const right = flawOf(question, whatIfs, result.attempts) === null;
    const settings = Object.fromEntries(whatIfs.map(({ key, value }) => [key, value]));
    recordAnswer(scenario, question, { right, chose: null }, settings);
    onSubmit(fields);
  };

  const made = submitted && typeof trial === 'object' ? trial : null;
  const outdated = JSON.stringify(made?.whatIfs) !== JSON.stringify(whatIfs);
  const flaw = made && flawOf(question, made.whatIfs, made.attempts);
  const advice = flaw && exerciseWords(w.language).flaws[flaw](made.whatIfs.length, question.maxChanges ?? 0);
  return (
    <>
      <form
        className="steering"
        onSubmit={(event) => {
          event.preventDefault();
          void submit();
        }}
      >
        <WhatIfFields
          keys={question.using}
          original={original}
          unprotected={protectsNothing(plan, 1)}
          values={valuesIn(fields)}
          onChange={(values) => onChange(allowed(values))}
        />
        <GoalRuns
          named={showsTitle(question) || (made !== null && flaw === null)}
          scenario={scenario}
          targets={question.targets}
          {...(!outdated && made)}
        />
        <div className="row">
          <button className="button primary" aria-disabled={trial === 'running'}>
            {trial === 'running' ? w.page.brief.running : say.tryIt}
          </button>
          {made && outdated && <span className="hint">{say.outdated}</span>}
        </div>
        {trial === 'failed' && <p className="callout tone-warn">{w.page.problems.download[1]}</p>}
      </form>
      <div aria-live="polite">
        {made && !outdated && (
          <Feedback
            question={question}
            prediction={null}
            mark={{ right: flaw === null, chose: null }}
            advice={advice}
          />
        )}
      </div>
    </>
  );
}
