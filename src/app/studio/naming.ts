import type { Text } from '../../core/text.ts';
import { mainText, treeOf, type Folder } from '../../scenario/load/folder.ts';
import { child, entriesOf, textOf } from '../../scenario/load/tree.ts';

/** What a draft is called, though it may not load. */
export function titleOf(folder: Folder): Text {
  const tree = treeOf(folder.main, mainText(folder)) ?? undefined;
  const title = child(tree, 'title');
  const languages = [...entriesOf(title)].map(([tag, { value }]): [string, string] => [
    tag,
    textOf(value) ?? '',
  ]);
  return textOf(title) || (languages.length > 0 ? Object.fromEntries(languages) : idOf(folder));
}

export const idOf = (folder: Folder): string =>
  /^\s*"?id"?: *["']?([\p{L}\p{N}][\p{L}\p{N}._-]{0,99})/mu.exec(mainText(folder))?.[1] ?? 'scenario';
