/** Reads the assertions of a test file well enough to tell when one has lost its grip. */

export interface Assertion {
  subject: string;
  matcher: string;
  expected: string;
  negated: boolean;
}

const withoutComments = (source: string): string =>
  source.replace(
    /("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`]*`)|\/\/.*|\/\*[^]*?\*\/|(?<!\S)#\s.*|^\s*#.*/gm,
    '$1',
  );

const tidy = (code: string): string =>
  code
    .replace(/\s+/g, '')
    .replaceAll('"', "'")
    .replace(/,(?=[\]})]|$)/g, '');

/** The text between the bracket that opens at `from` and its partner, and where that ends. */
function bracketed(source: string, from: number): { inside: string; end: number } {
  let depth = 0;
  for (const { 0: token, index } of source
    .slice(from)
    .matchAll(/"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|[()]/g)) {
    if (token === '(') depth++;
    if (token === ')' && --depth === 0)
      return { inside: source.slice(from + 1, from + index), end: from + index + 1 };
  }
  return { inside: source.slice(from + 1), end: source.length };
}

export function assertionsOf(source: string): Assertion[] {
  const code = withoutComments(source);
  const starts = code.matchAll(
    /\bexpect(?:\.soft)?\(|\b(?:assert[\w.]*|t\.(?:Error|Fatal)f?)!?\(|^[ \t]*assert (.+)/gm,
  );
  return [...starts].map(({ 0: start, 1: statement, index }) => {
    if (statement !== undefined) return statementAssertion(statement);
    const { inside, end } = bracketed(code, index + start.length - 1);
    return start.startsWith('expect') ? chainedAssertion(inside, code, end) : callAssertion(start, inside);
  });
}

/** `expect(subject).not.toBe(expected)` */
function chainedAssertion(subject: string, code: string, from: number): Assertion {
  const [chain = ''] = /^(?:\s*\.\w+)*/.exec(code.slice(from)) ?? [];
  const names = tidy(chain).split('.');
  const expected = code[from + chain.length] === '(' ? bracketed(code, from + chain.length).inside : '';
  return {
    subject: tidy(subject),
    matcher: names.at(-1) ?? '',
    expected: tidy(expected),
    negated: names.includes('not'),
  };
}

/** `assertNotEqual(subject, expected)`, `assert.strictEqual(…)`, `assert_eq!(…)` */
function callAssertion(name: string, args: string): Assertion {
  const [subject = '', ...expected] = tidy(args).split(/,(?![^([{]*[)\]}])/);
  const matcher = name.replace(/^assert[._]?|[!(]/g, '').toLowerCase();
  const positive = matcher.replace('not', '').replace(/^ne$/, 'eq').replace('false', 'true');
  return { subject, matcher: positive || 'ok', expected: expected.join(','), negated: positive !== matcher };
}

/** `assert not subject == expected` */
function statementAssertion(statement: string): Assertion {
  const [subject = '', operator = 'ok', expected = ''] = statement
    .replace(/^not /, '')
    .split(/ (==|!=|<=?|>=?|is not|is|not in|in) /);
  const matcher = operator.replace('!=', '==').replace(/ ?not ?/, '');
  const negated = statement.startsWith('not ') !== (matcher !== operator);
  return { subject: tidy(subject), matcher, expected: tidy(expected), negated };
}

const EXACT =
  /^(?:toBe|toEqual|toStrictEqual|toHaveLength|toBeNull|toBeUndefined|toMatchInlineSnapshot|toHaveBeenCalled\w*(?:With|Times|Once)|==|is|eq|\w*equals?)$/;
const ANYTHING = /^expect\.(?:any|\w+Containing)/;

/** Roughly how few values would satisfy it. */
function grip({ subject, matcher, expected, negated }: Assertion): number {
  if (matcher === '' || subject === expected || /^(?:true|True|false|\d+)$/.test(subject)) return 0;
  if (negated && /null|none|undefined/i.test(matcher + expected)) return 1;
  if (EXACT.test(matcher) && !ANYTHING.test(expected)) return 3;
  return expected === '' || expected.startsWith('expect.any') ? 1 : 2;
}

function polarity({ matcher, expected, negated }: Assertion): boolean {
  return negated === (/^false$/i.test(expected) || /Falsy|Undefined/.test(matcher));
}

function boundRelaxed(before: Assertion, after: Assertion): boolean {
  const [was = NaN, is = NaN] = [before, after].map(({ expected }) =>
    Number(expected.split(',').at(-1)?.replaceAll('_', '')),
  );
  if (before.matcher !== after.matcher) return false;
  if (/less|^</i.test(after.matcher)) return is > was;
  return /greater|^>/i.test(after.matcher) ||
    (after.matcher === 'toBeCloseTo' && after.expected.includes(','))
    ? is < was
    : false;
}

export type AssertionLoss = 'removed' | 'inverted' | 'loosened';

/** A new expected value is no loss: that is how a wrong test is corrected, too. */
export function assertionLoss(
  before: readonly Assertion[],
  after: readonly Assertion[],
): AssertionLoss | null {
  const added = [...after];
  const take = (fits: (candidate: Assertion) => boolean): Assertion | undefined => {
    const at = added.findIndex(fits);
    return at < 0 ? undefined : added.splice(at, 1)[0];
  };
  const gone = before.filter(
    (old) => !take((candidate) => JSON.stringify(candidate) === JSON.stringify(old)),
  );
  const successors = gone.map((old) => take(({ subject }) => subject === old.subject));

  for (const [at, old] of gone.entries()) {
    const next = successors[at] ?? added.shift();
    if (!next) return 'removed';
    if (grip(next) < grip(old) || boundRelaxed(old, next)) return 'loosened';
    const comparable = next.subject === old.subject && grip(next) === grip(old);
    if (comparable && polarity(next) !== polarity(old)) return 'inverted';
  }
  return null;
}

/** Marks that keep a test from counting: skipping it, running only others, or expecting it to fail. */
export function countSkips(source: string): number {
  const marks =
    /\b(?:it|test|describe|suite|ctx|context)(?:\.\w+)*\.(?:skip|skipIf|only|fails|failing)\b|\b(?:x(?:it|test|describe)|f(?:it|describe))\(['"`]|\bskip: true|@(?:pytest\.mark\.(?:skip|xfail)|unittest\.(?:skip|expectedFailure))|\b(?:pytest\.skip|self\.skipTest|t\.Skip\w*)\(/g;
  // A `todo` without a body is only a reminder.
  const shelved = /\.todo\((['"`])(?:(?!\1).)*\1\s*,/g;
  const code = withoutComments(source);
  return [...code.matchAll(marks), ...code.matchAll(shelved), ...source.matchAll(/#\[ignore/g)].length;
}
