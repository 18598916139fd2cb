import type { Part } from '../../../language/en/problems/structure.ts';
import { mistake, type Mistake } from '../../mistake.ts';
import { problemAt, type Problem } from '../../problem.ts';
import { suggest } from '../../spelling.ts';
import { descend, placeInside, placeOf, type KeyPath, type Tree } from '../yaml/tree.ts';

/** Reports problems at one position in the scenario. The checks that span several keys use it. */
export class Reporter {
  constructor(
    private readonly tree: Tree,
    private readonly problems: Problem[],
    private readonly path: KeyPath = [],
  ) {}

  at(...keys: KeyPath): Reporter {
    return new Reporter(this.tree, this.problems, [...this.path, ...keys]);
  }

  get line(): number {
    return placeOf(this.tree, this.path).line;
  }

  report(found: Mistake): void {
    this.problems.push(problemAt(placeOf(this.tree, this.path), found));
  }

  /** Reports at one character of the text here. */
  reportInside(offset: number, found: Mistake): void {
    const value = descend(this.tree, this.path);
    if (value?.kind === 'scalar') this.problems.push(problemAt(placeInside(value, offset), found));
    else this.report(found);
  }

  /** Reports a name that refers to nothing. */
  mustName(part: Part, name: string, known: ReadonlySet<string>): void {
    if (!known.has(name))
      this.report(mistake('unknownName', { part, name, suggestion: suggest(name, [...known]) }));
  }

  /** Reports a map that has none, or several, of the keys that it must choose between. */
  mustChoose<Key extends string>(
    part: Part,
    written: Partial<Record<Key, unknown>>,
    choices: readonly Key[],
  ): void {
    const chosen = choices.filter((key) => written[key] !== undefined);
    if (chosen.length === 0) this.report(mistake('needsOneOf', { part, keys: choices }));
    if (chosen.length > 1) this.report(mistake('hasSeveralOf', { part, keys: chosen }));
  }

  /** Reports each item of the list here whose id an earlier one has. */
  mustBeUnique(part: Part, ids: readonly (string | undefined)[]): void {
    const first = new Map<string, number>();
    for (const [index, id] of ids.entries()) {
      if (id === undefined) continue;
      const earlier = first.get(id);
      if (earlier === undefined) first.set(id, index);
      else
        this.at(index, 'id').report(mistake('duplicateId', { part, id, line: this.at(earlier, 'id').line }));
    }
  }
}
