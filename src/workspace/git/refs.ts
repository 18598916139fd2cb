/** The subcommands that list branches and tags. Making and deleting them is left to just-git. */
import { compareText } from '../files/bytes.ts';
import { isWithin } from '../files/paths.ts';
import type { Output } from '../program.ts';
import type { Options } from '../shell/commands/options.ts';
import { unsupported } from '../shell/commands/unsupported.ts';
import { wildcard } from '../shell/patterns/wildcard.ts';
import { ancestorsOf } from './history.ts';
import {
  asLines,
  BAD_USAGE,
  failed,
  Fatal,
  gitOptions,
  short,
  succeeded,
  type Invocation,
} from './invocation.ts';
import { formatDate } from './log-format.ts';
import { requireCommit, shortRefName, upstreamOf } from './revisions.ts';
import { bodyOf, subjectOf, type Commit, type Ref } from './store.ts';
import { worktreesOf } from './worktree.ts';

const LISTING = 'sort= format= contains= no-contains= merged= no-merged= points-at=';
const ATOM = /%\(([^)]*)\)|%([\da-fA-F]{2}|%)/g;

interface Described extends Ref {
  type: string;
  commit: Commit;
  isHead: boolean;
}

/** As the last argument, `--merged` and the like are about `HEAD`. */
function withDefaultCommit(args: string[]): string[] {
  return /^--((no-)?(merged|contains)|points-at)$/.test(args.at(-1) ?? '') ? [...args, 'HEAD'] : args;
}

function atomOf(git: Invocation, ref: Described, atom: string): string {
  const [, name = '', modifier = ''] = /^([^:]*):?(.*)$/s.exec(atom) ?? [];
  const [, role, detail] = /^(author|committer|creator|tagger)(name|email|date)$/.exec(name) ?? [];
  const person = role === 'author' ? ref.commit.author : ref.commit.committer;
  if (role !== undefined && role !== 'creator' && (role === 'tagger') !== (ref.type === 'tag')) return '';
  if (detail === 'date') return formatDate(person, modifier || 'default', git.call.machine.clock.now());
  if (name === 'color') return '';
  const upstream = upstreamOf(git, shortRefName(ref.name)) ?? '';
  const stripped = /^refname:l?strip=(\d+)$/.exec(atom);
  if (stripped) return ref.name.split('/').slice(Number(stripped[1])).join('/');
  // prettier-ignore
  const atoms: Record<string, string> = {
    refname: ref.name, 'refname:short': shortRefName(ref.name), objectname: ref.hash, 'objectname:short': short(ref.hash),
    objecttype: ref.type, subject: subjectOf(ref.commit), 'contents:subject': subjectOf(ref.commit), body: bodyOf(ref.commit),
    contents: ref.commit.message, HEAD: ref.isHead ? '*' : ' ', upstream, 'upstream:short': shortRefName(upstream),
    [`${role}name`]: person.name, [`${role}email`]: `<${person.email}>`,
  };
  if (atom === 'upstream:track' && upstream === '') return '';
  if (!Object.hasOwn(atoms, atom)) throw unsupported(`the field %(${atom})`, BAD_USAGE);
  return atoms[atom] ?? '';
}

function filled(git: Invocation, ref: Described, format: string): string {
  return format.replace(ATOM, (_all, atom: string | undefined, hex: string) => {
    if (atom !== undefined) return atomOf(git, ref, atom);
    return hex === '%' ? '%' : String.fromCharCode(Number.parseInt(hex, 16));
  });
}

function sortKey(git: Invocation, ref: Described, key: string): string {
  const isNumeric = /^(v|version):|date$/.test(key);
  const text = atomOf(git, ref, key.replace(/^(v|version):/, '').replace(/date$/, 'date:unix'));
  return isNumeric ? text.replace(/\d+/g, (digits) => digits.padStart(20, '0')) : text;
}

async function selectRefs(
  git: Invocation,
  options: Options,
  wanted: (name: string) => boolean,
): Promise<Described[]> {
  const { store } = git;
  const head = `refs/heads/${await store.branch()}`;
  const reaches = async (from: string, to: string): Promise<boolean> =>
    (await ancestorsOf(store, [from])).has(to);
  const tests: Record<string, (tip: string, given: string) => Promise<boolean> | boolean> = {
    contains: reaches,
    'no-contains': async (tip, given) => !(await reaches(tip, given)),
    merged: (tip, given) => reaches(given, tip),
    'no-merged': async (tip, given) => !(await reaches(given, tip)),
    'points-at': (tip, given) => tip === given,
  };
  const refs: Described[] = [];
  for (const ref of (await store.allRefs()).filter(({ name }) => wanted(name))) {
    let passes = true;
    for (const [name, test] of Object.entries(tests))
      for (const given of options.values(name))
        passes &&= await test(await store.peel(ref.hash), await requireCommit(git, given));
    if (passes)
      refs.push({
        ...ref,
        type: await store.typeOf(ref.hash),
        commit: await store.commit(ref.hash),
        isHead: ref.name === head,
      });
  }
  for (const given of options.values('sort')) {
    const [key, direction] = given.startsWith('-') ? [given.slice(1), -1] : [given, 1];
    refs.sort((a, b) => direction * compareText(sortKey(git, a, key), sortKey(git, b, key)));
  }
  return refs;
}

function fitsAny(git: Invocation, patterns: string[]): (name: string) => boolean {
  const tests = patterns.map((pattern) => wildcard(git.call.machine, pattern));
  return (name) => tests.length === 0 || tests.some((test) => test(name));
}

export async function forEachRef(git: Invocation): Promise<Output> {
  const options = gitOptions(withDefaultCommit(git.args), `${LISTING} count=`);
  const fits = fitsAny(git, options.operands);
  const refs = await selectRefs(
    git,
    options,
    (name) => fits(name) || options.operands.some((prefix) => isWithin(prefix, name)),
  );
  const format = options.value('format') ?? '%(objectname) %(objecttype)\t%(refname)';
  return succeeded(
    asLines(refs.slice(0, Number(options.value('count') ?? Infinity)).map((ref) => filled(git, ref, format))),
  );
}

export async function showRef(git: Invocation): Promise<Output> {
  const options = gitOptions(git.args, 'heads tags verify q,quiet s,hash');
  const kinds = ['heads', 'tags'].filter((kind) => options.has(kind));
  const all = await git.store.allRefs();
  const missing = options.operands.find((given) => !all.some(({ name }) => name === given));
  if (options.has('verify') && missing !== undefined && !options.has('q'))
    throw new Fatal(`'${missing}' - not a valid ref`);
  const isNamed = (name: string): boolean =>
    options.operands.length === 0 ||
    options.operands.some(
      (given) => name === given || (!options.has('verify') && name.endsWith(`/${given}`)),
    );
  const refs = all.filter(
    ({ name }) => isNamed(name) && (kinds.length === 0 || kinds.includes(name.split('/')[1] ?? '')),
  );
  if (refs.length === 0) return failed();
  return succeeded(
    options.has('q')
      ? ''
      : asLines(refs.map(({ name, hash }) => (options.has('s') ? hash : `${hash} ${name}`))),
  );
}

function asksForList(options: Options): boolean {
  return (
    options.operands.length === 0 ||
    ['l', 'n', 'contains', 'no-contains', 'merged', 'no-merged', 'points-at'].some((name) =>
      options.has(name),
    )
  );
}

export async function branch(git: Invocation): Promise<Output> {
  const changing = 'd,delete D m,move M u,set-upstream-to= show-current';
  const options = gitOptions(
    withDefaultCommit(git.args),
    `${LISTING} ${changing} l,list a,all r,remotes v,verbose f,force`,
  );
  const [name = '', start = 'HEAD'] = options.operands;
  const holders = new Map(worktreesOf(git).map((each) => [each.branch, each.root]));
  const isDeleting = options.has('d') || options.has('D');
  const busy = isDeleting ? options.operands.find((each) => holders.has(each)) : undefined;
  if (busy !== undefined)
    return failed(`error: Cannot delete branch '${busy}' checked out at '${holders.get(busy)}'\n`);
  if (isDeleting) return deleteBranches(git, options);
  if (['m', 'M', 'u', 'show-current'].some((each) => options.has(each)))
    return git.library(['branch', ...git.args]);
  if (!asksForList(options)) {
    if (!options.has('f')) return git.library(['branch', ...git.args]);
    if (holders.has(name))
      throw new Fatal(`cannot force update the branch '${name}' checked out at '${holders.get(name)}'`);
    const hash = await requireCommit(git, start);
    await git.library(['branch', '-D', name]);
    return git.library(['branch', name, hash]);
  }

  const kinds = options.has('a')
    ? /^refs\/(heads|remotes)\//
    : options.has('r')
      ? /^refs\/remotes\//
      : /^refs\/heads\//;
  const fits = fitsAny(git, options.operands);
  const refs = await selectRefs(git, options, (each) => kinds.test(each) && fits(shortRefName(each)));
  const format = options.value('format');
  if (format !== undefined) return succeeded(asLines(refs.map((ref) => filled(git, ref, format))));
  // just-git knows how to name a detached `HEAD`, and how far a branch is from its upstream.
  const tracks = refs.some((ref) => upstreamOf(git, shortRefName(ref.name)) !== undefined);
  if ((await git.store.branch()) === undefined || (tracks && options.has('v')))
    return git.library(['branch', ...git.args]);
  const labels = refs.map((ref) =>
    options.has('a') ? ref.name.replace(/^refs\/(heads\/)?/, '') : shortRefName(ref.name),
  );
  const width = Math.max(0, ...labels.map((label) => label.length));
  const lines = refs.map((ref, position) => {
    const label = labels[position] ?? '';
    const mark = ref.isHead ? '*' : holders.has(label) ? '+' : ' ';
    return `${mark} ${options.has('v') ? `${label.padEnd(width)} ${short(ref.hash)} ${subjectOf(ref.commit)}` : label}`;
  });
  return succeeded(asLines(lines));
}

/** just-git deletes one at a time. */
async function oneByOne(git: Invocation, command: string[], names: string[]): Promise<Output> {
  const output = succeeded();
  for (const name of names) {
    const { exitCode, stdout, stderr } = await git.library([...command, name]);
    Object.assign(output, {
      exitCode: output.exitCode || exitCode,
      stdout: output.stdout + stdout,
      stderr: output.stderr + stderr,
    });
  }
  return output;
}

function deleteBranches(git: Invocation, options: Options): Promise<Output> {
  if (options.operands.length === 0) throw new Fatal('branch name required');
  return oneByOne(git, ['branch', options.has('D') || options.has('f') ? '-D' : '-d'], options.operands);
}

export async function tag(git: Invocation): Promise<Output> {
  const args = withDefaultCommit(git.args).map((arg) => (arg === '-n1' ? '-n' : arg));
  const options = gitOptions(args, `${LISTING} l,list n a,annotate m,message= d,delete f,force`);
  if (options.has('d')) return oneByOne(git, ['tag', '-d'], options.operands);
  if (!asksForList(options)) return git.library(['tag', ...git.args]);
  const fits = fitsAny(git, options.operands);
  const refs = await selectRefs(
    git,
    options,
    (name) => name.startsWith('refs/tags/') && fits(shortRefName(name)),
  );
  const plain = (ref: Described): string =>
    options.has('n')
      ? `${shortRefName(ref.name).padEnd(15)} ${subjectOf(ref.commit)}`
      : shortRefName(ref.name);
  const format = options.value('format');
  return succeeded(
    asLines(refs.map((ref) => (format === undefined ? plain(ref) : filled(git, ref, format)))),
  );
}
