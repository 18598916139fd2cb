/** What comes with the program, which lies in `dist/cli`. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { complain } from './output.ts';
import type { CliWords } from './words.ts';

const PROGRAM = fileURLToPath(import.meta.url);

export const SITE = join(PROGRAM, '../../site');
export const BUNDLED = join(PROGRAM, '../../../scenarios');
export const GRADING_WORKER = join(PROGRAM, '../grading-worker.js');

export function hasSite(w: CliWords): boolean {
  if (existsSync(join(SITE, 'index.html'))) return true;
  complain(w.cli.error(w.cli.noSite(SITE)));
  return false;
}
