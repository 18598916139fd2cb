import { diagnose, expectationText, type Diagnostic } from '../learning/checking/diagnose.ts';
import { LOCAL_RUNNER } from '../learning/checking/local-runner.ts';
import type { CheckedRun } from '../learning/checking/runs.ts';
import { formatProblem } from '../scenario/word-problem.ts';
import { loadOrComplain } from './load-or-complain.ts';
import { complain, count, EXIT, harmless, paint, print, reportCrash, shellWord } from './output.ts';
import { findScenarios, readScenarioSource } from './scenario-files.ts';

export async function check(paths: readonly string[]): Promise<number> {
  const tally = { passed: 0, failed: 0, unloaded: 0 };
  for (const path of paths.flatMap(findScenarios)) {
    const scenario = loadOrComplain(path);
    if (scenario === null) {
      tally.unloaded += 1;
      continue;
    }
    try {
      for await (const { run, diagnostics } of diagnose(scenario, readScenarioSource(path), LOCAL_RUNNER)) {
        if (run) {
          tally[run.passed ? 'passed' : 'failed'] += 1;
          report(path, scenario.id, run, run.passed);
        }
        for (const diagnostic of diagnostics) complain(lineOf(diagnostic));
      }
    } catch (error) {
      tally.failed += 1;
      reportCrash(path, error);
    }
  }
  if (tally.unloaded > 0) print(`${count(tally.unloaded, 'scenario')} could not be loaded.`);
  print(`${tally.passed} passed, ${tally.failed} failed`);
  if (tally.unloaded > 0) return EXIT.badInput;
  return tally.failed > 0 ? EXIT.found : EXIT.done;
}

const lineOf = ({ severity, message, file, line, column }: Diagnostic): string =>
  formatProblem({ file, line, column, message: severity === 'warning' ? `warning: ${message}` : message });

function report(path: string, id: string, run: CheckedRun, passed: boolean): void {
  const { variant, expected, actual, endedAsExpected, questions } = run;
  const mark = passed ? `${paint('green', 'ok')}  ` : paint('red', 'FAIL');
  const name = variant === null ? id : `${id} › ${variant}`;
  const outcome = `${actual.ending} (${actual.reason})`;
  if (endedAsExpected) {
    print(`${mark}  ${name}: ${outcome}${expected === null ? ', with no `expect` to hold it against' : ''}`);
  } else {
    print(`${mark}  ${name}: expected ${expectationText(expected)}, but it ended ${outcome}`);
    print(
      `      To see why: turnlab run ${harmless(shellWord(path))}${variant === null ? '' : ` --variant ${variant}`}`,
    );
  }
  for (const { id: question, answer, problem } of questions) {
    const state =
      problem !== null ? 'cannot be answered' : answer === null ? 'answerable' : `the answer is ${answer}`;
    print(`      question ${question}: ${state}`);
  }
}
