import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { bundledScenarios } from './build/bundled-scenarios.ts';
import { enginePlugins } from './build/engine.ts';
import { jsonSchema } from './build/json-schema.ts';

export default defineConfig({
  // Relative addresses let the site work under any sub-path.
  base: './',
  plugins: [react(), ...enginePlugins(), bundledScenarios(), jsonSchema()],
  worker: { format: 'es', plugins: enginePlugins, rolldownOptions: { checks: { pluginTimings: false } } },
  build: {
    outDir: 'dist/site',
    // Monaco is one large chunk by nature, and loads only when a file is opened.
    chunkSizeWarningLimit: 4000,
    reportCompressedSize: false,
    rolldownOptions: {
      checks: { pluginTimings: false },
      // React's own directives mean nothing in a site without a server.
      onLog: (level, log, report) => (log.code === 'MODULE_LEVEL_DIRECTIVE' ? undefined : report(level, log)),
    },
  },
});
