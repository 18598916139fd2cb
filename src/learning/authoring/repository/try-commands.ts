/** Runs a project's test commands in the workspace, until one of them really runs the tests. */
import type { CheckResult } from '../../../core/policy/contract.ts';
import { isNamedAsTest } from '../../../core/policy/test-files.ts';
import { bashWord } from '../../../core/quoting.ts';
import type { Project } from './obstacles.ts';
import { outcomeOf, type Outcome } from './outcome.ts';
import { proposalsFor } from './test-commands.ts';

export interface Trial {
  command: string;
  /** The file that suggested it, or `null` if it was tried in place of the command before. */
  source: string | null;
  outcome: Outcome;
  /** The end of what it printed. */
  output: string;
}

const MOST_TRIALS = 8;
const MOST_PASSED_OVER = 10;
const OUTPUT_KEPT = 6000;

/** Only the last trial can have run the tests. There is none if the project has no test command. */
export async function tryCommands(
  project: Project,
  run: (command: string) => Promise<CheckResult>,
): Promise<Trial[]> {
  const trials: Trial[] = [];
  const tried = new Set<string>();
  for (const { command: own, source, near } of proposalsFor(project.files)) {
    const waiting = [own, ...near];
    for (let command = waiting.shift(); command !== undefined; command = waiting.shift()) {
      if (tried.size === MOST_TRIALS) return trials;
      if (tried.has(command)) continue;
      tried.add(command);
      const result = await run(command);
      const outcome = outcomeOf(result, project);
      // A second command that meets the same obstacle tells the author nothing new.
      if (!trials.some((trial) => hasSameObstacle(trial.outcome, outcome)))
        trials.push({
          command,
          source: command === own ? source : null,
          outcome,
          output: endOf(result.output),
        });
      if (outcome.kind !== 'blocked') return trials;
      const mended = mend(result, outcome, project);
      if (mended !== null) waiting.unshift(mended);
      else if (STOPS_ANY_RUNNER.has(outcome.obstacle.kind) && result.errors.length + result.tests.length > 0)
        break;
      else if (outcome.obstacle.kind === 'stopped') break;
    }
  }
  return trials;
}

/** Those that belong to another folder than the check does, as a front end's do beside a back end's. */
export function untriedCommands({ files }: Project, trials: readonly Trial[]): string[] {
  if (trials.every(({ outcome }) => outcome.kind === 'blocked')) return [];
  const isTried = (command: string): boolean => trials.some((trial) => trial.command === command);
  return proposalsFor(files)
    .map(({ command }) => command)
    .filter((command) => command.startsWith('cd ') && !isTried(command));
}

/** Once a runner has met one of these, another way of starting the same tests would meet it too. */
const STOPS_ANY_RUNNER = new Set(['package', 'pythonPackage', 'leftOut', 'network']);

const hasSameObstacle = (a: Outcome, b: Outcome): boolean =>
  a.kind === 'blocked' &&
  b.kind === 'blocked' &&
  a.obstacle.kind === b.obstacle.kind &&
  a.obstacle.subject === b.obstacle.subject;

const endOf = (output: string): string =>
  output.length <= OUTPUT_KEPT ? output : `…\n${output.slice(-OUTPUT_KEPT).replace(/^.*\n/, '')}`;

/** The same command, changed so that it gets past the obstacle, or `null` if there is no such change. */
function mend(
  { command, output }: CheckResult,
  { obstacle, testFiles }: Outcome & { kind: 'blocked' },
  { files }: Project,
): string | null {
  if (command.includes('&&')) return null;
  const isPytest = /\bpytest\b/.test(command);
  // On the author's machine the project was probably installed, with `pip install -e .`.
  if (obstacle.kind === 'modulePath')
    return command.includes('PYTHONPATH=') ? null : `PYTHONPATH=${bashWord(obstacle.subject)} ${command}`;
  // A plugin's options, such as --cov, are usually among the `addopts` of the project's settings.
  if (isPytest && obstacle.kind === 'feature' && /^ERROR: /m.test(output) && !command.includes('addopts'))
    return `${command} -o addopts=`;

  const all = [...files.keys()].filter(
    (path) => isNamedAsTest(path, isPytest) && path.endsWith('.py') === isPytest,
  );
  const rest = all.filter((path) => !testFiles.includes(path) && !command.includes(bashWord(path)));
  const isFew = testFiles.length > 0 && all.length - rest.length <= MOST_PASSED_OVER && rest.length > 0;
  if (!isFew || !testFiles.every((path) => all.includes(path))) return null;
  const without = (option: string): string =>
    testFiles.map((path) => ` ${option} ${bashWord(path)}`).join('');
  if (isPytest) return command + without('--ignore');
  if (!/^ RUN +v/m.test(output)) return null;
  return (
    command + (command.startsWith('npm ') && !command.includes(' -- ') ? ' --' : '') + without('--exclude')
  );
}

export const passedOver = (command: string): boolean => / --(?:ignore|exclude) /.test(command);
