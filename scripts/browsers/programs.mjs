import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** A program that this machine lacks. The message says how to get it. */
export class MissingProgram extends Error {}

/** The first of these programs that is on the path. */
export const onPath = (...names) =>
  names
    .flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);

/** The program that `variable` names, or else one of `names`. */
export function findProgram({ variable, names, remedy }) {
  const named = process.env[variable];
  if (named && !existsSync(named))
    throw new MissingProgram(`${variable} is ${named}, which does not exist. Correct it, or unset it.`);
  const program = named || onPath(...names);
  if (program) return program;
  throw new MissingProgram(`${names[0]} was not found. ${remedy} Or name its program in ${variable}.`);
}
