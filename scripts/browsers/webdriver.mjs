import { spawn } from 'node:child_process';
import { Builder, By } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';

/** Milliseconds. They only bound a failure. */
const TIMEOUTS = { start: 30_000, script: 180_000 };

/** Starts a WebDriver server and its browser, and gives the driver that `page.mjs` describes. */
export async function startWebDriver({ name, command: [program, ...args], capabilities, env }) {
  const port = await findFreePort();
  // In a process group of its own, so that the display and the browser end with it.
  const server = spawn(program, [...args, `--port=${port}`], { env, detached: true, stdio: 'ignore' });
  process.once('exit', () => server.exitCode ?? process.kill(-Number(server.pid)));
  server.unref();

  const url = `http://127.0.0.1:${port}`;
  await waitForServer(url, TIMEOUTS.start);
  const driver = await new Builder().usingServer(url).withCapabilities(capabilities).build();
  await driver.manage().setTimeouts({ script: TIMEOUTS.script });
  await driver.manage().window().setRect({ width: 1280, height: 940 });
  return {
    version: `${name} ${(await driver.getCapabilities()).getBrowserVersion()}`,
    open: (address) => driver.get(address),
    evaluate: (script, ...values) => driver.executeScript(script, ...values),
    click: (selector) => driver.findElement(By.css(selector)).click(),
    type: (text) => driver.actions().sendKeys(text).perform(),
    choose: (selector, path) => driver.findElement(By.css(selector)).sendKeys(path),
    screenshot: () => driver.takeScreenshot(),
    close: () => driver.quit(),
  };
}
