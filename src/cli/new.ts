import { basename, resolve } from 'node:path';
import { newId, withId } from '../learning/authoring/new-id.ts';
import { fromTemplate, type TemplateName } from '../learning/authoring/template.ts';
import { folderOf, sourceOf, type Folder } from '../scenario/load/files/folder.ts';
import { asOneFile } from '../scenario/load/files/one-file.ts';
import { loadOrComplain } from './load-or-complain.ts';
import { complain, EXIT, harmless, print, shellWord } from './output.ts';
import { findScenarios, readScenarioSource } from './scenario-files.ts';
import { UsageError, writeOut } from './write-files.ts';
import type { CliWords } from './words.ts';

export interface NewFlags {
  from?: string;
  template?: TemplateName;
}

const AS_ONE_FILE = /\.ya?ml$/i;

const DEFAULT_FOLDER = 'my-scenario';

export function create(named: string | undefined, { from, template }: NewFlags, w: CliWords): number {
  const path = named ?? DEFAULT_FOLDER;
  try {
    const start = from === undefined ? fromTemplate(w.language, template) : copyOf(from, w);
    if (!start) return EXIT.badInput;
    const folder = withId(start, named === undefined ? newId() : idFor(named));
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
  const word = harmless(shellWord(path));
  print(w.cli.new.made(harmless(path)));
  for (const command of ['check', 'serve', 'export']) print(`  turnlab ${command} ${word}`);
  return EXIT.done;
}

function copyOf(from: string, w: CliWords): Folder | null {
  const [path = from, another] = findScenarios(from);
  if (another !== undefined) throw new UsageError(`${from}: ${w.cli.new.several}`);
  return loadOrComplain(path, w) && folderOf(readScenarioSource(path));
}

/** The name, without what an id may not hold. */
function idFor(path: string): string {
  const name = basename(resolve(path)).replace(AS_ONE_FILE, '').normalize('NFC');
  const id = Array.from(name.replace(/[^\p{L}\p{M}\p{N}._-]+/gu, '-').replace(/^[^\p{L}\p{N}]+|-+$/gu, ''))
    .slice(0, 100)
    .join('');
  return id === '' || id === 'index' ? newId() : id;
}
