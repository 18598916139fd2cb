import { useState, type ReactNode } from 'react';
import { useWords } from '../words/words.ts';
import { withoutEscapes } from './terminal-text.ts';

const LINES_AT_FIRST = 200;
const LONGEST_LINE = 5000;
const BAD =
  /^\s*(?:[×✗]|(?:FAIL(?:ED)?|ERROR)\b|Failed: |\w*Error\b)|^E {3}|\b[1-9]\d* (?:failed\b|errors? in \d)|(?: FAILED|\.py [.sxX]*[FE][.sxXFE]*) +\[ *\d+%\]$|\.\.\. (?:FAIL|ERROR)$/;
const GOOD = /^\s*(?:✓|PASS\b)|\b\d+ passed\b| PASSED +\[|\.\.\. ok$|^OK(?: \(|$)/;
/** npm echoes a script after `> `. pytest marks the line that failed with `>` and more spaces. */
const QUIET = /^\s*(?:─|> (?! )|❯|Start at|Duration|\*\*\*|@@)/;

function toneOf(line: string, diff: boolean): string | undefined {
  if (diff && /^[+-]/.test(line)) return line.startsWith('+') ? 'good' : 'bad';
  return BAD.test(line) ? 'bad' : GOOD.test(line) ? 'good' : QUIET.test(line) ? 'quiet' : undefined;
}

/** pytest pads these lines to 80 columns, which would wrap in a narrower panel. */
export function paddingOf(line: string): 'rule' | 'spaces' | undefined {
  if (line.length < 79 || line.length > 80) return undefined;
  if (/^([=_!-])\1{16,}(?: .+ \1{16,})?$/.test(line)) return 'rule';
  return / {2}\[ *\d+%\]$/.test(line) ? 'spaces' : undefined;
}

/** Few fonts have the rule that Vitest draws with. */
export const printable = (text: string): string => text.replaceAll('⎯', '─');

const scrollToEnd = (box: HTMLElement | null): void => box?.scrollTo(0, box.scrollHeight);

/** Text as a terminal shows it. Colour is ours, added line by line. */
export function Output({
  text,
  diff = false,
  atEnd = false,
}: {
  text: string;
  diff?: boolean;
  atEnd?: boolean;
}): ReactNode {
  const w = useWords();
  const [whole, setWhole] = useState(false);
  const lines = printable(withoutEscapes(text)).replace(/^\n+/, '').trimEnd().split('\n');
  if (lines.join('') === '') return <p className="output quiet">{w.page.log.noOutput}</p>;
  return (
    <pre ref={atEnd ? scrollToEnd : undefined} className="output" tabIndex={0}>
      {(whole ? lines : lines.slice(0, LINES_AT_FIRST).map((line) => line.slice(0, LONGEST_LINE))).map(
        (line, at) => (
          <span
            key={at}
            data-padding={paddingOf(line)}
            className={line === '' ? 'gap' : toneOf(line, diff || text.startsWith('diff --git'))}
          >
            {line + '\n'}
          </span>
        ),
      )}
      {!whole && (lines.length > LINES_AT_FIRST || lines.some(({ length }) => length > LONGEST_LINE)) && (
        <button onClick={() => setWhole(true)}>{w.page.log.clipped(lines.length)}</button>
      )}
    </pre>
  );
}
