import { spawn } from 'node:child_process';
import { Builder, By } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { findProgram, MissingProgram, onPath } from './programs.mjs';

/** Milliseconds. They only bound a failure. */
const TIMEOUTS = { start: 30_000, script: 180_000 };

/** Starts WebKitGTK, and gives the driver that `page.mjs` describes. */
export async function start(env) {
  const program = findProgram({
    variable: 'TURNLAB_WEBKIT',
    names: ['WebKitWebDriver'],
    remedy: 'Install it, on Debian with `apt install webkit2gtk-driver xvfb`.',
  });
  const port = await findFreePort();
  const [command, ...args] = [...virtualDisplay(), program, `--port=${port}`];
  // In a process group of its own, so that the display and the browser end with it.
  const server = spawn(command, args, { env, detached: true, stdio: 'ignore' });
  process.once('exit', () => server.exitCode ?? process.kill(-server.pid));
  server.unref();

  const url = `http://127.0.0.1:${port}`;
  await waitForServer(url, TIMEOUTS.start);
  const driver = await new Builder()
    .usingServer(url)
    .withCapabilities({ browserName: 'MiniBrowser' })
    .build();
  await driver.manage().setTimeouts({ script: TIMEOUTS.script });
  await driver.manage().window().setRect({ width: 1280, height: 940 });
  return {
    version: `WebKitGTK ${(await driver.getCapabilities()).getBrowserVersion()}`,
    open: (address) => driver.get(address),
    evaluate: (script, ...values) => driver.executeScript(script, ...values),
    click: (selector) => driver.findElement(By.css(selector)).click(),
    type: (text) => driver.actions().sendKeys(text).perform(),
    choose: (selector, path) => driver.findElement(By.css(selector)).sendKeys(path),
    screenshot: () => driver.takeScreenshot(),
    close: () => driver.quit(),
  };
}

/** WebKitGTK has no headless mode. */
function virtualDisplay() {
  const xvfb = onPath('xvfb-run');
  if (xvfb) return [xvfb, '--auto-servernum', '--server-args=-screen 0 1600x1200x24'];
  if (process.env.DISPLAY || process.env.WAYLAND_DISPLAY) return [];
  throw new MissingProgram('WebKit needs a display. Install Xvfb, on Debian with `apt install xvfb xauth`.');
}
