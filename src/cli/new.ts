import { existsSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { withBackticks } from '../language/rich.ts';
import { asId, newId, withId } from '../learning/authoring/new-id.ts';
import { repositoryWords } from '../learning/authoring/repository/words.ts';
import { fromTemplate, type TemplateName } from '../learning/authoring/template.ts';
import { folderOf, mayBeScenario, sourceOf, type Folder } from '../scenario/load/files/folder.ts';
import { asOneFile } from '../scenario/load/files/one-file.ts';
import { findScenarios } from './find-scenarios.ts';
import { loadOrComplain } from './load-or-complain.ts';
import { complain, EXIT, harmless, print, pasteablePath } from './output.ts';
import { loadScenarioPath, readScenarioSource } from './scenario-files.ts';
import { UsageError } from './usage-error.ts';
import { writeOut } from './write-files.ts';
import type { CliWords } from './words.ts';

export interface NewFlags {
  from?: string;
  template?: TemplateName;
  task?: string;
}

const AS_ONE_FILE = /\.ya?ml$/i;

const DEFAULT_FOLDER = 'my-scenario';

export async function create(
  named: string | undefined,
  { from, template, task }: NewFlags,
  w: CliWords,
): Promise<number> {
  const path = named ?? DEFAULT_FOLDER;
  const id = named === undefined ? newId() : idFor(named);
  const say = repositoryWords(w.language).cli;
  try {
    if (task?.trim() === '') throw new UsageError(withBackticks(say.emptyTask));
    if (from !== undefined) {
      // It brings the whole workspace with it, which a template does not need.
      const { newFromRepository } = await import('./repository/new-from-repository.ts');
      const exitCode = await newFromRepository(
        { path, isOneFile: AS_ONE_FILE.test(path), id, from, task },
        w,
      );
      if (exitCode !== null) return exitCode;
    }
    const start = from === undefined ? fromTemplate(w.language, template) : copyOf(from, w);
    if (!start) return EXIT.badInput;
    if (task !== undefined) throw new UsageError(withBackticks(say.taskNeedsProject));
    const folder = withId(start, id);
    const { [folder.main]: text = '', ...beside } = folder.files;
    const main = folder.main.endsWith('.json') ? 'scenario.json' : 'scenario.yaml';
    writeOut(
      path,
      AS_ONE_FILE.test(path) ? asOneFile(sourceOf(folder)) : { ...beside, [main]: text },
      w.cli.new.otherName,
      w,
    );
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    complain(error.message);
    return EXIT.badInput;
  }
  const word = pasteablePath(path);
  print(w.cli.new.made(harmless(path)));
  for (const command of ['check', 'serve', 'export']) print(`  turnlab ${command} ${word}`);
  return EXIT.done;
}

function copyOf(from: string, w: CliWords): Folder | null {
  const [path = from, another] = findScenarios(from);
  if (another !== undefined) throw new UsageError(`${from}: ${w.cli.new.several}`);
  const say = repositoryWords(w.language).cli;
  if (/^(?:https?:\/\/|git@)/.test(from)) throw new UsageError(withBackticks(say.cloneFirst));
  // The errors of a scenario would only confuse here, and they quote a line, which may hold a key.
  const isOtherFile =
    existsSync(path) && statSync(path).isFile() && !mayBeScenario(basename(path)) && !/\.zip$/i.test(path);
  if (isOtherFile && !loadScenarioPath(path).scenario)
    throw new UsageError(`${from}: ${withBackticks(say.notAProject)}`);
  return loadOrComplain(path, w) && folderOf(readScenarioSource(path));
}

function idFor(path: string): string {
  const id = asId(basename(resolve(path)).replace(AS_ONE_FILE, ''));
  return id === '' || id === 'index' ? newId() : id;
}
