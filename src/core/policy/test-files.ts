/** Which files hold tests, going by their names. */
import type { Contract } from '../config/settings.ts';
import type { Files } from '../tools/called-scripts.ts';
import { runsPython } from '../tools/runs-python.ts';

/** Any part of the path may be named so, as the folder in `cart.test.d/empty.js` is. */
const DOTTED_TEST = /\.(?:test|spec)\./;
const PYTHON_TEST = /(?:^|\/)(?:test_[^/]*|[^/]*_test|tests?)\.py$/;

/** pytest's file of shared fixtures. It holds no test, and can change every test in its folder. */
export const isConftest = (path: string): boolean => /(?:^|\/)conftest\.py$/.test(path);

export const isNamedAsTest = (path: string, withPython: boolean): boolean =>
  DOTTED_TEST.test(path) || (withPython && PYTHON_TEST.test(path));

export const isProtectedByDefault = (path: string, withPython: boolean): boolean =>
  isNamedAsTest(path, withPython) || (withPython && isConftest(path));

/**
 * Python's names for tests count only where a check runs Python. Anywhere else `test_x.py` is a file like any
 * other, and a scenario may rely on the model editing it.
 */
export const checksRunPython = ({ checks }: Pick<Contract, 'checks'>, files: Files): boolean =>
  checks.some((check) => {
    const brought = Object.entries(check.files).map(([path, text]) => [path, text ?? ''] as const);
    return runsPython(check.run, { ...files, ...Object.fromEntries(brought) });
  });
