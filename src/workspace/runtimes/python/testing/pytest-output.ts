/** A frame in the standard library or in pytest itself, with the source under it. */
const LIBRARY_FRAME = /^(?:\S*\/lib\/python3\.13\/\S+|<frozen [\w.]+>):\d+: in .*\n(?: {4}.*\n)*/gm;

/** The real pytest gives a line of its own source as the place of some warnings. Ours gives none. */
const PLACE_OF_OWN_WARNING = /^\S*\/site-packages\/\S+:\d+\n((?: {2}.*\n)+)/gm;
const OWN_WARNING =
  /^( *)\S*\/site-packages\/\S+:\d+: (\w+Warning: .*\n(?:.*\n)*?)(?: *\n)?\1 {2}\S.*\n(?=\n)/gm;

/** Leaves out of pytest's output what depends on the machine, the clock or pytest's own source files. */
export function comparable(output: string): string {
  return output
    .replace(LIBRARY_FRAME, '')
    .replace(PLACE_OF_OWN_WARNING, (_, warning: string) => warning.replace(/^ {2}/gm, ''))
    .replace(OWN_WARNING, '$1$2')
    .replace(/^platform \w+( -- Python 3\.\d+)\.\d+(, \S+ \S+).*/gm, 'platform$1$2')
    .replace(/\(choose from .*/g, (choices) => choices.replaceAll("'", ''))
    .replace(/^(.*available fixtures:).*/gm, '$1')
    .replace(/0x[\da-f]{4,}|(?<=<\w[^<>]* at )0x[\da-f]*(?=\.\.\.)/g, '0x')
    .replace(/ id='\d+'/g, '')
    .replace(/\b\d+\.\d\ds\b/g, '0.00s')
    .replace(/\b(time|timestamp|hostname)="[^"]*"/g, '$1=""');
}

/** Only the tests that the short summary names, and the totals. */
export function verdicts(output: string): string[] {
  const lines = comparable(output).trimEnd().split('\n');
  const named = lines.filter((line) => /^(SUB)?(FAILED|ERROR)/.test(line));
  return [...named.map((line) => line.split(' - ', 1).join('')), ...lines.slice(-1)];
}
