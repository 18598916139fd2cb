// Measures the production build and prints a Markdown table of medians. Nothing here passes or fails.
// Name parts to measure only those: player, scale, compare, transcript, python, labs.
import { chromium } from '@playwright/test';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { findBrowser, NO_EXTRAS } from '../find-browser.mjs';
import { startServer } from '../start-server.mjs';
import { compareRows } from './compare.mjs';
import { labRows } from './labs.mjs';
import { playerRows } from './player.mjs';
import { pythonRows } from './python.mjs';
import { scaleRows } from './scale.mjs';
import { transcriptRows } from './transcript.mjs';

const PARTS = {
  player: playerRows,
  scale: scaleRows,
  compare: compareRows,
  transcript: transcriptRows,
  python: pythonRows,
  labs: labRows,
};
const wanted = Object.keys(PARTS).filter((name) => process.argv.length <= 2 || process.argv.includes(name));

const servers = [];
async function serve(...paths) {
  const { server, site } = await startServer({ paths });
  servers.push(server);
  return site;
}

const folder = mkdtempSync(join(tmpdir(), 'turnlab-bench-'));
const browser = await chromium.launch({ executablePath: findBrowser() ?? undefined, args: [NO_EXTRAS] });
try {
  const site = await serve();
  console.log(
    `Node ${process.version}, Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}\n`,
  );
  console.log('| Measure | Target | Median |\n|---|---|---|');
  for (const name of wanted)
    for (const row of await PARTS[name]({ browser, site, folder, serve }))
      console.log(`| ${row.join(' | ')} |`);
} finally {
  await browser.close();
  for (const server of servers) server.kill();
  rmSync(folder, { recursive: true });
}
