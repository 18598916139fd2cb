import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { Bench } from '../../testing/bench.ts';
import { readCorpus } from './testing/corpus.ts';

const files = readCorpus('scripts');
const folder = mkdtempSync(join(tmpdir(), 'turnlab-node-'));
for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
afterAll(() => rmSync(folder, { recursive: true }));

test.each(Object.keys(files).filter((name) => name.endsWith('js')))(
  '%s prints and exits as under real Node',
  async (name) => {
    const env = { PATH: process.env.PATH, TZ: 'UTC', LANG: 'en_US.UTF-8' };
    const real = spawnSync(process.execPath, [name], { cwd: folder, env, encoding: 'utf8' });
    const { stdout, exitCode, stderr } = await Bench.with(files).shell(`node ${name}`);
    expect({ stdout, exitCode }, stderr).toEqual({ stdout: real.stdout, exitCode: real.status });
  },
);
