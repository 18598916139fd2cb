import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { rolldown } from 'rolldown';
import type { Plugin } from 'vite';
import { patchQuickJs } from './wasm-patches.ts';

const GUEST = '?guest';
const WASM = 'virtual:quickjs-wasm';
const GLUE = 'virtual:quickjs-glue';

/** The dev server would find these only at the first test run, and reload the page in the middle of it. */
const HOST_LIBRARIES = [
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
    async load(id): Promise<string | null> {
      if (id === `\0${WASM}`) {
        const wasm = patchQuickJs(readQuickJsFile('emscripten-module.wasm'));
        return exportText(gzipSync(wasm, { level: 9 }).toString('base64'));
      }
      if (id === `\0${GLUE}`) {
        // Left in, `import.meta.url` would make Vite ship a second copy of the WebAssembly.
        return readQuickJsFile('emscripten-module.browser.mjs')
          .toString()
          .replaceAll('import.meta.url', '""');
      }
      if (!id.endsWith(GUEST)) return null;
      const { script, sources } = await bundleGuest(id.slice(0, -GUEST.length));
      for (const source of sources) this.addWatchFile(source);
      return exportText(script);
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
    const [{ code, moduleIds }] = output;
    return {
      script: `(function(){${code}\nreturn guest})()`,
      sources: moduleIds.filter((id) => id.endsWith('.ts')),
    };
  } finally {
    await bundle.close();
  }
}

function readQuickJsFile(name: string): Buffer {
  const wasm = createRequire(import.meta.url).resolve('@jitl/quickjs-wasmfile-release-sync/wasm');
  return readFileSync(join(dirname(wasm), name));
}

function exportText(text: string): string {
  return `export default ${JSON.stringify(text)};`;
}
