/** The file that recordings go into. It is written after each run, so that none is lost if a later one fails. */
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
import { planToRecord, withRecording, type TextSource } from '../../learning/recording/recorded-file.ts';
import type { Recording } from '../../learning/recording/variant.ts';
import { decodeText } from '../../scenario/load/files/decode.ts';
import { treeOf } from '../../scenario/load/files/folder.ts';
import { asOneFile } from '../../scenario/load/files/one-file.ts';
import { workspaceFolderOf } from '../../scenario/load/files/workspace-folder.ts';
import type { ScenarioSource } from '../../scenario/load/load.ts';
import { mistake } from '../../scenario/mistake.ts';
import { LoadError, MistakeError, startOf } from '../../scenario/problem.ts';
import type { Plan } from '../../scenario/scenario.ts';
import { fileMistakeIn } from '../file-errors.ts';
import { UsageError } from '../write-files.ts';
import type { RecordWords } from './words.ts';

export class OutFile {
  /** It changes if someone breaks the file while a run is under way. */
  path: string;
  readonly plan: Plan;
  private source: TextSource;
  private isOnDisk: boolean;
  private readonly lineEnding: string;

  /** Throws, before anything is sent or written, if the runs could not be saved there. */
  constructor(scenario: ScenarioSource, out: string, force: boolean, say: RecordWords) {
    const home = realPath(dirname(scenario.name));
    this.path = realPath(out) === home && statSync(out).isDirectory() ? scenario.name : out;
    const target = realPath(this.path);
    const text = decodeText(scenario.name, scenario.bytes);
    const tree = treeOf(scenario.name, text);
    const workspace = tree && workspaceFolderOf(tree);
    const isInPlace = target === realPath(scenario.name);

    if (!isInPlace) {
      if (workspace && target.startsWith(join(home, workspace) + sep))
        throw new UsageError(`${out}: ${say.out.inWorkspace}`);
      this.orExplain(() => checkReplaceable(target, force, `${out}: ${say.out.exists}`));
      if (!['', '.yaml', '.yml', extname(scenario.name)].includes(extname(out).toLowerCase()))
        throw new UsageError(`${out}: ${say.out.notYaml}`);
    }
    this.orExplain(() => accessSync(nearestExisting(target), constants.W_OK));

    // Away from its workspace folder, the file has to carry those files itself.
    const bytes = isInPlace || dirname(target) === home ? text : asOneFile(scenario);
    this.source = { ...scenario, bytes };
    this.isOnDisk = isInPlace;
    this.lineEnding = Buffer.from(scenario.bytes).includes('\r') ? '\r\n' : '\n';
    this.plan = planToRecord(this.source);
  }

  /** Returns the new variant, as loaded from what was written. */
  add(recording: Recording): Plan {
    const { text, plan } = this.addedToFileOnDisk(recording) ?? this.addedToLastGoodText(recording);
    this.orExplain(() => replaceWhole(realPath(this.path), text.replaceAll('\n', this.lineEnding)));
    this.source = { ...this.source, bytes: text };
    this.isOnDisk = true;
    return plan;
  }

  /** A run takes minutes, and the instructor may be adding notes meanwhile. */
  private addedToFileOnDisk(recording: Recording): ReturnType<typeof withRecording> | null {
    if (!this.isOnDisk) return null;
    try {
      return withRecording(
        { ...this.source, bytes: decodeText(this.path, readFileSync(this.path)) },
        recording,
      );
    } catch {
      return null;
    }
  }

  private addedToLastGoodText(recording: Recording): ReturnType<typeof withRecording> {
    const added = withRecording({ ...this.source, name: this.path }, recording);
    // Half an edit is the instructor's to finish, so the runs go into a new file beside it.
    if (this.isOnDisk) {
      const [folder, name] = [dirname(this.path), basename(this.path)];
      for (let copy = 1; existsSync(this.path); copy++) this.path = join(folder, `rescued-${copy}-${name}`);
    }
    return added;
  }

  private orExplain(work: () => void): void {
    try {
      work();
    } catch (error) {
      throw error instanceof UsageError ? error : new LoadError(startOf(this.path), fileMistakeIn(error));
    }
  }
}

function checkReplaceable(file: string, force: boolean, refusal: string): void {
  const found = statSync(file, { throwIfNoEntry: false });
  if (found?.isDirectory()) throw new MistakeError(mistake('isFolder'));
  if (found && !found.isFile()) throw new MistakeError(mistake('isDevice'));
  if (found && found.size > 0 && !force) throw new UsageError(refusal);
}

const nearestExisting = (path: string): string => (existsSync(path) ? path : nearestExisting(dirname(path)));

/** With links resolved, as far as the path exists. */
function realPath(path: string): string {
  const existing = nearestExisting(resolve(path));
  return join(realpathSync(existing), resolve(path).slice(existing.length));
}

/** A full disk must not leave half a scenario, so the text goes into another file first. */
function replaceWhole(file: string, text: string): void {
  const draft = join(dirname(file), `.${basename(file)}.${process.pid}`);
  mkdirSync(dirname(file), { recursive: true });
  try {
    writeFileSync(draft, text, { mode: statSync(file, { throwIfNoEntry: false })?.mode });
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}
