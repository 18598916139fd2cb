/** Reads the result of a test command. A failure is a test's only if nothing that the workspace lacks explains it. */
import type { CheckResult } from '../../../core/policy/contract.ts';
import { resolvePath } from '../../../core/paths.ts';
import { TIMED_OUT, WORKSPACE_ROOT } from '../../../core/workspace-port.ts';
import { brief } from '../../../language/rich.ts';
import { missingPrograms } from '../../checking/missing-programs.ts';
import { folderPart, nameOf } from './entries.ts';
import { isManifest, isSource, isTestCode } from './file-kinds.ts';
import type { LeftOut } from './left-out.ts';
import { IN_PLACE_OF_OTHER_RUNNER } from './near-commands.ts';
import type { Files } from './test-commands.ts';

export type ObstacleKind =
  | 'program'
  | 'package'
  | 'pythonPackage'
  | 'modulePath'
  | 'fixture'
  | 'leftOut'
  | 'notBuilt'
  | 'outside'
  | 'feature'
  | 'otherRunner'
  | 'network'
  | 'stopped'
  | 'brokenFile'
  | 'noTests'
  | 'unexplained';

/** Why tests cannot run here. `subject` is the program, package, path or line of output that shows it. */
export interface Obstacle {
  kind: ObstacleKind;
  subject: string;
}

/** A plain script reports no tests, so all its counts are zero. */
export interface Counts {
  passed: number;
  failed: number;
  /** Test files that did not load. */
  unloaded: number;
}

export type Outcome =
  | ({ kind: 'pass' } & Counts)
  /** `doubts` are files that were left out, and that the code or the output mentions. So are `converted`, but they came in changed. */
  | ({ kind: 'fail'; doubts: string[]; converted?: string[]; loadError?: string } & Counts)
  /** `testFiles` are those that the obstacle stops, if the runner named them. */
  | { kind: 'blocked'; obstacle: Obstacle; testFiles: string[] };

export interface Project {
  files: Files;
  leftOut: readonly LeftOut[];
  converted: readonly string[];
}

export function outcomeOf(result: CheckResult, project: Project): Outcome {
  const { command, exitCode, output, tests, errors } = result;
  const failures = [...tests.filter(({ status }) => status === 'failed'), ...errors];
  const counts = {
    passed: tests.filter(({ status }) => status === 'passed').length,
    failed: failures.length - errors.length,
    unloaded: errors.filter(({ file }) => file !== null).length,
  };
  const blocked = (obstacle: Obstacle): Outcome => {
    const stopped = failures.filter(({ message }) => obstacleIn(message, command, project));
    return { kind: 'blocked', obstacle, testFiles: [...new Set(stopped.flatMap(({ file }) => file ?? []))] };
  };
  if (exitCode === TIMED_OUT) return blocked({ kind: 'stopped', subject: '' });

  // The command is read too, since `2>/dev/null` or `|| true` may hide that a program is missing.
  const [program] = missingPrograms(command, Object.fromEntries(project.files));
  const ranTests = counts.passed + counts.failed > 0;
  const shown = exitCode === 0 && ranTests ? null : obstacleIn(output, command, project);
  const obstacle = program && (!ranTests || exitCode === 127) ? obstacleOf('program', program.name) : shown;
  if (obstacle) return blocked(obstacle);
  if (command.includes(IN_PLACE_OF_OTHER_RUNNER) && ranTests) {
    // Vitest does not wait for that callback, so such a test would pass without checking anything.
    const waiting = inTests(
      /\b(?:it|test)\([^\n]{1,200}, *(?:async +)?(?:function *)?\(? *(done)\b/,
      project,
    );
    if (waiting) return blocked(obstacleOf('otherRunner', `${waiting}()`));
  }
  if (!ranTests && counts.unloaded === 0 && (tests.length > 0 || NO_TESTS.test(output))) {
    const lost = project.leftOut.find(({ path, reason }) => isTestCode(path) && reason !== 'ignored');
    const skippedFor = inTests(/importorskip\(["'](\w+)/, project);
    if (skippedFor) return blocked(obstacleOf('pythonPackage', skippedFor));
    return blocked(lost ? obstacleOf('leftOut', lost.path) : obstacleOf('noTests', ''));
  }
  if (exitCode === 0 && failures.length === 0) return { kind: 'pass', ...counts };
  const isPlainScript =
    !ranTests && errors.length === 0 && !NOT_A_TEST_FAILURE.test(output) && exitCode < 126;
  if (exitCode !== 0 && (counts.failed + counts.unloaded > 0 || isPlainScript))
    return {
      kind: 'fail',
      ...counts,
      doubts: mentioned(
        project.leftOut.filter(({ reason }) => !NEVER_NEEDED.has(reason)).map(({ path }) => path),
        output,
        project,
      ),
      converted: mentioned(
        project.converted.filter((path) => !isSource(path) && !isManifest(path)),
        output,
        project,
      ),
      ...(errors[0] && { loadError: brief(errors[0].message, 200) }),
    };
  return blocked(obstacleOf('unexplained', String(exitCode)));
}

const obstacleOf = (kind: ObstacleKind, subject: string): Obstacle => ({ kind, subject });

/** The pattern's group, from the first test file that has it. */
function inTests(pattern: RegExp, { files }: Project): string | undefined {
  return [...files].flatMap(([path, text]) => (isTestCode(path) && pattern.exec(text)?.[1]) || [])[0];
}

const NO_TESTS =
  /^No test files found|^# tests 0$|\bno tests ran\b|^Ran 0 tests|^collected 0 items \/ \d+ skipped/m;
const NOT_A_TEST_FAILURE =
  /^(?:npm error|ERROR: |vitest: |Could not find '|Error: Cannot find module '[^']*'\n\nNode)|can't open file|ImportError while loading conftest/m;

/** Each pattern's group is the subject. The first sign that gives an obstacle decides. */
const SIGNS: [RegExp, (subject: string, project: Project, command: string) => Obstacle | null][] = [
  [/([^\s:]+): command not found/g, (name) => obstacleOf('program', name)],
  [/Installing (\S+) is not simulated/g, (name) => obstacleOf('program', name)],
  [/spawn(?:Sync)? (\S+) ENOENT/g, (name) => obstacleOf('program', name)],
  [
    /subprocess\.py\b[^]{0,2000}?No such file or directory: '([\w+-]+)'/g,
    (name) => obstacleOf('program', name),
  ],
  [/(?:\.\/)?node_modules\/\.bin\/([\w.-]+): No such file/g, (name) => obstacleOf('program', name)],
  [/Invalid (package\.json)/g, (path) => obstacleOf('brokenFile', path)],
  [/^ERROR: \/workspace\/(\S+\.(?:toml|ini|cfg)):/gm, (path) => obstacleOf('brokenFile', path)],
  [
    /Cannot find module ('\.\.\/[^'\n]*'(?: imported from |\n(?:# )?Require stack:\n(?:# )?- )\/.*)/g,
    moduleOutside,
  ],
  [/(attempted relative import beyond top-level package)/g, (sign) => obstacleOf('outside', sign)],
  [/Cannot find (?:module|package) '([^'\n]+)'/g, missingModule],
  [/No module named '?([\w.]+)'?/g, missingPythonModule],
  [/No package metadata was found for ([\w.-]+)/g, (name) => obstacleOf('pythonPackage', name)],
  [/(?:no such file or directory, \w+|No such file or directory:|can't open file) '([^'\n]+)'/g, missingFile],
  [/([^\s:]+): (?:No such file or directory|not found)$/gm, missingFile],
  [
    /^(?!Note: )(?:E +|# +)?(.{0,200}(?:not simulated|not supported here).{0,200})/gm,
    (line) => obstacleOf('feature', line.trim()),
  ],
  [/\b((?:document|window|localStorage|HTMLElement) is not defined)/g, missingBrowser],
  [/(SyntaxError: .*)/g, importOfAsset],
  [/fixture '(\w+)' not found/g, missingFixture],
  [
    /(ENOTFOUND|ENETUNREACH|fetch failed|urlopen error|Could not resolve host)/g,
    (sign) => obstacleOf('network', sign),
  ],
  [
    /(\b(?:jest|jasmine|before|after|context|specify) is not defined|done\(\) callback is deprecated|\(reading '(?:timeout|slow|skip|retries)'\))/g,
    (sign, _, command) =>
      command.includes(IN_PLACE_OF_OTHER_RUNNER) ? obstacleOf('otherRunner', sign) : null,
  ],
];

function obstacleIn(output: string, command: string, project: Project): Obstacle | null {
  const texts = [...project.files.values()];
  for (const [pattern, explain] of SIGNS) {
    const signs = new Map(Array.from(output.matchAll(pattern), ([sign, subject = '']) => [sign, subject]));
    for (const [sign, subject] of signs) {
      const obstacle = explain(subject, project, command);
      // A runner quotes the source of a failing test, which may itself hold such words.
      const quoted = sign.replace(/^[\s>#\d|]+/, '');
      if (obstacle && !texts.some((text) => text.includes(quoted))) return obstacle;
    }
  }
  return null;
}

/** The path as it may end a path in the project. */
const tailOf = (path: string): string => path.replace(/^\/workspace\/|^(?:\.\.?\/)+/, '');

function missingFile(written: string, { leftOut }: Project): Obstacle | null {
  const tail = `/${tailOf(written)}`;
  const lost = leftOut.find(({ path }) =>
    path.endsWith('/')
      ? `${tail}/`.includes(`/${path}`) || `/${path}`.endsWith(`${tail}/`)
      : `/${path}`.endsWith(tail) ||
        `/${path.replace(/\.\w+$/, '')}`.endsWith(tail) ||
        tail.endsWith(`/${path}`),
  );
  return lost ? obstacleOf('leftOut', lost.path) : null;
}

/** The folder that was chosen may be a part of a larger project. */
function moduleOutside(request: string): Obstacle | null {
  const [, specifier = '', importer = ''] = /^'([^']*)'[^/]*(.*)/.exec(request) ?? [];
  const isInside = resolvePath(folderPart(importer), specifier).startsWith(WORKSPACE_ROOT);
  return isInside ? null : obstacleOf('outside', specifier);
}

/** A file of the project's own that never existed is a true failure: the agent may be meant to write it. */
function missingModule(specifier: string, project: Project): Obstacle | null {
  if (specifier === '@jest/globals') return obstacleOf('otherRunner', specifier);
  if (!/^[./]/.test(specifier) || specifier.includes('node_modules/'))
    return obstacleOf(
      'package',
      /^(?:@[^/]*\/)?[^/]*/.exec(specifier.replace(/.*node_modules\//, ''))?.[0] ?? '',
    );
  const isBuilt = /(?:^|\/)(?:dist|build|out)(?:\/|$)/.test(specifier);
  return missingFile(specifier, project) ?? (isBuilt ? obstacleOf('notBuilt', specifier) : null);
}

function missingPythonModule(name: string, project: Project): Obstacle | null {
  const path = name.replaceAll('.', '/');
  const lost = missingFile(`${path}.py`, project) ?? (name.includes('.') ? missingFile(path, project) : null);
  if (lost) return lost;
  // A name such as `pkg._version` or `pkg._speedups` is of a module that installing the project makes.
  if (name.includes('._')) return obstacleOf('notBuilt', name);
  // Python names a package's module only once it has found the package, so this one is the project's to write.
  if (name.includes('.')) return null;
  const [home] = [...project.files.keys()]
    .filter((file) => file.endsWith('.py'))
    .flatMap((file) => new RegExp(`^(|.*?/)${name}(?:\\.py$|/)`).exec(file)?.[1] ?? [])
    .toSorted((a, b) => a.length - b.length);
  // A module inside a package is imported through that package, so its name only happens to be the same.
  const isOwn =
    home !== undefined && (home === '' || home === 'src/' || !project.files.has(`${home}__init__.py`));
  return isOwn ? obstacleOf('modulePath', home.slice(0, -1) || '.') : obstacleOf('pythonPackage', name);
}

/** Tests get a browser's globals only from such a package. Without one, they would fail anywhere. */
function missingBrowser(sign: string, { files }: Project): Obstacle | null {
  const isAskedFor = [...files.values()].some((text) => /jsdom|happy-dom|react-scripts/.test(text));
  return isAskedFor ? obstacleOf('feature', sign) : null;
}

/** Vite turns an imported picture or component into JavaScript. Here such a file is a syntax error. */
function importOfAsset(_sign: string, { files }: Project): Obstacle | null {
  const asset = /\bfrom (["'][^"'\n]+(?:\.(?:svg|vue|svelte|html|md|txt)|\?(?:raw|url|inline))["'])/;
  const [found] = [...files].flatMap(([path, text]) => (isSource(path) && asset.exec(text)?.[1]) || []);
  return found === undefined ? null : obstacleOf('feature', `import … from ${found}`);
}

function missingFixture(name: string, { files }: Project): Obstacle | null {
  const isOwn = [...files.values()].some((text) => text.includes(`def ${name}(`));
  return isOwn ? null : obstacleOf('fixture', name);
}

const NEVER_NEEDED = new Set(['tools', 'lockFile', 'lesson', 'ignored', 'empty']);

function mentioned(paths: readonly string[], output: string, { files }: Project): string[] {
  const code = [output, ...[...files].filter(([path]) => isSource(path)).map(([, text]) => text)].join('\n');
  const isMentioned = (name: string): boolean =>
    ["'", '"', '/'].some((before) => ["'", '"', '/'].some((after) => code.includes(before + name + after)));
  return paths
    .slice(0, 500)
    .filter((path) => isMentioned(nameOf(path.replace(/\/$/, ''))))
    .slice(0, 3);
}
