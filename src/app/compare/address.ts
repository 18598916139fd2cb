/** How a comparison is spelled after `#/compare/ID`. */
import { SIDES, type Both, type Side } from '../../analysis/compare/align.ts';
import { compareLink } from '../routing/route.ts';
import { ANCHOR, readRun, type RunSpec } from '../routing/run-spec.ts';

/** The lockstep cursor names an event of one run, so it outlives any change in how rows are aligned. */
export interface Place {
  side: Side;
  anchor: string;
}

export interface Address extends Both<RunSpec | null> {
  place: Place | null;
}

export function readAddress(scenario: string, query: URLSearchParams): Address | { damaged: string } {
  const runs: Record<Side, RunSpec | null> = { a: null, b: null };
  for (const side of SIDES) {
    const written = query.get(side);
    if (written === null) continue;
    const parts = new URLSearchParams(written);
    // Otherwise a mangled run would pass for the scenario as written.
    if (written !== '' && !['variant', 'set', 'do'].some((name) => parts.get(name))) {
      return { damaged: `${side}=${written}` };
    }
    const run = readRun(scenario, parts);
    if ('damaged' in run) return run;
    runs[side] = run;
  }

  const at = query.get('at');
  if (at === null) return { ...runs, place: null };
  const side = SIDES.find((name) => at.startsWith(`${name}-`));
  const anchor = at.slice(2);
  return side && ANCHOR.test(anchor) ? { ...runs, place: { side, anchor } } : { damaged: `at=${at}` };
}

export function writeAddress({ a, b }: Both<RunSpec>, place: Place | null): string {
  return compareLink(a, b) + (place ? `&at=${place.side}-${place.anchor}` : '');
}
