/** A case must be passable with any of its values, and a few seeds alone would mostly miss the awkward ones. */
import { PLACEHOLDER, type LabCase, type ValueKind } from '../../scenario/lab.ts';

export interface Variation {
  labCase: LabCase;
  /** As in `limit: 3, tool: rm`. Empty if the seed chooses them all. */
  values: string;
}

const MOST_VARIATIONS = 8;

export function valuesUsedBy({ values, task, files, env, model, leaves }: LabCase): [string, ValueKind][] {
  const written = JSON.stringify([task, files, env, model, leaves]);
  const used = new Set([...written.matchAll(PLACEHOLDER)].map(([, name]) => name));
  return Object.entries(values).filter(([name]) => used.has(name));
}

/** The case at both ends of each range, and with the first two options of each list, or with `everyOption`. */
export function atTheirEdges(labCase: LabCase, everyOption: boolean): Variation[] {
  const used = valuesUsedBy(labCase);
  const edges = used.flatMap(([name, value]) => {
    if (value.kind === 'word') return [];
    return [
      { name, options: value.kind === 'choice' ? value.options : [value.least, value.most].map(String) },
    ];
  });
  const longest = Math.max(used.length > 0 ? 1 : 0, ...edges.map(({ options }) => options.length));
  return Array.from({ length: Math.min(longest, everyOption ? MOST_VARIATIONS : 2) }, (_, at) => {
    const pinned = edges.map(({ name, options }) => [name, options[at % options.length] ?? ''] as const);
    const only = pinned.map(([name, option]): [string, ValueKind] => [
      name,
      { kind: 'choice', options: [option] },
    ]);
    return {
      labCase: { ...labCase, values: { ...labCase.values, ...Object.fromEntries(only) } },
      values: pinned.map((pair) => pair.join(': ')).join(', '),
    };
  });
}
