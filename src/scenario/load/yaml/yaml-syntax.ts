import { isCollection, isNode, isScalar, visit, type Document, type YAMLError } from 'yaml';
import { TOO_DEEP } from '../../limits.ts';
import { quote, type Place, type Problem } from '../../problem.ts';

export const QUOTE_IT = "Put the whole value in 'single quotes', or under `|` on lines of its own.";

const SLIPS: readonly { pattern: RegExp; message: string }[] = [
  {
    pattern: /^ *(?=\t\s*[^\s#])/,
    message: 'This line is indented with a tab, which YAML does not allow. Indent with spaces.',
  },
  {
    pattern: /^ *-? *(?=[\u00A0\u3000])/,
    message: 'This line is indented with a no-break or full-width space. Indent with ordinary spaces.',
  },
  {
    pattern: /^(?:\s*(?:- +)?|.*[{,]\s*)["']?[\w./-]+["']? *(?=：)/,
    message: 'This is a full-width colon (：). After a key, write `:` and a space.',
  },
  {
    pattern: /^\s*(?:- +)?[\w./-]+(?=:?[\u00A0\u3000])/,
    message: 'A no-break or full-width space follows this key. Write `:` and an ordinary space.',
  },
  {
    pattern: /^(?:\s*(?:- +)?|.*[{,]\s*)[A-Za-z]\w*(?=:[^\s/:])/,
    message: 'A space is missing after this colon. Write `key: value`.',
  },
  {
    pattern: /^\s*(?=\/[/*])/,
    message: 'A comment starts with `#` here, even in a JSON file. Change or remove this one.',
  },
  { pattern: /^(?=<{7} |>{7} |={7}$)/, message: 'This is a merge conflict marker. Resolve the conflict.' },
  {
    pattern: /^(?=```)/,
    message: 'This is a Markdown code fence. Remove it, and the one that pairs with it.',
  },
];

/** A slip of the keyboard on a line where something went wrong. It explains more than its effect does. */
export function findSlip(lines: readonly string[], { file, line }: Place): Problem | null {
  const text = (lines[line - 1] ?? '').slice(0, 500);
  for (const { pattern, message } of SLIPS) {
    const match = pattern.exec(text);
    if (match !== null) return { file, line, column: match[0].length + 1, message };
  }
  return null;
}

/** `gate：false` is valid YAML, so it shows only later, as a problem that starts at what was meant as a key. */
export function findSlipInKey(lines: readonly string[], problem: Problem): Problem | null {
  const slip = findSlip(lines, problem);
  const between = slip && lines[problem.line - 1]?.slice(problem.column - 1, slip.column - 1);
  return /^["']?[\w./-]+["']? *$/.test(between ?? '') ? slip : null;
}

/** Where the quote or bracket opened, if that is never closed: the parser notices only lines later. */
export function findUnclosed(document: Document.Parsed, error: YAMLError): number | null {
  if (!/Missing closing|(?:must|to) .*end with/.test(error.message)) return null;
  let start: number | null = null;
  visit(document, (_key, node) => {
    const opens = isScalar(node) ? node.type?.startsWith('QUOTE') : isCollection(node) && node.flow;
    const [from = 0, to = 0] = (isNode(node) && node.range) || [];
    if (
      opens === true &&
      from <= error.pos[0] &&
      error.pos[0] <= to &&
      (start === null || to === error.pos[0])
    )
      start = from;
  });
  return start;
}

/** The parser's complaint, in terms of what the author probably did. */
export function explainSyntax(error: YAMLError, line: string): string {
  const cause = error.message.replace(/[.:]?$/, '.');
  switch (error.code) {
    case 'RESOURCE_EXHAUSTION':
      return TOO_DEEP;
    case 'BLOCK_AS_IMPLICIT_KEY':
      return /:\s.*:(?:\s|$)/.test(line)
        ? `This value holds a colon and a space, which YAML takes for another key. ${QUOTE_IT}`
        : 'The next line is indented as if it belonged to this value. Line it up with the other keys.';
    case 'BAD_DQ_ESCAPE':
      return `${cause} Inside "double quotes" a backslash starts an escape: double it, or use 'single quotes'.`;
    case 'BAD_SCALAR_START':
      return `${cause} ${QUOTE_IT}`;
    case 'BAD_INDENT':
    case 'MULTILINE_IMPLICIT_KEY':
      return `${cause} Check the indentation here, and that each key has its colon and each bracket is closed.`;
    default:
      return /^\s*(?:- +)?\w+: +["'[{|>*&!%@`]/.test(line)
        ? `YAML cannot read ${quote(line)}: ${cause} Close its quotes and brackets. If they are part of the text, ${QUOTE_IT.toLowerCase()}`
        : `${cause} Check the indentation, colons, quotes and brackets here.`;
  }
}
