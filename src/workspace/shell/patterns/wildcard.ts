import { boundedRegex } from '../../../core/patterns/bounded-regex.ts';
import { literalPattern } from '../../../core/quoting.ts';
import { COST, type Machine } from '../../machine.ts';

const TOKEN = /\[[!^]?\]?(?:\[:\w+:\]|[^\]])*\]|\\.|./gsu;

// prettier-ignore
export const CHARACTER_CLASSES = new Map(Object.entries({
  alnum: 'A-Za-z0-9', alpha: 'A-Za-z', blank: ' \\t', cntrl: '\\x00-\\x1f\\x7f', digit: '0-9', graph: '!-~', lower: 'a-z',
  print: ' -~', punct: '!-\\/:-@\\[-`{-~', space: ' \\t-\\r', upper: 'A-Z', xdigit: '0-9A-Fa-f',
}));

/** A pattern as `find -name` and git's pathspecs take it: `*` matches anything, a slash too. */
export function wildcard(machine: Machine, pattern: string, ignoreCase = false): (text: string) => boolean {
  // Each bracket that is never closed is searched to the end.
  machine.work(pattern.length * pattern.split('[').length * (COST.smallStep / 8));
  const source = (pattern.match(TOKEN) ?? []).map((token) => {
    if (token === '*' || token === '?') return token === '*' ? '.*' : '.';
    if (token.length < 3 || !token.startsWith('[')) return literalPattern(token.replace(/^\\(?=.)/s, ''));
    const members = token
      .slice(1, -1)
      .replace(/^!/, '^')
      .replace(
        /\[:(\w+):\]|[\]\\]/g,
        (sign, name = '') => CHARACTER_CLASSES.get(String(name)) ?? `\\${sign}`,
      );
    return `[${members}]`;
  });
  const regex = new RegExp(`^${source.join('')}$`, ignoreCase ? 'is' : 's');
  const find = boundedRegex(regex);
  return (text) => find(text, () => machine.work(COST.regexStep)) !== null;
}
