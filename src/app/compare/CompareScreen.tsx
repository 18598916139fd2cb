import { useCallback, useMemo, type ReactNode } from 'react';
import { SIDES, type Both } from '../../analysis/compare/align.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { useBranches } from '../storage/branches.ts';
import { mapLink, playLink } from '../routing/route.ts';
import { plainRun } from '../routing/run-spec.ts';
import { EngineFailure } from '../ui/EngineFailure.tsx';
import { useScrollToTop } from '../ui/new-page.ts';
import { ErrorPage } from '../ui/ErrorPage.tsx';
import { brief } from '../../language/rich.ts';
import { readAddress, type Address, type Place } from './address.ts';
import './compare.css';
import { Comparison } from './Comparison.tsx';
import { computeOnce, planned, type Computed, type Planned } from './compute.ts';
import { findPair } from './partner.ts';
import { useWork, type Job } from './useWork.ts';
import { useCompareWords } from './words.ts';

interface CompareScreenProps {
  scenario: Scenario;
  query: URLSearchParams;
}

/** Gets from a link to two computed runs, or says why it cannot. */
export default function CompareScreen({ scenario, query }: CompareScreenProps): ReactNode {
  const { problems } = useCompareWords().page;
  const address = useMemo(() => readAddress(scenario.id, query), [scenario, query]);
  useScrollToTop();

  if ('damaged' in address) {
    return <ErrorPage message={problems.damagedLink(brief(address.damaged))} scenario={scenario.id} />;
  }
  const unknown = SIDES.map((side) => address[side]).find((spec) => spec && !planned(scenario, spec));
  if (unknown)
    return <ErrorPage message={problems.noVariant(brief(unknown.variant ?? ''))} scenario={scenario.id} />;
  return <LinkedRuns scenario={scenario} address={address} />;
}

type Stage = 'searching' | 'alone' | Both<Computed>;

function LinkedRuns({ scenario, address }: { scenario: Scenario; address: Address }): ReactNode {
  const w = useCompareWords();
  const { problems } = w.page;
  const job = useCallback<Job<Stage>>(
    (report, signal) => computePair(scenario, address, report, signal),
    [scenario, address],
  );
  const { value: stage, failure, retry } = useWork(job);
  const runs = typeof stage === 'string' ? null : stage;
  const { a, b } = runs ? { a: runs.a.spec, b: runs.b.spec } : address;
  const lostPlace = runs && lostPlaceIn(runs, address.place);

  if (failure) return <EngineFailure failure={failure} onRetry={retry} />;
  if (lostPlace) return <ErrorPage message={problems.noPlace(brief(lostPlace))} scenario={scenario.id} />;
  if (stage === 'alone') return <OnlyRun scenario={scenario} />;
  if (!a || !b) {
    return (
      <p className="loading" role="status">
        {w.compare.searching}
      </p>
    );
  }
  return <Comparison scenario={scenario} specs={{ a, b }} runs={runs} place={address.place} />;
}

async function computePair(
  scenario: Scenario,
  address: Address,
  report: (stage: Stage) => void,
  signal: AbortSignal,
): Promise<void> {
  const run = (wanted: Planned): Promise<Computed> => {
    report('searching');
    return computeOnce(scenario, wanted, signal);
  };
  const [a = null, b = null] = SIDES.map((side) => address[side] && planned(scenario, address[side]));
  const { branches } = useBranches.getState();
  const pair =
    a && b
      ? { a, b }
      : await findPair({
          given: a ?? b,
          variants: scenario.plans.map((plan) => ({ spec: plainRun(scenario.id, plan.variant), plan })),
          branches: branches.flatMap(({ run: spec }) =>
            spec.scenario === scenario.id ? (planned(scenario, spec) ?? []) : [],
          ),
          verdictOf: (wanted) => run(wanted).then(({ end, lostPlace }) => (lostPlace ? null : end)),
        });
  if (!pair) return report('alone');
  const [first, second] = [await run(pair.a), await run(pair.b)];
  // A run that the link gives stays on its side.
  report(b && !a ? { a: second, b: first } : { a: first, b: second });
}

function lostPlaceIn(runs: Both<Computed>, place: Place | null): string | null {
  const lostCursor = place && !runs[place.side].anchors.includes(place.anchor) ? place.anchor : null;
  return runs.a.lostPlace ?? runs.b.lostPlace ?? lostCursor;
}

function OnlyRun({ scenario }: { scenario: Scenario }): ReactNode {
  const w = useCompareWords();
  const run = plainRun(scenario.id);
  return (
    <section className="problem card">
      <h1>{w.compare.alone.title}</h1>
      <p>{w.compare.alone.body}</p>
      <div className="row">
        <a className="button primary" href={playLink(run)}>
          {w.compare.open}
        </a>
        <a className="button" href={mapLink(run)}>
          {w.steering.runs.map}
        </a>
      </div>
    </section>
  );
}
