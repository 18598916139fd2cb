/** `turnlab new --from`, where that names a project and not a scenario. */
import { join } from 'node:path';
import { withBackticks } from '../../language/rich.ts';
import {
  fromRepository,
  type Imported,
  type Progress,
} from '../../learning/authoring/repository/from-repository.ts';
import { progressText, type ReportWords } from '../../learning/authoring/repository/report.ts';
import { repositoryWords } from '../../learning/authoring/repository/words.ts';
import { LOCAL_RUNNER } from '../../learning/checking/local-runner.ts';
import { LIMITS } from '../../scenario/limits.ts';
import { sourceOf } from '../../scenario/load/files/folder.ts';
import { asOneFile } from '../../scenario/load/files/one-file.ts';
import { MistakeError } from '../../scenario/problem.ts';
import { wordProblem } from '../../scenario/word-problem.ts';
import { errorCode, fileMistakeIn } from '../file-errors.ts';
import { complain, EXIT, harmless, print, pasteablePath } from '../output.ts';
import { UsageError } from '../usage-error.ts';
import type { CliWords } from '../words.ts';
import { writeOut } from '../write-files.ts';
import { originAt } from './disk-folder.ts';
import { printRefusal, printReport, sentence } from './print-report.ts';

export interface Request {
  path: string;
  isOneFile: boolean;
  id: string;
  from: string;
  task: string | undefined;
}

/** The exit code, or `null` if `from` is no project. It throws a `UsageError` for what the user can mend. */
export async function newFromRepository(request: Request, cliWords: CliWords): Promise<number | null> {
  const { path, isOneFile, task } = request;
  const w = { ...cliWords, repository: repositoryWords(cliWords.language) };
  const say = w.repository.cli;
  const imported = await importFrom(request, w);
  if (imported === null) return null;
  if (imported.kind !== 'made') {
    printRefusal(imported, w);
    return EXIT.badInput;
  }
  const text = isOneFile ? asOneFile(sourceOf(imported.folder)) : null;
  if (text !== null && Buffer.byteLength(text) > LIMITS.bytes)
    throw new UsageError(`${path}: ${say.tooLargeForOneFile}`);
  writeOut(path, text ?? imported.folder.files, w.cli.new.otherName, w);

  print(harmless(say.made(path, imported.report.name)));
  printReport(imported.report, w);
  const file = isOneFile ? path : join(path, imported.folder.main);
  const [lesson, out] = [path, file].map((each) => pasteablePath(each));
  print(`\n${sentence(task === undefined ? say.nextWithoutTask(file) : say.next)}`);
  print(`  turnlab serve ${lesson}`);
  print(`  turnlab record ${lesson} --url URL --model NAME --runs 5 --out ${out}`);
  print(`  turnlab export ${lesson}`);
  return EXIT.done;
}

async function importFrom(
  { path, id, from, task }: Request,
  w: CliWords & ReportWords,
): Promise<Imported | null> {
  const onProgress = (progress: Progress): void => {
    // Writing nothing finds out whether the name is taken, before the tests are waited for.
    if (progress.stage === 'reading' && progress.done === 0) writeOut(path, {}, w.cli.new.otherName, w);
    if (progress.stage === 'testing' && process.stderr.isTTY)
      complain(`${withBackticks(progressText(progress, w))}…`);
  };
  try {
    const origin = await originAt(from);
    const options = { idFor: () => id, task, language: w.language, runner: LOCAL_RUNNER, onProgress };
    return origin && (await fromRepository(origin, options));
  } catch (error) {
    if (!(error instanceof MistakeError) && errorCode(error) === '') throw error;
    throw new UsageError(`${from}: ${wordProblem(fileMistakeIn(error), w.language)}`);
  }
}
