import type { Text } from '../../core/text.ts';
import { mainText, treeOf, type Folder } from '../../scenario/load/files/folder.ts';
import { child, entriesOf, textOf } from '../../scenario/load/yaml/tree.ts';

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

const ID = /^["']?([\p{L}\p{N}][\p{L}\p{M}\p{N}._-]{0,99})/u;

export function idOf(folder: Folder): string {
  const text = mainText(folder);
  // The usual spelling is found without parsing, so also while the rest is half typed.
  const written =
    /^id: *(\S.*)/m.exec(text)?.[1] ?? textOf(child(treeOf(folder.main, text) ?? undefined, 'id'));
  return ID.exec(written ?? '')?.[1] ?? 'scenario';
}
