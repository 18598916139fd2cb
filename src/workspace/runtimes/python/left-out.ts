/**
 * Modules of the standard library that are not in the download. Each needs what the sandbox lacks: a screen,
 * a second process, a socket, or C code that this build of CPython was made without. The rest are never used
 * here: help texts, slow copies of C modules, and support for other systems.
 */
// prettier-ignore
export const LEFT_OUT = [
  'antigravity', 'ctypes', 'curses', 'ensurepip', 'ftplib', 'idlelib', 'imaplib', 'lzma', 'multiprocessing',
  'poplib', 'pty', 'readline', 'sqlite3', 'ssl', 'tkinter', 'turtle', 'venv',
  'pydoc_data', '_pydatetime', '_pydecimal', '_pyio',
  '_aix_support', '_android_support', '_apple_support', '_ios_support', '_osx_support',
];
