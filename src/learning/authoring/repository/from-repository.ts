/** Makes a scenario from a project's folder, for `turnlab new --from` and the studio alike. */
import { endOfRun } from '../../../analysis/run-end.ts';
import { foldersAbove } from '../../../core/paths.ts';
import { callStories } from '../../../analysis/calls.ts';
import type { Language } from '../../../language/registry.ts';
import { sourceOf, type Folder } from '../../../scenario/load/files/folder.ts';
import { loadOrThrow } from '../../../scenario/load/load.ts';
import type { Plan } from '../../../scenario/scenario.ts';
import type { Runner } from '../../checking/runs.ts';
import { isRepository, lessonsIn, suspectsIn } from './is-repository.ts';
import { grouped, type LeftOut } from './left-out.ts';
import { readFiles, type Excess } from './read-files.ts';
import { scenarioText, type Outline } from './scenario-text.ts';
import { survey, type Origin } from './survey.ts';
import { tryCommands, untriedCommands, type Trial } from './try-commands.ts';
import { repositoryWords } from './words.ts';

export type Progress =
  | { stage: 'listing'; seen: number }
  | { stage: 'reading'; done: number; total: number }
  | { stage: 'testing'; command: string }
  | { stage: 'playing' };

export interface Options {
  /** Gives the scenario's id, from the name of the project's folder. */
  idFor(name: string): string;
  task?: string;
  language: Language;
  runner: Runner;
  /** It may throw, to stop the work. */
  onProgress?(progress: Progress): void;
}

/** Data and not words, so that a draft can keep it and show it in any language. */
export interface Report {
  name: string;
  files: number;
  bytes: number;
  leftOut: LeftOut[];
  trials: Trial[];
  /** The files and folders at the top of the workspace. */
  top: string[];
  /** Test commands of other parts of the project, which were not needed for a check. */
  untried: string[];
}

export type Refusal =
  | ({ kind: 'tooLarge'; name: string } & Excess)
  | { kind: 'noText'; name: string; leftOut: LeftOut[] };

export type Imported = { kind: 'made'; folder: Folder; report: Report } | Refusal;

/** `null` if the folder holds scenarios, and not a project. */
export async function fromRepository(origin: Origin, options: Options): Promise<Imported | null> {
  const { language, runner, onProgress } = options;
  const found = await survey(origin, (seen) => onProgress?.({ stage: 'listing', seen }));
  const suspects = await suspectsIn(found);
  if (!isRepository(found, suspects)) return null;

  const { name } = found;
  const contents = await readFiles(found, lessonsIn(found, suspects), (done, total) =>
    onProgress?.({ stage: 'reading', done, total }),
  );
  if ('largest' in contents) return { kind: 'tooLarge', name, ...contents };
  const paths = [...contents.files.keys()];
  const leftOut = grouped(contents.leftOut, paths);
  if (paths.length === 0) return { kind: 'noText', name, leftOut };

  const id = options.idFor(name);
  const workspace = Object.fromEntries(
    [...contents.files].map(([path, text]) => [`workspace/${path}`, text]),
  );
  const folderWith = (outline: Pick<Outline, 'check' | 'played'>): Folder => {
    const text = scenarioText(
      { id, title: name.trim() || id, task: options.task, paths, ...outline },
      repositoryWords(language),
    );
    return { main: 'scenario.yaml', files: { 'scenario.yaml': text, ...workspace } };
  };

  const trials = await tryCommands(contents, async (command) => {
    onProgress?.({ stage: 'testing', command });
    const outcome = { kind: 'pass', passed: 0, failed: 0, unloaded: 0 } as const;
    const [result] = await runner.openingChecks(planOf(folderWith({ check: { command, outcome } })));
    if (!result) throw new Error(`The check ${command} did not run.`);
    return result;
  });
  // Once the tests are rewritten for Vitest, it is the command that was tried with Vitest that will run them.
  const check =
    trials.findLast(({ outcome }) => outcome.kind !== 'blocked' || outcome.obstacle.kind === 'otherRunner') ??
    trials[0];

  onProgress?.({ stage: 'playing' });
  const played = await play(planOf(folderWith({ check })), runner);
  const top = [...new Set(paths.map((path) => foldersAbove(path)[0] ?? path))];
  const report = {
    name,
    files: paths.length,
    bytes: contents.bytes,
    leftOut,
    trials,
    top,
    untried: untriedCommands(contents, trials),
  };
  return { kind: 'made', folder: folderWith({ check, played }), report };
}

const planOf = (folder: Folder): Plan => loadOrThrow(sourceOf(folder)).plans[0];

/** What the file expects is taken from a run, so that it is true. */
async function play(plan: Plan, runner: Runner): Promise<Outline['played']> {
  const events = await runner.eventsOf(plan);
  const end = endOfRun(events);
  const test = [...callStories(events).values()].find(({ requested }) => requested.step === 'test');
  return { verdict: { ending: end.ending, reason: end.reason }, testStatus: test?.result?.status };
}
