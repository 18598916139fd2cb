import { filePath } from '../paths.ts';
import { mistake } from '../mistake.ts';
import { problemAt, type Problem } from '../problem.ts';
import { suggest } from '../spelling.ts';
import { REPLY_KINDS } from '../schema/steps.ts';
import {
  child,
  entriesOf,
  isNull,
  itemsOf,
  textEntry,
  textOf,
  update,
  withEntry,
  type Entry,
  type Tree,
} from './yaml/tree.ts';

const KEY_BY_KEY = new Set([
  'settings',
  'budgets',
  'done',
  'repair',
  'user',
  'files',
  'tools',
  'hosts',
  'skills',
  'messages',
  'hooks',
  'agents',
  'secrets',
]);
const ABOUT_THE_VARIANT = new Set(['id', 'title', 'recorded', 'steps']);

/** The keys that speak of all runs, and are no part of any one. */
const ABOUT_THE_RUNS = ['variants', 'lesson', 'lab', 'quiz'];

/** The scenario as written, which each variant changes. */
export function baseOf(file: Tree): Tree {
  return nameSteps(ABOUT_THE_RUNS.reduce((tree, key) => withEntry(tree, key, undefined), file));
}

/** The scenario as it would read had the variant's changes been written into it. */
export function applyVariant(base: Tree, variant: Tree, problems: Problem[]): Tree {
  let tree: Tree = withEntry(base, 'expect', undefined);
  for (const [key, entry] of entriesOf(variant)) {
    if (ABOUT_THE_VARIANT.has(key)) continue;
    if (isNull(entry.value)) {
      // A heading whose lines are commented out must not wipe the scenario's own section.
      if (entry.value.kind === 'scalar' && entry.value.source !== '') tree = withEntry(tree, key, undefined);
    } else {
      const value = KEY_BY_KEY.has(key) ? overlay(key, child(tree, key), entry.value, problems) : entry.value;
      tree = withEntry(tree, key, { ...entry, value });
    }
  }
  tree = nameSteps(tree);

  const changes = entriesOf(child(variant, 'steps'));
  const ids = stepIds(tree);
  for (const [id, { keyAt }] of changes) {
    if (!ids.includes(id))
      problems.push(problemAt(keyAt, mistake('noStepToChange', { id, suggestion: suggest(id, ids) })));
  }
  return mapSteps(tree, (step) => {
    const change = changes.get(textOf(child(step, 'id')) ?? '');
    if (change === undefined) return [step];
    return isNull(change.value) ? [] : [changeStep(step, change, problems)];
  });
}

function overlay(section: string, base: Tree | undefined, changes: Tree, problems: Problem[]): Tree {
  const spell = (key: string): string =>
    section === 'files' ? filePath(key) : section === 'hosts' ? key.toLowerCase() : key;
  const entries = new Map([...entriesOf(base)].map(([key, entry]) => [spell(key), entry]));
  for (const [written, entry] of entriesOf(changes)) {
    const key = spell(written);
    if (!isNull(entry.value)) entries.set(key, entry);
    else if (!entries.delete(key) && section === 'files') {
      const suggestion = suggest(key, [...entries.keys()]);
      problems.push(problemAt(entry.keyAt, mistake('noFileToRemove', { path: key, suggestion })));
    }
  }
  return { kind: 'map', at: changes.at, entries };
}

function changeStep(step: Tree, change: Entry, problems: Problem[]): Tree {
  const reply = REPLY_KINDS.find((kind) => {
    const value = child(change.value, kind);
    return value !== undefined && !isNull(value);
  });
  const replaced =
    reply === undefined || child(step, reply) !== undefined
      ? []
      : [...REPLY_KINDS, 'escalate', 'start', 'findings'];
  const kept = replaced.reduce((rest: Tree, key) => withEntry(rest, key, undefined), step);
  return { ...overlay('steps', kept, change.value, problems), at: change.keyAt };
}

/** Gives an id to each step without one, from its position in the thread, so variants can name it too. */
export function nameSteps(tree: Tree): Tree {
  const taken = new Set(stepIds(tree));
  let position = 0;
  return mapSteps(tree, (step) => {
    position += 1;
    if (step.kind !== 'map' || step.entries.has('id')) return [step];
    let id = `step-${position}`;
    for (let copy = 2; taken.has(id); copy += 1) id = `step-${position}-${copy}`;
    taken.add(id);
    return [withEntry(step, 'id', textEntry(id, step.at))];
  });
}

/** The same for each case of a lab. */
export function nameLabSteps(file: Tree): Tree {
  const inCases = (cases: Tree): Tree => mapItems(cases, (each) => [nameSteps(each)]);
  return update(file, 'lab', (lab) => update(lab, 'cases', inCases));
}

/** Whatever has a script: the first turn, the later ones and the subagents. */
export function turnsAndAgents(tree: Tree): Tree[] {
  const agents = [...entriesOf(child(tree, 'agents')).values()].map(({ value }) => value);
  return [tree, ...itemsOf(child(tree, 'turns')), ...agents];
}

export function allSteps(tree: Tree): Tree[] {
  return turnsAndAgents(tree).flatMap((each) => itemsOf(child(each, 'model')));
}

export function stepIds(tree: Tree): string[] {
  return allSteps(tree).flatMap((step) => textOf(child(step, 'id')) ?? []);
}

function mapSteps(tree: Tree, change: (step: Tree) => Tree[]): Tree {
  const inTurn = (turn: Tree): Tree => update(turn, 'model', (model) => mapItems(model, change));
  const inTurns = update(inTurn(tree), 'turns', (turns) => mapItems(turns, (turn) => [inTurn(turn)]));
  return update(inTurns, 'agents', (agents) =>
    [...entriesOf(agents).keys()].reduce((all, name) => update(all, name, inTurn), agents),
  );
}

function mapItems(tree: Tree, change: (item: Tree) => Tree[]): Tree {
  return tree.kind === 'list' ? { ...tree, items: tree.items.flatMap(change) } : tree;
}
