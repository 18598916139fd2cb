import type { FindScenario } from '../labs/earlier-labs.ts';
import { agentsIn } from '../progress-file.ts';
import type { Given } from './owners.ts';

/** Students' files name these labs, and each has to be looked up. */
const MOST_LOOKED_UP = 20;
const MOST_FROM_ONE_FILE = 10;

/** The labs that carry on from `lab`, among those that students handed in without it. */
export async function laterLabsIn(
  given: readonly Given[],
  lab: string,
  find: FindScenario,
): Promise<string[]> {
  const named = given
    .flatMap(({ files }) => files)
    .map((found) => ('result' in found ? agentsIn(found.result).map((each) => each.lab.id) : []))
    .filter((ids) => !ids.includes(lab))
    .flatMap((ids) => ids.slice(0, MOST_FROM_ONE_FILE));
  const later: string[] = [];
  for (const id of [...new Set(named)].slice(0, MOST_LOOKED_UP)) {
    const chain = new Set([id]);
    // A set that grows is iterated to its new end, and a circle adds nothing.
    for (const each of chain) {
      const after = each === lab ? null : (await find(each))?.lab?.after;
      if (after) chain.add(after);
    }
    if (chain.has(lab)) later.push(id);
  }
  return later;
}
