function words<const T extends readonly string[]>(...names: T): T {
  return names;
}

/** Commands that just-bash supplies. Some are wrapped by one of ours with the same name. */
// prettier-ignore
export const LIBRARY_COMMANDS = words(
  'alias', 'cat', 'clear', 'echo', 'expand', 'expr', 'false', 'file', 'fold', 'gunzip', 'gzip', 'history',
  'hostname', 'join', 'mktemp', 'printf', 'pwd', 'readlink', 'rev', 'split', 'stat', 'strings', 'time',
  'true', 'unalias', 'unexpand', 'yes', 'zcat',
);

/** Commands written in `shell/commands/`, `shell/awk/`, `shell/jq/` and `shell/sed/`. */
// prettier-ignore
export const OWN_COMMANDS = words(
  'apply_patch', 'awk', 'base64', 'basename', 'bash', 'chmod', 'cmp', 'column', 'comm', 'cp', 'curl', 'cut',
  'date', 'diff', 'dirname', 'du', 'egrep', 'env', 'fgrep', 'find', 'git', 'grep', 'head', 'id', 'jq', 'ln',
  'ls', 'md5sum', 'mkdir', 'mv', 'nl', 'nohup', 'nproc', 'od', 'paste', 'patch', 'printenv', 'realpath',
  'rg', 'rm', 'rmdir', 'sed', 'seq', 'sh', 'sha1sum', 'sha256sum', 'sha512sum', 'shasum', 'sleep', 'sort',
  'tac', 'tail', 'tee', 'timeout', 'touch', 'tr', 'tree', 'truncate', 'uname', 'uniq', 'wc', 'which',
  'whoami', 'xargs', 'xxd',
);

export const JAVASCRIPT_PROGRAMS = words('node', 'npm', 'npx', 'tsx', 'vitest');
export const PYTHON_PROGRAMS = words('pip', 'pip3', 'pytest', 'python', 'python3');

/** Commands that run in one of the `runtimes/`. */
export const PROGRAMS = [...JAVASCRIPT_PROGRAMS, ...PYTHON_PROGRAMS];
