import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig, type Plugin } from 'vite';
import { enginePlugins } from './build/engine.ts';
import { licences } from './build/licences/plugin.ts';

const ENTRY = 'turnlab.js';

/** Lets the output run wherever it is copied, with no project around it. */
function standalone(): Plugin {
  return {
    name: 'turnlab:standalone',
    writeBundle({ dir = '' }) {
      chmodSync(join(dir, ENTRY), 0o755);
      writeFileSync(join(dir, 'package.json'), '{ "type": "module" }\n');
    },
  };
}

const { watch, emit } = licences();

export default defineConfig({
  plugins: [enginePlugins(), watch(), emit('program'), standalone()],
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: 'dist/cli',
    target: 'node20.19',
    minify: true,
    rolldownOptions: {
      input: {
        turnlab: 'src/cli/main.ts',
        index: 'src/index.ts',
        core: 'src/core/index.ts',
        'grading-worker': 'src/cli/grade/worker.ts',
      },
      checks: { pluginTimings: false },
      output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js', keepNames: true },
    },
  },
});
