/** The ways to print a set of changes, which `diff`, `log`, `show` and `stash show` share. */
import { toText } from '../files/bytes.ts';
import { relativePath } from '../files/paths.ts';
import { COST } from '../machine.ts';
import { addedLines, formatHunks, removedLines, type LineDiff } from '../patch/hunks.ts';
import type { Options } from '../shell/commands/options.ts';
import { withRenames, type Change } from './changes.ts';
import { diffLines } from './diff-lines.ts';
import { fullStat, renameLabel, shortStat, type FileCount } from './diffstat.ts';
import { short, type Invocation } from './invocation.ts';
import { quoted } from './pathspec.ts';
import { NO_HASH, type Entry } from './store.ts';
import { requireShowable } from './unreadable.ts';

export const DIFF_OPTIONS = `p,u,patch s,no-patch U,unified= stat? shortstat numstat summary name-only name-status raw z
  w,ignore-all-space b,ignore-space-change ignore-space-at-eol ignore-cr-at-eol R no-prefix src-prefix= dst-prefix=
  relative diff-filter= M,find-renames no-renames full-index a,text no-textconv`;
const SUMMARIES = ['stat', 'shortstat', 'numstat', 'summary', 'name-only', 'name-status', 'raw'];
/** Git looks this far for a zero byte. */
const BINARY_PROBE = 8000;

export interface FileDiff extends Change {
  lines: LineDiff;
  /** The sizes before and after, if either version is binary. */
  binary?: [number, number];
}

export function asksForSummary(options: Options): boolean {
  return SUMMARIES.some((name) => options.has(name));
}

export function asksForPatch(options: Options): boolean {
  return options.has('p') || options.has('U');
}

function comparedPart(options: Options): ((line: string) => string) | undefined {
  if (options.has('w')) return (line) => line.replace(/\s/g, '');
  if (options.has('b')) return (line) => line.trimEnd().replace(/\s+/g, ' ');
  if (options.has('ignore-space-at-eol')) return (line) => line.trimEnd();
  return options.has('ignore-cr-at-eol') ? (line) => line.replace(/\r?\n$/, '') : undefined;
}

function reversed(change: Change): Change {
  const kind = change.kind === 'A' ? 'D' : change.kind === 'D' ? 'A' : change.kind;
  return { kind, path: change.oldPath, oldPath: change.path, before: change.after, after: change.before };
}

/** Applies the options that choose and pair files, and compares their lines. */
export async function compareFiles(git: Invocation, given: Change[], options: Options): Promise<FileDiff[]> {
  let changes = options.has('R') ? given.map(reversed) : given;
  if (options.has('relative') && git.cwd !== git.root) {
    const here = `${relativePath(git.root, git.cwd)}/`;
    changes = changes
      .filter(({ path }) => path.startsWith(here))
      .map((change) => ({
        ...change,
        path: change.path.slice(here.length),
        oldPath: change.path.slice(here.length),
      }));
  }
  if (!options.has('no-renames')) changes = await withRenames(git, changes);
  // A capital letter selects a kind of change, and a small one leaves it out.
  const letters = options.value('diff-filter') ?? '';
  const isWanted = ({ kind }: Change): boolean =>
    !letters.includes(kind.toLowerCase()) && (letters.includes(kind) || !/[A-Z]/.test(letters));
  const read = (entry?: Entry): Promise<Uint8Array> | Uint8Array =>
    entry ? git.store.content(entry) : new Uint8Array();

  const diffs: FileDiff[] = [];
  for (const change of changes.filter(isWanted)) {
    const [before, after] = [await read(change.before), await read(change.after)];
    git.call.machine.work(COST.fileOperation + (before.length + after.length) * COST.byte);
    const isBinary =
      !options.has('a') && [before, after].some((bytes) => bytes.subarray(0, BINARY_PROBE).includes(0));
    diffs.push(
      isBinary
        ? { ...change, lines: diffLines('', ''), binary: [before.length, after.length] }
        : { ...change, lines: diffLines(toText(before), toText(after), comparedPart(options)) },
    );
  }
  return diffs;
}

/** False for a file in which only ignored white space changed. */
export function differs({ kind, lines, binary, before, after }: FileDiff): boolean {
  return kind !== 'M' || lines.edits.length > 0 || binary !== undefined || before?.mode !== after?.mode;
}

export function formatDiffs(
  git: Invocation,
  all: FileDiff[],
  options: Options,
  patchByDefault: boolean,
): string {
  if (options.has('s')) return '';
  const [tab, end] = options.has('z') ? ['\0', '\0'] : ['\t', '\n'];
  const shown = (path: string): string => (options.has('z') ? path : quoted(git, path));
  const status = ({ kind, similarity, oldPath, path }: FileDiff): string =>
    (kind === 'R'
      ? [`R${String(similarity).padStart(3, '0')}`, shown(oldPath), shown(path)]
      : [kind, shown(path)]
    ).join(tab) + end;
  if (options.has('name-only')) return all.map(({ path }) => shown(path) + end).join('');
  if (options.has('name-status')) return all.map(status).join('');

  const diffs = all.filter(differs);
  const counts = diffs.map((diff) => countOf(diff, shown));
  const numbers = ({ added, removed, isBinary, name }: FileCount): string =>
    `${isBinary ? '-\t-' : `${added}\t${removed}`}\t${name}${end}`;
  const summary = [
    options.has('raw') && all.map((diff) => rawFields(diff, options) + status(diff)).join(''),
    options.has('numstat') && counts.map(numbers).join(''),
    options.has('stat') && fullStat(counts, Number.parseInt(options.value('stat') || '80', 10)),
    options.has('shortstat') && shortStat(counts),
    options.has('summary') && diffs.map((diff) => summaryOf(diff, shown)).join(''),
  ]
    .filter(Boolean)
    .join('');
  if (!asksForPatch(options) && (!patchByDefault || asksForSummary(options))) return summary;
  return (summary && `${summary}\n`) + diffs.map((diff) => patchOf(git, diff, options)).join('');
}

const modeOf = (entry?: Entry): string => (entry?.mode ?? 0).toString(8).padStart(6, '0');

function countOf(
  { oldPath, path, lines, binary, before, after }: FileDiff,
  shown: (path: string) => string,
): FileCount {
  const name = oldPath === path ? shown(path) : renameLabel(shown(oldPath), shown(path));
  if (!binary)
    return { name, added: addedLines(lines).length, removed: removedLines(lines).length, isBinary: false };
  const [removed, added] = before?.hash === after?.hash ? [0, 0] : binary;
  return { name, added, removed, isBinary: true };
}

/** A file in the working tree has no hash yet. */
function rawFields({ before, after }: FileDiff, options: Options): string {
  const hashOf = (entry?: Entry): string =>
    (entry && !entry.bytes ? entry.hash : NO_HASH).slice(0, options.has('full-index') ? 40 : 7);
  return `:${modeOf(before)} ${modeOf(after)} ${hashOf(before)} ${hashOf(after)} `;
}

function summaryOf(
  { kind, path, oldPath, before, after, similarity }: FileDiff,
  shown: (path: string) => string,
): string {
  if (kind === 'A' || kind === 'D')
    return ` ${kind === 'A' ? 'create' : 'delete'} mode ${modeOf(before ?? after)} ${shown(path)}\n`;
  const rename = kind === 'R' ? ` rename ${renameLabel(shown(oldPath), shown(path))} (${similarity}%)\n` : '';
  if (before?.mode === after?.mode) return rename;
  return `${rename} mode change ${modeOf(before)} => ${modeOf(after)}${rename ? '' : ` ${shown(path)}`}\n`;
}

function patchOf(git: Invocation, diff: FileDiff, options: Options): string {
  const { kind, path, oldPath, before, after } = diff;
  if (kind === 'U') return `* Unmerged path ${path}\n`;
  const prefixes = [options.value('src-prefix') ?? 'a/', options.value('dst-prefix') ?? 'b/'];
  if (options.has('R')) prefixes.reverse();
  const [a = '', b = ''] = [oldPath, path].map((name, side) =>
    quoted(git, (options.has('no-prefix') ? '' : prefixes[side]) + name.replace(/^\//, '')),
  );
  let text = `diff --git ${a} ${b}\n`;
  if (!before || !after) text += `${before ? 'deleted' : 'new'} file mode ${modeOf(before ?? after)}\n`;
  else if (before.mode !== after.mode) text += `old mode ${modeOf(before)}\nnew mode ${modeOf(after)}\n`;
  if (kind === 'R') {
    text += `similarity index ${diff.similarity}%\n`;
    text += `rename from ${quoted(git, oldPath)}\nrename to ${quoted(git, path)}\n`;
  }
  if (before?.hash === after?.hash) return text;
  for (const entry of [before, after]) requireShowable(git.call, entry?.hash);
  const hashes = [before, after].map((entry) => entry?.hash ?? NO_HASH);
  const mode = before?.mode === after?.mode ? ` ${modeOf(after)}` : '';
  text += `index ${(options.has('full-index') ? hashes : hashes.map(short)).join('..')}${mode}\n`;
  const [from, to] = [before ? a : '/dev/null', after ? b : '/dev/null'];
  if (diff.binary) return `${text}Binary files ${from} and ${to} differ\n`;
  if (diff.lines.edits.length === 0) return text;
  const label = (name: string): string => (name.includes(' ') ? `${name}\t` : name);
  return `${text}--- ${label(from)}\n+++ ${label(to)}\n${formatHunks(diff.lines, Number(options.value('U') ?? 3), 'git')}`;
}
