import type { Version } from '../core/workspace-port.ts';
import { layOver } from './files/overlay.ts';
import { SYSTEM } from './files/system.ts';
import { ignoreFilesOf, versionOf, Versions, visibleFiles } from './versions.ts';

/** What `createWorkspace` starts with, found without setting up git, whose own files never count. */
export function startingFiles(given: Readonly<Record<string, string>>): {
  files: Record<string, string>;
  version: Version;
} {
  const root = layOver(SYSTEM, given);
  const { state } = new Versions(ignoreFilesOf(root)).advance(null, root);
  return { files: visibleFiles(root), version: versionOf(state) };
}
