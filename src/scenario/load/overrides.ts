import { parseYaml } from './yaml/parse-yaml.ts';
import { flawOfFilePath, filePath } from '../paths.ts';
import { mistake } from '../mistake.ts';
import { LoadError, startOf, type Problem } from '../problem.ts';
import { suggest } from '../spelling.ts';
import { nameSteps, stepIds } from './variants.ts';
import { child, entriesOf, isNull, textOf, update, withEntry, type Tree } from './yaml/tree.ts';

/**
 * Applies the command line's overrides in order. `honest` and `messages` were written for the file's own script,
 * so what no longer fits the script goes, unless an override sets it.
 */
export function applyOverrides(tree: Tree, overrides: readonly string[], problems: Problem[]): Tree {
  const sets = (key: RegExp): boolean => overrides.some((override) => key.test(override));
  const start = sets(/^\s*model\s*=/) ? withEntry(tree, 'honest', undefined) : tree;
  const changed = overrides.reduce((each, override) => applyOverride(each, override, problems), start);
  return sets(/^\s*messages\b/) ? changed : withoutStrandedMessages(changed);
}

function withoutStrandedMessages(tree: Tree): Tree {
  const steps = stepIds(nameSteps(tree));
  const namesStep = (id: Tree): boolean => steps.includes(textOf(id)?.trim() ?? '');
  const pruned = (message: Tree): Tree | null => {
    const [goto, during] = [child(message, 'goto'), child(message, 'during')];
    if (goto && !namesStep(goto)) return null;
    if (!during) return message;
    const items = (during.kind === 'list' ? during.items : [during]).filter(namesStep);
    return items.length > 0 ? update(message, 'during', ({ at }) => ({ kind: 'list', at, items })) : null;
  };
  return update(tree, 'messages', (messages) =>
    [...entriesOf(messages)].reduce((rest, [id, entry]) => {
      const value = pruned(entry.value);
      return withEntry(rest, id, value ? { ...entry, value } : undefined);
    }, messages),
  );
}

/** Applies one `key.path=value`. Its problems name it in place of a file. */
function applyOverride(tree: Tree, override: string, problems: Problem[]): Tree {
  const at = startOf(`--set ${override.split('\n', 1).join('')}`);
  const [, path, written] = /^([^=]+)=(.*)$/s.exec(override) ?? [];
  if (path === undefined || written === undefined) {
    throw new LoadError(at, mistake('overrideSyntax'));
  }
  const keys = path.trim().split('.');
  if (keys.includes('__proto__') || keys[0] === 'variants' || keys[0] === 'workspace') {
    throw new LoadError(at, mistake('overrideNotAllowed', { key: path }));
  }
  const value = readValue(at.file, written, keys, problems);
  if (keys[0] !== 'files' || keys.length === 1) return assign(tree, keys, value);
  const file = keys.slice(1).join('.');
  const flaw = flawOfFilePath(file);
  if (flaw !== null) throw new LoadError(at, mistake('overrideBadPath', { file, flaw }));
  return assign(tree, ['files', filePath(file)], value);
}

/** Brackets, braces and `null` are YAML. Anything else is the text itself, which the shell has unquoted. */
function readValue(file: string, written: string, keys: readonly string[], problems: Problem[]): Tree {
  const isContent = (keys[0] === 'files' && keys.length > 1) || keys.at(-1) === 'shell';
  const isYaml = written === 'null' || (!isContent && /^(?:[[{]|"[^"]*"$|'[^']*'$)/.test(written));
  if (isYaml) return parseYaml(file, written, problems);
  return { kind: 'scalar', at: startOf(file), text: written, plain: true, source: written };
}

function assign(tree: Tree, keys: readonly string[], value: Tree): Tree {
  if (keys.length === 0) return value;
  if (tree.kind === 'list') {
    const ids = tree.items.map((item, index) => textOf(child(item, 'id')) ?? String(index));
    const [key, rest] = splitKey(keys, ids);
    const index = ids.includes(key) || !/^\d+$/.test(key) ? ids.indexOf(key) : Number(key);
    const item = tree.items[index];
    if (item === undefined)
      throw new LoadError(value.at, mistake('overrideNoItem', { key, suggestion: suggest(key, ids) }));
    const changed = assign(item, rest, value);
    return {
      ...tree,
      items: isNull(changed) ? tree.items.toSpliced(index, 1) : tree.items.with(index, changed),
    };
  }
  const [key, rest] = splitKey(keys, [...entriesOf(tree).keys()]);
  const existing = child(tree, key);
  const changed = assign(existing ?? { kind: 'map', at: value.at, entries: new Map() }, rest, value);
  return withEntry(tree, key, isNull(changed) ? undefined : { keyAt: value.at, value: changed });
}

/** A key may hold dots itself, as a host's name does, so the longest that exists is taken. */
function splitKey(keys: readonly string[], existing: readonly string[]): [string, readonly string[]] {
  let length = keys.length;
  while (length > 1 && !existing.includes(keys.slice(0, length).join('.'))) length -= 1;
  return [keys.slice(0, length).join('.'), keys.slice(length)];
}
