import { COST, type Machine } from '../../machine.ts';
import { formatted } from './formats.ts';
import { deletePaths, entriesOf, get, getPath, operate, setPath } from './operators.ts';
import { IDENTITY } from './parse.ts';
import type { Filter, Pattern } from './syntax.ts';
import { described, isTrue, JqError, toJson, type JqObject, type Value } from './values.ts';

/** It has to fit the stack of a browser's worker. */
const DEEPEST_FILTER = 500;

/** A value, and where it lies in the input, while a path is being looked for. */
export interface Item {
  value: Value;
  path?: Value[];
}

/** A filter that was handed to a function. */
export type Argument = (input: Item) => Iterable<Item>;
export type JqFunction = (input: Item, args: Argument[], run: Run) => Iterable<Item>;

/** A linked list of the names in scope, such as `$x` or `map/1`, with the innermost first. */
export interface Scope {
  name: string;
  meaning: JqFunction;
  outer?: Scope;
}

function withVariable(outer: Scope | undefined, name: string, value: Value): Scope {
  return { name, meaning: () => [{ value }], outer };
}

export function* valuesOf(items: Iterable<Item>): Generator<Value> {
  for (const { value } of items) yield value;
}

export function child({ path }: Item, key: Value, value: Value): Item {
  return { value, path: path && [...path, key] };
}

/** Runs filters, for one use of `jq`. */
export class Run {
  readonly machine: Machine;
  private readonly builtins: ReadonlyMap<string, JqFunction>;
  private depth = 0;

  constructor(machine: Machine, builtins: ReadonlyMap<string, JqFunction>) {
    this.machine = machine;
    this.builtins = builtins;
  }

  *evaluate(filter: Filter, input: Item, scope: Scope | undefined): Generator<Item, void, undefined> {
    const results = this.results(filter, input, scope);
    for (;;) {
      this.machine.work(COST.step / 2);
      if (this.depth > DEEPEST_FILTER) this.machine.abort('nesting');
      let next: IteratorResult<Item>;
      this.depth++;
      try {
        next = results.next();
      } finally {
        this.depth--;
      }
      if (next.done) return;
      yield next.value;
    }
  }

  pathsOf(filter: Argument, value: Value): Value[][] {
    return Array.from(filter({ value, path: [] }), (item) => {
      if (item.path) return item.path;
      throw new JqError(
        `Invalid path expression with result ${toJson(this.machine, item.value).slice(0, 29)}`,
      );
    });
  }

  private values(filter: Filter, { value }: Item, scope: Scope | undefined): Generator<Value> {
    return valuesOf(this.evaluate(filter, { value }, scope));
  }

  private *results(filter: Filter, input: Item, scope: Scope | undefined): Generator<Item, void, undefined> {
    const { machine } = this;
    switch (filter.type) {
      case 'identity':
        return yield input;
      case 'literal':
        return yield { value: filter.value };
      case 'format':
        return yield { value: formatted(machine, filter.format, input.value) };
      case 'string':
        for (const value of this.interpolate(filter.format, filter.parts, input, scope)) yield { value };
        return;
      case 'array':
        return yield { value: [...this.values(filter.body, input, scope)] };
      case 'object':
        for (const value of this.construct(filter.entries, new Map(), input, scope)) yield { value };
        return;
      case 'index':
        for (const key of this.values(filter.key, input, scope))
          for (const target of this.evaluate(filter.target, input, scope))
            yield* attempt(filter.optional, () => [child(target, key, get(machine, target.value, key))]);
        return;
      case 'iterate':
        for (const target of this.evaluate(filter.target, input, scope))
          for (const [key, value] of attempt(filter.optional, () => entriesOf(machine, target.value)))
            yield child(target, key, value);
        return;
      case 'binary':
        return yield* this.binary(filter, input, scope);
      case 'if':
        for (const test of this.values(filter.test, input, scope))
          yield* this.evaluate(isTrue(test) ? filter.yes : filter.no, input, scope);
        return;
      case 'try':
        try {
          return yield* this.evaluate(filter.body, input, scope);
        } catch (error) {
          if (!(error instanceof JqError)) throw error;
          if (filter.handler) yield* this.evaluate(filter.handler, { value: error.value }, scope);
          return;
        }
      case 'bind':
        for (const value of this.values(filter.source, input, scope))
          yield* this.evaluate(filter.body, input, this.destructure(filter.pattern, value, scope));
        return;
      case 'reduce':
      case 'foreach':
        return yield* this.fold(filter, input, scope);
      case 'define':
        return yield* this.evaluate(filter.rest, input, this.define(filter, scope));
      case 'variable':
        yield* this.lookUp(filter.name, scope)(input, [], this);
        return;
      case 'call': {
        const args = filter.args.map(
          (arg): Argument =>
            (item) =>
              this.evaluate(arg, item, scope),
        );
        yield* this.lookUp(`${filter.name}/${args.length}`, scope)(input, args, this);
        return;
      }
    }
  }

  private lookUp(name: string, scope: Scope | undefined): JqFunction {
    for (let each = scope; each; each = each.outer) if (each.name === name) return each.meaning;
    const builtin = this.builtins.get(name);
    if (!builtin) throw new JqError(`${name} is not defined`);
    return builtin;
  }

  define(
    { definition: { name, parameters, body } }: Filter & { type: 'define' },
    outer: Scope | undefined,
  ): Scope {
    function* call(
      run: Run,
      input: Item,
      args: Argument[],
      scope: Scope,
      position: number,
    ): Generator<Item, void, undefined> {
      const [parameter, arg] = [parameters[position], args[position]];
      if (parameter === undefined || arg === undefined) return yield* run.evaluate(body, input, scope);
      const inner: Scope = { name: `${parameter.replace('$', '')}/0`, meaning: arg, outer: scope };
      if (!parameter.startsWith('$')) return yield* call(run, input, args, inner, position + 1);
      for (const { value } of arg({ value: input.value }))
        yield* call(run, input, args, withVariable(inner, parameter, value), position + 1);
    }
    const self: Scope = {
      name: `${name}/${parameters.length}`,
      meaning: (input, args, run) => call(run, input, args, self, 0),
      outer,
    };
    return self;
  }

  private destructure(pattern: Pattern, value: Value, outer: Scope | undefined): Scope | undefined {
    if (typeof pattern === 'string') return withVariable(outer, pattern, value);
    return pattern.reduce((scope, [filter, inner]) => {
      const [key = null] = this.values(filter, { value }, scope);
      return this.destructure(inner, get(this.machine, value, key), scope);
    }, outer);
  }

  private *fold(
    filter: Filter & { type: 'reduce' | 'foreach' },
    input: Item,
    scope: Scope | undefined,
  ): Generator<Item, void, undefined> {
    for (let state of this.evaluate(filter.start, input, scope)) {
      for (const value of this.values(filter.source, input, scope)) {
        const inner = this.destructure(filter.pattern, value, scope);
        const updates = this.evaluate(filter.update, state, inner);
        state = { value: null };
        for (state of updates)
          if (filter.type === 'foreach') yield* this.evaluate(filter.extract ?? IDENTITY, state, inner);
      }
      if (filter.type === 'reduce') yield state;
    }
  }

  private *interpolate(
    format: string,
    parts: (string | Filter)[],
    input: Item,
    scope: Scope | undefined,
  ): Generator<string> {
    let texts = [''];
    for (const part of parts) {
      const ends =
        typeof part === 'string'
          ? [part]
          : Array.from(this.values(part, input, scope), (value) => formatted(this.machine, format, value));
      const starts = texts;
      texts = ends.flatMap((end) => starts.map((start) => operate(this.machine, '+', start, end) as string));
    }
    yield* texts;
  }

  private *construct(
    entries: [Filter, Filter][],
    start: JqObject,
    input: Item,
    scope: Scope | undefined,
  ): Generator<JqObject> {
    let objects = [start];
    for (const [keyFilter, valueFilter] of entries) {
      const pairs = [...this.values(keyFilter, input, scope)].flatMap((key) => {
        if (typeof key !== 'string')
          throw new JqError(`Cannot use ${described(this.machine, key)} as object key`);
        return Array.from(this.values(valueFilter, input, scope), (value): [string, Value] => [key, value]);
      });
      this.machine.work(objects.length * pairs.length * entries.length * COST.smallStep);
      objects = objects.flatMap((object) => pairs.map((pair) => new Map(object).set(...pair)));
    }
    yield* objects;
  }

  private *binary(
    { operator, left, right }: Filter & { type: 'binary' },
    input: Item,
    scope: Scope | undefined,
  ): Generator<Item, void, undefined> {
    if (operator === '|') {
      for (const item of this.evaluate(left, input, scope)) yield* this.evaluate(right, item, scope);
    } else if (operator === ',') {
      yield* this.evaluate(left, input, scope);
      yield* this.evaluate(right, input, scope);
    } else if (operator === '//') {
      const found = [...this.evaluate(left, input, scope)].filter(({ value }) => isTrue(value));
      yield* found.length > 0 ? found : this.evaluate(right, input, scope);
    } else if (operator === 'and' || operator === 'or') {
      for (const first of this.values(left, input, scope)) {
        const decides = isTrue(first) === (operator === 'or');
        for (const value of decides ? [first] : this.values(right, input, scope))
          yield { value: isTrue(value) };
      }
    } else if (operator === '|=') {
      yield this.update(
        left,
        input,
        scope,
        (value) => this.values(right, { value }, scope).next().value as Value | undefined,
      );
    } else {
      for (const b of this.values(right, input, scope)) {
        if (operator === '=') yield this.update(left, input, scope, () => b);
        else if (operator === '//=') yield this.update(left, input, scope, (a) => (isTrue(a) ? a : b));
        else if (/^[-+*/%]=$/.test(operator))
          yield this.update(left, input, scope, (a) => operate(this.machine, operator.charAt(0), a, b));
        else
          for (const a of this.values(left, input, scope))
            yield { value: operate(this.machine, operator, a, b) };
      }
    }
  }

  /** Where `change` gives nothing, the path is deleted. */
  private update(
    target: Filter,
    input: Item,
    scope: Scope | undefined,
    change: (old: Value) => Value | undefined,
  ): Item {
    const { machine } = this;
    let { value } = input;
    for (const path of this.pathsOf((item) => this.evaluate(target, item, scope), value)) {
      const part = change(getPath(machine, value, path));
      value = part === undefined ? deletePaths(machine, value, [path]) : setPath(machine, value, path, part);
    }
    return { value };
  }
}

/** With `?` after it, a step that fails gives nothing. */
function attempt<T>(isOptional: boolean, step: () => Iterable<T>): Iterable<T> {
  try {
    return step();
  } catch (error) {
    if (isOptional && error instanceof JqError) return [];
    throw error;
  }
}
