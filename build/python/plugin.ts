import { createHash } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { normalizePath, type Plugin } from 'vite';
import { fingerprintOf, type PythonFile } from '../../src/learning/python-file.ts';
import type { MadeFrom } from '../guest-bundles.ts';
import { CPYTHON_WASM } from '../licences/python.ts';
import { guestSources, pythonBundle } from './bundle.ts';

const LOADER = 'virtual:python-bundle';
const TEXT = 'virtual:python-bundle-text';
const FILE = 'virtual:python-file';

const ASK_THE_PAGE = normalizePath(
  fileURLToPath(new URL('../../src/app/python/ask-page.ts', import.meta.url)),
);

/**
 * `virtual:python-bundle` is a function that gives the bundle's bytes. In Node they are a chunk of the program,
 * so nothing has to be located at run time. In a browser the worker asks the page for them.
 */
export function pythonPlugin(): Plugin {
  return {
    name: 'turnlab:python',
    enforce: 'pre',
    resolveId(id) {
      if (id === LOADER && this.environment.config.consumer === 'client') return ASK_THE_PAGE;
      return id === LOADER || id === TEXT ? `\0${id}` : null;
    },
    async load(id): Promise<{ code: string; map?: { mappings: '' }; meta: MadeFrom } | null> {
      if (id === `\0${LOADER}`) {
        const code = `export default async () => new Uint8Array(Buffer.from((await import('${TEXT}')).default, 'base64'));`;
        return { code, meta: { madeFrom: [] } };
      }
      if (id !== `\0${TEXT}`) return null;
      for (const source of guestSources()) this.addWatchFile(source);
      const code = `export default "${Buffer.from(await pythonBundle()).toString('base64')}";`;
      return { code, map: { mappings: '' }, meta: { madeFrom: [CPYTHON_WASM] } };
    },
  };
}

export async function pythonFile(): Promise<{ file: PythonFile; content: Uint8Array }> {
  const content = await pythonBundle();
  const hash = createHash('sha256').update(content).digest('hex').slice(0, 12);
  const file = {
    // Not `.gz`, which many hosts would send with a `Content-Encoding`.
    path: `assets/python-${hash}.bin`,
    packed: fingerprintOf(content),
    unpacked: fingerprintOf(gunzipSync(content)),
  };
  return { file, content };
}

/** `virtual:python-file` tells the page about the bundle's file. With `emit`, the build also writes that file. */
export function pythonInPage({ emit }: { emit: boolean }): Plugin {
  return {
    name: 'turnlab:python-file',
    resolveId: (id) => (id === FILE ? `\0${id}` : null),
    async load(id): Promise<{ code: string; meta: MadeFrom } | null> {
      if (id !== `\0${FILE}`) return null;
      for (const source of guestSources()) this.addWatchFile(source);
      const { file, content } = await pythonFile();
      if (emit && this.environment.mode === 'build')
        this.emitFile({ type: 'asset', fileName: file.path, source: content });
      return { code: `export default ${JSON.stringify(file)};`, meta: { madeFrom: [] } };
    },
    configureServer({ middlewares }) {
      middlewares.use(({ url = '' }, response, next) => {
        if (!/^\/assets\/python-\w+\.bin$/.test(url)) return next();
        pythonBundle().then((content) => response.end(content), next);
      });
    },
  };
}
