/** All of jq's builtins that are simulated: those that steer other filters, and those written in jq. */
import { COST } from '../../machine.ts';
import { child, valuesOf, type Argument, type Item, type JqFunction, type Run } from './evaluate.ts';
import { FUNCTIONS, list, number, type PlainFunction } from './functions.ts';
import { chargeForLength, get, sizeOf } from './operators.ts';
import { parse } from './parse.ts';
import { JqError, type Value } from './values.ts';

const IN_JQ = [
  'not: if . then false else true end',
  'error(message): message | error',
  'select(test): if test then . else empty end',
  'map(each): [.[] | each]',
  'map_values(each): .[] |= each',
  'recurse: recurse(.[]?)',
  'recurse(step; test): recurse(step | select(test))',
  'repeat(step): recurse(step)',
  'while(test; step): select(test) | recurse(step; test)',
  'until(test; step): recurse(select(test | not) | step) | select(test)',
  'values: select(type != "null")',
  'scalars: select(type != "array" and type != "object")',
  'iterables: arrays, objects',
  ...['array', 'object', 'boolean', 'number', 'string', 'null'].map(
    (type) => `${type}s: select(type == "${type}")`,
  ),
  'range($end): range(0; $end; 1)',
  'range($start; $end): range($start; $end; 1)',
  'add: reduce .[] as $item (null; . + $item)',
  'first: .[0]',
  'last: .[-1]',
  'nth($position): .[$position]',
  'first(items): limit(1; items)',
  'last(items): [items] | last',
  'nth($position; items): [limit($position + 1; items)] | last',
  'isempty(items): [first(items)] == []',
  'any(items; test): isempty(items | select(test)) | not',
  'all(items; test): isempty(items | select(test | not))',
  'any(test): any(.[]; test)',
  'all(test): all(.[]; test)',
  'any: any(.)',
  'all: all(.)',
  'in($whole): . as $key | $whole | has($key)',
  'inside($whole): . as $part | $whole | contains($part)',
  'IN(items): . as $sought | any(items; . == $sought)',
  'INDEX(items; key): [items | {(key | tostring): .}] | add // {}',
  'INDEX(key): INDEX(.[]; key)',
  'index($part): indices($part) | first',
  'rindex($part): indices($part) | last',
  'reverse: . as $all | [range(length) as $back | $all[-1 - $back]]',
  'flatten($levels): [.[] | if type == "array" and $levels > 0 then flatten($levels - 1)[] else . end]',
  'flatten: flatten(infinite)',
  'transpose: . as $rows | [range(map(length) | max // 0) as $column | $rows | map(.[$column])]',
  'group_by(key): _groups(map([key]))',
  'sort_by(key): [group_by(key)[][]]',
  'unique_by(key): group_by(key) | map(first)',
  'min_by(key): group_by(key)[0][0]',
  'max_by(key): group_by(key)[-1][-1]',
  'sort: [_groups(.)[][]]',
  ...['unique', 'min', 'max'].map((name) => `${name}: ${name}_by(.)`),
  'to_entries: . as $whole | keys_unsorted | map({key: ., value: $whole[.]})',
  'from_entries: map({(.key // .name // .Name // .Key): (if has("value") then .value else .Value end)}) | add // {}',
  'with_entries(each): to_entries | map(each) | from_entries',
  'del(parts): delpaths([path(parts)])',
  'paths: path(.[]? | ..)',
  'paths(test): path(.[]? | .. | select(test))',
  'leaf_paths: paths(scalars)',
  'walk(each): (if type == "array" then map(walk(each)) elif type == "object" then map_values(walk(each)) else . end) | each',
  'join($separator): [.[]] | _join($separator)',
  'ltrimstr($part): if (try startswith($part) catch false) then .[($part | length):] else . end',
  'rtrimstr($part): if (try endswith($part) catch false) then .[:length - ($part | length)] else . end',
  'match(pattern; flags): _matches(pattern; flags)[]',
  'test(pattern; flags): _matches(pattern; flags) != []',
  '_named: [.captures[] | select(.name) | {(.name): .string}] | add // {}',
  'capture(pattern; flags): match(pattern; flags) | _named',
  ...['match', 'test', 'capture'].map((name) => `${name}(pattern): ${name}(pattern; null)`),
  'scan(pattern): match(pattern; "g") | if .captures == [] then .string else .captures | map(.string) end',
  '_between($found): . as $text | [[0, ($found[] | .offset + .length)], [$found[].offset]] | transpose | map($text[.[0]:.[1]])',
  'split(pattern; flags): _between(_matches(pattern; "g" + flags))',
  'splits(pattern): split(pattern; null)[]',
  `sub(pattern; text; flags): _matches(pattern; flags) as $found
    | [_between($found), ($found | map(_named | first(text)))] | transpose | map(.[0] + .[1]) | join("")`,
  'sub(pattern; text): sub(pattern; text; null)',
  'gsub(pattern; text; flags): sub(pattern; text; "g" + flags)',
  'gsub(pattern; text): gsub(pattern; text; null)',
  'todate: strftime("%FT%TZ")',
  'todateiso8601: todate',
  'fromdateiso8601: fromdate',
  'env: $ENV',
];

/** Every choice of one value from each argument. */
function* choices(input: Value, args: Argument[]): Generator<Value[], void, undefined> {
  const last = args.at(-1);
  if (!last) return yield [];
  for (const value of valuesOf(last({ value: input })))
    for (const others of choices(input, args.slice(0, -1))) yield [...others, value];
}

function plain(name: string, apply: PlainFunction): JqFunction {
  const readsInput = !/^(type|has|length)\//.test(name);
  return function* (input, args, { machine }) {
    for (const values of choices(input.value, args)) {
      if (readsInput || typeof input.value === 'string') chargeForLength(machine, sizeOf(input.value) * 4);
      yield { value: apply(machine, input.value, ...values) };
    }
  };
}

const NOTHING: Argument = () => [];

const STEERING: Record<string, JqFunction> = {
  'empty/0': () => [],
  'error/0': ({ value }) => {
    throw new JqError(value);
  },
  'path/1': ({ value }, [filter = NOTHING], run) =>
    run.pathsOf(filter, value).map((path) => ({ value: path })),
  *'getpath/1'(input, args, { machine }) {
    for (const [path = null] of choices(input.value, args))
      yield list(machine, path).reduce<Item>(
        (item, key) => child(item, key, get(machine, item.value, key)),
        input,
      );
  },
  *'range/3'(input, args, { machine }) {
    for (const values of choices(input.value, args)) {
      const [start = 0, end = 0, step = 0] = values.map((value) => number(machine, value));
      for (let value = start; step > 0 ? value < end : step < 0 && value > end; value += step)
        yield { value };
    }
  },
  *'limit/2'(input, [count = NOTHING, items = NOTHING], { machine }) {
    for (const most of valuesOf(count(input))) {
      let left = number(machine, most);
      for (const item of items(input)) {
        yield item;
        if (--left <= 0) break;
      }
    }
  },
  // With a stack of its own, so that a long loop is no deep recursion.
  *'recurse/1'(input, [step = NOTHING], { machine }) {
    const waiting = [input];
    for (let item = waiting.pop(); item; item = waiting.pop()) {
      machine.work(COST.step + (item.path?.length ?? 0) * COST.smallStep);
      yield item;
      for (const next of [...step(item)].reverse()) waiting.push(next);
    }
  },
};

/** A definition is parsed when it is first used. */
function defined(source: string): [string, (run: Run) => JqFunction] {
  const [, name = '', parameters] = /^(\w+)(?:\((.*?)\))?:/.exec(source) ?? [];
  const compile = (run: Run): JqFunction => {
    const filter = parse(`def ${source};`);
    if (filter.type !== 'define') throw new Error(`${name} is no definition`);
    return run.define(filter, undefined).meaning;
  };
  return [`${name}/${parameters?.split(';').length ?? 0}`, compile];
}

export function createBuiltins(): Map<string, JqFunction> {
  const builtins = new Map(Object.entries(STEERING));
  for (const [name, apply] of Object.entries(FUNCTIONS)) builtins.set(name, plain(name, apply));
  for (const [name, compile] of IN_JQ.map(defined)) {
    let compiled: JqFunction | undefined;
    builtins.set(name, (input, args, run) => (compiled ??= compile(run))(input, args, run));
  }
  return builtins;
}
