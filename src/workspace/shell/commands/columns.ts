/** `cut`, `uniq` and `nl`. */
import { COST } from '../../machine.ts';
import { Failure, printed, type CommandCall, type Result } from './command.ts';
import { asBytes, filterLines } from './filter.ts';
import { parseOptions } from './options.ts';
import { unsupported } from './unsupported.ts';

export function cut(call: CommandCall): Result {
  const spec =
    'f,fields= c,b,characters,bytes= d,delimiter= s,only-delimited complement output-delimiter= z,zero-terminated';
  const options = parseOptions(call.args, spec);
  const list = options.value('f') ?? options.value('c');
  if (list === undefined) throw new Failure('you must specify a list of bytes, characters, or fields');
  const delimiter = asBytes(options.value('d') ?? '\t') || '\0';
  if (delimiter.length > 1) throw new Failure('the delimiter must be a single character');
  if (!options.has('f') && options.has('d'))
    throw new Failure('an input delimiter may be specified only when operating on fields');
  if (!options.has('f') && options.has('output-delimiter'))
    throw unsupported('--output-delimiter without -f');
  const ranges = list.split(/[, ]/).map((range) => {
    const [, from, to = from] = /^(\d*)(?:-(\d*))?$/.exec(range) ?? [];
    if (!from && !to) throw new Failure(`invalid field value ‘${range}’`);
    if (Number(from || 1) === 0) throw new Failure('fields are numbered from 1');
    if (Number(from) > Number(to || Infinity)) throw new Failure('invalid decreasing range');
    return { from: Number(from || 1), to: Number(to || Infinity) };
  });
  const isKept = (_part: string, index: number): boolean => {
    call.machine.work(ranges.length * COST.smallStep);
    return ranges.some(({ from, to }) => index + 1 >= from && index < to) !== options.has('complement');
  };
  const cutLine = (line: string): string[] => {
    if (!options.has('f')) return [line.split('').filter(isKept).join('')];
    if (!line.includes(delimiter)) return options.has('s') ? [] : [line];
    return [
      line
        .split(delimiter)
        .filter(isKept)
        .join(options.has('output-delimiter') ? asBytes(options.value('output-delimiter') ?? '') : delimiter),
    ];
  };
  return filterLines(
    call,
    options.operands,
    (lines) => lines.flatMap(cutLine),
    options.has('z') ? '\0' : '\n',
  );
}

export function uniq(call: CommandCall): Result {
  const spec =
    'c,count d,repeated D u,unique i,ignore-case f,skip-fields= s,skip-chars= w,check-chars= z,zero-terminated';
  const options = parseOptions(call.args, spec);
  const [fields = 0, skipped = 0, width = Infinity] = ['f', 's', 'w'].map((name) =>
    options.has(name) ? Number(options.value(name)) : undefined,
  );
  const keyOf = (line: string): string => {
    const rest = fields === 0 ? line : (line.match(/[ \t]*[^ \t]+|[ \t]+/g) ?? []).slice(fields).join('');
    const key = rest.slice(skipped, skipped + width);
    return options.has('i') ? key.toLowerCase() : key;
  };
  const collapse = (lines: string[]): string[] => {
    const runs: string[][] = [];
    for (const [index, line] of lines.entries()) {
      if (index === 0 || keyOf(line) !== keyOf(lines[index - 1] ?? '')) runs.push([]);
      runs.at(-1)?.push(line);
    }
    return runs
      .filter(({ length }) => (length > 1 ? !options.has('u') : !options.has('d') && !options.has('D')))
      .flatMap((run) =>
        options.has('D')
          ? run
          : (options.has('c') ? `${String(run.length).padStart(7)} ` : '') + (run[0] ?? ''),
      );
  };
  const [source = '-', target] = options.operands;
  const result = filterLines(call, [source], collapse, options.has('z') ? '\0' : '\n');
  if (target === undefined || result.exitCode !== 0) return result;
  call.files.write(call.path(target), result.stdout);
  return printed('');
}

export function nl(call: CommandCall): Result {
  const spec =
    'b,body-numbering= n,number-format= w,number-width= s,number-separator= v,starting-line-number= i,line-increment=';
  const options = parseOptions(call.args, spec);
  const [style, format] = [options.value('b') ?? 't', options.value('n') ?? 'rn'];
  if (!/^[atn]$/.test(style) || !/^(ln|rn|rz)$/.test(format))
    throw unsupported(`the style -b${style} -n${format}`);
  const [width, step] = [Number(options.value('w') ?? 6), Number(options.value('i') ?? 1)];
  const separator = asBytes(options.value('s') ?? '\t');
  let number = Number(options.value('v') ?? 1) - step;
  const numbered = (line: string): string => {
    call.machine.work((width + separator.length) * COST.byte);
    if (style === 'n' || (style === 't' && line === '')) return ' '.repeat(width + separator.length) + line;
    const digits = String((number += step));
    return (
      (format === 'ln' ? digits.padEnd(width) : digits.padStart(width, format === 'rz' ? '0' : ' ')) +
      separator +
      line
    );
  };
  return filterLines(call, options.operands, (lines) => lines.map(numbered));
}
