import { existsSync, readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

/** Python's file is gzipped already. */
const PACKED = 'application/gzip';

const TYPES = new Map([
  ['js', 'text/javascript; charset=utf-8'],
  ['css', 'text/css; charset=utf-8'],
  ['bin', PACKED],
]);

/** Middleware for the site's scripts, styles and Python. Their names hold a hash, so each is compressed once for a whole class. */
export function compressedAssets(
  site: string,
): (request: IncomingMessage, response: ServerResponse, next: () => void) => void {
  const compressed = new Map<string, Buffer>();
  return ({ url = '', headers }, response, next) => {
    const [, name = '', ending = ''] = /^\/assets\/([\w.-]+\.(\w+))$/.exec(url) ?? [];
    const type = TYPES.get(ending);
    const known = compressed.has(name) || (type && existsSync(join(site, 'assets', name)));
    if (!known || !/\bgzip\b/.test(headers['accept-encoding'] ?? '')) return next();
    const read = (): Buffer => readFileSync(join(site, 'assets', name));
    const body = compressed.get(name) ?? (type === PACKED ? read() : gzipSync(read(), { level: 9 }));
    compressed.set(name, body);
    response.writeHead(200, {
      'Content-Type': type,
      ...(type !== PACKED && { 'Content-Encoding': 'gzip' }),
      'Content-Length': body.length,
      'Cache-Control': 'max-age=31536000, immutable',
      Vary: 'Accept-Encoding',
    });
    response.end(body);
  };
}
