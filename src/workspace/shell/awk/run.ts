import { Failure } from '../commands/command.ts';
import { AWK_COST } from './budget.ts';
import { sprintf, type Context } from './builtins.ts';
import { callBuiltin } from './calls.ts';
import * as evaluate from './evaluate.ts';
import type { Evaluation } from './evaluate.ts';
import { isFieldCount, type Cell } from './memory.ts';
import { WHOLE_RECORD, type Jump, type Node, type Program, type Rule, type Statement } from './syntax.ts';
import { isTrue, keysInOrder, type Value } from './values.ts';

const DEEPEST_STACK = 100_000;

/** Runs a program's statements and rules. */
export class Run {
  private readonly program: Program;
  private readonly context: Context;
  /** Set while a `break`, a `return` or the like is on its way out. */
  private jump: Jump | null = null;
  private returned: Value = null;
  private exitCode = 0;
  private readonly openRanges = new Set<Rule>();

  constructor(program: Program, context: Context) {
    this.program = program;
    this.context = context;
  }

  /** Gives the exit code. */
  async toEnd(): Promise<number> {
    const { begin, rules, end } = this.program;
    await this.drive(this.block(begin));
    if (this.jump !== 'exit' && rules.length + end.length > 0) {
      do {
        if (this.jump === 'nextfile') this.context.channels.main.skipFile();
        await this.drive(this.records());
      } while (this.jump === 'next' || this.jump === 'nextfile');
    }
    await this.drive(this.block(end));
    return this.exitCode;
  }

  /** `next`, `nextfile` and `exit` drop the whole stack, since they may come from inside an expression. */
  private async drive(start: Evaluation): Promise<void> {
    const { memory } = this.context;
    const stack = [start];
    let value: Value = null;
    this.jump = null;
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const step: IteratorResult<Statement | Promise<Value>, Value> = top.next(value);
      if (step.done) {
        if (this.leavesRule()) break;
        stack.pop();
        value = step.value;
        continue;
      }
      const wanted = step.value;
      if (wanted instanceof Promise) {
        value = await wanted;
        continue;
      }
      if (stack.length > DEEPEST_STACK) memory.machine.abort('nesting');
      memory.machine.work(AWK_COST.node);
      if (wanted.kind === 'constant') value = wanted.value;
      else if (wanted.kind === 'variable') value = memory.get(wanted);
      else if (wanted.kind === 'regex')
        value = Number(memory.patterns.test(wanted.source, memory.text(memory.field(0))));
      else stack.push(this.begin(wanted));
    }
    memory.locals = [];
  }

  private leavesRule(): boolean {
    return this.jump === 'next' || this.jump === 'nextfile' || this.jump === 'exit';
  }

  private begin(node: Exclude<Statement, { kind: 'constant' | 'variable' | 'regex' }>): Evaluation {
    const { context } = this;
    const { memory } = context;
    // prettier-ignore
    switch (node.kind) {
      case 'binary': return evaluate.binary(memory, node);
      case 'field': case 'element': return evaluate.read(memory, node);
      case 'assign': return evaluate.assign(memory, node);
      case 'increment': return evaluate.increment(memory, node);
      case 'unary': return evaluate.unary(memory, node);
      case 'choice': return evaluate.choice(node);
      case 'group': return evaluate.group(node);
      case 'in': return evaluate.membership(memory, node);
      case 'getline': return evaluate.getline(context, node);
      case 'builtin': return callBuiltin(context, node);
      case 'call': return this.call(node);
      case 'block': return this.block(node.body);
      case 'if': return this.conditional(node);
      case 'loop': return this.loop(node);
      case 'each': return this.each(node);
      case 'print': return this.print(node);
      case 'delete': return this.delete(node);
      case 'jump': return this.startJump(node);
    }
  }

  private *records(): Evaluation {
    const { memory, channels } = this.context;
    for (let record = channels.main.next(); record !== null; record = channels.main.next()) {
      memory.setRecord(record);
      for (const rule of this.program.rules) {
        if (rule.from && !this.openRanges.has(rule) && !isTrue(yield rule.from)) continue;
        if (rule.to) this.openRanges[isTrue(yield rule.to) ? 'delete' : 'add'](rule);
        yield rule.action;
      }
    }
    return null;
  }

  private *block(body: Statement[]): Evaluation {
    for (const statement of body) {
      yield statement;
      if (this.jump) break;
    }
    return null;
  }

  private *conditional({ test, body, otherwise }: Node<'if'>): Evaluation {
    const branch = isTrue(yield test) ? body : otherwise;
    return branch && (yield branch);
  }

  /** Whether the loop must stop after its body. Clears a pending `break` or `continue`. */
  private loopEnds(): boolean {
    const { jump } = this;
    if (jump === 'break' || jump === 'continue') this.jump = null;
    return jump !== null && jump !== 'continue';
  }

  private *loop({ test, testsFirst, body, step }: Node<'loop'>): Evaluation {
    if (testsFirst && !isTrue(yield test)) return null;
    do {
      yield body;
      if (this.loopEnds()) break;
      if (step) yield step;
    } while (isTrue(yield test));
    return null;
  }

  private *each({ key, array, body }: Node<'each'>): Evaluation {
    const { memory } = this.context;
    const table = memory.table(array);
    memory.machine.work(table.size * AWK_COST.element);
    for (const name of keysInOrder(table)) {
      memory.set(key, name);
      yield body;
      if (this.loopEnds()) break;
    }
    return null;
  }

  private *print({ formatted, args, to }: Node<'print'>): Evaluation {
    const { memory, channels } = this.context;
    const values = yield* evaluate.valuesOf(args.length > 0 || formatted ? args : [WHOLE_RECORD]);
    const text = formatted
      ? sprintf(memory, values)
      : memory.join(values, memory.setting('OFS'), 'OFMT') + memory.setting('ORS');
    if (to) channels.write(to.operator, memory.text(yield to.name), text);
    else channels.print(text);
    return null;
  }

  private *delete({ array, keys }: Node<'delete'>): Evaluation {
    const { memory } = this.context;
    if (keys) memory.table(array).delete(yield* evaluate.keyOf(memory, keys));
    else memory.table(array).clear();
    return null;
  }

  private *startJump({ to, value }: Node<'jump'>): Evaluation {
    this.returned = value && (yield value);
    if (to === 'exit' && value) this.exitCode = this.context.memory.number(this.returned) & 255;
    this.jump = to;
    return null;
  }

  private *call({ name, args }: Node<'call'>): Evaluation {
    const { memory } = this.context;
    const called = this.program.functions.get(name);
    if (!called || args.length > called.parameters.length)
      throw new Failure(`function \`${name}' called with more arguments than declared`, 2);
    const locals: Cell[] = [];
    for (const index of called.parameters.keys()) {
      memory.machine.work(AWK_COST.field);
      const argument = args[index];
      const cell = argument?.kind === 'variable' && !isFieldCount(argument) ? memory.cell(argument) : null;
      // An array goes by reference, and so does an unused variable, which may turn out to be one.
      if (cell?.value === null) locals.push({ ...cell, origin: cell.origin ?? cell });
      else locals.push({ value: argument ? yield argument : null, table: null, origin: null });
    }
    const outer = memory.locals;
    memory.locals = locals;
    yield called.body;
    memory.locals = outer;
    const result = this.jump === 'return' ? this.returned : null;
    this.jump = null;
    return result;
  }
}
