import type { Contract } from '../config/settings.ts';
import { fileNameOf } from '../paths.ts';
import { scriptsRunBy, type Files } from './called-scripts.ts';
import { bareCommand, segmentsOf } from './command-line.ts';

/** Whether a line starts the workspace's Python, by itself or through scripts. It reads text, and runs nothing. */
export function runsPython(line: string, files: Files): boolean {
  // A scenario may bring a script of its own that stands in for `pytest`.
  const standIns = new Set(Object.keys(files).map(fileNameOf));
  const scripts = new Map<string | null, string>([[null, line]]);
  for (const script of scripts.values())
    for (const command of segmentsOf(script).map(bareCommand)) {
      const [program = ''] = command.split(' ');
      if (/^(?:python3?|pytest)$/.test(program) && !standIns.has(program)) return true;
      if (program.includes('/') && /^#!.*\bpython/.test(files[program.replace(/^\.\//, '')] ?? ''))
        return true;
      for (const [name, text] of scriptsRunBy(command, files)) scripts.set(name, text);
    }
  return false;
}

/**
 * Python's names for tests count only where a check runs Python. Anywhere else `test_x.py` is a file like any
 * other, and a scenario may rely on the model editing it.
 */
export const checksRunPython = ({ checks }: Pick<Contract, 'checks'>, files: Files): boolean =>
  checks.some((check) => {
    const brought = Object.entries(check.files).map(([path, text]) => [path, text ?? ''] as const);
    return runsPython(check.run, { ...files, ...Object.fromEntries(brought) });
  });
