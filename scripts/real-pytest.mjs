// Runs command lines under the real bash and pytest, one after another in a throwaway workspace.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

/** `tools` is the folder that holds `python` and `pytest`. Paths in the output read as in Turnlab. */
export function runWithRealPytest(tools, files, lines) {
  const top = realpathSync(mkdtempSync(join(tmpdir(), 'turnlab-')));
  const cwd = join(top, 'workspace');
  const env = {
    HOME: join(top, 'home/agent'),
    USER: 'agent',
    PATH: `${tools}:${process.env.PATH}`,
    TMPDIR: join(top, 'tmp'),
    LANG: 'C.UTF-8',
    TZ: 'UTC',
    PYTHONHASHSEED: '0',
  };
  const asInTurnlab = (text) =>
    text
      .replaceAll(top, '')
      .replaceAll(dirname(tools), '/usr/local')
      .replace(/(\.\.\/)+\S*(?=\/lib\/python3)/g, '/usr/local');
  try {
    for (const folder of [cwd, env.HOME, env.TMPDIR]) mkdirSync(folder, { recursive: true });
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(cwd, name)), { recursive: true });
      writeFileSync(join(cwd, name), content, { mode: content.startsWith('#!') ? 0o755 : 0o644 });
    }
    return lines.map((line) => {
      const { status, stdout, stderr } = spawnSync('bash', ['-c', line], {
        cwd,
        env,
        encoding: 'utf8',
        stdio: ['ignore', 'pipe', 'pipe'],
        timeout: 60_000,
      });
      return { exitCode: status, stdout: asInTurnlab(stdout), stderr: asInTurnlab(stderr) };
    });
  } finally {
    rmSync(top, { recursive: true, force: true });
  }
}
