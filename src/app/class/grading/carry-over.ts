import type { Found } from '../../../learning/grading/found-files.ts';
import type { Given } from '../../../learning/grading/owners.ts';
import type { Decisions } from '../../../learning/results/decisions.ts';

interface CarriedOver {
  /** What was given, without the files that were left out. */
  kept: Given[];
  leftOut: string[];
  /** The files whose student the instructor chose. Grading sorts files by rules of its own. */
  regrouped: string[];
}

/** Applies the instructor's decisions in Read results to the files that are to be graded. */
export function carryOver(given: readonly Given[], decisions: Decisions): CarriedOver {
  // Two drops may each hold a file of one name, so the content is compared too.
  const byContent = new Map([...decisions].map(([file, decision]) => [JSON.stringify(file), decision]));
  const decisionOn = (found: Found): number | 'left_out' | undefined =>
    'result' in found ? byContent.get(JSON.stringify({ file: found.file, ...found.result })) : undefined;
  const all = given.flatMap(({ files }) => files);
  const leftOut = all.filter((found) => decisionOn(found) === 'left_out');
  return {
    kept: given.flatMap(({ path, files }) => {
      const rest = files.filter((found) => !leftOut.includes(found));
      return rest.length === 0 && files.length > 0 ? [] : { path, files: rest };
    }),
    leftOut: leftOut.map(({ file }) => file),
    regrouped: all.filter((found) => typeof decisionOn(found) === 'number').map(({ file }) => file),
  };
}
