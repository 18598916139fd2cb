import { ArrowLeftRight, Grid3x3 } from 'lucide-react';
import { replaceAddress } from '../address.ts';
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { align, both, SIDES, type Alignment, type Both } from '../../analysis/compare/align.ts';
import { viewAt, type View } from '../../analysis/view.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { compareLink, mapLink } from '../route.ts';
import { writeRun, type RunSpec } from '../run-spec.ts';
import { Rich } from '../ui/Rich.tsx';
import { writeAddress, type Place } from './address.ts';
import type { Computed } from './compute.ts';
import { EndingSide } from './EndingSide.tsx';
import { EvidenceSide } from './EvidenceSide.tsx';
import { inputTopic } from './input-phrases.ts';
import { inputDifferences, type InputDifference } from './inputs.ts';
import { InputsTable } from './InputsTable.tsx';
import { Lockstep } from './Lockstep.tsx';
import { PageHead } from './PageHead.tsx';
import { Spending } from './Spending.tsx';
import { Timeline } from './Timeline.tsx';
import { useCompareWords, type CompareWords } from './words.ts';
import { Workspaces } from './Workspaces.tsx';

/** What every part of the comparison draws from. */
export interface Compared {
  runs: Both<Computed>;
  /** Each at its run's last event. */
  views: Both<View>;
  inputs: readonly InputDifference[];
  alignment: Alignment;
}

function compare(runs: Both<Computed>): Compared {
  return {
    runs,
    views: both((side) => viewAt(runs[side].events, runs[side].events.length - 1)),
    inputs: inputDifferences(runs),
    alignment: align(both((side) => runs[side].events)),
  };
}

interface ComparisonProps {
  scenario: Scenario;
  specs: Both<RunSpec>;
  /** `null` while they are computed. The pickers stay meanwhile, and so keep the focus. */
  runs: Both<Computed> | null;
  place: Place | null;
}

export function Comparison({ scenario, specs, runs, place }: ComparisonProps): ReactNode {
  const w = useCompareWords();
  const say = w.compare;
  const compared = useMemo(() => runs && compare(runs), [runs]);
  return (
    <div className="sheet">
      <PageHead
        title={say.title(w.text(scenario.title), verdictOn(compared, w))}
        lede={compared ? <InputsSummary inputs={compared.inputs} /> : say.computing}
      >
        <a className="button quiet" href={compareLink(specs.b, specs.a)}>
          <ArrowLeftRight />
          <span className="label">{say.swap}</span>
        </a>
        <a className="button" href={mapLink(specs.a)}>
          <Grid3x3 />
          {w.steering.runs.map}
        </a>
      </PageHead>
      {writeRun(specs.a) === writeRun(specs.b) && (
        <p className="callout tone-info">
          <strong>{say.itself.title}</strong> {say.itself.body}{' '}
          <a href={compareLink(specs.a)}>{say.itself.find}</a>
        </p>
      )}
      <div className="halves">
        {SIDES.map((side) => (
          <EndingSide key={side} side={side} scenario={scenario} specs={specs} compared={compared} />
        ))}
      </div>
      {compared && (
        <>
          <Paths compared={compared} place={place} />
          <div className="halves">
            <Spending compared={compared} />
            <div className="pile">
              <InputsTable compared={compared} />
              <Workspaces compared={compared} />
            </div>
          </div>
          <div className="halves">
            {SIDES.map((side) => (
              <EvidenceSide key={side} side={side} run={compared.runs[side]} view={compared.views[side]} />
            ))}
          </div>
        </>
      )}
    </div>
  );
}

function verdictOn(compared: Compared | null, { compare: { titles } }: CompareWords): string {
  const { a, b } = both((side) => compared?.runs[side].end);
  if (!compared || !a || !b || compared.inputs.length === 0) return titles.pending;
  if (a.ending === b.ending && a.reason === b.reason) return titles.oneEnding;
  const steered = compared.inputs.some(({ group }) => group === 'script' || group === 'interventions');
  return steered ? titles.twoEndings : titles.sameModel;
}

function InputsSummary({ inputs }: { inputs: Compared['inputs'] }): ReactNode {
  const w = useCompareWords();
  const say = w.compare.inputs;
  const topics = [...new Set(inputs.map((input) => inputTopic(input, w)))];
  if (topics.length === 0) return say.none;
  return (
    <>
      {say.lead(topics.length)}
      <b>
        <Rich>{w.outcomes.list(topics)}</Rich>
      </b>
      {say.stop}
    </>
  );
}

/** The aligned events and the two diagrams share one cursor, which the address follows. */
function Paths({ compared, place }: { compared: Compared; place: Place | null }): ReactNode {
  const { runs, alignment } = compared;
  const { rows, parting } = alignment;
  const lockstep = useRef<HTMLElement>(null);
  const [moved, setMoved] = useState<number | null>(null);
  const linked = place && runs[place.side].events[runs[place.side].anchors.indexOf(place.anchor)];
  const chosen = moved ?? (place && rows.findIndex((row) => row[place.side] === linked));
  const cursor = chosen ?? parting?.row ?? 0;

  useEffect(() => {
    const row = chosen === null ? undefined : rows[chosen];
    const side = row?.a ? 'a' : 'b';
    const anchor = runs[side].anchors[row?.[side]?.seq ?? -1];
    replaceAddress(writeAddress({ a: runs.a.spec, b: runs.b.spec }, anchor ? { side, anchor } : null));
  }, [runs, rows, chosen]);
  useEffect(() => {
    if (place) lockstep.current?.scrollIntoView();
  }, [place]);

  const moveTo = (row: number): void => setMoved(Math.max(0, Math.min(row, rows.length - 1)));
  const showAt = (row: number): void => {
    moveTo(row);
    const { top = 0 } = lockstep.current?.getBoundingClientRect() ?? {};
    if (top < 0 || top > innerHeight / 3) lockstep.current?.scrollIntoView();
  };
  return (
    <>
      <Timeline compared={compared} cursor={cursor} onChoose={showAt} />
      <Lockstep ref={lockstep} compared={compared} cursor={cursor} onMove={moveTo} onKey={showAt} />
    </>
  );
}
