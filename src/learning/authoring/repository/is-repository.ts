/** Tells a project's folder from one that holds scenarios. Both may hold YAML, JSON and source code. */
import { fileNameOf, folderPart } from '../../../core/paths.ts';
import { decodeFile } from '../../../decoding/text.ts';
import { MAIN_FILE, mayBeScenario, prefixOf } from '../../../scenario/load/files/folder.ts';
import { isManifest, isSource, isTestCode } from './file-kinds.ts';
import type { Candidate, Survey } from './survey.ts';

/** A file that may be a scenario. It is not parsed, since a broken scenario must be recognised too. */
export interface Suspect {
  path: string;
  /** Which of `version`, `id`, `task` and `model` it has at its top level. */
  keys: ReadonlySet<string | undefined>;
  /** The folder that it would take its files from. */
  workspace: string;
}

const REQUIRED_KEY = /(?:^|^\{ *)["']?(version|id|task|model)["']? *[:：]/gm;
const REQUIRED_JSON_KEY = /["'{,\s](version|id|task|model)["']? *:/g;
const WORKSPACE_KEY = /(?:^|")workspace"? *: *["']?([^"'#\n,}]+)/m;

/** Configuration that any project may have. */
const WELL_KNOWN = /^(?:(?:docker-)?compose|_?config|settings|pnpm-|mkdocs|openapi|environment)|(?:^|\/)\./;

/** Enough for any course, and few enough that a folder full of JSON is judged quickly. */
const MOST_READ = 300;

export async function suspectsIn({ files }: Survey): Promise<Suspect[]> {
  const rank = ({ path }: Candidate): number =>
    MAIN_FILE.test(fileNameOf(path)) ? 0 : path.split('/').length;
  const likeliest = files
    .filter(({ path }) => mayBeScenario(fileNameOf(path)) && !/(?:^|\/)\./.test(path))
    .toSorted((a, b) => rank(a) - rank(b))
    .slice(0, MOST_READ);
  const suspects: Suspect[] = [];
  for (const { path, read } of likeliest) {
    const { text } = decodeFile(await read().catch(() => new Uint8Array()));
    const keys = text.matchAll(text.trimStart().startsWith('{') ? REQUIRED_JSON_KEY : REQUIRED_KEY);
    const workspace = WORKSPACE_KEY.exec(text)?.[1]?.trim().replace(/\/$/, '') ?? 'workspace';
    suspects.push({
      path,
      keys: new Set(Array.from(keys, ([, key]) => key)),
      workspace: folderPart(path) + prefixOf(workspace),
    });
  }
  return suspects;
}

/** A program's settings may well have a `version`, a `task` and a `model`. In JSON, inner keys were counted too. */
function isScenario({ path, keys }: Suspect): boolean {
  if (MAIN_FILE.test(fileNameOf(path))) return keys.size >= 2;
  return keys.has('id') && keys.size >= (path.endsWith('.json') ? 4 : 3);
}

export function isRepository({ files, links, leftOut }: Survey, suspects: readonly Suspect[]): boolean {
  const scenarios = suspects.filter((each) => isScenario(each) || MAIN_FILE.test(fileNameOf(each.path)));
  if (scenarios.some((each) => MAIN_FILE.test(each.path) && isScenario(each))) return false;
  // One that is past the size of a repository's files was not read.
  if (leftOut.some(({ path }) => MAIN_FILE.test(path))) return false;

  const homes = [
    ...(scenarios.length > 0 ? scenarios : suspects.filter(({ keys }) => keys.size > 1)).map(
      ({ workspace }) => workspace,
    ),
    ...scenarios
      .filter(({ path }) => MAIN_FILE.test(fileNameOf(path)))
      .map(({ path }) => folderPart(path) || '/'),
  ];
  const own = files.map(({ path }) => path).filter((path) => !homes.some((home) => path.startsWith(home)));
  const [hasSource, hasTests, hasManifest] = [own.some(isSource), own.some(isTestCode), own.some(isManifest)];

  // A course's folder may have a package.json or a script of its own, so it takes more to outweigh a scenario.
  if (scenarios.some(({ path, keys }) => !path.includes('/') && keys.size > 0))
    return hasTests && hasManifest;
  if (scenarios.length > 0) return hasTests || (hasManifest && own.some(isProgramCode));
  if (hasSource) return true;

  // With no code in it, the folder may hold scenarios that are too broken to know, or that were not read.
  const unread = [...links, ...leftOut.filter(({ reason }) => reason === 'tooLarge' || reason === 'ignored')];
  const maybe = [...suspects, ...unread].filter(
    ({ path }) => mayBeScenario(fileNameOf(path)) && !WELL_KNOWN.test(path),
  );
  if (own.length === 0) return maybe.length === 0 && leftOut.some(({ reason }) => reason === 'binary');
  if (suspects.some((each) => maybe.includes(each) && each.keys.size > 0)) return false;
  return (
    maybe.length === 0 ||
    own.some((path) => !mayBeScenario(fileNameOf(path)) && !/^\.|\.md$|^package/.test(path))
  );
}

const isProgramCode = (path: string): boolean =>
  isSource(path) && !/^(?:scripts?|tools|\.[^/]+)\/|\.sh$/.test(path);

/** Lessons that were made inside the repository. Each holds a copy of its tests, which would run twice. */
export function lessonsIn({ files }: Survey, suspects: readonly Suspect[]): string[] {
  const sites = files.flatMap(({ path }) => /^(.+\/)scenarios\/index\.json$/.exec(path)?.[1] ?? []);
  const exported = sites.filter((site) => files.some(({ path }) => path === `${site}licenses.txt`));
  const written = suspects.filter(isScenario).flatMap(({ path, keys, workspace }) => {
    const hasFiles = files.some((file) => file.path.startsWith(workspace));
    if (path.includes('/') && MAIN_FILE.test(fileNameOf(path)) && hasFiles) return folderPart(path);
    return !path.includes('/') || (keys.size === 4 && !path.endsWith('.json')) ? path : [];
  });
  return [...exported, ...written];
}
