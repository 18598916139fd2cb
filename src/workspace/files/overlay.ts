import { TEMPORARY, WORKSPACE_ROOT } from '../../core/workspace-port.ts';
import { START_OF_TIME } from '../clock.ts';
import { toBytes } from './bytes.ts';
import { tryLocate } from './locate.ts';
import { isWithin, resolvePath } from './paths.ts';
import { emptyDirectory, EXECUTABLE_MODE, FILE_MODE, nodeAt, withNode, type Directory } from './tree.ts';

/** Lays files over a tree with no sandbox. Whatever is in the way is replaced; `null` deletes. */
export function layOver(start: Directory, files: Readonly<Record<string, string | null>>): Directory {
  let root = start;
  for (const [name, content] of Object.entries(files)) {
    const written = resolvePath(WORKSPACE_ROOT, name);
    const path = tryLocate(root, written, false)?.path ?? written;
    // The workspace, and each folder above it, may not be replaced by a file.
    if (isWithin(path, WORKSPACE_ROOT)) continue;
    const old = nodeAt(root, path);
    const modified = old?.modified ?? START_OF_TIME;
    if (content !== null) {
      const mode = old?.kind === 'file' ? old.mode : content.startsWith('#!') ? EXECUTABLE_MODE : FILE_MODE;
      root = withNode(root, path, { kind: 'file', bytes: toBytes(content), mode, modified }, modified);
    } else if (path === TEMPORARY) {
      root = withNode(root, path, { ...emptyDirectory(START_OF_TIME), mode: 0o1777 }, modified);
    } else if (old) {
      root = withNode(root, path, undefined, modified);
    }
  }
  return root;
}
