import type { Plugin } from 'vite';
import type { MadeFrom } from '../guest-bundles.ts';
import { guestSources, pythonBundle, VENDORED } from './bundle.ts';

const LOADER = 'virtual:python-bundle';
const TEXT = 'virtual:python-bundle-text';

/** `virtual:python-bundle` is a function that gives the bundle's bytes, from a chunk of their own. */
export function pythonPlugin(): Plugin {
  return {
    name: 'turnlab:python',
    enforce: 'pre',
    resolveId: (id) => (id === LOADER || id === TEXT ? `\0${id}` : null),
    async load(id): Promise<{ code: string; meta?: MadeFrom } | null> {
      if (id === `\0${LOADER}`) {
        return {
          code: `import { fromLatin1 } from '/src/workspace/files/bytes.ts';
            export default async () => fromLatin1(atob((await import('${TEXT}')).default));`,
        };
      }
      if (id !== `\0${TEXT}`) return null;
      for (const source of guestSources()) this.addWatchFile(source);
      const text = Buffer.from(await pythonBundle()).toString('base64');
      return { code: `export default "${text}";`, meta: { madeFrom: VENDORED } };
    },
  };
}
