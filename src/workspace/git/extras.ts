/** Subcommands that just-git lacks, or gets only partly right. */
import { toText } from '../files/bytes.ts';
import { isWithin, relativePath, resolvePath } from '../files/paths.ts';
import { patchedText, readUnifiedDiff, writePatched } from '../patch/unified.ts';
import type { Output } from '../program.ts';
import { Failure } from '../shell/commands/command.ts';
import { parseOptions } from '../shell/commands/options.ts';
import { takeFlag, withPathsMarked } from './arguments.ts';
import { asLines, fatal, linesOf, succeeded, type Invocation } from './invocation.ts';
import { ignoreRulesOf } from './repository.ts';

export async function checkIgnore({ args, cwd, root, call, library }: Invocation): Promise<Output> {
  const options = parseOptions(args, 'v,verbose q,quiet no-index', { failureCode: 129 });
  if (options.operands.length === 0) return fatal('no path specified');
  const rules = ignoreRulesOf(call.files, root);
  const tracked = new Set(options.has('no-index') ? [] : linesOf((await library(['ls-files'])).stdout));
  const lines: string[] = [];
  for (const operand of options.operands) {
    const absolute = resolvePath(cwd, operand);
    if (!isWithin(root, absolute))
      return fatal(`${operand}: '${operand}' is outside repository at '${root}'`);
    const path = relativePath(root, absolute);
    const isFolder = operand.endsWith('/') || call.files.find(absolute)?.kind === 'directory';
    const match = tracked.has(path) ? null : rules.match(isFolder ? `${path}/` : path);
    if (match && options.has('v')) lines.push(`${match.source}:${match.line}:${match.pattern}\t${operand}`);
    else if (match?.ignored) lines.push(operand);
  }
  return { exitCode: lines.length > 0 ? 0 : 1, stdout: options.has('q') ? '' : asLines(lines), stderr: '' };
}

/** All or nothing, in the working tree. */
export function apply({ args, cwd, root, call }: Invocation): Output {
  const options = parseOptions(args, 'check R,reverse p= whitespace=', { failureCode: 129 });
  const [source = '-'] = options.operands;
  const text = source === '-' ? toText(call.stdin()) : call.files.readText(resolvePath(cwd, source));
  const patches = readUnifiedDiff(text, Number(options.value('p') ?? 1), options.has('R'));
  if (patches.length === 0)
    return { exitCode: 128, stdout: '', stderr: 'error: No valid patches in input\n' };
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
    return { exitCode: 1, stdout: '', stderr: `error: ${error.message}\n` };
  }
  return succeeded();
}

export async function revList({ args, library }: Invocation): Promise<Output> {
  const [counts, rest] = takeFlag(args, '', '--count');
  const output = await library(['log', '--format=%H', ...rest]);
  return counts && output.exitCode === 0 ? succeeded(`${linesOf(output.stdout).length}\n`) : output;
}

/** From a folder below the top, git lists only that folder. */
export async function lsFiles({ args, cwd, root, library }: Invocation): Promise<Output> {
  const [nulls, rest] = takeFlag(args, 'z');
  const output = await library(['ls-files', ...rest]);
  const prefix = cwd === root ? '' : `${relativePath(root, cwd)}/`;
  const lines = linesOf(output.stdout).flatMap((line) => {
    const start = line.indexOf('\t') + 1;
    return line.startsWith(prefix, start) ? [line.slice(0, start) + line.slice(start + prefix.length)] : [];
  });
  return { ...output, stdout: lines.map((line) => line + (nulls ? '\0' : '\n')).join('') };
}

/** just-git's own ignores paths and all but the first object, so commits are shown by way of `log`. */
export async function show(invocation: Invocation): Promise<Output> {
  const { library } = invocation;
  const [withoutPatch, args] = takeFlag(await withPathsMarked(invocation), 's', '--no-patch');
  const paths = args.includes('--') ? args.splice(args.indexOf('--')) : [];
  const isOption = (arg: string, index: number): boolean =>
    arg.startsWith('-') || /^--(format|date)$/.test(args[index - 1] ?? '');
  const options = args.filter(isOption);
  const objects = args.filter((arg, index) => !isOption(arg, index));
  const hasFormat = options.some((arg) => /^--(oneline|format|pretty)/.test(arg));
  const hasStyle = options.some((arg) =>
    /^(-p|--(patch|stat|shortstat|numstat|name-only|name-status))$/.test(arg),
  );
  const style = withoutPatch || hasStyle ? [] : ['-p'];
  const needsLog = withoutPatch || hasFormat || paths.length > 0;
  const shown: string[] = [];
  for (const object of objects.length > 0 ? new Set(objects) : ['HEAD']) {
    const asCommit = needsLog && !object.includes(':');
    // Given paths, `log` would go on to an earlier commit that touches them.
    const hasParent = asCommit && (await library(['rev-parse', '--verify', `${object}^`])).exitCode === 0;
    const output = await library(
      asCommit
        ? ['log', '-1', ...style, ...options, hasParent ? `${object}^..${object}` : object, ...paths]
        : ['show', ...options, object],
    );
    if (output.exitCode !== 0) return output;
    shown.push(output.stdout);
  }
  return succeeded(shown.join(hasFormat || objects.some((object) => object.includes(':')) ? '' : '\n'));
}
