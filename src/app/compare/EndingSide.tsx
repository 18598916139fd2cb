import { Hourglass, LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Both, Side } from '../../analysis/compare/align.ts';
import { ruleThatDecided } from '../../analysis/compare/totals.ts';
import type { View } from '../../analysis/view.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { useBranches } from '../storage/branches.ts';
import { endingOf } from '../../language/narrator/ending.ts';
import { RecordedMark } from '../player/controls/RecordedMark.tsx';
import { LeakTrace } from '../player/secrets/on-demand.ts';
import { toneOf } from '../player/story/marks.ts';
import { runName, turnEndingPhrase } from '../player/story/runs.ts';
import { compareLink } from '../routing/route.ts';
import { isBranch, plainRun, writeRun, type RunSpec } from '../routing/run-spec.ts';
import { EndingIcon } from '../ui/icons.tsx';
import { Rich } from '../ui/Rich.tsx';
import type { Compared } from './compared.ts';
import { earlierEndings, linkIntoPlayer, type Computed } from './compute.ts';
import { letterOf, SideTag } from './SideTag.tsx';
import { useCompareWords } from './words.ts';

interface PickerProps {
  side: Side;
  scenario: Scenario;
  specs: Both<RunSpec>;
}

/** Which run stands on one side, and how it ended. */
export function EndingSide({ compared, ...picker }: PickerProps & { compared: Compared | null }): ReactNode {
  const say = useCompareWords().compare;
  const { side } = picker;
  const run = compared?.runs[side];
  const last = run?.events.at(-1);
  return (
    <section className="card outcome" aria-label={say.run(letterOf(side))} data-side={side}>
      <header>
        <RunSelect {...picker} />
        {run && last && (
          <a className="button quiet" href={linkIntoPlayer(run, last)}>
            {say.open}
          </a>
        )}
      </header>
      {run ? (
        <>
          <RecordedMark plan={run.plan} inBranch={isBranch(run.spec)} />
          <Ending run={run} view={compared.views[side]} />
          <EarlierTurns run={run} />
        </>
      ) : (
        <h2 className="tone-plain">
          <LoaderCircle className="spin" />
          {say.computing}
        </h2>
      )}
    </section>
  );
}

function Ending({ run, view }: { run: Computed; view: View }): ReactNode {
  const { end, events } = run;
  const w = useCompareWords();
  const say = w.compare;
  if (!end) {
    return (
      <>
        <h2 className="tone-plain">
          <Hourglass />
          {say.unfinished.title}
        </h2>
        <p>{say.unfinished.body}</p>
      </>
    );
  }
  const { headline, why } = endingOf(end, view, w);
  const linkTo = (seq: number): ReactNode => {
    const event = events[seq] ?? end;
    return <a href={linkIntoPlayer(run, event)}>{w.page.player.step(event.request)}</a>;
  };
  return (
    <>
      <h2 className={`tone-${toneOf(end)}`}>
        <EndingIcon ending={end.ending} />
        {headline}
      </h2>
      <p>
        <Rich>{why}</Rich>
      </p>
      {end.reason === 'leak' && <LeakTrace events={events} end={end} linkTo={linkTo} />}
      <p className="hint">
        <b>{say.rule}</b> {say.rules[ruleThatDecided(end)]}
      </p>
    </>
  );
}

function EarlierTurns({ run }: { run: Computed }): ReactNode {
  const w = useCompareWords();
  const phrases = earlierEndings(run).map((ending, at) => turnEndingPhrase(at + 1, ending, w));
  return (
    phrases.length > 0 && (
      <p className="hint">
        <b>{w.compare.earlierTurns}</b> {phrases.join(' · ')}
      </p>
    )
  );
}

function RunSelect({ side, scenario, specs }: PickerProps): ReactNode {
  const w = useCompareWords();
  const kept = useBranches(({ branches }) => branches).map(({ run }) => run);
  const variants = scenario.plans.map(({ variant }) => plainRun(scenario.id, variant));
  // A link may bring someone else's branch.
  const branches = [...kept, specs.a, specs.b].filter(
    (run) =>
      run.scenario === scenario.id &&
      isBranch(run) &&
      variants.some(({ variant }) => variant === run.variant),
  );
  const choices = new Map([...variants, ...branches].map((run) => [writeRun(run), run]));
  const choose = (key: string): void => {
    const run = choices.get(key) ?? specs[side];
    location.assign(side === 'a' ? compareLink(run, specs.b) : compareLink(specs.a, run));
  };
  const kindOf = (run: RunSpec): 'yours' | 'recorded' | 'written' => {
    if (isBranch(run)) return 'yours';
    return scenario.plans.find(({ variant }) => variant === run.variant)?.recorded ? 'recorded' : 'written';
  };
  const group = (kind: ReturnType<typeof kindOf>): ReactNode => {
    const runs = [...choices].filter(([, run]) => kindOf(run) === kind);
    return (
      runs.length > 0 && (
        <optgroup label={w.steering.runs[kind]}>
          {runs.map(([key, run]) => (
            <option key={key} value={key}>
              {runName(scenario, run, w)}
            </option>
          ))}
        </optgroup>
      )
    );
  };
  return (
    <label className="button chooser">
      <SideTag side={side} />
      <select
        aria-label={w.compare.run(letterOf(side))}
        value={writeRun(specs[side])}
        onChange={({ target }) => choose(target.value)}
      >
        {group('written')}
        {group('recorded')}
        {group('yours')}
      </select>
    </label>
  );
}
