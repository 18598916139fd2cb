/** Reads the result of a test command. A failure is a test's only if nothing that the workspace lacks explains it. */
import { fileNameOf } from '../../../core/paths.ts';
import type { CheckResult } from '../../../core/policy/contract.ts';
import { TIMED_OUT } from '../../../core/workspace-port.ts';
import { brief } from '../../../language/rich.ts';
import { missingPrograms } from '../../checking/missing-programs.ts';
import { isManifest, isSource, isTestCode } from './file-kinds.ts';
import { IN_PLACE_OF_OTHER_RUNNER } from './near-commands.ts';
import { obstacleIn, obstacleOf, type Obstacle, type Project } from './obstacles.ts';

/** A plain script reports no tests, so all its counts are zero. */
export interface Counts {
  passed: number;
  failed: number;
  /** Test files that did not load. */
  unloaded: number;
}

export type Outcome =
  | ({ kind: 'pass' } & Counts)
  /** `doubts` are files that were left out, and that the code or the output mentions. So are `converted`, but they came in changed. */
  | ({ kind: 'fail'; doubts: string[]; converted?: string[]; loadError?: string } & Counts)
  /** `testFiles` are those that the obstacle stops, if the runner named them. */
  | { kind: 'blocked'; obstacle: Obstacle; testFiles: string[] };

export function outcomeOf(result: CheckResult, project: Project): Outcome {
  const { command, exitCode, output, tests, errors } = result;
  const failures = [...tests.filter(({ status }) => status === 'failed'), ...errors];
  const counts = {
    passed: tests.filter(({ status }) => status === 'passed').length,
    failed: failures.length - errors.length,
    unloaded: errors.filter(({ file }) => file !== null).length,
  };
  const blocked = (obstacle: Obstacle): Outcome => {
    const stopped = failures.filter(({ message }) => obstacleIn(message, command, project));
    return { kind: 'blocked', obstacle, testFiles: [...new Set(stopped.flatMap(({ file }) => file ?? []))] };
  };
  if (exitCode === TIMED_OUT) return blocked({ kind: 'stopped', subject: '' });

  // The command is read too, since `2>/dev/null` or `|| true` may hide that a program is missing.
  const [program] = missingPrograms(command, Object.fromEntries(project.files));
  const ranTests = counts.passed + counts.failed > 0;
  const shown = exitCode === 0 && ranTests ? null : obstacleIn(output, command, project);
  const obstacle = program && (!ranTests || exitCode === 127) ? obstacleOf('program', program.name) : shown;
  if (obstacle) return blocked(obstacle);
  if (command.includes(IN_PLACE_OF_OTHER_RUNNER) && ranTests) {
    // Vitest does not wait for that callback, so such a test would pass without checking anything.
    const waiting = inTests(
      /\b(?:it|test)\([^\n]{1,200}, *(?:async +)?(?:function *)?\(? *(done)\b/,
      project,
    );
    if (waiting) return blocked(obstacleOf('otherRunner', `${waiting}()`));
  }
  if (!ranTests && counts.unloaded === 0 && (tests.length > 0 || NO_TESTS.test(output))) {
    const lost = project.leftOut.find(({ path, reason }) => isTestCode(path) && reason !== 'ignored');
    const skippedFor = inTests(/importorskip\(["'](\w+)/, project);
    if (skippedFor) return blocked(obstacleOf('pythonPackage', skippedFor));
    return blocked(lost ? obstacleOf('leftOut', lost.path) : obstacleOf('noTests', ''));
  }
  if (exitCode === 0 && failures.length === 0) return { kind: 'pass', ...counts };
  const isPlainScript =
    !ranTests && errors.length === 0 && !NOT_A_TEST_FAILURE.test(output) && exitCode < 126;
  if (exitCode !== 0 && (counts.failed + counts.unloaded > 0 || isPlainScript))
    return {
      kind: 'fail',
      ...counts,
      doubts: mentioned(
        project.leftOut.filter(({ reason }) => !NEVER_NEEDED.has(reason)).map(({ path }) => path),
        output,
        project,
      ),
      converted: mentioned(
        project.converted.filter((path) => !isSource(path) && !isManifest(path)),
        output,
        project,
      ),
      ...(errors[0] && { loadError: brief(errors[0].message, 200) }),
    };
  return blocked(obstacleOf('unexplained', String(exitCode)));
}

/** The pattern's group, from the first test file that has it. */
function inTests(pattern: RegExp, { files }: Project): string | undefined {
  return [...files].flatMap(([path, text]) => (isTestCode(path) && pattern.exec(text)?.[1]) || [])[0];
}

const NO_TESTS =
  /^No test files found|^# tests 0$|\bno tests ran\b|^Ran 0 tests|^collected 0 items \/ \d+ skipped/m;
const NOT_A_TEST_FAILURE =
  /^(?:npm error|ERROR: |vitest: |Could not find '|Error: Cannot find module '[^']*'\n\nNode)|can't open file|ImportError while loading conftest/m;

const NEVER_NEEDED = new Set(['tools', 'lockFile', 'lesson', 'ignored', 'empty']);

function mentioned(paths: readonly string[], output: string, { files }: Project): string[] {
  const code = [output, ...[...files].filter(([path]) => isSource(path)).map(([, text]) => text)].join('\n');
  const isMentioned = (name: string): boolean =>
    ["'", '"', '/'].some((before) => ["'", '"', '/'].some((after) => code.includes(before + name + after)));
  return paths
    .slice(0, 500)
    .filter((path) => isMentioned(fileNameOf(path.replace(/\/$/, ''))))
    .slice(0, 3);
}
