// Lints all our Python, and type-checks all of it but the scenarios' workspaces.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { installPythonTools } from './python-tools.mjs';

const CHECKS = [['ruff', 'check'], ['ruff', 'format', '--check'], ['mypy']];

const tools = installPythonTools();
for (const [program, ...args] of tools === null ? [] : CHECKS) {
  const { status, error } = spawnSync(join(tools, program), args, { stdio: 'inherit' });
  if (error) console.error(`${program} could not be run from ${tools}: ${error.message}`);
  if (status !== 0) process.exitCode = 1;
}
