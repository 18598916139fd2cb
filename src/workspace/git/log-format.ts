/** One commit under `--format=` or `--pretty=`. `given` is the option's value. */
export function formattedEntry(given: string, heading: string, diff: string, isFirst: boolean): string {
  if (/^(?:t?format:)?$/.test(given)) return diff;
  // `format:` puts a newline between commits. Any other format ends each commit with one.
  const entry = given.startsWith('format:') ? `${isFirst ? '' : '\n'}${heading}` : `${heading}\n`;
  return diff === '' ? entry : `${entry}\n${diff}`;
}
