/**
 * Expressions. Each is a generator that yields the nodes whose values it needs, and `run.ts` keeps
 * the stack. So every node is counted, and recursion never depends on the host's stack.
 */
import { Failure } from '../commands/command.ts';
import { requireRoom } from './budget.ts';
import type { Context } from './builtins.ts';
import { fieldNumber, type Memory } from './memory.ts';
import { WHOLE_RECORD, type Expression, type Node, type Statement, type Target } from './syntax.ts';
import { fromInput, isTrue, type Value } from './values.ts';

/** A promise is yielded to wait for a child shell. */
export type Evaluation<Result = Value> = Generator<Statement | Promise<Value>, Result, Value>;

interface Place {
  get(): Value;
  set(value: Value): void;
}

export function* valuesOf(expressions: readonly Expression[]): Evaluation<Value[]> {
  const values: Value[] = [];
  for (const expression of expressions) values.push(yield expression);
  return values;
}

export function* keyOf(memory: Memory, keys: readonly Expression[]): Evaluation<string> {
  if (keys.length === 1 && keys[0]) return memory.text(yield keys[0]);
  return memory.join(yield* valuesOf(keys), memory.setting('SUBSEP'));
}

/** Where a pattern is expected, `/…/` is the pattern itself, and not a match against the record. */
export function* patternOf(memory: Memory, expression: Expression): Evaluation<string> {
  return expression.kind === 'regex' ? expression.source : memory.text(yield expression);
}

export function* placeOf(memory: Memory, target: Target): Evaluation<Place> {
  if (target.kind === 'variable')
    return { get: () => memory.get(target), set: (value) => memory.set(target, value) };
  if (target.kind === 'field') {
    const number = fieldNumber(memory.number(yield target.index));
    return { get: () => memory.field(number), set: (value) => memory.setField(number, value) };
  }
  const key = yield* keyOf(memory, target.keys);
  const table = memory.table(target.array);
  if (memory.groupTables.has(table) && target.keys.length > 1 && !table.has(key))
    throw new Failure("a group's start or length is not supported here", 2);
  // Naming an element makes it.
  if (!table.has(key)) memory.store(table, key, null);
  return { get: () => table.get(key) ?? null, set: (value) => table.set(key, value) };
}

export function* read(memory: Memory, target: Target): Evaluation {
  return (yield* placeOf(memory, target)).get();
}

export function* assign(memory: Memory, { target, operator, value }: Node<'assign'>): Evaluation {
  const given = yield value;
  const place = yield* placeOf(memory, target);
  const result =
    operator === '' ? given : calculate(operator, memory.number(place.get()), memory.number(given));
  place.set(result);
  return result;
}

export function* increment(memory: Memory, { target, by, givesOld }: Node<'increment'>): Evaluation {
  const place = yield* placeOf(memory, target);
  const old = memory.number(place.get());
  place.set(old + by);
  return givesOld ? old : old + by;
}

export function* unary(memory: Memory, { operator, operand }: Node<'unary'>): Evaluation {
  const value = yield operand;
  if (operator === '!') return Number(!isTrue(value));
  return operator === '-' ? -memory.number(value) : memory.number(value);
}

const COMPARISONS = new Map(
  Object.entries<(order: number) => boolean>({
    '<': (order) => order < 0,
    '<=': (order) => order <= 0,
    '>': (order) => order > 0,
    '>=': (order) => order >= 0,
    '==': (order) => order === 0,
    '!=': (order) => order !== 0,
  }),
);

export function* binary(memory: Memory, { operator, left, right }: Node<'binary'>): Evaluation {
  const first = yield left;
  if (operator === '&&') return Number(isTrue(first) && isTrue(yield right));
  if (operator === '||') return Number(isTrue(first) || isTrue(yield right));
  if (operator === '~' || operator === '!~')
    return Number(
      memory.patterns.test(yield* patternOf(memory, right), memory.text(first)) === (operator === '~'),
    );
  const second = yield right;
  if (operator === '') {
    // JavaScript joins strings without copying them, so the cost is charged later, when the result is read.
    const [head, tail] = [memory.unchargedText(first), memory.unchargedText(second)];
    requireRoom(memory.machine, head.length + tail.length);
    return head + tail;
  }
  const holds = COMPARISONS.get(operator);
  if (holds) return Number(holds(memory.compare(first, second)));
  return calculate(operator, memory.number(first), memory.number(second));
}

function calculate(operator: string, a: number, b: number): number {
  if (operator === '+') return a + b;
  if (operator === '-') return a - b;
  if (operator === '*') return a * b;
  if (operator === '^') return a ** b;
  if (b === 0) throw new Failure('fatal: division by zero attempted', 2);
  return operator === '/' ? a / b : a % b;
}

export function* choice({ test, chosen, otherwise }: Node<'choice'>): Evaluation {
  return yield isTrue(yield test) ? chosen : otherwise;
}

export function* group({ items: [only, another] }: Node<'group'>): Evaluation {
  if (!only || another) throw new Failure('syntax error: a list in brackets needs `in` after it', 2);
  return yield only;
}

export function* membership(memory: Memory, { keys, array }: Node<'in'>): Evaluation {
  const key = yield* keyOf(memory, keys);
  return Number(memory.table(array).has(key));
}

export function* getline({ memory, channels }: Context, { target, from }: Node<'getline'>): Evaluation {
  const name = from && memory.text(yield from.name);
  if (from && name !== null && !channels.isReading(name))
    yield channels.startReading(from.operator, name).then(() => null);
  const record = name === null ? channels.main.next() : channels.read(name);
  if (typeof record !== 'string') return record === null ? 0 : -1;
  (yield* placeOf(memory, target ?? WHOLE_RECORD)).set(fromInput(record));
  return 1;
}
