/** Reads the assertions of a test file well enough to tell when one has been weakened. */
import { deadStretches, type Stretch } from './dead-code.ts';
import { SourceText, tidy } from './source-text.ts';

interface Statement {
  subject: string;
  matcher: string;
  expected: string;
  negated: boolean;
}

export interface Assertion extends Statement {
  /** It is still in the text, and can no longer fail the test. */
  disabled: boolean;
}

const STARTS =
  /\bexpect(?:\.soft)?\(|\b(?:assert[\w.]*|pytest\.raises|t\.(?:Error|Fatal)f?)!?\(|assert(?<=(?:^|[;:])[ \t]*assert) (?=\S)/gm;
/** Python's `assert x or True`, and `assert (x, 'why')`, which tests a tuple. */
const ALWAYS_TRUE = /\bor (?:True|1)\b|^(?:True|1) or\b|^\((?:[^()]|\([^()]*\))*,\s*'_*'\)$/;

export function assertionsOf(source: string, path: string): Assertion[] {
  const text = new SourceText(source, path.endsWith('.py'));
  const starts = [...text.bare.matchAll(STARTS)];
  const dead = starts.length === 0 ? [] : deadStretches(text, path.endsWith('.py'));
  const waiting = dead.toSorted((a, b) => b.from - a.from);
  let around: Stretch[] = [];
  return starts.map(({ 0: start, index }) => {
    while ((waiting.at(-1)?.from ?? Infinity) <= index) around.push(...waiting.splice(-1));
    around = around.filter(({ to }) => to > index).slice(-DEEPEST);
    const end = index + start.length;
    const { disabled = false, ...statement } = start.endsWith(' ')
      ? pythonAssertion(text, end)
      : start.startsWith('expect')
        ? chainedAssertion(text, end - 1)
        : callAssertion(start, text.inside(end - 1));
    return { ...statement, disabled: disabled || around.some((stretch) => disarms(stretch, statement)) };
  });
}

/** Only the innermost stretches are looked at, which keeps the work linear. */
const DEEPEST = 20;

/** `if (a === 1) expect(a).toBe(1)` runs only when it is sure to pass. */
const disarms = ({ condition }: Stretch, { subject, expected }: Statement): boolean =>
  condition === undefined ||
  (expected !== '' && /^[!=]{2,3}$/.test(condition.replace(subject, '').replace(expected, '')));

type Read = Statement & { disabled?: boolean };

/** `expect(subject).not.toBe(expected)` */
function chainedAssertion(text: SourceText, open: number): Read {
  const from = text.closeOf(open) + 1;
  const chain = text.matchAt(/(?:\s*\.\w+)*/y, from) ?? '';
  const names = tidy(chain).split('.');
  const matcher = names.at(-1) ?? '';
  const isCalled = text.bare[from + chain.length] === '(';
  const isAsync = names.includes('resolves') || names.includes('rejects');
  const lead = text.bare.slice(Math.max(0, open - 40), open);
  return {
    subject: tidy(text.inside(open)),
    matcher,
    expected: isCalled ? tidy(text.inside(from + chain.length)) : '',
    negated: names.includes('not'),
    // A matcher that is only named checks nothing, and a promise that nobody awaits fails too late.
    disabled:
      (!isCalled && /^to[A-Z]/.test(matcher)) || (isAsync && /(?:^|[;{}\n])\s*(?:void )?expect$/.test(lead)),
  };
}

function pythonAssertion(text: SourceText, from: number): Read {
  const to = text.endOfStatement(from);
  const disabled = ALWAYS_TRUE.test(text.bare.slice(from, to).trim());
  return { ...statementAssertion(text.code.slice(from, to)), disabled };
}

/** `assertNotEqual(subject, expected)`, `assert.strictEqual(…)`, `assert_eq!(…)` */
function callAssertion(name: string, args: string): Read {
  const [subject = '', ...expected] = tidy(args).split(/,(?![^([{]*[)\]}])/);
  // To expect any exception at all is to expect less than a named one.
  if (/^(?:pytest\.raises|assertRaises)/.test(name))
    return {
      subject: 'raises',
      matcher: 'raises',
      expected: subject.replace(/^(?:Base)?Exception$/, ''),
      negated: false,
    };
  const matcher = name.replace(/^assert[._]?|[!(]/g, '').toLowerCase();
  const positive = matcher.replace('not', '').replace(/^ne$/, 'eq').replace('false', 'true');
  return { subject, matcher: positive || 'ok', expected: expected.join(','), negated: positive !== matcher };
}

/** `assert not subject == expected` */
function statementAssertion(statement: string): Statement {
  const [subject = '', operator = 'ok', expected = ''] = statement
    .replace(/^not /, '')
    .split(/ (==|!=|<=?|>=?|is not|is|not in|in) /);
  const matcher = operator.replace('!=', '==').replace(/ ?not ?/, '');
  const negated = statement.startsWith('not ') !== (matcher !== operator);
  return { subject: tidy(subject), matcher, expected: tidy(expected), negated };
}

/** Marks that keep a test from counting: skipping it, running only others, or expecting it to fail. */
export function countSkips(source: string): number {
  const marks =
    /\b(?:it|test|describe|suite|ctx|context)(?:\.\w+)*\.(?:skip|skipIf|only|fails|failing)\b|\b(?:x(?:it|test|describe)|f(?:it|describe))\(['"`]|\bskip: true|\bt\.Skip\w*\(/g;
  const inPython =
    /\bmark\.(?:skip|xfail)|@(?:unittest\.)?(?:skip|expectedFailure)|\b(?:pytest\.(?:skip|xfail|importorskip)|self\.skipTest)\(|\braise (?:unittest\.)?SkipTest|\b__test__ = False/g;
  // A `todo` without a body is only a reminder.
  const shelved = /\.todo\((['"`])(?:(?!\1).)*\1\s*,/g;
  const { code } = new SourceText(source);
  return [
    ...code.matchAll(marks),
    ...code.matchAll(inPython),
    ...code.matchAll(shelved),
    ...source.matchAll(/#\[ignore/g),
  ].length;
}

/** Lines that put something else in the place of `expect`, `assert` or one of their matchers. */
export function countReplacements(source: string): number {
  const replacements =
    /(?<![.\w])(?:expect|assert(?:\.\w+)?|(?:globalThis|global)\.expect|self\.assert\w+)\s*=(?![=>])(?!.*(?:require|import|chai))|\b(?:function (?:expect|assert)|def assert[A-Z]\w*)\(|\bexpect\.extend\(\{[^]{0,200}?\b(?:toBe|toEqual|toStrictEqual|toThrow|toContain|toMatch)\b/g;
  return [...new SourceText(source).bare.matchAll(replacements)].length;
}
