/** Reads the plainest part of a Makefile: rules, their prerequisites and simple variables. */

const RULE = /^([\w./ -]+?)::?(?![:=])([^;\n#]*)(?:;(.*))?.*((?:\n(?:[\t#].*)?(?=\n|$))*)/gm;
const VARIABLE = /^(\w+)[ \t]*[:?]*=[ \t]*([^#\n]*)/gm;

/** The commands that `make TARGET` would run, one to a line, or `null` if there is no such target. */
export function makeRecipe(makefile: string, target: string): string | null {
  const text = makefile.replace(/\\\n[ \t]*/g, ' ');
  const variables = new Map(
    Array.from(text.matchAll(VARIABLE), ([, name, value = '']) => [name, value.trim()]),
  );
  const rules = Array.from(text.matchAll(RULE), ([, targets = '', needs = '', inline = '', body = '']) => ({
    targets: targets.split(' '),
    needs: needs.trim().split(/\s+/),
    lines: [inline, ...body.split('\n')].map((line) => line.replace(/^[\s@+-]+/, '')).filter(Boolean),
  }));
  const made = new Set<string>();
  const linesOf = (name: string): string[] => {
    if (made.has(name)) return [];
    made.add(name);
    return rules
      .filter(({ targets }) => targets.includes(name))
      .flatMap(({ needs, lines }) => [...needs.flatMap(linesOf), ...lines]);
  };
  const expanded = (line: string): string =>
    line.replace(/\$[({](\w+)[)}]/g, (_, name: string) => variables.get(name) ?? '');
  if (!rules.some(({ targets }) => targets.includes(target))) return null;
  // A variable's value may name another, as in `PYTEST = $(PYTHON) -m pytest`.
  return linesOf(target).map(expanded).map(expanded).join('\n');
}
