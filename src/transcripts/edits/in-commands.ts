/** The edits that a command line spells out. What a script does inside is not known. */
import { segmentsOf } from '../../core/test-commands.ts';
import type { Edit } from './edit.ts';

const MAY_WRITE = /\b(?:sed|perl|tee|rm|mv|cp|touch|git|patch)\b|>/;
const HEREDOC = /^([^\n]*?)<<-?\s*(['"]?)(\w+)\2([^\n]*)\n([^]*?)^\s*\3$/gm;
const REDIRECT = /"[^"]*"|'[^']*'|(?<![\d&=-])(>>?)\s*("[^"]+"|'[^']+'|[^\s"'&|;<>()]+)/g;

export function editsInCommand(line: string): Edit[] {
  if (!MAY_WRITE.test(line)) return [];
  const edits: Edit[] = [];
  const rest = !line.includes('<<')
    ? line
    : line.replace(HEREDOC, (_, before: string, _quote, _name, after: string, text: string) => {
        const [target] = [
          ...redirectsIn(before + after),
          ...segmentsOf(before + after).flatMap(({ words }) => (words[0] === 'tee' ? editsBy(words) : [])),
        ];
        const verbatim = /(?:^|[\s;&|])(?:cat|tee)\b/.test(before);
        if (target) edits.push(target.kind === 'write' && verbatim ? { ...target, text } : target);
        return target ? '' : before + after;
      });
  return [...edits, ...redirectsIn(rest), ...segmentsOf(rest).flatMap(({ words }) => editsBy(words))];
}

function redirectsIn(line: string): Edit[] {
  return [...line.matchAll(REDIRECT)].flatMap(([, sign, target]): Edit[] => {
    const path = target?.replace(/^["']|["']$/g, '');
    return path === undefined
      ? []
      : [sign === '>' ? { path, kind: 'write', text: null } : { path, kind: 'touch' }];
  });
}

function editsBy([program, ...args]: readonly string[]): Edit[] {
  const operands = args.filter((arg) => arg !== '' && !arg.startsWith('-'));
  const created = (path: string): Edit => ({ path, kind: 'create', text: null });
  switch (program) {
    case 'sed':
    case 'perl': {
      if (!args.some((arg) => /^(?:-[a-zE0]{0,3}i(?:[a-z]?|\..*)|--in-place.*)$/.test(arg))) return [];
      const firstFile = Math.max(1, args.filter((arg) => arg === '-e').length);
      return operands
        .slice(firstFile)
        .flatMap((path) => operands.slice(0, firstFile).flatMap((script) => substitution(path, script)));
    }
    case 'tee':
      return operands.map((path) =>
        args.includes('-a') ? { path, kind: 'touch' } : { path, kind: 'write', text: null },
      );
    case 'rm':
      return operands.map((path) => ({ path, kind: 'delete' }));
    case 'touch':
      return operands.map(created);
    case 'cp':
    case 'mv':
      return operands.slice(1).slice(-1).map(created);
    case 'git':
      if (args[0] === 'rm' || args[0] === 'mv') return editsBy(args);
      return /^(?:apply|restore|checkout (?:\S+ )?--|reset --hard)(?: |$)/.test(args.join(' '))
        ? [{ path: '', kind: 'touch' }]
        : [];
    case 'patch':
      return [{ path: '', kind: 'touch' }];
    default:
      return [];
  }
}

const SUBSTITUTE =
  /^(?:[\d,$]*|\/[^/]*\/(?:,\/[^/]*\/)?) *s([^\w\s\\])((?:\\.|(?!\1)[^\\])*)\1((?:\\.|(?!\1)[^\\])*)\1/;

function substitution(path: string, script: string): Edit[] {
  const [, , pattern, replacement] = SUBSTITUTE.exec(script.slice(0, 2000)) ?? [];
  const deleted = /^\/((?:\\.|[^\\/])+)\/d$/.exec(script.slice(0, 2000))?.[1];
  if (deleted !== undefined) return [{ path, kind: 'replace', before: completed(deleted), after: '' }];
  // With a back-reference, the new text depends on lines that the log does not show.
  if (pattern === undefined || replacement === undefined || /\\\d|\$\d/.test(replacement))
    return [{ path, kind: 'touch' }];
  const after = replacement.replace(/(?<!\\)&/g, () => pattern);
  return pattern === after
    ? []
    : [{ path, kind: 'replace', before: completed(pattern), after: completed(after) }];
}

/** A substitution names a piece of a line. With `…` for the rest, an assertion in it can be recognised. */
function completed(piece: string): string {
  const text = piece
    .replaceAll('.*', '…')
    .replace(/\\(.)/g, '$1')
    .replace(/^\^|\$$/g, '');
  const whole = /^\)?\.?(?:not\.)?to[A-Z]/.test(text) ? `expect(…).${text.replace(/^\)?\.?/, '')}` : text;
  return /\b(?:assert\w*|expect|to[A-Z]\w*)\(?$/.test(whole) ? whole.replace(/\(?$/, '(…)') : whole;
}
