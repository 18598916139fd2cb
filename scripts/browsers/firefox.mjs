import { launch } from 'puppeteer-core';
import { findProgram } from './programs.mjs';
import { startWebDriver } from './webdriver.mjs';

/** Starts Firefox, and gives the driver that `page.mjs` describes. */
export async function start(env) {
  const executablePath = findProgram({
    variable: 'TURNLAB_FIREFOX',
    names: ['firefox', 'firefox-esr'],
    remedy: 'Install it, on Debian with `apt install firefox-esr`.',
  });
  // Puppeteer needs no other program, but it cannot drive an old Firefox.
  if (process.env.TURNLAB_GECKODRIVER) {
    const command = [findProgram({ variable: 'TURNLAB_GECKODRIVER' })];
    const options = { binary: executablePath, args: ['-headless'] };
    const capabilities = { browserName: 'firefox', 'moz:firefoxOptions': options };
    return startWebDriver({ name: 'Firefox', command, capabilities, env });
  }
  const browser = await launch({
    browser: 'firefox',
    executablePath,
    env,
    defaultViewport: { width: 1280, height: 900 },
  });
  const page = await browser.newPage();
  return {
    version: (await browser.version()).replace('firefox/', 'Firefox '),
    open: (url) => page.goto(url),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    click: (selector) => page.click(selector),
    type: (text) => page.keyboard.type(text),
    choose: async (selector, path) => (await page.$(selector)).uploadFile(path),
    screenshot: () => page.screenshot({ encoding: 'base64' }),
    close: () => browser.close(),
  };
}
