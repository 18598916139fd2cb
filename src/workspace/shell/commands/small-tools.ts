/** `which`, `truncate`, `basename` and `dirname`. */
import { joinPath, nameOf } from '../../files/paths.ts';
import { COST } from '../../machine.ts';
import { Failure, printed, Report, type CommandCall, type Result } from './command.ts';
import { parseOptions, requireOperands } from './options.ts';
import { unsupported } from './unsupported.ts';

export function which(call: CommandCall): Result {
  const options = parseOptions(call.args, 'a', { failureCode: 2 });
  const found = options.operands.map((name) => {
    const candidates = name.includes('/')
      ? [name]
      : (call.env.PATH ?? '').split(':').map((folder) => joinPath(folder || '.', name));
    const programs = candidates.filter((path) => {
      const node = call.files.find(call.path(path));
      return node?.kind === 'file' && (node.mode & 0o100) !== 0;
    });
    return options.has('a') ? programs : programs.slice(0, 1);
  });
  const isComplete = found.length > 0 && found.every((paths) => paths.length > 0);
  return printed(found.flatMap((paths) => paths.map((path) => `${path}\n`)).join(''), isComplete ? 0 : 1);
}

export function truncate(call: CommandCall): Result {
  const options = parseOptions(call.args, 's,size=');
  const given = options.value('s');
  if (given === undefined) throw new Failure("you must specify either '--size' or '--reference'");
  const [, sign, digits, unit = ''] = /^([-+]?)(\d+)([KM]?)$/.exec(given) ?? [];
  if (digits === undefined) throw unsupported(`the size ${given}`);
  const amount = Number(digits) * 1024 ** ['', 'K', 'M'].indexOf(unit);
  const report = new Report('truncate');
  for (const name of requireOperands(options)) {
    call.machine.work(amount * COST.byte);
    report.attempt(`cannot open '${name}' for writing`, () => {
      const old = call.files.find(call.path(name)) ? call.files.readBytes(call.path(name)) : new Uint8Array();
      const content = new Uint8Array(Math.max(0, sign ? old.length + Number(`${sign}1`) * amount : amount));
      content.set(old.subarray(0, content.length));
      call.files.write(call.path(name), content);
    });
  }
  return report;
}

export function basename(call: CommandCall): Result {
  const options = parseOptions(call.args, 'a,multiple s,suffix=', { stopAtOperand: true });
  const operands = requireOperands(options);
  const takesMany = options.has('a') || options.has('s');
  if (!takesMany && operands.length > 2) throw new Failure(`extra operand ‘${operands[2]}’`);
  const suffix = (takesMany ? options.value('s') : operands[1]) ?? '';
  const names = (takesMany ? operands : operands.slice(0, 1)).map((path) => path && nameOf(path));
  return printed(
    names
      .map(
        (name) =>
          `${name !== suffix && name.endsWith(suffix) ? name.slice(0, name.length - suffix.length) : name}\n`,
      )
      .join(''),
  );
}

export function dirname(call: CommandCall): Result {
  const folderOf = (path: string): string => {
    const parts = path.split('/');
    while (parts.at(-1) === '') parts.pop();
    parts.pop();
    while (parts.at(-1) === '') parts.pop();
    return parts.join('/') || (path.startsWith('/') ? '/' : '.');
  };
  return printed(
    requireOperands(parseOptions(call.args, ''))
      .map((path) => `${folderOf(path)}\n`)
      .join(''),
  );
}
