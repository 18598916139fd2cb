/** jq checks every name in a filter before it reads any input. */
import { unsupported } from '../commands/unsupported.ts';
import { CompileError, type Filter, type Pattern } from './syntax.ts';

/** Builtins of jq 1.6 that are missing here. Any other unknown name is a mistake. */
const NOT_SIMULATED =
  /^(a?(sin|cos|tan)h?|atan2|cbrt|exp\w+|gamma|significand|logb|ldexp|fm\w+|isinfinite|isnormal|finites|normals|scalars_or_empty|recurse_down|combinations|bsearch|builtins|(to|from|truncate_)stream|strptime|strflocaltime|mktime|gmtime|localtime|halt\w*|stderr|input_line_number|splits|IN|JOIN|format|modulemeta)$/;

function variablesIn(pattern: Pattern): string[] {
  return typeof pattern === 'string' ? [pattern] : pattern.flatMap(([, inner]) => variablesIn(inner));
}

/** A filter's direct children, each with the names that come into scope for it. */
function partsOf(filter: Filter): [Filter | string | undefined, string[]?][] {
  switch (filter.type) {
    case 'string':
      return filter.parts.map((part) => [part]);
    case 'index':
      return [[filter.target], [filter.key]];
    case 'iterate':
      return [[filter.target]];
    case 'array':
      return [[filter.body]];
    case 'object':
      return filter.entries.flat().map((part) => [part]);
    case 'binary':
      return [[filter.left], [filter.right]];
    case 'if':
      return [[filter.test], [filter.yes], [filter.no]];
    case 'try':
      return [[filter.body], [filter.handler]];
    case 'call':
      return filter.args.map((arg) => [arg]);
    case 'bind':
      return [[filter.source], [filter.body, variablesIn(filter.pattern)]];
    case 'reduce':
    case 'foreach':
      return [
        [filter.source],
        [filter.start],
        [filter.update, variablesIn(filter.pattern)],
        [filter.extract, variablesIn(filter.pattern)],
      ];
    case 'define': {
      const { name, parameters, body } = filter.definition;
      const self = `${name}/${parameters.length}`;
      return [
        [body, [self, ...parameters, ...parameters.map((each) => `${each.replace('$', '')}/0`)]],
        [filter.rest, [self]],
      ];
    }
    default:
      return [];
  }
}

export function checkNames(top: Filter, isBuiltin: (name: string) => boolean): void {
  const waiting: [Filter, string[]][] = [[top, []]];
  for (const [filter, known] of waiting) {
    if (filter.type === 'call' || filter.type === 'variable') {
      const name = filter.type === 'call' ? `${filter.name}/${filter.args.length}` : filter.name;
      if (!known.includes(name) && !isBuiltin(name))
        throw NOT_SIMULATED.test(filter.name)
          ? unsupported(name, 3)
          : new CompileError(`${name} is not defined`);
    }
    for (const [part, gained] of partsOf(filter))
      if (typeof part === 'object') waiting.push([part, gained ? [...known, ...gained] : known]);
  }
}
