import { decodeText } from '../files/decode.ts';
import type { ScenarioSource } from '../load.ts';
import { parseYaml } from './parse-yaml.ts';
import type { Place } from '../../problem.ts';
import {
  child,
  descend,
  entriesOf,
  itemsOf,
  placeInside,
  placeOf,
  textOf,
  withEntry,
  type KeyPath,
  type Tree,
} from './tree.ts';
import { allSteps, applyVariant, baseOf } from '../variants.ts';

/** Finds the line of a step, a question or a text, for problems that show only in a run. The scenario must load. */
export class Places {
  private readonly file: Tree;
  private readonly base: Tree;
  private readonly merged = new Map<string, Tree>();
  private texts: Map<string, Place> | null = null;

  constructor({ name, bytes }: ScenarioSource) {
    this.file = parseYaml(name, decodeText(name, bytes), []);
    this.base = baseOf(this.file);
  }

  /** The scenario as it reads with a variant's changes written into it. */
  plan(variant: string | null): Tree {
    const written = variant === null ? undefined : this.named('variants', variant);
    if (variant === null || !written) return this.base;
    const tree = this.merged.get(variant) ?? applyVariant(this.base, written, []);
    this.merged.set(variant, tree);
    return tree;
  }

  /** The steps of every turn, in order. */
  steps(variant: string | null): Tree[] {
    return allSteps(this.plan(variant));
  }

  expectation(variant: string | null): Place {
    return placeOf(this.plan(variant), ['expect'], 'key');
  }

  inVariant(id: string, keys: KeyPath): Place {
    return placeOf(this.named('variants', id) ?? this.file, keys);
  }

  inLesson(keys: KeyPath): Place {
    return placeOf(this.file, ['lesson', ...keys]);
  }

  inLab(keys: KeyPath): Place {
    return placeOf(this.file, ['lab', ...keys]);
  }

  isInLab(keys: KeyPath): boolean {
    return descend(this.file, ['lab', ...keys]) !== undefined;
  }

  /** The start of one line of a text under `lab`. Lines count from 1. */
  inLabText(keys: KeyPath, line: number): Place {
    const text = descend(this.file, ['lab', ...keys]);
    if (text?.kind !== 'scalar') return this.inLab(keys);
    return placeInside(text, (text.text ?? '').split('\n', line - 1).join('\n').length);
  }

  question(id: string): Place {
    return (this.named('quiz', id) ?? this.file).at;
  }

  /** Where these words are first written. */
  text(words: string): Place {
    this.texts ??= new Map(scalarsOf(withEntry(this.file, 'files', undefined)).toReversed());
    const whole = this.texts.get(words) ?? this.texts.get(words.split('\n')[0] ?? '');
    // A rule's justification is only a part of the text of `rules`.
    return whole ?? [...this.texts].findLast(([text]) => text.includes(words))?.[1] ?? this.file.at;
  }

  private named(list: 'variants' | 'quiz', id: string): Tree | undefined {
    return itemsOf(child(this.file, list)).find((item) => textOf(child(item, 'id'))?.trim() === id);
  }
}

function scalarsOf(tree: Tree): [string, Place][] {
  if (tree.kind === 'scalar') return [[tree.text ?? '', tree.at]];
  const named = [...entriesOf(tree)].filter(([key]) => key !== 'id').map(([, { value }]) => value);
  return [...itemsOf(tree), ...named].flatMap(scalarsOf);
}
