import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, isAbsolute, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { rolldown } from 'rolldown';
import type { Plugin } from 'vite';
import { patchInterpreter } from './wasm-patches.ts';

const GUEST = '?guest';
const WASM = 'virtual:quickjs-wasm';
const GLUE = 'virtual:quickjs-glue';

export const QUICKJS_PACKAGE = '@jitl/quickjs-wasmfile-release-sync';
export const QUICKJS_CHANGES =
  'the WebAssembly of QuickJS is edited to count its steps and export its function table, and its loader no longer looks for a file. The edits are in build/wasm-patches.ts and build/guest-bundles.ts of our source.';

/** The files behind a module that is made here, which the list of licences could not otherwise see. */
export interface MadeFrom {
  madeFrom: string[];
}

/** The dev server would find these only at the first test run, and reload the page in the middle of it. */
const HOST_LIBRARIES = [
  '@noble/hashes/legacy.js',
  '@noble/hashes/sha2.js',
  '@noble/hashes/utils.js',
  'acorn',
  'acorn-walk',
  'path-browserify',
  'picomatch/posix',
  'resolve.exports',
  'sucrase',
];

/** What the fake timers and the snapshot client import but can do without, and what they get instead. */
const LEFT_OUT: Record<string, string> = {
  timers: 'undefined',
  'timers/promises': 'undefined',
  perf_hooks: 'undefined',
  util: '{}',
  'magic-string': '{}',
};

/**
 * Supplies what runs inside the JavaScript sandbox, all as plain modules, so that nothing has to be
 * located at run time, whether in a test, a worker or the command line.
 *
 * - `./file.ts?guest` is the text of a script, whose value is the file's default export.
 * - `virtual:quickjs-wasm` is QuickJS, patched, gzipped and in base 64.
 * - `virtual:quickjs-glue` is Emscripten's loader for it.
 */
export function guestBundles(): Plugin {
  return {
    name: 'turnlab:guest-bundles',
    enforce: 'pre',
    config: () => ({ optimizeDeps: { include: HOST_LIBRARIES } }),
    resolveId: (id) => (id === WASM || id === GLUE ? `\0${id}` : null),
    async load(id): Promise<{ code: string; meta: MadeFrom } | null> {
      if (id === `\0${WASM}`) {
        const file = quickJsFile('emscripten-module.wasm');
        const packed = gzipSync(patchInterpreter(readFileSync(file), 'loops'), { level: 9 });
        return { code: exportText(packed.toString('base64')), meta: { madeFrom: [file] } };
      }
      if (id === `\0${GLUE}`) {
        const file = quickJsFile('emscripten-module.browser.mjs');
        // Left in, `import.meta.url` would make Vite ship a second copy of the WebAssembly.
        const code = readFileSync(file, 'utf8').replaceAll('import.meta.url', '""');
        return { code, meta: { madeFrom: [file] } };
      }
      if (!id.endsWith(GUEST)) return null;
      const { script, sources } = await bundleGuest(id.slice(0, -GUEST.length));
      for (const source of sources) if (source.endsWith('.ts')) this.addWatchFile(source);
      return { code: exportText(script), meta: { madeFrom: sources } };
    },
  };
}

async function bundleGuest(entry: string): Promise<{ script: string; sources: string[] }> {
  const bundle = await rolldown({
    input: entry,
    platform: 'browser',
    plugins: [
      {
        name: 'leave-out',
        resolveId: (id) => (Object.hasOwn(LEFT_OUT, id) ? `\0${id}` : null),
        load: (id) =>
          Object.hasOwn(LEFT_OUT, id.slice(1)) ? `module.exports = ${LEFT_OUT[id.slice(1)]}` : null,
      },
    ],
    transform: { target: 'es2023' },
    logLevel: 'silent',
  });
  try {
    const { output } = await bundle.generate({
      format: 'iife',
      name: 'guest',
      exports: 'default',
      // Names show in what programs print, as in `EventEmitter {}`.
      minify: { compress: { keepNames: { class: true, function: true } }, mangle: { keepNames: true } },
    });
    const [{ code, modules }] = output;
    return {
      script: `(function(){${code}\nreturn guest})()`,
      sources: Object.keys(modules).filter((id) => isAbsolute(id)),
    };
  } finally {
    await bundle.close();
  }
}

function quickJsFile(name: string): string {
  const wasm = createRequire(import.meta.url).resolve(`${QUICKJS_PACKAGE}/wasm`);
  return join(dirname(wasm), name);
}

function exportText(text: string): string {
  return `export default ${JSON.stringify(text)};`;
}
