import { useEffect, useMemo, useState } from 'react';
import { tallyOf, type Replayed, type ScenarioTally } from '../../learning/results/tally.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { sharedWork } from '../engine/shared-work.ts';
import type { Listed } from './FileRow.tsx';
import type { ShelfEntry } from './shelf.ts';
import { useReplays, type Replays } from './useReplays.ts';

/** A scenario that was loaded anew would have its goals played again, after each of the instructor's decisions. */
const loads = new WeakMap<ShelfEntry, Promise<Scenario>>();

interface Tallied {
  tallies: ScenarioTally[];
  replays: Replays;
  isSettled: boolean;
}

/** The class's answers by scenario, with each goal marked by playing it again. */
export function useTallies(students: readonly Listed[], shelf: readonly ShelfEntry[]): Tallied {
  const [known, setKnown] = useState<{ students: unknown; scenarios: Scenario[] } | null>(null);
  useEffect(() => {
    let current = true;
    const named = shelf.filter(({ id }) => students.some(({ progress }) => Object.hasOwn(progress, id)));
    void Promise.all(named.map((each) => sharedWork(loads, each, each.load).catch(() => []))).then(
      (loaded) => current && setKnown({ students, scenarios: loaded.flat() }),
    );
    return () => void (current = false);
  }, [shelf, students]);
  const claimed = useMemo(() => tallyOf(students, known?.scenarios ?? []), [students, known]);
  const replays = useReplays(claimed);
  const tallies = useMemo(() => {
    const replayed: Replayed = (question, settings) =>
      ({ solved: true, unsolved: false, unplayed: null, waiting: null })[replays.of(question, settings)];
    return replays.done < replays.all ? claimed : tallyOf(students, known?.scenarios ?? [], replayed);
  }, [students, known, claimed, replays]);
  // Until then a CSV would hold marks that nobody has checked.
  const isSettled = known?.students === students && replays.done === replays.all;
  return { tallies, replays, isSettled };
}
