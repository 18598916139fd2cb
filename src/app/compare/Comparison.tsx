import { ArrowLeftRight, Grid3x3 } from 'lucide-react';
import { replaceAddress } from '../routing/address.ts';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { both, SIDES, type Both } from '../../analysis/compare/align.ts';
import type { Cause } from '../../analysis/compare/parting.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { linkToMap } from '../map/link.ts';
import { compareLink } from '../routing/route.ts';
import { writeRun, type RunSpec } from '../routing/run-spec.ts';
import { Rich } from '../ui/Rich.tsx';
import { writeAddress, type Place } from './address.ts';
import { compare, type Compared } from './compared.ts';
import type { Computed } from './compute.ts';
import { EndingSide } from './EndingSide.tsx';
import { EvidenceSide } from './EvidenceSide.tsx';
import { inputName, inputTopic, inputValues } from './input-phrases.ts';
import { differOnlyInReplies, inputsBehind } from './inputs.ts';
import { InputsTable } from './InputsTable.tsx';
import { PageHead } from './PageHead.tsx';
import { Paths } from './Paths.tsx';
import { Spending } from './Spending.tsx';
import { useCompareWords, type CompareWords } from './words.ts';
import { Workspaces } from './Workspaces.tsx';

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
        lede={compared ? <InputsSummary compared={compared} /> : say.computing}
      >
        <a className="button quiet" href={compareLink(specs.b, specs.a)}>
          <ArrowLeftRight />
          <span className="label">{say.swap}</span>
        </a>
        <a className="button" href={linkToMap(specs.a)}>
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
          <LinkedPaths compared={compared} place={place} />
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

function InputsSummary({ compared }: { compared: Compared }): ReactNode {
  const w = useCompareWords();
  const say = w.compare.inputs;
  if (differOnlyInReplies(compared)) return say.onlyReplies;
  const topics = [...new Set(compared.inputs.map((input) => inputTopic(input, w)))];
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

/** The address follows the cursor. */
function LinkedPaths({ compared, place }: { compared: Compared; place: Place | null }): ReactNode {
  const w = useCompareWords();
  const { runs, inputs, alignment } = compared;
  const { rows, parting } = alignment;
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

  const blame = inputs.length === 0 ? null : (cause: Cause) => blamePhrase(cause, compared, w);
  return (
    <Paths compared={compared} cursor={cursor} linked={place !== null} blame={blame} onMove={setMoved} />
  );
}

function blamePhrase(cause: Cause, { inputs, runs }: Compared, w: CompareWords): string | null {
  const say = w.compare.events;
  if (differOnlyInReplies({ inputs, runs })) return null;
  const suspects = inputsBehind(cause, inputs);
  const [only, another] = suspects;
  if (!only) return null;
  if (another || (only.group !== 'settings' && only.group !== 'budgets') || typeof only.a === 'object')
    return say.suspects(w.outcomes.list([...new Set(suspects.map((input) => inputTopic(input, w)))]));
  const values = inputValues(only, runs, w);
  return say.behind(inputName(only, w), w.outcomes.list(values.a), w.outcomes.list(values.b));
}
