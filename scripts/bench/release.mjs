// Builds the release that the speed targets are ratios of. The build is kept, since it takes a minute.
import { execFileSync, execSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const RELEASE = '67ee5e6';

/** Gives the folder of the built release. */
export function buildRelease() {
  const root = join(tmpdir(), `turnlab-release-${RELEASE}`);
  const finished = join(root, 'built');
  if (existsSync(finished)) return root;
  console.error(`Building release ${RELEASE} in ${root}…`);
  const source = sourceOfRelease();
  rmSync(root, { recursive: true, force: true });
  mkdirSync(root);
  execFileSync('tar', ['-x', '-C', root], { input: source });
  execSync('npm run --silent build', { cwd: root, stdio: ['ignore', 2, 2] });
  writeFileSync(finished, '');
  return root;
}

function sourceOfRelease() {
  try {
    return execFileSync('git', ['archive', RELEASE], { maxBuffer: Infinity });
  } catch (cause) {
    throw new Error(
      `The benchmark builds commit ${RELEASE}, which is not here. Run it in a clone with the whole history (git fetch --unshallow).`,
      { cause },
    );
  }
}
