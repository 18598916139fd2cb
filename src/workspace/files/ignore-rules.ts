import ignore, { type Ignore } from 'ignore';
import { segments } from './paths.ts';

/** Reads a file by its path in the repository. */
export type ReadIgnoreFile = (path: string) => string | undefined;

export interface IgnoreMatch {
  ignored: boolean;
  /** The file that holds the deciding pattern. */
  source: string;
  line: number;
  pattern: string;
}

export const EXCLUDE_FILE = '.git/info/exclude';

/** Git's ignore rules: the nearest `.gitignore` decides, and nothing in an ignored folder comes back. */
export class IgnoreRules {
  private readonly read: ReadIgnoreFile;
  private readonly parsed = new Map<string, Rule[]>();

  constructor(read: ReadIgnoreFile) {
    this.read = read;
  }

  ignores(path: string): boolean {
    return this.match(path)?.ignored ?? false;
  }

  /** `path` is relative to the repository, and ends in `/` if it is a folder. */
  match(path: string): IgnoreMatch | null {
    const names = segments(path);
    for (let depth = 1; depth < names.length; depth++) {
      const folderMatch = this.decide(names.slice(0, depth), '/');
      if (folderMatch?.ignored) return folderMatch;
    }
    return this.decide(names, path.endsWith('/') ? '/' : '');
  }

  private decide(names: string[], suffix: string): IgnoreMatch | null {
    for (let depth = names.length - 1; depth >= -1; depth--) {
      const source = depth < 0 ? EXCLUDE_FILE : [...names.slice(0, depth), '.gitignore'].join('/');
      const relative = names.slice(Math.max(depth, 0)).join('/') + suffix;
      const rule = this.rulesIn(source).findLast((each) => matchesItself(each, relative));
      if (rule)
        return { ignored: !rule.pattern.startsWith('!'), source, line: rule.line, pattern: rule.pattern };
    }
    return null;
  }

  private rulesIn(source: string): Rule[] {
    const rules = this.parsed.get(source) ?? parseRules(this.read(source) ?? '');
    this.parsed.set(source, rules);
    return rules;
  }
}

interface Rule {
  pattern: string;
  line: number;
  matcher: Ignore;
}

function parseRules(text: string): Rule[] {
  return text.split(/\r?\n/).flatMap((pattern, index) => {
    if (pattern.trim() === '' || pattern.startsWith('#')) return [];
    const matcher = ignore({ ignorecase: false, allowRelativePaths: true }).add(pattern.replace(/^!/, ''));
    return [{ pattern, line: index + 1, matcher }];
  });
}

/**
 * The library also matches whatever lies in a matching folder. `match` has dealt with folders, so
 * such a hit counts only if the pattern fits the last name too.
 */
function matchesItself({ matcher, pattern }: Rule, path: string): boolean {
  if (path === '' || !matcher.ignores(path)) return false;
  const nameStart = path.lastIndexOf('/', path.length - 2) + 1;
  if (nameStart === 0 || !matcher.ignores(path.slice(0, nameStart))) return true;
  return pattern.endsWith('**') || matcher.ignores(path.slice(nameStart));
}
