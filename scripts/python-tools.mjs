// Installs the real pytest, ruff and mypy for the tests. Nothing that Turnlab ships needs them.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const PACKAGES = ['pytest==9.1.1', 'pytest-asyncio==1.4.0', 'ruff==0.16.9', 'mypy==1.20.0'];
const FOLDER = fileURLToPath(new URL('../node_modules/.cache/python-tools', import.meta.url));
const BIN = join(FOLDER, 'bin');
/** Written last, so it also tells a finished install from an interrupted one. */
const RECEIPT = join(FOLDER, 'installed.txt');

/** Each way is a list of commands. The first gives the same Python as the workspace has. */
const WAYS = [
  [
    [
      'micromamba',
      'create',
      '-qy',
      '-p',
      FOLDER,
      '--override-channels',
      '-c',
      'conda-forge',
      'python=3.13',
      ...PACKAGES,
    ],
  ],
  [
    ['python3', '-m', 'venv', FOLDER],
    [join(BIN, 'python'), '-m', 'pip', 'install', '-q', ...PACKAGES],
  ],
];

const succeeds = ([program, ...args]) => spawnSync(program, args, { stdio: 'inherit' }).status === 0;

/** The folder that holds `python`, `pytest`, `ruff` and `mypy`, or `null` if they cannot be had. */
export function installPythonTools() {
  if (process.env.TURNLAB_PYTHON_TOOLS) return process.env.TURNLAB_PYTHON_TOOLS;
  const wanted = PACKAGES.join(' ');
  if (existsSync(RECEIPT) && readFileSync(RECEIPT, 'utf8') === wanted) return BIN;

  console.log(`Installing ${wanted} for the tests…`);
  for (const commands of WAYS) {
    rmSync(FOLDER, { recursive: true, force: true });
    if (commands.every(succeeds) && existsSync(BIN)) {
      writeFileSync(RECEIPT, wanted);
      return BIN;
    }
  }
  console.warn(
    'SKIPPED: ruff, mypy and the comparison with the real pytest, which could not be installed.\n' +
      'They need micromamba, or python3 with venv, on Linux or macOS. ' +
      'Or set TURNLAB_PYTHON_TOOLS to a folder that holds them.',
  );
  return null;
}
