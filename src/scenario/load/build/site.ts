import { listWords, quote, suggest, type Problem } from '../../problem.ts';
import { placeOf, type KeyPath, type Tree } from '../yaml/tree.ts';

/** A position in the scenario, at which the checks that span several keys report what they find. */
export class Site {
  constructor(
    private readonly tree: Tree,
    private readonly problems: Problem[],
    private readonly path: KeyPath = [],
  ) {}

  at(...keys: KeyPath): Site {
    return new Site(this.tree, this.problems, [...this.path, ...keys]);
  }

  get line(): number {
    return placeOf(this.tree, this.path).line;
  }

  report(message: string): void {
    this.problems.push({ ...placeOf(this.tree, this.path), message });
  }

  /** Reports a name that refers to nothing. */
  mustName(what: string, name: string, known: ReadonlySet<string>): void {
    if (!known.has(name)) this.report(`There is no ${what} ${quote(name)}. ${suggest(name, [...known])}`);
  }

  /** Reports a map that has none, or several, of the keys that it must choose between. */
  mustChoose<Key extends string>(
    what: string,
    written: Partial<Record<Key, unknown>>,
    choices: readonly Key[],
  ): void {
    const chosen = choices.filter((key) => written[key] !== undefined);
    if (chosen.length === 0) this.report(`This ${what} needs one of ${listWords(choices)}. Add one.`);
    if (chosen.length > 1) {
      this.report(
        `This ${what} has ${listWords(chosen, 'and')}, but can have only one. Give each its own ${what}, starting with \`- \`.`,
      );
    }
  }

  /** Reports each item of the list here whose id an earlier one has. */
  mustBeUnique(what: string, ids: readonly (string | undefined)[]): void {
    const first = new Map<string, number>();
    for (const [index, id] of ids.entries()) {
      if (id === undefined) continue;
      const earlier = first.get(id);
      if (earlier === undefined) first.set(id, index);
      else
        this.at(index, 'id').report(
          `Duplicate id ${quote(id)}: the ${what} on line ${this.at(earlier, 'id').line} has it too. Rename one.`,
        );
    }
  }
}
