import { globMatcher } from '../../../../core/patterns/glob.ts';
import type { FileAccess } from '../../../program.ts';
import { isKind } from '../file-calls.ts';
import { relative, resolvePath } from '../paths.ts';
import type { TestOptions } from '../protocol.ts';

/** Links can lead round in a circle. */
const DEEPEST_FOLDER = 24;

/** Absolute paths, in order. A filter is any part of a path, in either case. */
export function findTestFiles(
  files: FileAccess,
  base: string,
  options: TestOptions,
  filters: string[],
): string[] {
  const matcher = (globs: string[]): ((path: string) => boolean) =>
    globMatcher(
      globs.filter(Boolean).map((glob) => (glob.startsWith('/') ? relative(base, glob) : glob)),
      () => files.count(2),
    );
  const negated = options.include.filter((glob) => glob.startsWith('!'));
  const isIncluded = matcher(options.include.filter((glob) => !negated.includes(glob)));
  const isExcluded = matcher([...options.exclude, ...negated.map((glob) => glob.slice(1))]);

  const walk = (directory: string, depth: number): string[] =>
    files.list(directory).flatMap((name) => {
      const path = resolvePath(directory, name);
      if (isExcluded(relative(base, path))) return [];
      if (isKind(files, path, 'directory')) return depth < DEEPEST_FOLDER ? walk(path, depth + 1) : [];
      return isIncluded(relative(base, path)) ? [path] : [];
    });
  const isWanted = (path: string): boolean =>
    filters.some((filter) => {
      const asPath = relative(base, resolvePath(base, filter)) + (filter.endsWith('/') ? '/' : '');
      return [filter, asPath].some((part) => relative(base, path).toLowerCase().includes(part.toLowerCase()));
    });
  const found = isKind(files, base, 'directory') ? walk(base, 0) : [];
  return filters.length > 0 ? found.filter(isWanted) : found;
}
