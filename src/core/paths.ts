/** Paths as text. Nothing here looks at a file. */

export function segments(path: string): string[] {
  return path.split('/').filter((segment) => segment !== '' && segment !== '.');
}

/** An absolute path with no `.` or `..`. Links are not looked at. */
export function resolvePath(base: string, path: string): string {
  const kept: string[] = [];
  for (const segment of segments(path.startsWith('/') ? path : `${base}/${path}`)) {
    if (segment === '..') kept.pop();
    else kept.push(segment);
  }
  return `/${kept.join('/')}`;
}

/** What follows the last slash. */
export const fileNameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** With its last slash, so that the top folder is the empty string. */
export const folderPart = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);

/** `a/b/c` lies in `a/` and in `a/b/`. */
export function foldersAbove(path: string): string[] {
  return Array.from(path.slice(0, -1).matchAll(/\//g), ({ index }) => path.slice(0, index + 1));
}
