import { lstatSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { mistake } from '../scenario/mistake.ts';
import { staysInside } from '../scenario/paths.ts';
import { MistakeError } from '../scenario/problem.ts';
import { wordProblem } from '../scenario/word-problem.ts';
import { fileMistakeIn } from './file-errors.ts';
import { UsageError } from './usage-error.ts';
import type { CliWords } from './words.ts';

type Content = string | Uint8Array;

const statOf = (path: string): ReturnType<typeof lstatSync> => lstatSync(path, { throwIfNoEntry: false });

/** `remedy` is said if something is in the way; without one, that is replaced. */
export function writeOut(
  target: string,
  content: Content | Record<string, Content>,
  remedy: string | null,
  w: CliWords,
): void {
  const say = w.cli.write;
  try {
    const found = statOf(target);
    const single = typeof content === 'string' || content instanceof Uint8Array;
    const isEmpty = !single && found?.isDirectory() && readdirSync(target).length === 0;
    if (found && !isEmpty && remedy !== null) throw new Error(w.outcomes.sentences([say.exists, remedy]));
    if (single) {
      if (found?.isDirectory()) throw new MistakeError(mistake('isFolder'));
      return replace(target, content);
    }
    if (found?.isFile()) throw new Error(say.isFile);
    for (const path of Object.keys(content)) mustStayInside(target, path, w);
    for (const [path, bytes] of Object.entries(content)) replace(join(target, path), bytes);
  } catch (error) {
    throw new UsageError(`${target}: ${wordProblem(fileMistakeIn(error), w.language)}`);
  }
}

function mustStayInside(folder: string, path: string, w: CliWords): void {
  if (!staysInside(path)) throw new Error(w.cli.write.outside(path));
  for (let inner = dirname(path); inner !== '.'; inner = dirname(inner)) {
    if (statOf(join(folder, inner))?.isSymbolicLink()) throw new Error(w.cli.write.link(inner));
  }
}

/** A link is replaced itself, and what it leads to is left alone. */
function replace(file: string, content: Content): void {
  mkdirSync(dirname(file), { recursive: true });
  if (statOf(file)?.isSymbolicLink()) rmSync(file);
  writeFileSync(file, content);
}
