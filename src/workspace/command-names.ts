function words<const T extends readonly string[]>(...names: T): T {
  return names;
}

/** Commands that just-bash supplies. Some are wrapped by one of ours with the same name. */
// prettier-ignore
export const LIBRARY_COMMANDS = words(
  'ls', 'wc', 'diff', 'alias', 'awk', 'base64', 'basename', 'cat', 'clear', 'column', 'comm', 'cut', 'date', 'dirname', 'du',
  'echo', 'egrep', 'expand', 'expr', 'false', 'fgrep', 'file', 'find', 'fold', 'grep', 'gunzip', 'gzip',
  'head', 'history', 'hostname', 'join', 'jq', 'md5sum', 'mktemp', 'nl', 'od', 'paste', 'printf', 'pwd',
  'readlink', 'rev', 'rg', 'sed', 'seq', 'sha1sum', 'sha256sum', 'sort', 'split', 'stat', 'strings', 'tac',
  'tail', 'time', 'tr', 'tree', 'true', 'unalias', 'unexpand', 'uniq', 'which', 'xargs', 'yes', 'zcat',
);

/** Commands written in `shell/commands/`. */
// prettier-ignore
export const OWN_COMMANDS = words(
  'apply_patch', 'bash', 'chmod', 'cmp', 'cp', 'curl', 'diff', 'env', 'git', 'id', 'ln', 'ls', 'mkdir', 'mv',
  'nohup', 'nproc', 'patch', 'printenv', 'realpath', 'rm', 'rmdir', 'sh', 'sleep', 'tee', 'timeout', 'touch',
  'uname', 'wc', 'whoami',
);

/** Commands that run in the JavaScript sandbox. */
export const PROGRAMS = words('node', 'npm', 'npx', 'tsx', 'vitest');
