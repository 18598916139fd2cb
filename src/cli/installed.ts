/** What comes with the program, which lies in `dist/cli`. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { complain } from './output.ts';

const PROGRAM = fileURLToPath(import.meta.url);

export const SITE = join(PROGRAM, '../../site');
export const BUNDLED = join(PROGRAM, '../../../scenarios');

export function hasSite(): boolean {
  if (existsSync(join(SITE, 'index.html'))) return true;
  complain(`error: the site is not built: ${SITE} has no index.html. Run \`npm run build\`.`);
  return false;
}
