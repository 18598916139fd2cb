import { defineConfig } from 'vitest/config';
import { enginePlugins } from './build/engine.ts';

export default defineConfig({
  plugins: enginePlugins(),
  test: {
    include: ['src/**/*.test.ts', 'build/**/*.test.ts', 'scripts/**/*.test.mjs'],
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    server: { deps: { inline: ['just-bash', 'just-git'] } },
  },
});
