import { launch } from 'puppeteer-core';
import { findProgram } from './programs.mjs';

/** Starts Firefox, and gives the driver that `page.mjs` describes. */
export async function start(env) {
  const executablePath = findProgram({
    variable: 'TURNLAB_FIREFOX',
    names: ['firefox', 'firefox-esr'],
    remedy: 'Install it, on Debian with `apt install firefox-esr`.',
  });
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
