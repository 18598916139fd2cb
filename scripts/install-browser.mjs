// Makes sure that the browser tests have a browser.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { findBrowser } from './find-browser.mjs';

function isRootOnDebian() {
  // Not its relatives: Ubuntu's package only installs a snap.
  const release = existsSync('/etc/os-release') ? readFileSync('/etc/os-release', 'utf8') : '';
  return process.getuid?.() === 0 && /^ID="?debian"?$/m.test(release);
}

function install() {
  const [source, command] = isRootOnDebian()
    ? [
        "Debian's",
        'apt-get update -qq; apt-get install -y -qq --no-install-recommends chromium-headless-shell fonts-dejavu-core fonts-liberation fonts-wqy-microhei',
      ]
    : ["Playwright's", 'npx playwright install --no-shell chromium'];
  console.log(`No Chrome or Chromium was found. Installing ${source} Chromium: ${command}`);
  spawnSync(command, {
    shell: true,
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
  const browser = findBrowser();
  if (browser !== null) return browser;
  throw new Error(
    'No browser could be installed. Install Chrome or Chromium, or set TURNLAB_BROWSER to the path of one.',
  );
}

try {
  console.log(`Browser: ${findBrowser() ?? install()}`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
