import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { unzipSync, zipSync } from 'fflate';
import { LEFT_OUT } from '../../src/workspace/runtimes/python/left-out.ts';
import { patchInterpreter } from '../wasm-patches.ts';
import { editCPython } from './edits.ts';
import { compileGuest, compileLibrary, PACK_SCRIPT, vendored, type Files } from './compile.ts';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const GUEST = here('../../src/workspace/runtimes/python/guest');
const CACHE = here('../../node_modules/.cache/turnlab-python');

/** The files of just-bash that the bundle is made from. */
const VENDORED = [vendored('python.wasm'), vendored('python313.zip')];

export function guestSources(): string[] {
  const paths = readdirSync(GUEST, { recursive: true, encoding: 'utf8' });
  return paths.filter((path) => path.endsWith('.py')).map((path) => join(GUEST, path));
}

/**
 * All that the Python sandbox needs, as one gzipped zip: `python.wasm`, and the compiled library with our own
 * modules. Compressing the zip as a whole, and not file by file, saves a fifth.
 */
export function pythonBundle(): Promise<Uint8Array> {
  const guest = guestSources().sort();
  const tools = [...VENDORED, PACK_SCRIPT, here('compile.ts')];
  const recipe = [
    'bundle.ts',
    'edits.ts',
    '../wasm-patches.ts',
    '../../src/workspace/runtimes/python/left-out.ts',
  ];
  return cached('bundle', [...tools, ...recipe.map(here), ...guest], async () => {
    const library = unzipSync(await cached('library', tools, async () => zip(await compileLibrary())));
    const sources = guest.map(
      (path) => [path.slice(GUEST.length + 1).replaceAll(sep, '/'), readFileSync(path)] as const,
    );
    const files = {
      'python.wasm': patchInterpreter(editCPython(readFileSync(vendored('python.wasm'))), 'all work'),
      ...Object.fromEntries(Object.entries(library).filter(([path]) => !isLeftOut(path))),
      ...(await compileGuest(Object.fromEntries(sources))),
    };
    return gzipSync(zip(files), { level: 9 });
  });
}

const isLeftOut = (path: string): boolean => LEFT_OUT.includes(path.replace(/[./].*/, ''));

const zip = (files: Files): Uint8Array => zipSync(files, { level: 0, mtime: new Date(2026, 0, 1) });

/** Every build and every test run asks for the bundle, and making it takes seconds. */
async function cached(name: string, inputs: string[], make: () => Promise<Uint8Array>): Promise<Uint8Array> {
  const hash = createHash('sha256');
  for (const input of inputs) hash.update(input).update(readFileSync(input));
  const file = join(CACHE, `${name}-${hash.digest('hex').slice(0, 16)}`);
  if (existsSync(file)) return readFileSync(file);

  const content = await make();
  mkdirSync(CACHE, { recursive: true });
  const outdated = readdirSync(CACHE).filter((old) => old.startsWith(name) && join(CACHE, old) !== file);
  for (const old of outdated) rmSync(join(CACHE, old), { force: true });
  // Another build may be looking, and must never find half a file.
  const draft = join(CACHE, `draft-${name}-${process.pid}`);
  writeFileSync(draft, content);
  renameSync(draft, file);
  return content;
}
