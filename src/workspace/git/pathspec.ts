/** Paths as people give them to git, and as git prints them. */
import { globMatcher } from '../../core/patterns/glob.ts';
import { toBytes } from '../files/bytes.ts';
import { isWithin, joinPath, relativePath, resolvePath } from '../files/paths.ts';
import { COST } from '../machine.ts';
import { unsupported } from '../shell/commands/unsupported.ts';
import { wildcard } from '../shell/patterns/wildcard.ts';
import { BAD_USAGE, Fatal, type Invocation } from './invocation.ts';

const MAGIC = /^:(?:\(([\w,]*)\)|([/!^]*):?)/;

interface Item {
  given: string;
  /** From the top of the repository, which is the empty path. */
  path: string;
  excludes: boolean;
  matches: (path: string) => boolean;
}

export class Pathspec {
  readonly included: Item[];
  private readonly excluded: Item[];

  constructor(git: Invocation, given: readonly string[]) {
    const items = given.map((each) => parseItem(git, each));
    this.included = items.filter(({ excludes }) => !excludes);
    this.excluded = items.filter(({ excludes }) => excludes);
  }

  /** With no paths given, the current folder. */
  static orHere(git: Invocation, given: readonly string[]): Pathspec {
    return new Pathspec(git, given.every((each) => parseItem(git, each).excludes) ? ['.', ...given] : given);
  }

  get isEmpty(): boolean {
    return this.included.length + this.excluded.length === 0;
  }

  readonly matches = (path: string): boolean =>
    (this.included.length === 0 || this.included.some(({ matches }) => matches(path))) &&
    !this.excluded.some(({ matches }) => matches(path));

  /** What was given and names none of these paths. */
  unmatched(paths: string[]): string[] {
    return this.included.filter(({ matches }) => !paths.some(matches)).map(({ given }) => given);
  }
}

function parseItem(git: Invocation, given: string): Item {
  const { machine } = git.call;
  if (given === '')
    throw new Fatal(
      'empty string is not a valid pathspec. please use . instead if you meant to match all paths',
    );
  const [magic = '', long = '', signs = ''] = MAGIC.exec(given) ?? [];
  const words = long.split(',').filter(Boolean);
  if (words.some((word) => !['top', 'exclude', 'glob', 'literal'].includes(word)))
    throw unsupported(`the pathspec ${magic}`, BAD_USAGE);
  const base = words.includes('top') || signs.includes('/') ? git.root : git.cwd;
  const absolute = resolvePath(base, given.slice(magic.length));
  if (!isWithin(git.root, absolute))
    throw new Fatal(`${given}: '${given}' is outside repository at '${git.root}'`);
  const path = absolute === git.root ? '' : relativePath(git.root, absolute);
  let fits: ((candidate: string) => boolean) | undefined;
  if (words.includes('glob')) fits = globMatcher([path], () => machine.work(COST.regexStep));
  else if (/[*?[]/.test(path) && !words.includes('literal')) fits = wildcard(machine, path);
  return {
    given,
    path,
    excludes: words.includes('exclude') || /[!^]/.test(signs),
    matches(candidate) {
      machine.work(COST.smallStep);
      return path === '' || isWithin(path, candidate) || (fits?.(candidate) ?? false);
    },
  };
}

/** A path of the repository, as seen from the current folder. */
export function fromHere({ cwd, root }: Invocation, path: string): string {
  return relativePath(cwd, joinPath(root, path)) + (path.endsWith('/') ? '/' : '');
}

const ESCAPES: Record<string, string> = { '"': '\\"', '\\': '\\\\', '\t': '\\t', '\n': '\\n', '\r': '\\r' };

/** Git puts a path with unusual characters in quotes, and writes their bytes in octal. */
export function quoted({ config }: Invocation, path: string): string {
  const unusual =
    config.get('core.quotepath') === 'false' ? /["\\]|[^ -~\u0080-\u{10ffff}]/gu : /["\\]|[^ -~]/gu;
  const inOctal = (character: string): string =>
    Array.from(toBytes(character), (byte) => `\\${byte.toString(8).padStart(3, '0')}`).join('');
  const escaped = path.replace(unusual, (character) => ESCAPES[character] ?? inOctal(character));
  return escaped === path ? path : `"${escaped}"`;
}

export function notKnownToGit(given: string[]): string {
  return given.map((each) => `error: pathspec '${each}' did not match any file(s) known to git\n`).join('');
}
