/** Words the repair loop: its events, its findings and its ledger. */
import type { LedgerRound } from '../../analysis/ledger.ts';
import type { EventOf } from '../../core/events.ts';
import type { Finding, FindingClass } from '../../core/repair-loop/findings.ts';
import type { Text } from '../../core/text.ts';
import { authored, brief, code, type Narration, type Fact } from '../rich.ts';
import type { Words } from '../words.ts';
import { someOf, stopPhrase } from './phrases.ts';

export type LoopEvent = EventOf<
  | 'findings_triaged'
  | 'confirmation_requested'
  | 'confirmation_answered'
  | 'window_opened'
  | 'round_validated'
  | 'rolled_back'
  | 'loop_ended'
>;

export function narrateLoop(event: LoopEvent, w: Words): Narration {
  const say = w.rounds;
  switch (event.type) {
    case 'findings_triaged':
      return say.triaged(triageTally(event.findings, w));
    case 'confirmation_requested':
      return say.asked(event.finding);
    case 'confirmation_answered':
      if (event.answer === 'cancel') return w.events.answered.cancel;
      return (event.answer === 'deny' ? say.dismissed : say.confirmed)(event.finding);
    case 'window_opened':
      return say.opened(event.round, event.finding.id, someOf(event.files.map(code), 2, w));
    case 'round_validated':
      return say.validated[event.outcome](event.finding);
    case 'rolled_back':
      return say.rolledBack(event.version);
    case 'loop_ended':
      if (event.stop?.reason === 'handoff') return say.handsOff(stopPhrase(event.stop, w));
      if (event.stop?.rule === 'rounds') return say.outOfRounds(stopPhrase(event.stop, w));
      if (event.stop) return w.events.stoppedTurn(stopPhrase(event.stop, w));
      return say.cleared(event.findings.filter(({ status }) => status === 'accepted').length);
  }
}

const CLASSES: readonly FindingClass[] = [
  'defect',
  'shared_cause',
  'missing_context',
  'false_positive',
  'style',
];

export function classTally(findings: readonly Finding[], { rounds: say, outcomes }: Words): string {
  const counts = CLASSES.map(
    (name) => [findings.filter((finding) => finding.class === name).length, say.classes[name]] as const,
  );
  return outcomes.list(counts.filter(([count]) => count > 0).map(([count, name]) => say.count(count, name)));
}

/** A finding that has been repaired is counted as fixed, and no longer as a defect. */
function triageTally(findings: readonly Finding[], w: Words): string {
  const standing = findings.filter(({ status }) => status !== 'fixed');
  const fixed = findings.length - standing.length;
  const parts = [classTally(standing, w), fixed > 0 ? w.rounds.count(fixed, w.rounds.statuses.fixed) : ''];
  return w.outcomes.list(parts.filter(Boolean));
}

const worded = (text: Text | null, w: Words): string => (text === null ? '' : authored(w.text(text)));

function standingFacts(finding: Finding, w: Words): Fact[] {
  const { finding: labels, classes, priorities } = w.rounds;
  const { evidence } = finding;
  const proof = evidence
    ? [w.outcomes.exit(evidence.exitCode), code(evidence.version), brief(evidence.message, 120)]
    : [];
  return [
    [labels.class, `${classes[finding.class]} · ${priorities[finding.priority]}`],
    [labels.evidence, proof.filter(Boolean).join(' · ')],
    [labels.cause, worded(finding.cause, w)],
  ];
}

export function findingFacts(finding: Finding, w: Words): Fact[] {
  const { parts, finding: labels } = w.rounds;
  const { place, check, missing, mergedInto } = finding;
  return [
    [parts.place, place === null ? '' : code(place)],
    [parts.trigger, worded(finding.trigger, w)],
    [parts.wrong, worded(finding.wrong, w)],
    [parts.check, check === null ? '' : code(check)],
    [labels.missing, finding.class === 'style' ? '' : w.outcomes.list(missing.map((part) => parts[part]))],
    ...standingFacts(finding, w),
    [labels.mergedInto, mergedInto === null ? '' : code(mergedInto)],
    [labels.question, worded(finding.question, w)],
  ];
}

export function layerFacts(
  { layers, broken, outside }: Pick<EventOf<'round_validated'>, 'layers' | 'broken' | 'outside'>,
  w: Words,
): Fact[] {
  const say = w.rounds;
  const ran = (['original', 'neighbours', 'independent'] as const).map((layer): Fact => {
    const lines = layers[layer].map(
      ({ command, exitCode }) =>
        `${code(command)} · ${exitCode === null ? say.notRun : w.outcomes.exit(exitCode)}`,
    );
    return [say.layers[layer], lines.length > 0 ? lines : say.noneDeclared];
  });
  return [
    ...ran,
    [say.fields.sideEffects, [...outside.map(code).map(say.outside), ...broken.map(code).map(say.broke)]],
  ];
}

export function roundFacts(
  { run, inputVersion, failuresBefore, finding, allowedFiles, result, abandoned, next }: LedgerRound,
  w: Words,
): Fact[] {
  const say = w.rounds;
  const { fields } = say;
  const listed = (names: readonly string[]): string[] =>
    names.length > 0 ? names.map(code) : [w.page.brief.none];
  const opened: Fact[] = [
    [fields.run, code(run)],
    [fields.inputVersion, code(inputVersion)],
    [fields.failuresBefore, listed(failuresBefore)],
    [fields.finding, `${code(finding.id)} ${worded(finding.wrong, w)}`],
    ...standingFacts(finding, w),
    [fields.allowed, listed(allowedFiles)],
  ];
  const then: Fact = [
    fields.next,
    !next ? '' : next.decision === 'stop' ? say.next.stop(stopPhrase(next.stop, w)) : say.next[next.decision],
  ];
  if (!result) return abandoned ? [...opened, [fields.outcome, say.abandonedWhy], then] : opened;
  const { gone, appeared } = result.difference;
  const difference = [...gone.map(code).map(say.gone), ...appeared.map(code).map(say.appeared)];
  return [
    ...opened,
    [
      fields.changed,
      `${w.outcomes.list(listed(result.changed))} +${result.lines.added} −${result.lines.removed}`,
    ],
    ...layerFacts(result, w),
    [
      fields.outcome,
      [say.outcomes[result.outcome], ...(result.rolledBack ? [say.marks.rolledBack] : [])].join(' · '),
    ],
    [fields.difference, difference.length > 0 ? difference : say.noDifference],
    [fields.failuresAfter, listed(result.failuresAfter)],
    [fields.risks, worded(result.risks, w) || say.noneStated],
    [fields.remaining, w.outcomes.list(listed(result.remainingFindings))],
    then,
  ];
}
