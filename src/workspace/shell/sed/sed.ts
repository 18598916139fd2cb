import { toText } from '../../files/bytes.ts';
import { reasonOf } from '../../files/errors.ts';
import { Failure, readOperand, Report, type CommandCall, type Result } from '../commands/command.ts';
import { parseOptions } from '../commands/options.ts';
import { Editor, type Line } from './editor.ts';
import { ScriptReader } from './script.ts';

const OPTIONS =
  'n,quiet,silent E,r,regexp-extended e,expression= f,file= in-place? s,separate u,unbuffered z,null-data';
const CANNOT_WRITE = 4;

export function sed(call: CommandCall): Result {
  // `-i` takes a suffix only when it is attached, as in `-i.bak` or `-ni.bak`.
  const args = call.args.flatMap((arg, index) => {
    const [, flags, suffix] = call.args[index - 1] === '-e' ? [] : (/^-([nErsuz]*)i(.*)$/s.exec(arg) ?? []);
    return flags === undefined ? [arg] : [...(flags ? [`-${flags}`] : []), `--in-place=${suffix}`];
  });
  const options = parseOptions(args, OPTIONS);
  const names = [...options.operands];
  const given = [
    ...options.values('e'),
    ...options.values('f').map((name) => toText(readOperand(call, name))),
  ];
  const sources = given.length > 0 ? given : names.splice(0, 1);
  if (sources.length === 0) throw new Failure('a script is required');
  const script = new ScriptReader(sources.join('\n'), options.has('E'), call.machine).read();
  const inPlace = options.has('in-place');
  if (inPlace && names.length === 0) throw new Failure('no input files');

  const report = new Report('sed', 2);
  const separator = options.has('z') ? '\0' : '\n';
  const inputs: { name: string; lines: Line[] }[] = [];
  for (const name of names.length > 0 ? names : ['-']) {
    report.attempt(`can't read ${name}`, () => {
      inputs.push({ name, lines: linesOf(name, toText(readOperand(call, name)), separator) });
    });
  }
  const editor = new Editor(call, script, options.has('n'), separator);
  const streams =
    inPlace || options.has('s') ? inputs : [{ name: '-', lines: inputs.flatMap(({ lines }) => lines) }];
  for (const { name, lines } of streams) {
    if (editor.exitCode !== null) break;
    const text = editor.edit(lines);
    if (inPlace)
      writing(report, `couldn't edit ${name}`, () =>
        replaceFile(call, name, text, options.value('in-place') ?? ''),
      );
    else report.print(text);
  }
  for (const [name, text] of editor.written)
    writing(report, `couldn't open file ${name}`, () => call.files.write(call.path(name), text));
  report.exitCode ||= editor.exitCode ?? 0;
  return report;
}

function linesOf(file: string, content: string, separator: string): Line[] {
  const texts = content.split(separator);
  const unended = texts.pop();
  const lines = texts.map((text) => ({ text, file, ending: separator }));
  return unended ? [...lines, { text: unended, file, ending: '' }] : lines;
}

function writing(report: Report, what: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    report.warn(`${what}: ${reasonOf(error)}`);
    report.exitCode = CANNOT_WRITE;
  }
}

/** Like GNU sed, this puts a new file in the old one's place, so a link is replaced, not followed. */
function replaceFile(
  { files, path: pathOf }: CommandCall,
  name: string,
  text: string,
  backupSuffix: string,
): void {
  const path = pathOf(name);
  const { mode } = files.open(path).node;
  files.atomically(() => {
    if (backupSuffix === '') files.remove(path, { recursive: false });
    else files.rename(path, path + backupSuffix);
    files.write(path, text);
    files.setMetadata(path, { mode });
  });
}
