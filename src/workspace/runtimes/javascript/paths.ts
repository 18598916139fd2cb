import path from 'path-browserify';

export const { basename, dirname, extname, relative } = path;

/** `base` is absolute, so that the host's own working directory is never consulted. */
export function resolvePath(base: string, ...parts: string[]): string {
  return path.resolve('/', base, ...parts);
}

/** The folder itself, then each one above it. */
export function ancestors(directory: string): string[] {
  return directory === '/' ? ['/'] : [directory, ...ancestors(dirname(directory))];
}
