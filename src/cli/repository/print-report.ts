import { withBackticks, plain } from '../../language/rich.ts';
import type { Refusal, Report } from '../../learning/authoring/repository/from-repository.ts';
import {
  checkAccount,
  leftOutGroups,
  refusalAccount,
  takenText,
  type ReportWords,
} from '../../learning/authoring/repository/report.ts';
import { complain, harmless, paint, print, type Tone } from '../output.ts';

const TONES: Record<ReturnType<typeof checkAccount>['kind'], Tone> = {
  pass: 'green',
  fail: 'cyan',
  blocked: 'yellow',
  none: 'yellow',
};
const LINES_OF_OUTPUT = 15;

export const sentence = (text: string): string => harmless(withBackticks(text));

export function printReport(report: Report, w: ReportWords): void {
  const { leftOut, trials } = report;
  const say = w.repository;
  const heading = (text: string): void => print(`\n${paint('bold', text)}`);

  heading(say.headings.taken);
  print(`  ${harmless(plain(takenText(report, w)))}`);
  print(`  ${say.shared}`);

  heading(say.headings.leftOut);
  if (leftOut.length === 0) print(`  ${say.nothingLeftOut}`);
  for (const { name, remedy, paths } of leftOutGroups(leftOut, w)) {
    print(`  ${harmless(plain(say.detail(name, w.outcomes.list(paths))))}`);
    if (remedy) print(`    ${paint('dim', sentence(remedy))}`);
  }

  const { kind, tried, advice } = checkAccount(report, w);
  heading(say.headings.check);
  print(`  ${paint(TONES[kind], say.verdictLine(say.verdicts[kind]))}`);
  for (const line of [...tried, ...advice]) print(`  ${sentence(line)}`);
  const last = trials.at(-1);
  if (last?.outcome.kind === 'blocked' && last.outcome.obstacle.kind === 'unexplained')
    for (const line of last.output.trim().split('\n').slice(-LINES_OF_OUTPUT)) print(`  │ ${harmless(line)}`);
}

export function printRefusal(refusal: Refusal, w: ReportWords): void {
  const { text, items, remedy } = refusalAccount(refusal, w);
  complain(withBackticks(text));
  for (const item of items) complain(`  ${plain(item)}`);
  if (remedy) complain(remedy);
}
