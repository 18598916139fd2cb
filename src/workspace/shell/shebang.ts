import { nameOf } from '../files/paths.ts';

/** The program and options that a script's `#!` line names. With no such line, bash runs it. */
export function commandForScript(script: string): string[] {
  const line = /^#!(.*)/.exec(script)?.[1]?.trim();
  if (!line) return ['bash'];
  const [path = '', ...words] = line.split(/\s+/);
  if (nameOf(path) === 'env') return words[0] === '-S' ? words.slice(1) : words;
  return [nameOf(path), ...words];
}
