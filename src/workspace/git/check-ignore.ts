import { isWithin, relativePath, resolvePath } from '../files/paths.ts';
import type { Output } from '../program.ts';
import { asLines, fatal, gitOptions, type Invocation } from './invocation.ts';
import { ignoreRulesOf } from './repository.ts';
import { StagingArea } from './staging-area.ts';

export function checkIgnore(git: Invocation): Output {
  const { args, cwd, root, call } = git;
  const options = gitOptions(args, 'v,verbose q,quiet no-index');
  if (options.operands.length === 0) return fatal('no path specified');
  const rules = ignoreRulesOf(call.files, root);
  const tracked = new Set(options.has('no-index') ? [] : new StagingArea(git).paths);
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
