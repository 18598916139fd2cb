/** Puts a text into a command line or a regular expression, so that it stands for itself there. */

export const singleQuoted = (text: string): string => `'${text.replaceAll("'", String.raw`'\''`)}'`;

/** One word for bash, in quotes only if it needs them. */
export const bashWord = (text: string): string =>
  /^[\p{L}\p{N}_./:=,@%+-]+$/u.test(text) ? text : singleQuoted(text);

export const literalPattern = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
