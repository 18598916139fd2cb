import { diagnose, type Diagnostic } from '../learning/checking/diagnose.ts';
import { proveLab } from '../learning/checking/lab-proof.ts';
import { LOCAL_RUNNER } from '../learning/checking/local-runner.ts';
import type { CheckedRun } from '../learning/checking/runs.ts';
import { gradeCase } from '../learning/labs/grade.ts';
import { problemLine } from '../scenario/problem.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { wordProblem } from '../scenario/word-problem.ts';
import { describeProof } from './check-lab.ts';
import { loadTogether } from './find-lab.ts';
import { findScenarios } from './find-scenarios.ts';
import { complainOf } from './load-or-complain.ts';
import { column, complain, EXIT, harmless, paint, print, reportCrash, pasteablePath } from './output.ts';
import { readScenarioSource } from './scenario-files.ts';
import type { CliWords } from './words.ts';

export async function check(paths: readonly string[], w: CliWords): Promise<number> {
  const tally = { passed: 0, failed: 0, unloaded: 0 };
  const loaded: { path: string; scenario: Scenario }[] = [];
  for (const { path, scenario, problems } of await loadTogether(paths.flatMap(findScenarios))) {
    complainOf(problems, w);
    if (scenario === null) {
      tally.unloaded += 1;
      continue;
    }
    loaded.push({ path, scenario });
    try {
      const source = readScenarioSource(path);
      for await (const { run, diagnostics } of diagnose(scenario, source, LOCAL_RUNNER)) {
        if (run) {
          tally[run.passed ? 'passed' : 'failed'] += 1;
          report(path, scenario.id, run, w);
        }
        for (const diagnostic of diagnostics) complain(lineOf(diagnostic, w));
      }
      for await (const proof of scenario.lab ? proveLab(scenario.lab, source, gradeCase) : []) {
        tally[proof.passed ? 'passed' : 'failed'] += 1;
        const [line, ...reasons] = describeProof(scenario.id, proof, w);
        print(markOf(proof.passed, w) + harmless(line));
        for (const reason of reasons) print(markOf(null, w) + harmless(reason));
        for (const diagnostic of proof.diagnostics) complain(lineOf(diagnostic, w));
      }
    } catch (error) {
      tally.failed += 1;
      reportCrash(path, error, w);
    }
  }
  if (tally.unloaded === 0 && loaded.length > 1) warnOfAbsentOriginals(loaded, w);
  if (tally.unloaded > 0) print(w.cli.check.unloaded(tally.unloaded));
  print(w.cli.check.tally(tally.passed, tally.failed));
  if (tally.unloaded > 0) return EXIT.badInput;
  return tally.failed > 0 ? EXIT.found : EXIT.done;
}

/** A misspelt `edition.of` would quietly make two lessons of one. */
function warnOfAbsentOriginals(loaded: readonly { path: string; scenario: Scenario }[], w: CliWords): void {
  const ids = loaded.map(({ scenario }) => scenario.id);
  for (const { path, scenario } of loaded) {
    const original = scenario.edition?.of;
    if (original !== undefined && !ids.includes(original))
      complain(`${path}: ${w.cli.warning(w.cli.check.noOriginal(original))}`);
  }
}

function lineOf(diagnostic: Diagnostic, w: CliWords): string {
  const message = wordProblem(diagnostic, w.language);
  return problemLine({
    ...diagnostic,
    message: diagnostic.severity === 'warning' ? w.cli.warning(message) : message,
  });
}

/** The first column of a line. `null` leaves it blank. */
function markOf(passed: boolean | null, w: CliWords): string {
  const { marks } = w.cli.check;
  const padded = column(Object.values(marks));
  if (passed === null) return padded('');
  return passed ? paint('green', padded(marks.passed)) : paint('red', padded(marks.failed));
}

function report(path: string, id: string, run: CheckedRun & { passed: boolean }, w: CliWords): void {
  const { variant, expected, actual, endedAsExpected, questions, passed } = run;
  const say = w.cli.check;
  const { labelled } = w.outcomes;
  const [mark, indent] = [markOf(passed, w), markOf(null, w)];
  const name = variant === null ? id : `${id} › ${variant}`;
  const outcome = `${actual.ending} (${actual.reason})`;
  if (endedAsExpected) {
    print(mark + labelled(name, expected === null ? say.noExpectation(outcome) : outcome));
  } else {
    const wanted = `${expected?.ending ?? say.anyEnding}${expected?.reason ? ` (${expected.reason})` : ''}`;
    const command = `turnlab run ${pasteablePath(path)}${variant === null ? '' : ` --variant ${variant}`}`;
    print(mark + labelled(name, say.unexpected(wanted, outcome)));
    print(indent + say.seeWhy(command));
  }
  for (const { id: question, answer, problem } of questions) {
    const state = problem !== null ? say.unanswerable : answer === null ? say.answerable : say.answer(answer);
    print(indent + labelled(say.question(question), state));
  }
}
