import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, createServer } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { folderWith, scenario } from '../src/cli/testing/folders.ts';
import { bundledScenarios } from './bundled-scenarios.ts';

function siteWith(text: string) {
  const root = folderWith({ 'index.html': '<p>Hello</p>', 'scenarios/one/scenario.yaml': text });
  return { root, configFile: false as const, logLevel: 'silent' as const, plugins: [bundledScenarios()] };
}

test('the build emits what the development server answers', async () => {
  const config = siteWith(scenario('one', 'title: First'));
  await build(config);
  const server = await createServer({ ...config, server: { host: '127.0.0.1', port: 0, watch: null } });
  onTestFinished(() => server.close());
  await server.listen();
  for (const name of ['index', 'one']) {
    const emitted = readFileSync(join(config.root, `dist/scenarios/${name}.json`), 'utf8');
    expect(emitted).toContain('"title":"First"');
    expect(await (await fetch(`${server.resolvedUrls!.local[0]}scenarios/${name}.json`)).text()).toBe(
      emitted,
    );
  }
});

test('a broken scenario fails the build, with its line', async () => {
  await expect(build(siteWith(scenario('one', 'titel: First')))).rejects.toThrow(
    /scenario\.yaml:5:1: Unknown key/,
  );
});
