/** What the harness tells the model as the loop changes phase. */
import { passed, type CheckResult } from '../policy/contract.ts';
import { failedCheck, lines } from '../context/prompts.ts';
import { primary } from '../text.ts';
import type { Finding } from './findings.ts';
import type { RoundOutcome } from './state.ts';

export function reviewPrompt(findings: readonly Finding[]): string {
  return lines(
    'Phase: review. Nothing can be written. Report findings, each with a place, a trigger, the wrong behaviour and a check.',
    ...findings.map(({ id, status }) => `Known: ${id} is ${status}.`),
  );
}

export function repairPrompt(family: readonly Finding[], files: readonly string[], round: number): string {
  return lines(
    `Phase: repair, round ${round}.`,
    ...family.map(({ id, place, wrong, check }) =>
      lines(
        `Goal: ${id} at ${place}: ${primary(wrong ?? '')}`,
        check !== null && `Stop when this passes: ${check}`,
      ),
    ),
    `Allowed files: ${files.join(', ')}`,
    'Keep whatever passes now. Make the smallest change: no refactoring, no dependencies, no other findings.',
  );
}

export function validationFeedback(
  { finding, outcome, rolledBack }: { finding: string; outcome: RoundOutcome; rolledBack: boolean },
  facts: { outside: readonly string[]; broken: readonly string[]; results: readonly CheckResult[] },
): string {
  return lines(
    `The repair of ${finding} did not validate: ${outcome.replaceAll('_', ' ')}.`,
    ...facts.outside.map((path) => `- Changed outside the window: ${path}`),
    ...facts.broken.map((name) => `- Passed before, and fails now: ${name}`),
    ...facts.results.filter((result) => !passed(result)).map(failedCheck),
    rolledBack && 'The change was rolled back.',
  );
}
