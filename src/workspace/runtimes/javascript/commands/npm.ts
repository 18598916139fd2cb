import { bashWord } from '../../../../core/quoting.ts';
import { requestFor } from '../../../network.ts';
import type { Process } from '../../../program.ts';
import { isKind } from '../file-calls.ts';
import { ancestors, resolvePath } from '../paths.ts';
import { UsageError, type OutputBuffer } from '../../output-buffer.ts';

const NPM_VERSION = '10.8.2';
const REGISTRY = 'https://registry.example';
/** Present in every workspace, as if they had been installed. */
const BUILT_IN_PROGRAMS = ['vitest', 'tsx', 'node'];
const RUN = ['run', 'run-script', 'rum', 'urn'];
const SHORTHANDS: Record<string, string> = {
  t: 'test',
  tst: 'test',
  test: 'test',
  start: 'start',
  stop: 'stop',
};
const LIFECYCLE =
  /^(prepare|prepublishOnly|(pre|post)?(pack|publish|install|uninstall|test|stop|start|restart|version))$/;
const NEEDS_REGISTRY =
  /^(i|install|add|ci|update|up|upgrade|view|info|show|outdated|audit|publish|search|ping)$/;

interface Package {
  root: string;
  name?: string | undefined;
  version?: string | undefined;
  scripts: Map<string, string>;
}

interface Arguments {
  words: string[];
  /** npm keeps every option before `--` for itself. */
  options: Map<string, string>;
}

export async function runNpm(process: Process, buffer: OutputBuffer): Promise<number> {
  const { words, options } = readArguments(process.args);
  const [command = '', ...rest] = words;
  if (options.has('v') || options.has('version')) {
    buffer.write('stdout', `${NPM_VERSION}\n`);
    return 0;
  }
  if (command === 'exec' || command === 'x') return execute(process, buffer, rest);
  if (NEEDS_REGISTRY.test(command)) throw registryFailure(process, `npm ${command}`, rest[0]);
  if (!RUN.includes(command) && !Object.hasOwn(SHORTHANDS, command)) {
    throw npmError(`"${`npm ${command}`.trim()}" is not simulated in Turnlab. Try npm test, npm run or npx.`);
  }

  const project = readPackage(process, resolvePath(process.cwd, options.get('prefix') ?? '.'));
  const [name, ...args] = RUN.includes(command) ? rest : [SHORTHANDS[command] ?? command, ...rest];
  if (name === undefined) return listScripts(project, buffer);
  const silent = options.has('s') || options.has('silent') || options.get('loglevel') === 'silent';
  if (!project.scripts.has(name)) {
    if (options.has('if-present')) return 0;
    if (silent) return 1;
    throw npmError(`Missing script: "${name}"\n\nTo see a list of scripts, run:\n  npm run`);
  }
  for (const event of [`pre${name}`, name, `post${name}`]) {
    const script = project.scripts.get(event);
    if (!script) continue;
    const line = [script, ...(event === name ? args.map(bashWord) : [])].join(' ');
    if (!silent)
      buffer.write(
        'stdout',
        `\n> ${label(project)}${event}\n> ${[script.trim(), ...(event === name ? args : [])].join(' ').replaceAll('\n', '\n> ')}\n\n`,
      );
    const settings = [...options].map(([key, value]): [string, string] => [
      `npm_config_${key.replaceAll('-', '_')}`,
      value || 'true',
    ]);
    const env = {
      ...scriptEnvironment(process, project),
      ...Object.fromEntries(settings),
      npm_lifecycle_event: event,
    };
    const output = await process.shell(line, { cwd: project.root, env, stdin: process.stdin });
    buffer.include(output);
    if (output.exitCode !== 0) return output.exitCode;
  }
  return 0;
}

export function runNpx(process: Process, buffer: OutputBuffer): Promise<number> {
  const words = [...process.args];
  while (/^(-y|--yes|--no|--no-install|-q|--quiet|-s|--silent|--offline|--)$/.test(words[0] ?? ''))
    words.shift();
  if (words[0] !== '-v' && words[0] !== '--version') return execute(process, buffer, words);
  return runNpm(process, buffer);
}

async function execute(process: Process, buffer: OutputBuffer, [given, ...args]: string[]): Promise<number> {
  if (given === undefined || given.startsWith('-')) {
    throw npmError(`npx ${given ?? 'without a command'} is not simulated in Turnlab. Try npx vitest run.`);
  }
  const name = given.replace(/(.)@.*/, '$1');
  const installed = binFolders(process.cwd)
    .map((folder) => `${folder}/${name}`)
    .find((path) => isKind(process.files, path, 'file'));
  const program = BUILT_IN_PROGRAMS.includes(name) ? name : installed;
  if (program === undefined) throw registryFailure(process, `Installing ${name}`, name);
  const { cwd, env, stdin } = process;
  const output = await process.shell([program, ...args].map(bashWord).join(' '), { cwd, env, stdin });
  buffer.include(output);
  return output.exitCode;
}

function readArguments(args: readonly string[]): Arguments {
  const queue = [...args];
  const result: Arguments = { words: [], options: new Map() };
  for (let argument = queue.shift(); argument !== undefined; argument = queue.shift()) {
    const [, name, value] = /^--?([^=-][^=]*)(?:=(.*))?$/s.exec(argument) ?? [];
    if (argument === '--') result.words.push(...queue.splice(0));
    else if (name === undefined) result.words.push(argument);
    else if (/^(w|ws|workspaces?)$/.test(name)) throw npmError('Workspaces are not simulated in Turnlab.');
    else
      result.options.set(
        name,
        value ?? (name === 'prefix' || name === 'loglevel' ? queue.shift() : '') ?? '',
      );
  }
  return result;
}

function readPackage(process: Process, directory: string): Package {
  const manifestOf = (folder: string): string => resolvePath(folder, 'package.json');
  const root = ancestors(directory).find((folder) => isKind(process.files, manifestOf(folder), 'file'));
  if (root === undefined) {
    const path = manifestOf(directory);
    const reason = `Error: ENOENT: no such file or directory, open '${path}'`;
    throw npmError(
      `code ENOENT\nsyscall open\npath ${path}\nenoent Could not read package.json: ${reason}`,
      254,
    );
  }
  try {
    const text = process.files.readText(manifestOf(root)).replace(/^\uFEFF/, '');
    const { name, version, scripts } = JSON.parse(text) as Record<string, unknown>;
    const isText = (entry: [string, unknown]): entry is [string, string] => typeof entry[1] === 'string';
    return {
      root,
      name: typeof name === 'string' ? name : undefined,
      version: typeof version === 'string' ? version : undefined,
      scripts: new Map(Object.entries(scripts ?? {}).filter(isText)),
    };
  } catch {
    // The parser's own message is left out, as it differs from one browser to the next.
    throw npmError(
      `code EJSONPARSE\nJSON.parse Invalid package.json: ${manifestOf(root)}\n` +
        'JSON.parse Failed to parse JSON data.\n' +
        'JSON.parse Note: package.json must be actual JSON, not just JavaScript.',
    );
  }
}

function label({ name, version }: Package): string {
  return name && version ? `${name}@${version} ` : '';
}

function listScripts(project: Package, buffer: OutputBuffer): number {
  const [lifecycle = '', others = ''] = [true, false].map((wanted) =>
    [...project.scripts]
      .filter(([name]) => LIFECYCLE.test(name) === wanted)
      .map(([name, script]) => `  ${name}\n    ${script}\n`)
      .join(''),
  );
  const where = label(project).trim();
  const title = lifecycle
    ? 'available via `npm run`:'
    : `Scripts available in ${where} via \`npm run-script\`:`;
  if (lifecycle) buffer.write('stdout', `Lifecycle scripts included in ${where}:\n${lifecycle}`);
  if (others) buffer.write('stdout', `${title}\n${others}`);
  return 0;
}

function scriptEnvironment(process: Process, project: Package): Record<string, string> {
  return {
    ...process.env,
    PATH: [...binFolders(project.root), process.env.PATH ?? '/usr/bin:/bin'].join(':'),
    INIT_CWD: process.cwd,
    ...(project.name && { npm_package_name: project.name }),
    ...(project.version && { npm_package_version: project.version }),
  };
}

function binFolders(directory: string): string[] {
  return ancestors(directory).map((folder) => resolvePath(folder, 'node_modules/.bin'));
}

/**
 * The error for an npm command that needs the registry. It tries the request first, so that in a sandbox
 * without a network the user sees the network error that real npm would give.
 */
function registryFailure(process: Process, what: string, packageName = ''): UsageError {
  const url = `${REGISTRY}/${packageName}`;
  const verdict = `${what} is not simulated in Turnlab. vitest and tsx are always there.`;
  try {
    process.fetch(requestFor(url));
    return npmError(verdict);
  } catch (error) {
    const { code = 'ENOTFOUND' } = error as { code?: string };
    const reason = code === 'ENETUNREACH' ? 'Network is unreachable' : 'The host was not found';
    return npmError(`code ${code}\nnetwork request to ${url} failed, reason: ${reason}\n${verdict}`);
  }
}

function npmError(message: string, exitCode = 1): UsageError {
  const lines = message.split('\n').map((line) => `npm error ${line}`.trimEnd());
  return new UsageError(lines.join('\n'), exitCode);
}
