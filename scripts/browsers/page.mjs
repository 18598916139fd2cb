/**
 * What the checks do to a page, the same in each browser. A browser's driver gives `open(url)`,
 * `evaluate(script, ...args)`, `click(selector)`, `type(text)`, `choose(selector, path)` and `screenshot()`.
 */
import { setTimeout as sleep } from 'node:timers/promises';

/** Milliseconds. No check waits for it when all is well. */
const GIVE_UP_AFTER = 60_000;
const LOOK_AGAIN_AFTER = 150;

export class Page {
  constructor(driver) {
    this.driver = driver;
    this.evaluate = driver.evaluate;
  }

  /** Loads the address afresh, even if only its hash is new. */
  async open(url) {
    await this.expectNoErrors();
    await this.driver.open('about:blank');
    await this.driver.open(url);
    await this.evaluate(noteErrors);
  }

  async expectNoErrors() {
    const errors = await this.evaluate(() => window.uncaught?.splice(0) ?? []);
    if (errors.length > 0) throw new Error(`The page threw: ${errors.join('; ')}`);
  }

  /** Whether an element that holds `text` is on show just now. */
  has(selector, text = '') {
    return this.evaluate(markVisible, selector, text);
  }

  async until(wanted, isSo) {
    const deadline = Date.now() + GIVE_UP_AFTER;
    while (!(await isSo())) {
      if (Date.now() > deadline) throw new Error(`The page never showed ${wanted}.`);
      await sleep(LOOK_AGAIN_AFTER);
    }
  }

  see(selector, text = '') {
    return this.until(`${selector} ${text}`.trim(), () => this.has(selector, text));
  }

  async click(selector, text = '') {
    await this.see(selector, text);
    await this.evaluate(comeToRest);
    await this.driver.click('[data-found]');
  }

  press(label) {
    return this.click('button:not(:disabled, [aria-disabled="true"])', label);
  }

  async fill(label, text) {
    await this.click('label', label);
    await this.evaluate(() => document.activeElement.select());
    await this.driver.type(text);
  }
}

// The functions below are sent to the page as text, and so can use nothing from outside themselves.
// They name `window`, since geckodriver gives them another `globalThis`.

function noteErrors() {
  window.uncaught = [];
  // An event with no error is only a notice, such as that a resize is put off to the next frame.
  window.addEventListener('error', ({ error, message }) => error && window.uncaught.push(message));
  window.addEventListener('unhandledrejection', ({ reason }) => window.uncaught.push(String(reason)));
}

function markVisible(selector, text) {
  document.querySelector('[data-found]')?.removeAttribute('data-found');
  const within = document.querySelector('dialog[open]') ?? document;
  const found = [...within.querySelectorAll(selector)].find(
    (each) => each.getClientRects().length > 0 && each.textContent.replaceAll('\u00A0', ' ').includes(text),
  );
  found?.setAttribute('data-found', '');
  return found !== undefined;
}

/** A click on something that is still moving would miss it. */
async function comeToRest() {
  const found = document.querySelector('[data-found]');
  found.scrollIntoView({ block: 'center', behavior: 'instant' });
  const place = () => JSON.stringify(found.getBoundingClientRect());
  for (let before; before !== place(); await new Promise((resolve) => setTimeout(resolve, 50)))
    before = place();
}
