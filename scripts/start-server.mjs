import { spawn } from 'node:child_process';
import { once } from 'node:events';

export const TURNLAB = 'dist/cli/turnlab.js';

/** Starts `turnlab serve` on a free port, and gives its process and address. */
export async function startServer({ program = TURNLAB, paths = [], cwd } = {}) {
  const server = spawn(process.execPath, [program, 'serve', ...paths, '--port', '0'], { cwd });
  const [site] = /http:\/\/\S+/.exec(String(await once(server.stdout, 'data')));
  return { server, site };
}
