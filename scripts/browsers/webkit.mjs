import { findProgram, MissingProgram, onPath } from './programs.mjs';
import { startWebDriver } from './webdriver.mjs';

/** Starts WebKitGTK, and gives the driver that `page.mjs` describes. */
export async function start(env) {
  const program = findProgram({
    variable: 'TURNLAB_WEBKIT',
    names: ['WebKitWebDriver'],
    remedy: 'Install it, on Debian with `apt install webkit2gtk-driver xvfb xauth`.',
  });
  const command = [...virtualDisplay(), program];
  return startWebDriver({ name: 'WebKitGTK', command, capabilities: { browserName: 'MiniBrowser' }, env });
}

/** WebKitGTK has no headless mode. */
function virtualDisplay() {
  const xvfb = onPath('xvfb-run');
  if (xvfb) return [xvfb, '--auto-servernum', '--server-args=-screen 0 1600x1200x24'];
  if (process.env.DISPLAY || process.env.WAYLAND_DISPLAY) return [];
  throw new MissingProgram('WebKit needs a display. Install Xvfb, on Debian with `apt install xvfb xauth`.');
}
