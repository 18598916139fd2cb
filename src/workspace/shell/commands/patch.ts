import { toText } from '../../files/bytes.ts';
import { resolvePath } from '../../files/paths.ts';
import { patchedText, readUnifiedDiff, writePatched, type FilePatch } from '../../patch/unified.ts';
import { Failure, readOperand, Report, type CommandCall, type Result } from './command.ts';
import { parseOptions } from './options.ts';

const OPTIONS = `p,strip= i,input= d,directory= R,reverse s,silent,quiet dry-run b,backup u,unified N,forward
  f,force t,batch no-backup-if-mismatch`;

/** GNU `patch`, for unified diffs. A file whose hunks do not all fit is left as it was. */
export function patch(call: CommandCall): Result {
  const options = parseOptions(call.args, OPTIONS, { failureCode: 2 });
  const [target, source = options.value('i') ?? '-'] = options.operands;
  const folder = resolvePath(call.cwd, options.value('d') ?? '.');
  const text = toText(readOperand(call, source));
  const patches = readUnifiedDiff(
    text,
    options.has('p') ? Number(options.value('p')) : null,
    options.has('R'),
  );
  if (patches.length === 0 && text !== '')
    throw new Failure('**** Only garbage was found in the patch input.', 2);

  const report = new Report('patch', 2);
  const exists = (name: string | null): boolean =>
    name !== null && call.files.find(resolvePath(folder, name))?.kind === 'file';
  for (const given of patches) {
    const name = target ?? [given.from, given.to].find(exists) ?? given.to ?? given.from ?? '';
    const creates = given.patch.hunks.every((hunk) => hunk.oldLines === 0) && !exists(name);
    if (!exists(name) && !creates) {
      report.print(`can't find file to patch: ${name}\nPerhaps you used the wrong -p or --strip option?\n`);
      report.exitCode ||= 1;
      continue;
    }
    const removes = given.to === null && given.patch.newFileName !== undefined;
    const change: FilePatch = { ...given, from: creates ? null : name, to: removes ? null : name };
    if (!options.has('s')) report.print(`${options.has('dry-run') ? 'checking' : 'patching'} file ${name}\n`);
    const patched = patchedText(call.files, folder, change);
    if (patched === null) {
      report.print(`Hunks FAILED: ${name} is unchanged. Keeping the hunks that fit is not simulated.\n`);
      report.exitCode ||= 1;
    } else if (!options.has('dry-run')) {
      report.attempt(`**** Can't write file ${name} `, () => {
        const path = resolvePath(folder, name);
        if (options.has('b') && !creates) call.files.write(`${path}.orig`, call.files.readBytes(path));
        writePatched(call.files, folder, change, patched);
      });
    }
  }
  return report;
}
