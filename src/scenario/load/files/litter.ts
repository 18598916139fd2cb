/** What version control, tools and file managers leave in a folder without being asked. */
const GENERAL = String.raw`\.git|\.DS_Store|Thumbs\.db|desktop\.ini|__MACOSX|node_modules/\.vite(?:-temp)?`;
const PYTHON = String.raw`__pycache__|[^/]+\.(?:py[co]|egg-info)|\.(?:pytest_cache|mypy_cache|ruff_cache|hypothesis|tox|nox|coverage)|htmlcov|\.venv/[Ll]ib(?:64)?`;
const LITTER = new RegExp(`(?:^|/)(?:${GENERAL}|${PYTHON})(?:/|$)`);

export const isLitter = (path: string): boolean => LITTER.test(path);

/** Every virtual environment of Python holds this file, whatever its folder is called. */
export const ENVIRONMENT_MARK = 'pyvenv.cfg';

/** Like `isLitter`, and also true inside any virtual environment among these paths. */
export function litterAmong(paths: readonly string[]): (path: string) => boolean {
  const environments = new Set(
    paths.filter((path) => path.endsWith(`/${ENVIRONMENT_MARK}`)).map((path) => path.replace(/\/[^/]*$/, '')),
  );
  return (path) =>
    isLitter(path) || [...path.matchAll(/\//g)].some(({ index }) => environments.has(path.slice(0, index)));
}
