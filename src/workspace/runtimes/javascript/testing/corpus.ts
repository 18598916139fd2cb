import { readFileSync } from 'node:fs';

/** Reads a file of `corpus/`, in which a line `=== PATH` starts each file of a workspace. */
export function readCorpus(name: string): Record<string, string> {
  const [, ...parts] = readFileSync(new URL(`corpus/${name}.txt`, import.meta.url), 'utf8').split(
    /^=== (.+)\n/m,
  );
  const files: Record<string, string> = {};
  while (parts.length > 0) files[parts.shift() ?? ''] = parts.shift() ?? '';
  return files;
}
