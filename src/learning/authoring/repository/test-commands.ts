/** Finds a project's own test commands, by reading its files. */
import { fileNameOf, folderPart } from '../../../core/paths.ts';
import { bashWord } from '../../../core/quoting.ts';
import { isTestCode } from './file-kinds.ts';
import { makeRecipe } from './makefile.ts';
import { nearCommands } from './near-commands.ts';
import { scriptsIn } from './package-scripts.ts';

export type Files = ReadonlyMap<string, string>;

export interface Proposal {
  command: string;
  /** The file that suggests it. */
  source: string;
  /** Commands that run the same tests, to try if this one cannot run. */
  near: string[];
}

/** The likeliest first. A project with nothing at its top may lie in a sub-folder, such as `backend/`. */
export function proposalsFor(files: Files): Proposal[] {
  const declared = (own: Files): Proposal[] => [...npmScript(own), ...makeTarget(own), ...testScript(own)];
  const atTop = [...declared(files), ...otherLanguages(files)];
  const nested =
    atTop.length > 0 ? [] : inSubFolder(files, (own) => [...declared(own), ...otherLanguages(own)]);
  const python = isFolderOfExercises(files)
    ? inSubFolder(files, pythonTests).map((each) => ({ ...each, near: [...each.near, PYTEST] }))
    : pythonTests(files);
  const all = [...atTop, ...python, ...nested];
  return all.length > python.length ? all : [...all, ...javascriptTests(files)];
}

/** As with `hw1/` and `hw2/`: each folder has its tests beside its code, and is meant to be run from inside. */
function isFolderOfExercises(files: Files): boolean {
  const python = [...files.keys()].filter((path) => path.endsWith('.py'));
  const isOneProject = (path: string): boolean =>
    /^(?:[^/]*|(?:src|tests?)\/.*|[^/]+\/__init__\.py)$/.test(path);
  const folders = new Set(python.map((path) => path.split('/')[0]));
  // A folder that is imported by its name, as in `from app.cart import …`, is meant to be seen from above.
  const isImported = python.some((path) =>
    Array.from((files.get(path) ?? '').matchAll(/^(?:from|import) (\w+)\./gm)).some(([, name]) =>
      folders.has(name),
    ),
  );
  return (
    python.length > 0 && !isImported && !python.some(isOneProject) && pytestSettingsIn(files) === undefined
  );
}

/** What `npm init` writes, and other scripts that only print something. */
const PLACEHOLDER = /^(?:(?:echo(?: +(?:"[^"]*"|'[^']*'|[^\s&;|"']+))*|exit \d|true|:) *(?:&&|;|$) *)*$/;

function npmScript(files: Files): Proposal[] {
  const manifest = files.get('package.json');
  if (manifest === undefined) return [];
  const scripts = scriptsIn(manifest);
  // Running npm is how the author learns that the file is broken.
  if (scripts === null) return [{ command: 'npm test', source: 'package.json', near: [] }];
  const name = ['test', 'test:unit', 'tests', 'unit'].find((each) => {
    const script = scripts.get(each)?.trim() ?? '';
    return script.length > 200 || !PLACEHOLDER.test(script);
  });
  if (name === undefined) return [];
  const command = name === 'test' ? 'npm test' : `npm run ${name}`;
  const near = [
    ...nearCommands(scripts.get(name) ?? '', scripts),
    ...javascriptTests(files).map((each) => each.command),
  ];
  return [{ command, source: 'package.json', near }];
}

function makeTarget(files: Files): Proposal[] {
  const source = ['GNUmakefile', 'makefile', 'Makefile'].find((name) => files.has(name));
  if (source === undefined) return [];
  for (const target of ['test', 'tests', 'check']) {
    const recipe = makeRecipe(files.get(source) ?? '', target);
    if (recipe === null) continue;
    const near = nearCommands(recipe, scriptsIn(files.get('package.json') ?? '{}') ?? new Map());
    // A course's own grader is no runner that could be recognised, but it may well run here.
    const isOwnScript = near.length === 0 && /^(?:python3?|node|(?:ba)?sh) [^\n$]+$/.test(recipe);
    return [{ command: `make ${target}`, source, near: isOwnScript ? [recipe] : near }];
  }
  return [];
}

function testScript(files: Files): Proposal[] {
  const source = [...files.keys()].find((path) =>
    /^(?:scripts?\/|tests?\/)?(?:run[-_]?)?tests?\.sh$/.test(path),
  );
  return source === undefined ? [] : [{ command: `bash ${source}`, source, near: [] }];
}

const OTHER_LANGUAGES: [file: RegExp, command: string][] = [
  [/^Cargo\.toml$/, 'cargo test'],
  [/^go\.mod$/, 'go test ./...'],
  [/^pom\.xml$/, 'mvn test'],
  [/^build\.gradle(?:\.kts)?$/, 'gradle test'],
  [/^build\.sbt$/, 'sbt test'],
  [/^[^/]+\.(?:sln|csproj)$/, 'dotnet test'],
  [/^CMakeLists\.txt$/, 'ctest'],
  [/^\.rspec$/, 'rspec'],
  [/^Rakefile$/, 'rake test'],
  [/^phpunit\.xml(?:\.dist)?$/, 'phpunit'],
  [/^mix\.exs$/, 'mix test'],
  [/^Package\.swift$/, 'swift test'],
  [/^pubspec\.yaml$/, 'dart test'],
  [/^deno\.jsonc?$/, 'deno test'],
];

function otherLanguages(files: Files): Proposal[] {
  return OTHER_LANGUAGES.flatMap(([pattern, command]) => {
    const source = [...files.keys()].find((path) => pattern.test(path));
    return source === undefined ? [] : { command, source, near: [] };
  });
}

function inSubFolder(files: Files, propose: (own: Files) => Proposal[]): Proposal[] {
  const folders = new Set([...files.keys()].map(folderPart).filter((path) => /^[^/.-][^/]*\/$/.test(path)));
  return [...folders].flatMap((folder) => {
    const inside = [...files].filter(([path]) => path.startsWith(folder));
    const there = (command: string): string => `cd ${bashWord(folder.slice(0, -1))} && ${command}`;
    return propose(new Map(inside.map(([path, text]) => [path.slice(folder.length), text]))).map(
      ({ command, source, near }) => ({
        command: there(command),
        source: folder + source,
        near: near.map(there),
      }),
    );
  });
}

const PYTEST = 'python -m pytest';
const PYTEST_SETTINGS = /^\[(?:tool[.:])?pytest\b/m;
const FOUND_BY_PYTEST = /^test_.*\.py$|_test\.py$/;

const pytestSettingsIn = (files: Files): string | undefined =>
  ['pytest.ini', '.pytest.ini', 'pytest.toml', 'conftest.py'].find((name) => files.has(name)) ??
  ['pyproject.toml', 'tox.ini', 'setup.cfg'].find((name) => PYTEST_SETTINGS.test(files.get(name) ?? ''));

/** `python -m` also finds the modules at the top of the project, which plain `pytest` does not. */
function pythonTests(files: Files): Proposal[] {
  const tests = [...files].filter(([path]) => /^test.*\.py$|_test\.py$/.test(fileNameOf(path)));
  const withTests = tests.filter(([, text]) => /^[ \t]*(?:async )?def test/m.test(text));
  const paths = withTests.map(([path]) => path);
  const settings = pytestSettingsIn(files);
  const source = settings ?? paths[0];
  if (source === undefined) return [...plainScript(tests.map(([path]) => path)), ...doctests(files)];

  // pytest passes over a file such as tests.py, unless it is named.
  const unfound = paths.some((path) => FOUND_BY_PYTEST.test(fileNameOf(path))) ? [] : paths;
  const byName = [PYTEST, ...unfound.map((path) => bashWord(`./${path}`).replace(/^\.\/(?!-)/, ''))].join(
    ' ',
  );
  if (settings !== undefined) return [{ command: PYTEST, source, near: [byName] }];
  const folders = new Set(paths.map(folderPart));
  const isUnittest =
    folders.size === 1 &&
    withTests.every(
      ([path, text]) =>
        fileNameOf(path).startsWith('test') && /TestCase\b/.test(text) && !/pytest|^def test/m.test(text),
    );
  if (!isUnittest) return [{ command: byName, source, near: [] }];
  // A file that starts its own tests as it is imported cannot be loaded by a runner.
  if (withTests.length === 1 && /^unittest\.main\(/m.test(files.get(source) ?? ''))
    return [{ command: `python ${bashWord(source)}`, source, near: [] }];
  const folder = folderPart(source);
  const isFound = folder === '' || files.has(`${folder}__init__.py`);
  const command = `python -m unittest${isFound ? '' : ` discover -s ${bashWord(folder.slice(0, -1))}`}`;
  return [{ command, source, near: [byName] }];
}

/** One file of bare `assert`s, which no runner would collect. */
function plainScript(tests: readonly string[]): Proposal[] {
  const [source, another] = tests.filter((path) => /^(?:tests?|test_\w+|\w+_test)\.py$/.test(path));
  return source === undefined || another !== undefined
    ? []
    : [{ command: `python ${source}`, source, near: [] }];
}

function doctests(files: Files): Proposal[] {
  const paths = [...files]
    .filter(([path, text]) => /^[^/-][^/]*\.py$/.test(path) && /^\s+>>> \S/m.test(text))
    .map(([path]) => path);
  const [source] = paths;
  return source === undefined
    ? []
    : [{ command: `python -m doctest ${paths.map(bashWord).join(' ')}`, source, near: [] }];
}

/** For tests that no script runs, the runner is the one that they import. */
function javascriptTests(files: Files): Proposal[] {
  const tests = [...files].filter(([path]) => isTestCode(path) && /\.[cm]?[jt]sx?$/.test(path));
  const runners: [sign: RegExp, command: string][] = [
    [/["']vitest["']/, 'npx vitest run'],
    [/["']node:test["']/, 'node --test'],
    [/(?:^|; *)(?:describe|test|it)\(/m, 'npx vitest run --globals'],
  ];
  for (const [sign, command] of runners) {
    const source = tests.find(([, text]) => sign.test(text))?.[0];
    if (source !== undefined) return [{ command, source, near: [] }];
  }
  const [[source, text] = ['', ''], another] = tests;
  const isPlainScript = !another && /["'](?:node:)?assert(?:\/strict)?["']/.test(text);
  return isPlainScript ? [{ command: `node ${bashWord(source)}`, source, near: [] }] : [];
}
