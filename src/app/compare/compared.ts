import { both, type Both } from '../../analysis/compare/align.ts';
import { aligned, type Aligned } from './aligned.ts';
import { linkIntoPlayer, type Computed } from './compute.ts';
import { inputDifferences, type InputDifference } from './inputs.ts';

/** What every part of the comparison draws from. */
export interface Compared extends Aligned {
  runs: Both<Computed>;
  inputs: readonly InputDifference[];
}

export function compare(runs: Both<Computed>): Compared {
  const logs = both((side) => runs[side].events);
  return {
    runs,
    inputs: inputDifferences(runs),
    ...aligned(logs, (side, event) => linkIntoPlayer(runs[side], event)),
  };
}
