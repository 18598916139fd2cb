import { checkScenario, type CheckedPlan } from '../learning/check.ts';
import { missingTranslations } from '../learning/translations.ts';
import { loadOrComplain } from './load-or-complain.ts';
import { count, EXIT, harmless, paint, print, reportCrash } from './output.ts';
import { findScenarios } from './scenario-files.ts';

export async function check(paths: readonly string[]): Promise<number> {
  const tally = { passed: 0, failed: 0, unloaded: 0 };
  for (const path of paths.flatMap(findScenarios)) {
    const scenario = loadOrComplain(path);
    if (scenario === null) {
      tally.unloaded += 1;
      continue;
    }
    for (const { text, lacks } of missingTranslations(scenario)) {
      print(
        `${paint('yellow', 'warn')}  ${scenario.id}: no ${lacks.join(' or ')} translation of “${harmless(text.trim().slice(0, 60))}”`,
      );
    }
    try {
      for await (const result of checkScenario(scenario)) {
        tally[result.passed ? 'passed' : 'failed'] += 1;
        report(path, scenario.id, result);
        for (const question of result.questions) reportQuestion(question);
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

function report(path: string, id: string, { variant, expected, actual, endedAsExpected }: CheckedPlan): void {
  const name = variant === null ? id : `${id} › ${variant}`;
  const outcome = `${actual.ending} (${actual.reason})`;
  if (endedAsExpected) {
    print(
      `${paint('green', 'ok')}    ${name}: ${outcome}${expected === null ? ', with no `expect` to hold it against' : ''}`,
    );
    return;
  }
  const wanted = `${expected?.ending ?? 'any ending'}${expected?.reason ? ` (${expected.reason})` : ''}`;
  const argument = /^[\p{L}\p{N}_./\\:-]+$/u.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
  print(`${paint('red', 'FAIL')}  ${name}: expected ${wanted}, but it ended ${outcome}`);
  print(
    `      To see why: turnlab run ${harmless(argument)}${variant === null ? '' : ` --variant ${variant}`}`,
  );
}

function reportQuestion({ id, answer, problem }: CheckedPlan['questions'][number]): void {
  if (problem === null)
    print(`      question ${id}: ${answer === null ? 'answerable' : `the answer is ${answer}`}`);
  else
    print(
      `${paint('red', 'FAIL')}  question ${id} cannot be answered: ${harmless(problem)}. Mend the question, or the run.`,
    );
}
