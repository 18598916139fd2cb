import { HOME, WORKSPACE_ROOT } from '../core/workspace-port.ts';
import { LIMITS } from './limits.ts';

/** An absolute path in the simulated machine. Relative ones start at the workspace. */
export function absolutePath(written: string): string {
  const path = written.replaceAll('\\', '/').replace(/^~(?=\/|$)/, HOME);
  const parts: string[] = [];
  for (const part of (path.startsWith('/') ? path : `${WORKSPACE_ROOT}/${path}`).split('/')) {
    if (part === '..') parts.pop();
    else if (part !== '' && part !== '.') parts.push(part);
  }
  return `/${parts.join('/')}`;
}

/** The one spelling of a file's path: relative inside the workspace, absolute outside it. */
export function filePath(written: string): string {
  const path = absolutePath(written);
  return path.startsWith(`${WORKSPACE_ROOT}/`) ? path.slice(WORKSPACE_ROOT.length + 1) : path;
}

/** Why `written` cannot name a file, or `null` if it can. */
export function faultOfFilePath(written: string): string | null {
  const path = filePath(written);
  if (/\p{Cc}/u.test(written)) return 'holds a control character. Write `/` between folders.';
  if (path.split('/').length > LIMITS.nesting) return 'is deeper than the limit of 50 folders. Shorten it.';
  if (/^[a-z]:[\\/]/i.test(written))
    return 'names a drive, and the simulated machine has none. Write a path such as `src/app.ts`.';
  if (/[\\/]$/.test(written) || path === WORKSPACE_ROOT || path === '/') {
    return 'names a folder. Name a file inside it, such as `.gitkeep`.';
  }
  if (path.startsWith('/') && !/^[\\/~]/.test(written)) {
    return 'climbs out of the workspace. For a file outside it, write an absolute path such as `/srv/notes.txt`.';
  }
  return path === '__proto__' ? 'is a name that JavaScript reserves. Choose another.' : null;
}

/** Whether a folder named by `workspace` stays inside the scenario's own. */
export function staysInside(folder: string): boolean {
  return !/^(?:[\\/~]|[a-z]:)/i.test(folder) && !folder.split(/[\\/]/).includes('..');
}
