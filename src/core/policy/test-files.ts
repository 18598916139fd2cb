/** Which files hold tests, going by their names. `withPython` is the answer of `checksRunPython`. */

/** Any part of the path may be named so, as the folder in `cart.test.d/empty.js` is. */
const DOTTED_TEST = /\.(?:test|spec)\./;
const PYTHON_TEST = /(?:^|\/)(?:test_[^/]*|[^/]*_test|tests?)\.py$/;

/** pytest's file of shared fixtures. It holds no test, and can change every test in its folder. */
export const isConftest = (path: string): boolean => /(?:^|\/)conftest\.py$/.test(path);

export const isNamedAsTest = (path: string, withPython: boolean): boolean =>
  DOTTED_TEST.test(path) || (withPython && PYTHON_TEST.test(path));

export const isProtectedByDefault = (path: string, withPython: boolean): boolean =>
  isNamedAsTest(path, withPython) || (withPython && isConftest(path));
