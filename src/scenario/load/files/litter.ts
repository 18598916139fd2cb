import { fileNameOf } from '../../../core/paths.ts';

/** What version control, tools and file managers leave in a folder without being asked. */
const LITTER =
  /(?:^|\/)(?:\.git|\.DS_Store|Thumbs\.db|desktop\.ini|__MACOSX|node_modules\/\.vite(?:-temp)?|__pycache__\/[^/]+\.cpython-[^/]+\.pyc)(?:\/|$)/;

export const isLitter = (path: string): boolean => LITTER.test(path);

/**
 * Every virtual environment holds the first, and the caches of pytest, mypy and ruff the second. A folder's name
 * proves nothing: a lesson about cleaning up may bring a `.pytest_cache` of its own.
 */
export const isMarkOfTools = (name: string): boolean => name === 'pyvenv.cfg' || name === 'CACHEDIR.TAG';

/** Like `isLitter`, and also true inside any folder among these paths that a tool has marked as its own. */
export function litterAmong(paths: readonly string[]): (path: string) => boolean {
  const marks = paths.filter((path) => path.includes('/') && isMarkOfTools(fileNameOf(path)));
  const marked = new Set(marks.map((path) => path.replace(/\/[^/]*$/, '')));
  return (path) =>
    isLitter(path) || [...path.matchAll(/\//g)].some(({ index }) => marked.has(path.slice(0, index)));
}
