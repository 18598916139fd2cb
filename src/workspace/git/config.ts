/** Git's settings: the defaults, then `~/.gitconfig`, the repository's own, and `-c`. */
import { HOME } from '../../core/workspace-port.ts';
import type { FileSystem } from '../files/file-system.ts';
import type { Output } from '../program.ts';
import { unsupported } from '../shell/commands/unsupported.ts';
import { AUTHOR } from './first-commit.ts';
import {
  asLines,
  BAD_USAGE,
  failed,
  gitOptions,
  succeeded,
  type Config,
  type Invocation,
} from './invocation.ts';

const GLOBAL_FILE = `${HOME}/.gitconfig`;
/** Settings that would change what a command does or prints, and that nothing here obeys. */
const NOT_OBEYED =
  /^((diff|status|log|format|grep|stash|apply|filter|pretty|include)\.|core\.(autocrlf|eol|excludesfile|abbrev|whitespace|ignorecase)|commit\.(template|cleanup)|(rebase|merge)\.auto)/;

function readFile(files: FileSystem, path: string): Config {
  const settings: Config = new Map();
  let section = '';
  for (const line of files.find(path)?.kind === 'file' ? files.readText(path).split('\n') : []) {
    const [, name, subsection] = /^\s*\[([\w.-]+)(?: "(.*)")?\]/.exec(line) ?? [];
    const [, key, value = 'true'] = /^\s*([\w-]+)(?:\s*=\s*(.*))?$/.exec(line) ?? [];
    if (name !== undefined) section = subsection === undefined ? name : `${name}.${subsection}`;
    else if (key !== undefined)
      settings.set(`${section}.${key}`.toLowerCase(), value.replace(/\\(["\\])|"/g, '$1'));
  }
  return settings;
}

export function globalConfig(files: FileSystem): Config {
  return new Map([['user.name', AUTHOR.name], ['user.email', AUTHOR.email], ...readFile(files, GLOBAL_FILE)]);
}

export function readConfig(files: FileSystem, localFile: string, given: Config): Config {
  return new Map([...globalConfig(files), ...readFile(files, localFile), ...given]);
}

export function requireObeyed(key: string, value: string): void {
  const isOff = value === 'false' && /^(core|log)\./.test(key);
  if ((NOT_OBEYED.test(key.toLowerCase()) && !isOff) || (key.startsWith('color.') && value === 'always'))
    throw unsupported(`the setting ${key}`, BAD_USAGE);
}

export async function config({ args, call, folder, config: all, library }: Invocation): Promise<Output> {
  const options = gitOptions(args, 'global local l,list get get-all add unset');
  const [key = '', value] = options.operands;
  const isGlobal = options.has('global');
  const local = readFile(call.files, folder.pathOf('config'));
  const settings = isGlobal ? globalConfig(call.files) : options.has('local') ? local : all;
  if (options.has('l')) return succeeded(asLines([...settings].map((pair) => pair.join('='))));
  if (value === undefined && key.includes('.') && !options.has('unset') && !options.has('get-all')) {
    const found = settings.get(key.toLowerCase());
    return found === undefined ? failed() : succeeded(`${found}\n`);
  }
  if (value !== undefined) requireObeyed(key, value);
  if (!isGlobal) return library(['config', ...args.filter((arg) => arg !== '--local')]);

  if (!key.includes('.') || options.has('add') || options.has('get-all'))
    throw unsupported('this use of config --global', BAD_USAGE);
  if (value !== undefined) settings.set(key.toLowerCase(), value);
  else if (!settings.delete(key.toLowerCase())) return failed('', 5);
  call.files.write(GLOBAL_FILE, asIni(settings));
  return succeeded();
}

function asIni(settings: Config): string {
  const sections = new Map<string, string>();
  for (const [key, value] of settings) {
    const section = key.slice(0, key.lastIndexOf('.')).replace(/\.(.*)/, ' "$1"');
    const line = `\t${key.slice(key.lastIndexOf('.') + 1)} = ${value.replace(/["\\]/g, '\\$&')}\n`;
    sections.set(section, (sections.get(section) ?? `[${section}]\n`) + line);
  }
  return [...sections.values()].join('');
}
