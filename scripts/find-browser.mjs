import { accessSync, constants, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { chromium } from '@playwright/test';

const VARIABLES = ['TURNLAB_BROWSER', 'CHROME_PATH'];
const NAMES = [
  // The same engine without the browser's own windows. The tests take a fifth less time in it.
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];

/**
 * Even unseen, each new window builds an address bar, which costs more than the page under test. The flag
 * replaces Playwright's own, so it repeats the features that would call home or hold back a frame.
 */
export const NO_EXTRAS = `--disable-features=${[
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'AimEnabled',
  'HttpsUpgrades',
  'HttpsFirstBalancedModeAutoEnable',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SpareRendererForSitePerProcess',
].join()}`;

/** The path of a Chrome or Chromium, or `null`. A variable that names no program is an error. */
export function findBrowser(env = process.env) {
  const onPath = (name) => (env.PATH ?? '').split(delimiter).map((folder) => resolve(folder, name));
  const variable = VARIABLES.find((name) => env[name]);
  if (variable === undefined) return [...NAMES.flatMap(onPath), ...usualPlaces(env)].find(isProgram) ?? null;

  const chosen = [resolve(env[variable]), ...onPath(env[variable])].find(isProgram);
  if (chosen !== undefined) return chosen;
  throw new Error(
    `${variable} is ${env[variable]}, which is not a program. Point it at Chrome or Chromium, or unset it.`,
  );
}

function usualPlaces(env) {
  const windows = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA].filter(Boolean);
  return [
    '/usr/bin/chromium',
    '/usr/bin/chromium-browser',
    '/opt/google/chrome/chrome',
    '/snap/bin/chromium',
    ...['/Applications', join(homedir(), 'Applications')].flatMap((folder) =>
      ['Google Chrome', 'Chromium'].map((app) => join(folder, `${app}.app/Contents/MacOS`, app)),
    ),
    ...windows.flatMap((folder) =>
      ['Google/Chrome', 'Chromium'].map((app) => join(folder, app, 'Application/chrome.exe')),
    ),
    chromium.executablePath(),
  ];
}

function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
