import { toText } from '../files/bytes.ts';
import { relativePath, resolvePath } from '../files/paths.ts';
import type { Output } from '../program.ts';
import { unsupported } from '../shell/commands/unsupported.ts';
import { diffLines } from './diff-lines.ts';
import {
  asLines,
  BAD_USAGE,
  counted,
  Fatal,
  gitOptions,
  linesOf,
  succeeded,
  type Invocation,
} from './invocation.ts';
import { formatDate } from './log-format.ts';
import { requireCommit, resolve } from './revisions.ts';
import { NO_HASH, type Person } from './store.ts';
import { requireShowable } from './unreadable.ts';

interface BlameLine {
  hash: string;
  isFirst: boolean;
  author: Person;
  path: string;
  text: string;
}

/** just-git blames the committed lines. Edits since then, and the layout, are added here. */
export async function blame(git: Invocation): Promise<Output> {
  const options = gitOptions(git.args, 'L= l s e,show-email date= p,porcelain line-porcelain');
  const [name = '', revision] = options.operands.toReversed();
  const path = relativePath(git.root, resolvePath(git.cwd, name));
  const commit = await requireCommit(git, revision ?? 'HEAD');
  const blob = await resolve(git, `${commit}:${path}`);
  requireShowable(git.call, blob);
  if (blob === undefined) throw new Fatal(`no such path '${path}' in ${revision ?? 'HEAD'}`);
  if (options.has('p') || options.has('line-porcelain')) return git.library(['blame', ...git.args]);
  let lines = await committedLines(git, commit, path);
  if (revision === undefined) lines = withEdits(git, lines, path);

  const [, from = '1', plus, to] = /^(\d+)(?:,(\+?)(\d*))?$/.exec(options.value('L') ?? '1') ?? [];
  if (options.values('L').length > 1 || /[^\d,+]/.test(options.value('L') ?? ''))
    throw unsupported('this range of lines', BAD_USAGE);
  if (options.has('L') && Number(from) > lines.length)
    throw new Fatal(`file ${path} has only ${counted(lines.length, 'line')}`);
  const start = Number(from) - 1;
  const chosen = lines.slice(start, to ? Number(to) + (plus ? start : 0) : undefined);
  const who = ({ author }: BlameLine): string => (options.has('e') ? `<${author.email}>` : author.name);
  const widest = (part: (line: BlameLine) => string): number =>
    chosen.reduce((most, line) => Math.max(most, part(line).length), 0);
  const [nameWidth, pathWidth] = [
    widest(who),
    chosen.some((line) => line.path !== path) ? widest((line) => line.path) : 0,
  ];
  const rows = chosen.map((line, offset) => {
    const hash = ((line.isFirst ? '^' : '') + line.hash).slice(0, options.has('l') ? 40 : 8);
    const date = formatDate(line.author, options.value('date') ?? 'iso', git.call.machine.clock.now());
    const details = options.has('s') ? '' : `(${who(line).padEnd(nameWidth)} ${date} `;
    const number = String(start + offset + 1).padStart(String(start + chosen.length).length);
    return `${hash} ${pathWidth ? `${line.path.padEnd(pathWidth)} ` : ''}${details}${number}) ${line.text}`;
  });
  return succeeded(asLines(rows));
}

async function committedLines(git: Invocation, commit: string, path: string): Promise<BlameLine[]> {
  const { stdout } = await git.library(['blame', '--line-porcelain', commit, path], { cwd: git.root });
  const lines: BlameLine[] = [];
  let [hash, origin] = ['', path];
  for (const line of linesOf(stdout)) {
    if (/^[\da-f]{40} /.test(line)) hash = line.slice(0, 40);
    else if (line.startsWith('filename ')) origin = line.slice('filename '.length);
    if (!line.startsWith('\t')) continue;
    const { author, parents } = await git.store.commit(hash);
    lines.push({ hash, author, isFirst: parents.length === 0, path: origin, text: line.slice(1) });
  }
  return lines;
}

function withEdits({ call, root }: Invocation, committed: BlameLine[], path: string): BlameLine[] {
  const current = toText(call.files.readBytes(resolvePath(root, path)));
  const { newLines, edits } = diffLines(
    asLines(committed.map(({ text }) => text)),
    current.replace(/[^\n]$/, '$&\n'),
  );
  const author = {
    name: 'Not Committed Yet',
    email: 'not.committed.yet',
    seconds: Math.floor(call.machine.clock.now() / 1000),
    zone: '+0000',
  };
  const parts = edits.map((edit, position) => [
    ...committed.slice(edits[position - 1]?.oldEnd ?? 0, edit.oldStart),
    ...newLines
      .slice(edit.newStart, edit.newEnd)
      .map((text) => ({ hash: NO_HASH, isFirst: false, author, path, text: text.slice(0, -1) })),
  ]);
  return [...parts.flat(), ...committed.slice(edits.at(-1)?.oldEnd ?? 0)];
}
