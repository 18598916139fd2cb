// Installs the locked dependencies, unless exactly those are there already.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = new URL('..', import.meta.url);

function packagesIn(lockFile) {
  try {
    return JSON.parse(readFileSync(new URL(lockFile, root), 'utf8')).packages;
  } catch {
    return null;
  }
}

function isInstalled() {
  const locked = packagesIn('package-lock.json');
  // npm writes this last, so it also tells a finished install from an interrupted one.
  const installed = packagesIn('node_modules/.package-lock.json');
  if (!locked || !installed) return false;
  return Object.entries(locked).every(
    ([path, { version, optional }]) =>
      path === '' || (path in installed ? installed[path].version === version : optional),
  );
}

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(
    `Turnlab needs Node.js 20.19 or later, and this is ${process.versions.node}. Install a newer one.`,
  );
  process.exit(1);
}

if (!isInstalled()) {
  console.log('Installing the dependencies…');
  // No install script is needed: they only build native add-ons that Turnlab never loads.
  const { status } = spawnSync('npm ci --ignore-scripts --include=dev --include=optional', {
    cwd: fileURLToPath(root),
    shell: true,
    stdio: 'inherit',
  });
  if (status !== 0) {
    console.error('The dependencies could not be installed. Mend what npm reports above, and try again.');
    process.exit(status ?? 1);
  }
}
