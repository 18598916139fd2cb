import type { Plugin, PluginOption } from 'vite';
import { guestBundles } from './guest-bundles.ts';
import { JUST_BASH_PATCH } from './just-bash-patch.ts';
import { JUST_GIT_PATCH } from './just-git-patch.ts';
import { patchLibrary } from './library-patch.ts';
import { pythonPlugin } from './python/plugin.ts';
import { REACT_FLOW_PATCH } from './react-flow-patch.ts';

export const LIBRARY_PATCHES = [JUST_BASH_PATCH, JUST_GIT_PATCH, REACT_FLOW_PATCH];

/** What the site, the command line and the unit tests all need in order to bundle the workspace. */
export function enginePlugins(): PluginOption[] {
  return [guestBundles(), pythonPlugin(), patchedLibraries()];
}

function patchedLibraries(): Plugin {
  const libraries = ['just-bash', 'just-git'];
  return {
    name: 'turnlab:patched-libraries',
    enforce: 'pre',
    // A library that is pre-bundled, or left for Node to load, would never pass through `transform`.
    config: () => ({
      optimizeDeps: { exclude: libraries, include: ['just-bash > sprintf-js'] },
      ssr: { noExternal: libraries },
    }),
    transform(source, id) {
      const path = id.replace(/\?.*/, '');
      const patch = LIBRARY_PATCHES.find(({ file }) => path.endsWith(file));
      return patch ? { code: patchLibrary(source, patch), map: { mappings: '' } } : null;
    },
  };
}
