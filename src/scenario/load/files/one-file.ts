import { removeEntry, replaceEntry, setKeys } from '../../write/yaml-edits.ts';
import { toYaml } from '../../write/yaml-text.ts';
import { decodeText } from './decode.ts';
import type { ScenarioSource } from '../load.ts';
import { parseYaml } from '../yaml/parse-yaml.ts';
import { filePath } from '../../paths.ts';
import { LoadError, mistakeOf, type Problem } from '../../problem.ts';
import { child, entriesOf, textOf, toData, withEntry, type Tree } from '../yaml/tree.ts';
import { inlineWorkspace } from './workspace-folder.ts';

/**
 * The scenario's text with its `workspace` folder written under `files`, comments and layout kept.
 * It throws a `LoadError` if the text or the folder cannot be read.
 */
export function asOneFile({ name, bytes, readFolder }: ScenarioSource): string {
  const text = decodeText(name, bytes);
  const problems: Problem[] = [];
  const tree = parseYaml(name, text, problems);
  if (child(tree, 'workspace') === undefined) return text;
  const whole = withEntry(inlineWorkspace(tree, readFolder, 0, problems), 'workspace', undefined);
  if (problems[0]) throw new LoadError(problems[0], mistakeOf(problems[0]));

  const written = new Set([...entriesOf(child(tree, 'files')).keys()].map(filePath));
  const files = Object.fromEntries(
    [...entriesOf(child(whole, 'files'))]
      .filter(([path]) => !written.has(path))
      .map(([path, { value }]) => [path, textOf(value)]),
  );
  const edited =
    child(tree, 'files') === undefined
      ? replaceEntry(text, ['workspace'], { files })
      : setKeys(removeEntry(text, ['workspace']), ['files'], files);
  // If an alias refers to either key, the edit changes other values too. Then the whole file is written afresh.
  return loadsAs(name, edited, whole) ? edited : toYaml(toData(whole));
}

function loadsAs(name: string, text: string, wanted: Tree): boolean {
  const sorted = (tree: Tree): string =>
    JSON.stringify(toData(tree), (_key, value: unknown) =>
      value?.constructor === Object
        ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)))
        : value,
    );
  try {
    return sorted(inlineWorkspace(parseYaml(name, text, []), undefined, 0, [])) === sorted(wanted);
  } catch {
    return false;
  }
}
