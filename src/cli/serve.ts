import { once } from 'node:events';
import {
  createServer,
  type IncomingMessage,
  type RequestListener,
  type Server,
  type ServerResponse,
} from 'node:http';
import compression from 'compression';
import sirv from 'sirv';
import { CONTENT_POLICY } from '../learning/content-policy.ts';
import { wordProblem } from '../scenario/word-problem.ts';
import { compressedAssets } from './assets.ts';
import { errorCode, fileMistakeIn } from './file-errors.ts';
import { hasSite, SITE } from './installed.ts';
import { complainOf } from './load-or-complain.ts';
import { complain, EXIT, print } from './output.ts';
import { Shelf } from './shelf.ts';
import type { CliWords } from './words.ts';

const HOST = '127.0.0.1';
const USUAL_PORT = 4710;

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

/** Resolves once the server listens, or has failed to. */
export async function serve(
  paths: readonly string[],
  port: number | undefined,
  w: CliWords,
): Promise<number> {
  const say = w.cli.serve;
  if (!hasSite(w)) return EXIT.badInput;
  const shelf = paths.length > 0 ? new Shelf(paths) : null;
  const shelved = [...((await shelf?.read())?.values() ?? [])];
  for (const { problems } of shelved) complainOf(problems, w);
  if (shelf && shelved.every(({ scenario }) => scenario === null)) return EXIT.badInput;

  const server = createServer(application(shelf, w));
  try {
    await listen(server, port ?? USUAL_PORT).catch((error: unknown) => {
      if (port !== undefined) throw error;
      return listen(server, 0);
    });
  } catch (error) {
    const cause =
      errorCode(error) === 'EADDRINUSE'
        ? say.portInUse(port ?? USUAL_PORT)
        : say.portClosed(port ?? USUAL_PORT, errorCode(error));
    complain(w.cli.error(w.outcomes.sentences([cause, say.otherPort])));
    return EXIT.badInput;
  }
  const address = server.address();
  print(say.listening(`http://${HOST}:${typeof address === 'object' ? address?.port : port}/`));
  print(w.outcomes.sentences(shelf ? [say.reload, say.stop] : [say.stop]));
  return EXIT.done;
}

async function listen(server: Server, port: number): Promise<void> {
  await once(server.listen(port, HOST), 'listening');
}

function application(shelf: Shelf | null, w: CliWords): RequestListener {
  // It is typed for Express, but uses only what Node's own request and response have.
  const compress = compression() as unknown as Middleware;
  // `dev` looks files up on each request, so a rebuild does not need a restart.
  const site = sirv(SITE, { dev: true, etag: true });
  const assets = compressedAssets(SITE);
  return (request, response) => {
    const fail = (status: number, text: string): void => {
      response
        .writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8', Allow: 'GET, HEAD' })
        .end(`${text}\n`);
    };
    const fromSite = (): void =>
      assets(request, response, () => site(request, response, () => fail(404, 'Not found')));
    response.setHeader('X-Content-Type-Options', 'nosniff');
    response.setHeader('Content-Security-Policy', CONTENT_POLICY);
    if (request.method !== 'GET' && request.method !== 'HEAD') return fail(405, 'Method not allowed');
    const report = (error: unknown): void => {
      complain(w.cli.error(`${request.url}: ${wordProblem(fileMistakeIn(error), w.language)}`));
      if (response.headersSent) response.destroy();
      else fail(500, 'The request could not be answered');
    };
    try {
      compress(request, response, () =>
        shelf ? void shelf.handle(request, response, fromSite).catch(report) : fromSite(),
      );
    } catch (error) {
      report(error);
    }
  };
}
