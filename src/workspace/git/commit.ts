import type { GitHooks } from 'just-git';
import { singleQuoted } from '../../core/quoting.ts';
import { resolvePath } from '../files/paths.ts';
import type { Output } from '../program.ts';
import { stdinText } from '../shell/commands/command.ts';
import type { Options } from '../shell/commands/options.ts';
import { unsupported } from '../shell/commands/unsupported.ts';
import { parseDate } from '../shell/dates.ts';
import { strftime } from '../shell/strftime.ts';
import { add } from './add.ts';
import { compareFiles, DIFF_OPTIONS, formatDiffs } from './diff-output.ts';
import { asLines, BAD_USAGE, failed, Fatal, gitOptions, readGitFile, type Invocation } from './invocation.ts';
import { changesOf } from './log-filter.ts';
import { formatDate, zoneOf } from './log-format.ts';
import { notKnownToGit, Pathspec } from './pathspec.ts';
import { requireCommit } from './revisions.ts';
import { StagingArea } from './staging-area.ts';
import { status } from './status.ts';
import { subjectOf } from './store.ts';

const OPTIONS = `m,message= F,file= a,all o,only amend no-edit allow-empty n,no-verify s,signoff author= date= fixup=
  v,verbose`;

/** `git commit`, with the repository's own hooks. As in git, what they print goes to stderr. */
export async function commit(git: Invocation): Promise<Output> {
  const { call, root, folder, store } = git;
  const options = gitOptions(git.args, OPTIONS);
  const paths = options.operands;
  if (options.has('a') && paths.length > 0)
    throw new Fatal(`paths '${paths[0]} ...' with -a does not make sense`);
  const original = new StagingArea(git);
  const committed = await store.listing(await store.target('HEAD'));
  const unknown = new Pathspec(git, paths).unmatched([...original.paths, ...committed.keys()]);
  if (unknown.length > 0) return failed(notKnownToGit(unknown));
  const message = await messageOf(git, options);
  const env = authorOf(git, options);
  const hookFolder = git.config.get('core.hookspath');
  let hookOutput = '';

  async function hookPasses(name: string, ...hookArgs: string[]): Promise<boolean> {
    const path = hookFolder ? resolvePath(root, `${hookFolder}/${name}`) : folder.pathOf(`hooks/${name}`);
    const hook = call.files.find(path);
    if (hook?.kind !== 'file') return true;
    if ((hook.mode & 0o111) === 0) {
      hookOutput += `hint: The '${hookFolder || '.git/hooks'}/${name}' hook was ignored because it's not set as executable.\n`;
      hookOutput += 'hint: You can disable this warning with `git config advice.ignoredHook false`.\n';
      return true;
    }
    const source = `${[path, ...hookArgs].map(singleQuoted).join(' ')} 2>&1`;
    const output = await call.shell.run({ source, cwd: root, env: call.env });
    hookOutput += output.stdout + output.stderr;
    return output.exitCode === 0 && !call.machine.stopped;
  }

  // With `-a` or paths, the changes are staged first, so that the hook sees what will be committed. If the
  // commit fails, the original index is restored below.
  const stage = (): Promise<Output> => add({ ...git, args: ['-u', '--', ...paths] });
  const stagesMore = options.has('a') || paths.length > 0;
  if (paths.length > 0) {
    const index = new StagingArea(git);
    const { matches } = new Pathspec(git, paths);
    for (const path of [...index.paths, ...committed.keys()])
      if (!matches(path)) index.set(path, committed.get(path));
    index.save();
  }
  if (stagesMore) await stage();

  const messagePath = folder.pathOf('COMMIT_EDITMSG');
  const hooks: GitHooks = {
    commitMsg: async (event) => {
      // just-git would drop lines that begin with `#`, which git keeps when no editor is used.
      call.files.write(messagePath, `${(message ?? event.message).trimEnd()}\n`);
      const shown = folder.own === folder.common ? '.git/COMMIT_EDITMSG' : messagePath;
      if (!options.has('n') && !(await hookPasses('commit-msg', shown))) return { reject: true };
      event.message = call.files.readText(messagePath);
      return undefined;
    },
  };
  const flags = ['amend', 'no-edit', 'allow-empty']
    .filter((name) => options.has(name))
    .map((name) => `--${name}`);
  let output = failed();
  if (options.has('n') || (await hookPasses('pre-commit'))) {
    const args = ['commit', ...flags, ...(message === undefined ? [] : ['-m', message.replace(/^#/, '')])];
    output =
      message === ''
        ? failed('Aborting commit due to empty commit message.\n')
        : await git.library(args, { hooks, env });
  }
  const isDone = output.exitCode === 0;
  // Naming paths leaves whatever else was staged for a later commit.
  if (stagesMore && (!isDone || paths.length > 0)) original.save();
  if (isDone && paths.length > 0) await stage();
  if (isDone)
    output.stdout = await summaryOfHead(git, output.stdout, options.has('amend') || options.has('date'));
  else if (output.stdout.startsWith('On branch') && !options.has('amend'))
    output.stdout = (await status({ ...git, args: [] })).stdout.replace(
      '\nNo commits yet\n',
      '\nInitial commit\n',
    );
  if (isDone) await hookPasses('post-commit');
  return {
    ...output,
    stderr: hookOutput + output.stderr,
    combined: hookOutput + output.stderr + output.stdout,
  };
}

async function messageOf(git: Invocation, options: Options): Promise<string | undefined> {
  const { call, config, store } = git;
  const [file, fixed] = [options.value('F'), options.value('fixup')];
  const paragraphs = [...options.values('m')];
  if (file !== undefined)
    paragraphs.push(file === '-' ? stdinText(call) : call.files.readText(resolvePath(git.cwd, file)));
  if (fixed !== undefined)
    paragraphs.unshift(`fixup! ${subjectOf(await store.commit(await requireCommit(git, fixed)))}`);
  if (paragraphs.length === 0) {
    // With no editor, git keeps the comments of a prepared message.
    const prepared = options.has('no-edit') && !options.has('amend') ? readGitFile(git, 'MERGE_MSG') : '';
    if (prepared !== '') paragraphs.push(prepared);
    else if (options.has('amend') && options.has('no-edit'))
      paragraphs.push((await store.commit(await requireCommit(git, 'HEAD'))).message);
    else if (call.env.GIT_EDITOR === 'true') return undefined;
    else throw unsupported('a commit that opens an editor, without -m, -F or --no-edit,', BAD_USAGE);
  }
  const lines = paragraphs
    .join('\n\n')
    .split('\n')
    .map((line) => line.trimEnd());
  const text = asLines(lines)
    .replace(/\n{3,}/g, '\n\n')
    .replace(/^\n+/, '')
    .trimEnd();
  const signOff = `Signed-off-by: ${config.get('user.name')} <${config.get('user.email')}>`;
  if (!options.has('s') || text.endsWith(signOff)) return text;
  const endsInTrailers = text.includes('\n\n') && /^[\w-]+: /.test(text.slice(text.lastIndexOf('\n') + 1));
  return `${text}\n${endsInTrailers ? '' : '\n'}${signOff}`;
}

function authorOf({ call }: Invocation, options: Options): Record<string, string> {
  const [author, date] = [options.value('author'), options.value('date')];
  const [, name, email = ''] = /^(.*) <(.*)>$/.exec(author ?? '') ?? [];
  const zone = /:\d\d ?([-+]\d\d:?\d\d)$/.exec(date ?? '')?.[1] ?? '+0000';
  const time = date === undefined ? undefined : parseDate(date, call.machine.clock.now());
  if (
    (author !== undefined && name === undefined) ||
    Number.isNaN(time) ||
    (options.has('amend') && (author ?? date) !== undefined)
  )
    throw unsupported('this use of --author or --date', BAD_USAGE);
  return {
    ...(name !== undefined && { GIT_AUTHOR_NAME: name, GIT_AUTHOR_EMAIL: email }),
    ...(time !== undefined && { GIT_AUTHOR_DATE: strftime('%FT%T%:z', time, zoneOf(zone.replace(':', ''))) }),
  };
}

/** What git prints about a new commit. The part in brackets is taken from what just-git `printed`. */
export async function summaryOfHead(git: Invocation, printed: string, showsDate: boolean): Promise<string> {
  const title = /^(?:.*\n)*?\[.*?\] /.exec(printed)?.[0];
  if (title === undefined) return printed;
  const head = await git.store.commit(await requireCommit(git, 'HEAD'));
  const { author, committer, parents } = head;
  const isOwn = author.name === committer.name && author.email === committer.email;
  const style = gitOptions(['--shortstat', '--summary'], DIFF_OPTIONS);
  const changes = parents.length > 1 ? [] : await changesOf(git, head, parents[0], () => true);
  return [
    `${title}${subjectOf(head)}\n`,
    isOwn ? '' : ` Author: ${author.name} <${author.email}>\n`,
    showsDate ? ` Date: ${formatDate(author, 'default', 0)}\n` : '',
    formatDiffs(git, await compareFiles(git, changes, style), style, false),
  ].join('');
}
