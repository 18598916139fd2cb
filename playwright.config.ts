import { defineConfig, type LaunchOptions } from '@playwright/test';
import { findBrowser, NO_EXTRAS } from './scripts/find-browser.mjs';

/** They compute much, or must run as in any browser. They come first, since they take longest. */
const HEAVY = /(?:same-everywhere|lessons|python|stuck-worker|player)\.spec\.ts$/;

const launchWith = (engineFlags: string[]): LaunchOptions => ({
  executablePath: findBrowser() ?? undefined,
  args: [
    // A name for this machine that the browser does not trust, as it does not trust a school's server.
    '--host-resolver-rules=MAP school.test 127.0.0.1',
    '--no-proxy-server',
    // Imitating a GPU takes a fifth of the time.
    '--disable-gpu',
    // Runs make many short-lived objects. With room for them, less time goes to collecting garbage.
    `--js-flags=${['--min-semi-space-size=64', ...engineFlags].join(' ')}`,
    NO_EXTRAS,
  ],
});

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  retries: 0,
  // Generous, since these only bound a failure: no test waits for them when all is well.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  webServer: {
    command: 'node dist/cli/turnlab.js serve --port 0',
    // Playwright hands the named group to its workers as TURNLAB_URL.
    wait: { stdout: /(?<turnlab_url>http:\/\/127\.0\.0\.1:\d+\/)/ },
  },
  use: {
    baseURL: process.env.TURNLAB_URL,
    // Every test would copy the whole site. Those on working offline allow it.
    serviceWorkers: 'block',
    // Painting animations without a GPU takes a quarter of the time. The test of the login's steps keeps them.
    reducedMotion: 'reduce',
    // Not a trace: recording one for every test nearly doubles the time. Ask for it with `--trace on`.
    screenshot: 'only-on-failure',
  },
  projects: [
    { name: 'heavy', testMatch: HEAVY, use: { launchOptions: launchWith([]) } },
    // A short test is over before optimised WebAssembly would have paid for its compiling.
    {
      name: 'short',
      testIgnore: HEAVY,
      use: { launchOptions: launchWith(['--liftoff-only', '--no-wasm-dynamic-tiering']) },
    },
  ],
});
