/** Where `--out` leads on the disk, and how that file is replaced. */
import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, extname, join, resolve, sep } from 'node:path';
import { decodeText } from '../../scenario/load/files/decode.ts';
import { MAIN_FILE, treeOf } from '../../scenario/load/files/folder.ts';
import { asOneFile } from '../../scenario/load/files/one-file.ts';
import { workspaceFolderOf } from '../../scenario/load/files/workspace-folder.ts';
import type { ScenarioSource } from '../../scenario/load/load.ts';
import { wordProblem } from '../../scenario/word-problem.ts';
import { fileMistakeIn } from '../file-errors.ts';
import { UsageError } from '../usage-error.ts';
import type { CliWords } from '../words.ts';
import { recordWords } from './words.ts';

/** The file to write, and the scenario's text as that file needs it. Throws a `UsageError` if it will not do. */
export function outTarget(
  scenario: ScenarioSource,
  out: string,
  force: boolean,
  w: CliWords,
): { path: string; text: string } {
  const say = recordWords(w.language).out;
  const text = decodeText(scenario.name, scenario.bytes);
  const home = realPath(dirname(scenario.name));
  const isItsFolder =
    realPath(out) === home && MAIN_FILE.test(basename(scenario.name)) && statSync(home).isDirectory();
  const path = out !== '' && isItsFolder ? scenario.name : out;
  const target = realPath(path);

  explaining(path, w, () => {
    if (target !== realPath(scenario.name) || !existsSync(target)) {
      const tree = treeOf(scenario.name, text);
      const workspace = tree && workspaceFolderOf(tree);
      const found = statSync(target, { throwIfNoEntry: false });
      const endings = ['', '.yaml', '.yml', extname(scenario.name)];
      const isFileName = !/^-?$|[\\/]$/.test(out) && endings.includes(extname(out).toLowerCase());
      if (!isFileName || (found && !found.isFile())) throw new Error(say.notYaml);
      if (workspace && target.startsWith(join(home, workspace) + sep)) throw new Error(say.inWorkspace);
      if (found && found.size > 0 && !force) throw new Error(say.exists);
    }
    accessSync(nearestExisting(target), constants.W_OK);
    accessSync(nearestExisting(dirname(target)), constants.W_OK);
  });
  // Away from its workspace folder, the file has to carry those files itself.
  return { path, text: realPath(dirname(path)) === home ? text : asOneFile(scenario) };
}

/** Empty if there is no such file. */
export const bytesAt = (path: string): Buffer => (existsSync(path) ? readFileSync(path) : Buffer.alloc(0));

/** False if the file no longer holds `before`. A full disk must not leave half a scenario, so it is written beside it first. */
export function replaceIfStill(path: string, before: Buffer, bytes: Buffer, w: CliWords): boolean {
  const file = realPath(path);
  const draft = join(dirname(file), `.${basename(file)}.${process.pid}`);
  return explaining(path, w, () => {
    mkdirSync(dirname(file), { recursive: true });
    try {
      writeFileSync(draft, bytes, { mode: statSync(file, { throwIfNoEntry: false })?.mode });
      const isStill = bytesAt(file).equals(before);
      if (isStill) renameSync(draft, file);
      return isStill;
    } finally {
      rmSync(draft, { force: true });
    }
  });
}

function explaining<Result>(path: string, w: CliWords, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw new UsageError(`${path || '--out'}: ${wordProblem(fileMistakeIn(error), w.language)}`);
  }
}

const nearestExisting = (path: string): string => (existsSync(path) ? path : nearestExisting(dirname(path)));

/** With links resolved, as far as the path exists. */
function realPath(path: string): string {
  const existing = nearestExisting(resolve(path));
  return join(realpathSync(existing), resolve(path).slice(existing.length));
}
