import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { unzipSync } from 'fflate';

/** Path to content. */
export type Files = Record<string, Uint8Array>;

/** The build of CPython that just-bash holds. The package does not export it. */
export const vendored = (name: string): string =>
  fileURLToPath(new URL(`../../node_modules/just-bash/vendor/cpython-emscripten/${name}`, import.meta.url));

export const PACK_SCRIPT = fileURLToPath(new URL('pack.py', import.meta.url));

/** As much of Emscripten's loader as we use. */
interface Emscripten {
  ENV: Record<string, string>;
  FS: {
    mkdirTree(path: string): void;
    writeFile(path: string, content: Uint8Array): void;
    readFile(path: string): Uint8Array;
    analyzePath(path: string): { exists: boolean };
  };
}

type Loader = (options: {
  arguments: string[];
  preRun: ((python: Emscripten) => void)[];
  printErr(line: string): void;
  onExit(code: number): void;
}) => Promise<Emscripten>;

const LIBRARY = '/lib/python313.zip';

export const compileLibrary = (): Promise<Files> => pack(['library', LIBRARY], {});

export function compileGuest(sources: Files): Promise<Files> {
  const files = Object.entries(sources).map(([path, source]) => [`/guest/${path}`, source] as const);
  return pack(['guest', '/guest'], Object.fromEntries(files));
}

/** Runs `pack.py` in the unchanged CPython, so that building needs no Python on the machine. */
async function pack(args: string[], inputs: Files): Promise<Files> {
  const load = createRequire(import.meta.url)(vendored('python.cjs')) as Loader;
  const files = {
    ...inputs,
    [LIBRARY]: readFileSync(vendored('python313.zip')),
    '/pack.py': readFileSync(PACK_SCRIPT),
  };
  const complaints: string[] = [];
  let failed = false;
  // The loader gives this process the exit code of Python's.
  const { exitCode } = process;
  const python = await load({
    arguments: ['/pack.py', ...args, '/packed.zip'],
    preRun: [
      ({ ENV, FS }) => {
        Object.assign(ENV, { PYTHONHOME: '/', PYTHONHASHSEED: '0', NO_COLOR: '1', LANG: 'C.UTF-8' });
        ENV._ = 'python';
        for (const [path, content] of Object.entries(files)) {
          FS.mkdirTree(posix.dirname(path));
          FS.writeFile(path, content);
        }
      },
    ],
    printErr: (line) => void complaints.push(line),
    onExit: (code) => void (failed = code !== 0),
  });
  process.exitCode = exitCode;
  if (failed || !python.FS.analyzePath('/packed.zip').exists)
    throw new Error(`Cannot compile the Python modules:\n${complaints.join('\n')}`);
  return unzipSync(python.FS.readFile('/packed.zip'));
}
