/** Finds, in what a test command printed, something that the workspace lacks. */
import { folderPart, resolvePath } from '../../../core/paths.ts';
import { WORKSPACE_ROOT } from '../../../core/workspace-port.ts';
import { isSource } from './file-kinds.ts';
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

export interface Project {
  files: Files;
  leftOut: readonly LeftOut[];
  converted: readonly string[];
}

export const obstacleOf = (kind: ObstacleKind, subject: string): Obstacle => ({ kind, subject });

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

export function obstacleIn(output: string, command: string, project: Project): Obstacle | null {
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
