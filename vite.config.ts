import { defineConfig, mergeConfig, type UserConfig } from 'vite';
import { browserSupport, SYNTAX_TARGET } from './build/browser-support.ts';
import { bundledScenarios } from './build/bundled-scenarios.ts';
import { contentPolicy } from './build/content-policy.ts';
import { enginePlugins } from './build/engine.ts';
import { jsonSchema } from './build/json-schema.ts';
import { licences } from './build/licences/plugin.ts';
import { loadingOrder } from './build/loading-order.ts';
import { offline } from './build/offline.ts';
import { oneFile } from './build/one-file.ts';
import { pythonInPage } from './build/python/plugin.ts';

/** diff has no side effects. It says so itself, but in an inner `package.json` that the bundler does not read. */
const treeshake = { moduleSideEffects: [{ test: /node_modules[\\/]diff[\\/]/, sideEffects: false }] };

const page = (): UserConfig => ({
  // Relative addresses let the site work under any sub-path.
  base: './',
  plugins: enginePlugins(),
  resolve: {
    alias: {
      // Preact has React's interface at a sixth of its size. React alone would be a third of the first download.
      react: 'preact/compat',
      'react-dom': 'preact/compat',
      // monaco-yaml still uses the path that Monaco's files had before it named its exports.
      'monaco-editor/esm/vs': 'monaco-editor',
    },
  },
  worker: { rolldownOptions: { treeshake, checks: { pluginTimings: false } } },
  build: {
    outDir: 'dist/site',
    target: SYNTAX_TARGET,
    // Monaco is one large chunk by nature, and loads only when a file is opened.
    chunkSizeWarningLimit: 4000,
    reportCompressedSize: false,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      treeshake,
      checks: { pluginTimings: false },
      // React's own directives mean nothing in a site without a server.
      onLog: (level, log, report) => (log.code === 'MODULE_LEVEL_DIRECTIVE' ? undefined : report(level, log)),
    },
  },
});

function asSite(): UserConfig {
  const { inPage, inWorker } = loadingOrder();
  const { watch, emit } = licences();
  return {
    plugins: [
      bundledScenarios(),
      jsonSchema(),
      pythonInPage({ emit: true }),
      watch(),
      emit('site'),
      contentPolicy(),
      browserSupport(),
      inPage,
      offline(watch()),
    ],
    worker: { format: 'es', plugins: () => [...enginePlugins(), inWorker, watch()] },
  };
}

/** Built after the site, into the same folder. */
function asOneFile(): UserConfig {
  const output = { codeSplitting: false };
  const bundled = licences();
  return {
    plugins: [pythonInPage({ emit: false }), bundled.watch(), oneFile(bundled)],
    worker: {
      format: 'iife',
      plugins: () => [...enginePlugins(), bundled.watch()],
      rolldownOptions: { output },
    },
    build: {
      emptyOutDir: false,
      cssCodeSplit: false,
      assetsInlineLimit: Infinity,
      chunkSizeWarningLimit: Infinity,
      modulePreload: false,
      rolldownOptions: { output },
    },
  };
}

export default defineConfig(({ mode }) => mergeConfig(page(), mode === 'one-file' ? asOneFile() : asSite()));
