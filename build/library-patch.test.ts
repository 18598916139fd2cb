import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { JUST_BASH_PATCH } from './just-bash-patch.ts';
import { JUST_GIT_PATCH } from './just-git-patch.ts';
import { patchLibrary } from './library-patch.ts';

function installed(path: string): string {
  return readFileSync(new URL(`../node_modules${path}`, import.meta.url), 'utf8');
}

describe.each([JUST_BASH_PATCH, JUST_GIT_PATCH])('$library', (patch) => {
  test('is the version installed', () => {
    const [name, version] = patch.library.split(' ');
    expect(JSON.parse(installed(`/${name}/package.json`))).toMatchObject({ version });
  });

  test("no longer reaches for the host's order, randomness or Node modules", () => {
    const leak = /\.localeCompare\(|Math\.random\(|from"node:|\["node",/;
    expect(leak.test(installed(patch.file))).toBe(true);
    expect(leak.test(patchLibrary(installed(patch.file), patch))).toBe(false);
  });

  test('fails loudly on a bundle that it does not fit', () => {
    expect(() => patchLibrary('export {};', patch)).toThrow(`The patch for ${patch.library} no longer fits`);
  });
});
