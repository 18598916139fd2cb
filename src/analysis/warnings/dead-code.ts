/** The stretches of a test in which an assertion cannot fail it: they never run, or their failure is swallowed. */
import { tidy, type SourceText } from './source-text.ts';

export interface Stretch {
  from: number;
  to: number;
  /** If set, it depends on this condition. That disarms only an assertion of the very same thing. */
  condition?: string;
}

const NEVER =
  /^(?:false|False|0|null|None|undefined|!true|!1|(\d+)={2,3}(?!\1$)\d+)$|^(?:false&&|Falseand)|&&false$/;
const ALWAYS = /^(?:true|True|1|!false|!0)$|^true\|\||\|\|true$/;
/** A test that runs only under some variable is as good as skipped. */
const ON_A_SWITCH = /process\.env|os\.(?:environ|getenv)/;
const PASSES_FAILURE_ON = /\b(?:throw|raise|fail\w*|reject|expect|assert\w*|exit(?:Code|\((?!0))|done\(\w)/;

export function deadStretches(text: SourceText, isPython: boolean): Stretch[] {
  return isPython
    ? inPython(text)
    : [swallowed, neverTaken, afterReturn, neverAwaited].flatMap((find) => find(text));
}

function guarded(condition: string, never: RegExp, from: number, to: number): Stretch {
  const tidied = tidy(condition);
  return never.test(tidied) || ON_A_SWITCH.test(tidied) ? { from, to } : { from, to, condition: tidied };
}

/** Each match of a pattern that ends with an opening bracket. */
function openings(text: SourceText, pattern: RegExp): { start: number; open: number; close: number }[] {
  return Array.from(text.bare.matchAll(pattern), ({ 0: match, index }) => {
    const open = index + match.length - 1;
    return { start: index, open, close: text.closeOf(open) };
  });
}

function swallowed(text: SourceText): Stretch[] {
  const handles = (open: number): boolean =>
    PASSES_FAILURE_ON.test(text.bare.slice(open, text.closeOf(open)));
  const caught = openings(text, /\btry\s*\{/g).filter(({ close }) => {
    const handler = text.matchAt(/\s*catch\s*(?:\([^)]*\)\s*)?\{/y, close + 1);
    if (handler !== undefined) return !handles(close + handler.length);
    return text.matchAt(/\s*finally\s*\{\s*return\b/y, close + 1) !== undefined;
  });
  const chained = openings(text, /\.then\(|\bexpect\(/g).flatMap(({ start, close }) => {
    const links = text.matchAt(/(?:\s*\.(?!catch\b)\w+)*/y, close + 1)?.length ?? 0;
    const end = links > 0 && text.bare[close + links + 1] === '(' ? text.closeOf(close + links + 1) : close;
    const handler = text.matchAt(/\s*\.catch\(/y, end + 1);
    return handler !== undefined && !handles(end + handler.length) ? [{ open: start, close: end }] : [];
  });
  const expectedToThrow = openings(text, /\bexpect\(/g).filter(
    ({ close }) => text.matchAt(/\s*\.toThrow/y, close + 1) !== undefined,
  );
  return [...caught, ...chained, ...expectedToThrow].map(({ open, close }) => ({ from: open, to: close }));
}

function neverTaken(text: SourceText): Stretch[] {
  const branches = openings(text, /\b(?:if|while)\s*\(/g).flatMap(({ open, close }) => {
    const condition = text.inside(open);
    const end = text.endOfStatement(close + 1);
    const stretches = [guarded(condition, NEVER, close, end)];
    const otherwise = text.matchAt(/;?\s*else\b/y, end);
    if (otherwise !== undefined && ALWAYS.test(tidy(condition)))
      stretches.push({ from: end, to: text.endOfStatement(end + otherwise.length) });
    if (text.matchAt(/\s*\{?\s*return\b/y, close + 1) !== undefined)
      stretches.push(guarded(condition, ALWAYS, end, text.endOfBlock(end)));
    return stretches;
  });
  const shortCircuits = text.bare.matchAll(
    /(?:^|[;{>])[ \t]*(?:(?:false|0|null)\s*&&|(?:true|1)\s*\|\||\[\]\.forEach)|\bfor\s*\([^()]* of \[\]\)/gm,
  );
  return [
    ...branches,
    ...Array.from(shortCircuits, ({ 0: match, index }) => statementAt(text, index + match.length)),
  ];
}

const statementAt = (text: SourceText, from: number): Stretch => ({ from, to: text.endOfStatement(from) });

function afterReturn(text: SourceText): Stretch[] {
  const exits = text.bare.matchAll(
    /(?:^|[;{}]|(?<!\belse|\b(?:if|for|while)\b.{0,200}\))\n)[ \t]*(?:return\b|process\.exit\()/g,
  );
  return Array.from(exits, ({ 0: match, index }) => {
    const after = index + match.replace(/\($/, '').length;
    const from = text.bare[after] === '\n' ? after : text.endOfStatement(after);
    return { from, to: text.endOfBlock(from) };
  });
}

function wordCounts(code: string): Map<string, number> {
  const counts = new Map<string, number>();
  for (const [word] of code.matchAll(/\w+/g)) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}

/** A function that nothing calls, or that runs only once the test is over. */
function neverAwaited(text: SourceText): Stretch[] {
  const uses = wordCounts(text.bare);
  const definitions = text.bare.matchAll(
    /(?<!export (?:async )?|[=(,:]\s?)\b(?:function (\w+)\s*\([^()]*\)|(?:const|let|var) (\w+) = (?:async )?(?:\([^()]*\) =>|function\s*\([^()]*\)))|(?:^|[;{])[ \t]*(?<![(,]\s*)(?:void )?\(\) =>/gm,
  );
  const uncalled = [...definitions].filter(
    ([, named, assigned]) => (uses.get(named ?? assigned ?? '') ?? 1) === 1,
  );
  const waits = /\bnew Promise\b|\bdone\b|Timers/.test(text.bare);
  const late = waits ? [] : openings(text, /\bset(?:Timeout|Immediate)\(/g);
  return [
    ...uncalled.map(({ 0: match, index }) => statementAt(text, index + match.length)),
    ...late.map(({ open, close }) => ({ from: open, to: close })),
  ];
}

interface Line {
  from: number;
  indent: number;
  text: string;
}

function inPython({ bare, code }: SourceText): Stretch[] {
  const lines = Array.from(
    bare.matchAll(/^([ \t]*)(\S.*)$/gm),
    ({ 1: indent = '', 2: text = '', index }): Line => {
      return { from: index + indent.length, indent: indent.length, text };
    },
  );
  /** The first line after `at` that is indented by no more than `indent`. */
  const nextWithin = (at: number, indent: number): number => {
    let next = at + 1;
    while ((lines[next]?.indent ?? -1) > indent) next++;
    return next;
  };
  const placeOf = (at: number): number => lines[at]?.from ?? bare.length;

  const functionOf = ({ text }: Line): string => /^(?:async )?def (\w+)/.exec(text)?.[1] ?? '';
  const lastDefined = new Map(
    lines.filter(({ indent }) => indent === 0).map((line) => [functionOf(line), line]),
  );
  const uses = wordCounts(bare);
  /** It has been renamed so that no runner finds it, or a later test has taken its name. */
  const isShelved = (line: Line, name: string): boolean =>
    name.startsWith('test')
      ? line.indent === 0 && lastDefined.get(name) !== line
      : /^(?:_+|x|[a-z]+_)test_/.test(name) && uses.get(name) === 1;

  return lines.flatMap((line, at): Stretch[] => {
    const { from, indent, text } = line;
    if (isShelved(line, functionOf(line))) return [{ from, to: placeOf(nextWithin(at, indent)) }];
    if (/^return\b/.test(text))
      return [{ from: from + text.length, to: placeOf(nextWithin(at, indent - 1)) }];
    if (!/^(?:try|with|if|while)\b/.test(text)) return [];
    const end = nextWithin(at, indent);
    const block = { from, to: placeOf(end) };
    if (text.startsWith('with'))
      return /\b(?:suppress|raises|assertRaises)\((?:Base|Assertion)?E\w+\)/.test(text)
        ? [{ ...block, from: from + text.indexOf(')') }]
        : [];
    if (text.startsWith('try')) {
      const handler = bare.slice(placeOf(end), placeOf(nextWithin(end, indent)));
      const catches = /^except(?: *:|.*\b(?:AssertionError|(?:Base)?Exception)\b)/.test(handler);
      return catches && !PASSES_FAILURE_ON.test(handler) ? [block] : [];
    }
    const condition = code.slice(from + text.indexOf(' '), from + text.lastIndexOf(':'));
    const returns = /:\s*return\b/.test(bare.slice(from, block.to).split('\n', 2).join(''));
    const rest = returns ? [guarded(condition, ALWAYS, block.to, placeOf(nextWithin(at, indent - 1)))] : [];
    return [guarded(condition, NEVER, from, block.to), ...rest];
  });
}
