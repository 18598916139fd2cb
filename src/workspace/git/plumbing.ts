/** The low-level subcommands that scripts and agents commonly use. */
import type { Output } from '../program.ts';
import { parseOptions } from '../shell/commands/options.ts';
import { asLines, fatal, linesOf, succeeded, type Invocation } from './invocation.ts';

const USAGE = { failureCode: 129 };
const NO: Output = { exitCode: 1, stdout: '', stderr: '' };

export async function symbolicRef({ args, library }: Invocation): Promise<Output> {
  const options = parseOptions(args, 'short q,quiet', USAGE);
  if (options.operands.join(' ') !== 'HEAD') return fatal('only reading HEAD is supported here');
  const { stdout } = await library(['branch', '--show-current']);
  if (stdout.trim() !== '') return succeeded(options.has('short') ? stdout : `refs/heads/${stdout}`);
  return options.has('q') ? NO : fatal('ref HEAD is not a symbolic ref');
}

export async function mergeBase({ args, library }: Invocation): Promise<Output> {
  const options = parseOptions(args, 'is-ancestor', USAGE);
  if (options.operands.length !== 2) return fatal('merge-base takes two commits here');
  const histories: string[][] = [];
  for (const revision of options.operands) {
    const log = await library(['log', '--format=%H %P', revision]);
    if (log.exitCode !== 0) return fatal(`Not a valid object name ${revision}`);
    histories.push(linesOf(log.stdout));
  }
  const [first = [], second = []] = histories;
  const shared = first.filter((line) => second.includes(line)).map((line) => line.split(' '));
  if (options.has('is-ancestor')) return shared.length === first.length ? succeeded() : NO;
  const parents = new Set(shared.flatMap((hashes) => hashes.slice(1)));
  const [base] = shared.find(([hash = '']) => !parents.has(hash)) ?? [];
  return base === undefined ? NO : succeeded(asLines([base]));
}
