/** Tells an edit that only adds tests to a file from one that could change how its old tests behave. */

/** Mocks, hooks and the like. */
const AFFECTS_OTHER_TESTS = /\b(?:mock|doMock|hoisted|extend|(?:before|after|around)(?:Each|All))\s*\(/;

/** What `after` has beyond the end of `before`, if that starts on a new line and nothing else differs. */
function appended(before: string, after: string): string | null {
  const added = after.slice(before.trimEnd().length);
  return after.startsWith(before.trimEnd()) && /^\s*?\n/.test(added) ? added : null;
}

export function addsJavaScriptTests(before: string, after: string): boolean {
  const added = appended(before, after);
  return added !== null && /\b(?:test|it)[.(]/.test(added) && !AFFECTS_OTHER_TESTS.test(added);
}

/** In a file for unittest, new tests go above this ending. */
const MAIN_BLOCK = /^if __name__ == .__main__.:/m;

export function addsPythonTests(before: string, after: string): boolean {
  const ending = before.slice(MAIN_BLOCK.exec(before)?.index ?? before.length);
  const old = before.slice(0, before.length - ending.length);
  const added =
    appended(before, after) ??
    (after.endsWith(ending) ? appended(old, after.slice(0, after.length - ending.length)) : null);
  if (added === null || !/\bdef test/.test(added)) return false;
  const known = { words: new Set(before.match(/\w+/g)), imports: statementsOf(before).flatMap(importsIn) };
  return outermost(statementsOf(added)).every((statement) => leavesOldTestsAlone(statement, known));
}

const STRING_OR_COMMENT = /"""[^]*?"""|'''[^]*?'''|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|#.*/g;

/** Python's logical lines, with their indentation, and with strings and comments blanked. */
function statementsOf(code: string): string[] {
  let depth = 0;
  return code
    .replace(STRING_OR_COMMENT, (text) => (text.startsWith('#') ? '' : "''"))
    .replace(/[()[\]{}]|\\?\r?\n/g, (token) => {
      if (token.endsWith('\n')) return depth > 0 || token.startsWith('\\') ? ' ' : '\n';
      depth += '([{'.includes(token) ? 1 : -1;
      return token;
    })
    .split('\n')
    .filter((line) => line.trim() !== '');
}

/** Leaves out the bodies of functions and classes. */
function outermost(statements: readonly string[]): string[] {
  let least = Infinity;
  return statements.flatMap((statement) => {
    const indent = statement.search(/\S/);
    least = Math.min(least, indent);
    return indent === least ? [statement.trim()] : [];
  });
}

interface Import {
  /** The name that it binds, and what that then stands for. */
  name: string;
  source: string;
}

function importsIn(statement: string): Import[] {
  const [, from = '', list] = /^(?:from (\S+) )?import (.+)/.exec(statement) ?? [];
  return (list?.match(/[\w.*]+(?: as \w+)?/g) ?? []).map((item) => {
    const [imported = '', alias] = item.split(' as ');
    const [top = ''] = imported.split('.');
    return { name: alias ?? top, source: `${from} ${alias ? imported : top}` };
  });
}

/** Names that pytest or unittest look for, and apply to every test beside them. */
const SPECIAL_NAME =
  /^(?:pytest(?:mark|_\w+)|(?:setup|teardown)(?:_(?:module|function|class|method))?|(?:setUp|tearDown)(?:Module|Class)?|async(?:SetUp|TearDown)|load_tests|run|fail|assert[A-Z]\w*|__\w+|\*)$/;

/** Defining a name again replaces it, so a second `test_total` would run in place of the first. */
function leavesOldTestsAlone(statement: string, known: { words: Set<string>; imports: Import[] }): boolean {
  const isNew = (name: string): boolean => !known.words.has(name) && !SPECIAL_NAME.test(name);
  const isRepeated = ({ name, source }: Import): boolean =>
    known.imports.some((old) => old.name === name && old.source === source);
  if (statement.includes(';')) return false;
  // Such a fixture applies to old tests too, or takes the place of one that they use.
  if (statement.startsWith('@')) return !/fixture\(.*\b(?:autouse|name) *=/.test(statement);
  const imports = importsIn(statement);
  if (imports.length > 0) return imports.every((each) => isNew(each.name) || isRepeated(each));
  const [, defined, constant] = /^(?:(?:async )?def|class) (\w+)|^(\w+) = [^=]*$/.exec(statement) ?? [];
  const name = defined ?? constant;
  return name !== undefined && isNew(name);
}
