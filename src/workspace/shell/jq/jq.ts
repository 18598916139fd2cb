/** jq 1.6. just-bash has one, but it gives `null` where jq reports an error. */
import { toText } from '../../files/bytes.ts';
import { FileError, reasonOf } from '../../files/errors.ts';
import { COST } from '../../machine.ts';
import { Failure, printed, readOperand, Report, type CommandCall, type Result } from '../commands/command.ts';
import { parseOptions, type Options } from '../commands/options.ts';
import { createBuiltins } from './builtins.ts';
import { Run, valuesOf, type JqFunction } from './evaluate.ts';
import { fromJson } from './functions.ts';
import { JsonError, readJson } from './json.ts';
import { checkNames } from './names.ts';
import { parse } from './parse.ts';
import { CompileError, type Filter } from './syntax.ts';
import { isTrue, JqError, toJson, type JqObject, type Value } from './values.ts';

const OPTIONS = `r,raw-output j,join-output c,compact-output n,null-input s,slurp R,raw-input e,exit-status S,sort-keys
  M,monochrome-output a,ascii-output tab indent= f,from-file= args jsonargs unbuffered version`;
const EXIT = { falsy: 1, system: 2, compile: 3, noOutput: 4, error: 5 };

/** Takes out the options that have two values, such as `--arg NAME TEXT`. */
function readVariables(call: CommandCall): { named: JqObject; rest: string[] } {
  const [named, rest, pending] = [new Map<string, Value>(), [] as string[], [...call.args]];
  for (let arg = pending.shift(); arg !== undefined; arg = pending.shift()) {
    if (!/^--(arg|argjson|slurpfile|rawfile)$/.test(arg)) {
      rest.push(arg);
      continue;
    }
    const [name, given] = pending.splice(0, 2);
    if (name === undefined || given === undefined)
      throw new Failure(`${arg} takes two parameters`, EXIT.system);
    try {
      const text = arg.endsWith('file') ? toText(readOperand(call, given)) : given;
      if (arg === '--slurpfile')
        named.set(
          name,
          Array.from(readJson(text), ({ value }) => value),
        );
      else named.set(name, arg === '--argjson' ? fromJson(text) : text);
    } catch (error) {
      if (error instanceof FileError)
        throw new Failure(`Bad JSON in ${arg} ${name} ${given}: ${reasonOf(error)}`, EXIT.system);
      throw new Failure(`invalid JSON text passed to ${arg}`, EXIT.system);
    }
  }
  return { named, rest };
}

/** Where the latest input came from. */
interface Place {
  name: string | null;
  describe: () => string;
}

function* readInputs(
  call: CommandCall,
  names: string[],
  options: Options,
  report: Report,
  place: Place,
): Generator<Value> {
  const slurped: Value[] = [];
  for (const name of names.length > 0 ? names : ['-']) {
    let text = '';
    report.attempt(`error: Could not open file ${name}`, () => void (text = toText(readOperand(call, name))));
    let end = text.length;
    place.name = name === '-' ? '<stdin>' : name;
    place.describe = () => {
      call.machine.work(text.length * COST.byte * COST.jqPart);
      const lineEnd = text.indexOf('\n', end);
      return `${place.name}:${text.slice(0, lineEnd < 0 ? undefined : lineEnd + 1).split('\n').length - 1}`;
    };
    if (options.has('R') && options.has('s')) {
      slurped.push(text);
    } else if (options.has('R')) {
      for (const line of text.matchAll(/([^\n]*)\n|([^\n]+)/g)) {
        end = line.index;
        yield line[1] ?? line[0];
      }
    } else {
      for (const read of readJson(text)) {
        end = read.end;
        if (options.has('s')) slurped.push(read.value);
        else yield read.value;
      }
    }
  }
  if (options.has('s')) yield options.has('R') ? (slurped as string[]).join('') : slurped;
}

export function jq(call: CommandCall): Result {
  const { machine } = call;
  const { named, rest } = readVariables(call);
  const options = parseOptions(rest, OPTIONS, { failureCode: EXIT.system });
  if (options.has('version')) return printed('jq-1.6\n');
  const file = options.value('f');
  const operands = [...options.operands];
  const source = file === undefined ? (operands.shift() ?? '.') : toText(readOperand(call, file));
  const positional = options.has('args') || options.has('jsonargs') ? operands.splice(0) : [];

  const report = new Report('jq', EXIT.system);
  const say = (stderr: string): void => report.include({ exitCode: 0, stdout: '', stderr });
  const place: Place = { name: null, describe: () => '<unknown>' };
  const inputs = readInputs(call, operands, options, report, place);
  const remaining: Iterable<Value> = { [Symbol.iterator]: () => ({ next: () => inputs.next() }) };
  const constant =
    (value: Value): JqFunction =>
    () => [{ value }];
  const builtins = createBuiltins()
    .set('$ENV', constant(new Map(Object.entries(call.env))))
    .set(
      '$ARGS',
      constant(
        new Map<string, Value>([
          ['positional', options.has('args') ? positional : positional.map(fromJson)],
          ['named', named],
        ]),
      ),
    )
    .set('input_filename/0', () => [{ value: place.name }])
    .set('inputs/0', function* () {
      for (const value of remaining) yield { value };
    })
    .set('input/0', () => {
      for (const value of remaining) return [{ value }];
      throw new JqError('No more inputs');
    })
    .set('debug/0', (input) => {
      say(`["DEBUG:",${toJson(machine, input.value)}]\n`);
      return [input];
    });
  for (const [name, value] of named) builtins.set(`$${name}`, constant(value));

  let filter: Filter;
  try {
    machine.work(source.length * COST.step);
    filter = parse(source);
    checkNames(filter, (name) => builtins.has(name));
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    throw new Failure(
      `error: ${error.message} at <top-level>, line 1:\n${source}\njq: 1 compile error`,
      EXIT.compile,
    );
  }

  const run = new Run(machine, builtins);
  const print = printer(call, options, report);
  let exitCode = 0;
  try {
    for (const input of options.has('n') ? [null] : remaining) {
      // The last input decides the exit code.
      exitCode = options.has('e') ? EXIT.noOutput : 0;
      try {
        for (const value of valuesOf(run.evaluate(filter, { value: input }, undefined))) {
          print(value);
          exitCode = options.has('e') && !isTrue(value) ? EXIT.falsy : 0;
        }
      } catch (error) {
        if (!(error instanceof JqError)) throw error;
        const message =
          typeof error.value === 'string'
            ? `: ${error.value}`
            : ` (not a string): ${toJson(machine, error.value)}`;
        say(`jq: error (at ${place.describe()})${message}\n`);
        exitCode = EXIT.error;
      }
    }
  } catch (error) {
    if (!(error instanceof JsonError)) throw error;
    say(`parse error: ${error.message}\n`);
    exitCode = EXIT.noOutput;
  }
  report.exitCode ||= exitCode;
  return report;
}

function printer({ machine }: CommandCall, options: Options, report: Report): (value: Value) => void {
  const spaces = Math.min(Number(options.value('indent') ?? 2), 7);
  const indent = options.has('c') ? '' : options.has('tab') ? '\t' : ' '.repeat(spaces);
  const escaped = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return (value) => {
    const isRaw = typeof value === 'string' && (options.has('r') || options.has('j')) && !options.has('a');
    const text = isRaw ? value : toJson(machine, value, { indent, sortsKeys: options.has('S') });
    machine.work(text.length * COST.byte);
    report.print(
      (options.has('a') ? text.replace(/[\u0080-\uffff]/g, escaped) : text) + (options.has('j') ? '' : '\n'),
    );
  };
}
