import { lstatSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { staysInside } from '../scenario/paths.ts';
import { explainFileError } from './file-errors.ts';

/** Something that the user can mend. Its message names the place and the remedy. */
export class UsageError extends Error {}

type Content = string | Uint8Array;

const statOf = (path: string): ReturnType<typeof lstatSync> => lstatSync(path, { throwIfNoEntry: false });

/** `remedy` is said if something is in the way; without one, that is replaced. */
export function writeOut(
  target: string,
  content: Content | Record<string, Content>,
  remedy: string | null,
): void {
  try {
    const found = statOf(target);
    const single = typeof content === 'string' || content instanceof Uint8Array;
    const isEmpty = !single && found?.isDirectory() && readdirSync(target).length === 0;
    if (found && !isEmpty && remedy !== null)
      throw new Error(`It already exists, and was left as it is. ${remedy}`);
    if (single) {
      if (found?.isDirectory()) throw new Error('This is a folder. Name a file.');
      return replace(target, content);
    }
    if (found?.isFile()) throw new Error('This is a file. Name a folder.');
    for (const path of Object.keys(content)) mustStayInside(target, path);
    for (const [path, bytes] of Object.entries(content)) replace(join(target, path), bytes);
  } catch (error) {
    throw new UsageError(`${target}: ${explainFileError(error)}`);
  }
}

function mustStayInside(folder: string, path: string): void {
  if (!staysInside(path)) throw new Error(`${path} would lie outside it.`);
  for (let inner = dirname(path); inner !== '.'; inner = dirname(inner)) {
    if (statOf(join(folder, inner))?.isSymbolicLink())
      throw new Error(
        `${inner} is a link, which could lead outside this folder. Remove it, or name another folder.`,
      );
  }
}

/** A link is replaced itself, and what it leads to is left alone. */
function replace(file: string, content: Content): void {
  mkdirSync(dirname(file), { recursive: true });
  if (statOf(file)?.isSymbolicLink()) rmSync(file);
  writeFileSync(file, content);
}
