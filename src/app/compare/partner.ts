/** Chooses what to compare when the link does not say. */
import type { Both } from '../../analysis/compare/align.ts';
import type { Verdict } from '../../core/policy/verdict.ts';
import { writeRun } from '../routing/run-spec.ts';
import type { Planned } from './compute.ts';
import { inputDifferences } from './inputs.ts';

export interface Search {
  /** The run that must be in the pair, if there is one. */
  given: Planned | null;
  variants: readonly Planned[];
  branches: readonly Planned[];
  /** Really runs it. `null` if it has no ending. */
  verdictOf(run: Planned): Promise<Verdict | null>;
}

/** The contrast at which the search stops. */
const GREATEST_CONTRAST = 4;

function contrast({ a, b }: Both<Verdict | null>, keepFirst: boolean): number {
  if (!a || !b) return 0;
  const has = (ending: Verdict['ending']): boolean => a.ending === ending || b.ending === ending;
  if (a.ending === b.ending) return a.reason === b.reason ? 0 : 1;
  if (!has('completed')) return 2;
  // The best pair is one completed run and one failed. If the first run is given and is neither, a completed
  // partner is the best there can be.
  return has('failed') || (keepFirst && b.ending === 'completed') ? GREATEST_CONTRAST : 3;
}

/** A real model's run is best set beside another. The script that they were recorded from may be a mere stub. */
function realPaths(variants: readonly Planned[], given: Planned | null): Planned[] | null {
  const recordings = variants.filter(({ plan }) => plan.recorded);
  const areWanted = given ? given.plan.recorded : recordings.length === variants.length - 1;
  return areWanted && recordings.length > 1 ? recordings : null;
}

/** Tries pairs in order of how little their inputs differ. `null` if there is no second run. */
export async function findPair({
  given,
  variants,
  branches,
  verdictOf,
}: Search): Promise<Both<Planned> | null> {
  const candidates = realPaths(variants, given) ?? variants;
  const all = [...candidates, ...branches];
  const pairs = given
    ? all.filter(({ spec }) => writeRun(spec) !== writeRun(given.spec)).map((b) => ({ a: given, b }))
    : candidates.flatMap((a, index) => all.slice(index + 1).map((b) => ({ a, b })));
  const nearestFirst = pairs
    .map((pair) => ({ pair, distance: inputDifferences(pair).length }))
    .toSorted((one, other) => one.distance - other.distance);

  let best: { pair: Both<Planned>; contrast: number } | null = null;
  for (const { pair } of nearestFirst) {
    const verdicts = { a: await verdictOf(pair.a), b: await verdictOf(pair.b) };
    const found = contrast(verdicts, given !== null);
    const completedFirst = !given && verdicts.b?.ending === 'completed' && verdicts.a?.ending !== 'completed';
    if (!best || found > best.contrast) {
      best = { pair: completedFirst ? { a: pair.b, b: pair.a } : pair, contrast: found };
    }
    if (found === GREATEST_CONTRAST) break;
  }
  return best?.pair ?? null;
}
