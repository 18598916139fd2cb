import { toText } from '../files/bytes.ts';
import { reasonOf } from '../files/errors.ts';
import { resolvePath } from '../files/paths.ts';
import { patchedText, readUnifiedDiff, writePatched, type FilePatch } from '../patch/unified.ts';
import type { Output } from '../program.ts';
import { Failure } from '../shell/commands/command.ts';
import { failed, gitOptions, succeeded, type Invocation } from './invocation.ts';

/** All or nothing, in the working tree. */
export function apply({ args, cwd, root, call }: Invocation): Output {
  const options = gitOptions(args, 'check R,reverse p= whitespace=');
  const [source = '-'] = options.operands;
  const text = source === '-' ? toText(call.stdin()) : call.files.readText(resolvePath(cwd, source));
  let patches: FilePatch[];
  try {
    patches = readUnifiedDiff(text, Number(options.value('p') ?? 1), options.has('R'));
  } catch (error) {
    return failed(`error: corrupt patch: ${reasonOf(error)}\n`, 128);
  }
  if (patches.length === 0) return failed('error: No valid patches in input\n', 128);
  try {
    call.files.atomically(() => {
      for (const patch of patches) {
        const name = patch.from ?? patch.to ?? '';
        const exists = call.files.find(resolvePath(root, name)) !== undefined;
        if (exists === (patch.from === null)) {
          throw new Failure(
            `${name}: ${exists ? 'already exists in working directory' : 'No such file or directory'}`,
          );
        }
        const patched = patchedText(call.files, root, patch);
        if (patched === null) throw new Failure(`${name}: patch does not apply`);
        if (!options.has('check')) writePatched(call.files, root, patch, patched);
      }
    });
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return failed(`error: ${error.message}\n`);
  }
  return succeeded();
}
