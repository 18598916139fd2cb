import { isNode, visit, type CST, type Document, type YAMLError } from 'yaml';
import { TOO_DEEP } from '../../limits.ts';
import { mistake, type Mistake } from '../../mistake.ts';
import { problemAt, type Place, type Problem } from '../../problem.ts';

const TYPOS: readonly { pattern: RegExp; typo: Mistake }[] = [
  {
    pattern: /^ *(?=\t\s*[^\s#])/,
    typo: mistake('tabIndent'),
  },
  {
    pattern: /^ *-? *(?=[\u00A0\u3000])/,
    typo: mistake('wideSpaceIndent'),
  },
  {
    pattern: /^(?:\s*(?:- +)?|.*[{,]\s*)["']?[\w./-]+["']? *(?=：)/,
    typo: mistake('wideColon'),
  },
  {
    pattern: /^\s*(?:- +)?[\w./-]+(?=:?[\u00A0\u3000])/,
    typo: mistake('wideSpaceAfterKey'),
  },
  {
    pattern: /^(?:\s*(?:- +)?|.*[{,]\s*)[A-Za-z]\w*(?=:[^\s/:])/,
    typo: mistake('noSpaceAfterColon'),
  },
  {
    pattern: /^\s*(?=\/[/*])/,
    typo: mistake('slashComment'),
  },
  { pattern: /^(?=<{7} |>{7} |={7}$)/, typo: mistake('conflictMarker') },
  {
    pattern: /^(?=```)/,
    typo: mistake('codeFence'),
  },
];

/** Looks for a common typo on the line of a problem. Naming the typo helps more than naming what it led to. */
export function findTypo(lines: readonly string[], { file, line }: Place): Problem | null {
  const text = (lines[line - 1] ?? '').slice(0, 500);
  for (const { pattern, typo } of TYPOS) {
    const match = pattern.exec(text);
    if (match !== null) return problemAt({ file, line, column: match[0].length + 1 }, typo);
  }
  return null;
}

/** `gate：false` is valid YAML, so it shows only later, as a problem that starts at what was meant as a key. */
export function findTypoInKey(lines: readonly string[], problem: Problem): Problem | null {
  const typo = findTypo(lines, problem);
  const between = typo && lines[problem.line - 1]?.slice(problem.column - 1, typo.column - 1);
  return /^["']?[\w./-]+["']? *$/.test(between ?? '') ? typo : null;
}

/** Where the quote or bracket opened, if that is never closed: the parser notices only lines later. */
export function findUnclosed(document: Document.Parsed, { code, pos }: YAMLError): number | null {
  if (code !== 'MISSING_CHAR' && code !== 'BAD_INDENT') return null;
  let start: number | null = null;
  visit(document, (_key, node) => {
    if (isNode(node) && node.range?.[1] === pos[0] && isUnclosed(node.srcToken)) start = node.range[0];
  });
  return start;
}

function isUnclosed(token: CST.Token | undefined): boolean {
  if (token?.type === 'flow-collection')
    return token.end[0]?.source !== (token.start.source === '{' ? '}' : ']');
  const isQuoted = token?.type === 'single-quoted-scalar' || token?.type === 'double-quoted-scalar';
  return isQuoted && !token.source.slice(1).endsWith(token.source.charAt(0));
}

/** The parser's error, in terms of what the author probably did. */
export function explainSyntax({ code, message }: YAMLError, line: string): Mistake {
  const reported = { error: code, detail: message.replace(/[.:]?$/, '.') };
  switch (code) {
    case 'RESOURCE_EXHAUSTION':
      return TOO_DEEP;
    case 'BLOCK_AS_IMPLICIT_KEY':
      return /:\s.*:(?:\s|$)/.test(line) ? mistake('colonInValue') : mistake('nextLineIndented');
    case 'BAD_DQ_ESCAPE':
      return mistake('badEscape', reported);
    case 'BAD_SCALAR_START':
      return mistake('badValueStart', reported);
    case 'BAD_INDENT':
    case 'MULTILINE_IMPLICIT_KEY':
      return mistake('badIndentation', reported);
    default:
      return /^\s*(?:- +)?\w+: +["'[{|>*&!%@`]/.test(line)
        ? mistake('badPunctuation', { ...reported, written: line })
        : mistake('badSyntax', reported);
  }
}

/** A lab's `{{name}}` that starts a value, or stands inside brackets, with the syntax error in it or just behind it. */
export function findUnquotedValue(line: string, error: Place): Problem | null {
  for (const { 0: written, index } of line.matchAll(/\{\{\w+\}\}/g)) {
    if (error.column > index && error.column <= index + written.length + 2)
      return problemAt({ ...error, column: index + 1 }, mistake('unquotedValue', { written }));
  }
  return null;
}
