import { counted } from '../format.ts';
import { code, narration, type Narration } from '../rich.ts';

/** The Review–Repair–Validate loop. */
export const rounds = {
  started: (most: number): Narration =>
    narration(
      `Started the repair loop, which may take ${counted(most, 'round')} at most`,
      'When to stop is settled before the loop starts',
      'After a review, each round is one repair and its validation. A repair can break something else, so the loop must know beforehand when to stop.',
    ),
  resumed: (settled: string): Narration =>
    narration(
      settled ? `Recorded your decision, which closes ${settled}` : 'Recorded your decision',
      'The loop resumes from its saved state',
      'Your decision is on record, and what it settles will not be raised again. The other findings are as they were.',
    ),
  reviewed: (findings: number): Narration =>
    narration(
      findings === 0 ? 'Ended the review with no new finding' : `Reported ${counted(findings, 'finding')}`,
      'The review is over',
      'A review only reads. Each finding, a problem that the reviewer reports, is just a claim until the harness has tested it.',
    ),
  repaired: narration(
    'Said that the repair is done',
    'The model says it has repaired it',
    'That is a claim. Validation does not depend on it.',
  ),
  checks: {
    triage: (what: string): Narration =>
      narration(
        `Ran ${what} to test the findings`,
        'A bug must be shown before it is repaired',
        'Each finding comes with a check that should fail for as long as its bug is there. So a failure proves the bug. The harness runs these checks, and the task’s own too.',
      ),
    validation: (what: string): Narration =>
      narration(
        `Ran ${what} to validate`,
        'The harness validates the repair',
        'Up to three layers of checks must pass: the original case, similar cases and an independent check. Each row names its layer. The other rows may still fail, if they failed before this round.',
      ),
  },
  triaged: (tally: string): Narration =>
    narration(
      tally ? `Triaged the findings: ${tally}` : 'There are no findings to triage',
      'Triage comes before any edit',
      'Triage sorts the findings, and each one’s badge says what it is. A real bug or a point of style is repaired if its priority is high enough. A false positive, whose check shows no bug, and an untestable finding are not.',
    ),
  asked: (id: string): Narration =>
    narration(
      `Paused for you to confirm ${code(id)}`,
      `Should ${code(id)} be repaired?`,
      'The turn and its clock are paused.',
    ),
  answers: { allow: 'Confirm it', deny: 'Dismiss it', cancel: 'Cancel the turn' },
  confirmed: (id: string): Narration =>
    narration(`Confirmed ${code(id)}`, 'You confirm the finding', 'Only now may anything be changed for it.'),
  dismissed: (id: string): Narration =>
    narration(
      `Dismissed ${code(id)}`,
      'You dismiss the finding',
      'That is recorded as your decision, and it will not be raised again.',
    ),
  opened: (round: number, id: string, files: string): Narration =>
    narration(
      `Opened round ${round} for ${code(id)}`,
      `Round ${round}: one repair, for one problem`,
      `Only ${files} may change, and whatever passes now must still pass.`,
    ),
  validated: {
    fixed: (id: string): Narration =>
      narration(
        `${code(id)} is fixed`,
        'The repair holds',
        'The checks for this finding pass, and nothing that passed before has broken. Anything that still fails is left for another round. A fresh review comes next.',
      ),
    unfixed: (id: string): Narration =>
      narration(
        `${code(id)} is not fixed`,
        'The repair does not hold',
        'The checks do not show that it is fixed, so the finding stays open and the model is told why.',
      ),
    regressed: (id: string): Narration =>
      narration(
        `The repair of ${code(id)} broke something that passed`,
        'The repair breaks something else',
        'Something that passed when the round began fails now.',
      ),
    out_of_window: (id: string): Narration =>
      narration(
        `The repair of ${code(id)} changed files outside its scope`,
        'The repair changed a file that it was not allowed to',
        'It is not even tested: unrelated edits would hide what caused what.',
      ),
  },
  rolledBack: (version: string): Narration =>
    narration(
      `Rolled back to ${code(version)}`,
      'Back to the last safe version',
      'Every edit of this round is undone. The round still counts against the budget.',
    ),
  cleared: (accepted: number): Narration =>
    narration(
      accepted > 0
        ? `Left the loop, with ${counted(accepted, 'finding')} recorded as accepted`
        : 'Left the loop: no finding is left to resolve',
      'Every finding that had to be resolved is resolved',
      'Findings of lower priority are recorded, not repaired. The contract’s checks still decide the ending.',
    ),
  handsOff: (why: string): Narration =>
    narration(
      `Stopped the loop: ${why}`,
      'The loop needs a person',
      `The harness hands off, and does not let the model guess: ${why}.`,
    ),
  outOfRounds: (why: string): Narration =>
    narration(
      `Stopped the loop: ${why}`,
      'The loop is out of rounds',
      `The harness opens no further repair: ${why}.`,
    ),
  handedOff: 'The loop stopped, as agreed beforehand, and asks for a person:',
  fact: {
    open: (count: number): string =>
      count === 0 ? 'Nothing is left to resolve' : `${count} left to resolve`,
  },
  marks: {
    review: 'Review',
    repair: 'Repair',
    validate: 'Validate',
    reviewing: 'Review: read-only',
    round: (round: number): string => `round ${round}`,
    rolledBack: 'rolled back',
  },

  meterFrom: (round: number): string => `Rounds, counted from round ${round}`,
  brief: {
    title: 'The repair loop',
    exit: 'Exit condition',
    noFinding: 'When the checks pass, whatever the review finds',
    priorities: 'The reviewer, who is the model, gives each finding a priority: high, medium or low.',
    most: (rounds: number): string => `${rounds} at most`,
  },
  notYet: 'The loop has not started.',
  exits: {
    title: 'When the loop ends, as agreed beforehand',
    complete: 'Completes',
    completeWhen: (priorities: string): string =>
      `When the checks pass and no finding of ${priorities} priority is open`,
    or: (parts: readonly string[]): string => parts.join(' or '),
    stop: 'Stops',
    stopWhen: (most: number, repeats: number): string[] => [
      `After ${counted(most, 'round')}`,
      `After ${repeats} in a row that fail alike, or leave no fewer failures`,
      'When two repairs oppose each other, or a person must decide or permit',
    ],
    rollback: 'Rolls back',
    rollbackWhen: (baseline: boolean): string =>
      `A change outside the allowed files${baseline ? ', or one that breaks something that passed' : ''}`,
  },
  chart: {
    title: 'Is it converging?',
    failures: 'Open failures',
    diff: 'Diff size, in lines',
    start: 'Start',
    point: (round: string, failures: number, lines: number): string =>
      `${round}: ${counted(failures, 'failure')}, ${counted(lines, 'line')}`,
  },
  findings: 'Findings',
  noFindings: 'None have been reported.',
  priorities: { high: 'high', medium: 'medium', low: 'low' },
  classes: {
    defect: 'real bug',
    shared_cause: 'shared cause',
    missing_context: 'untestable',
    false_positive: 'false positive',
    style: 'style',
  },
  count: (count: number, what: string): string => `${what} ×${count}`,
  statuses: {
    open: 'open',
    fixed: 'fixed',
    accepted: 'accepted',
    merged: 'shared cause',
    unproven: 'untestable',
    disproved: 'false positive',
    settled: 'settled by you',
  },
  parts: { place: 'Place', trigger: 'Trigger', wrong: 'Wrong behaviour', check: 'Check' },
  finding: {
    class: 'Class',
    cause: 'Suspected cause',
    missing: 'Missing',
    evidence: 'Evidence',
    mergedInto: 'Merged into',
    question: 'Question',
  },
  ledger: 'Ledger',
  noRounds: 'No round has begun yet.',
  round: (round: number): string => `Round ${round}`,
  decision: 'Your decision',
  outcomes: {
    fixed: 'fixed',
    unfixed: 'not fixed',
    regressed: 'broke something else',
    out_of_window: 'changed other files',
  },
  underWay: 'under way',
  abandoned: 'cut short',
  abandonedWhy:
    'The turn closed in the middle of this round. Its edits, if any, were neither validated nor rolled back.',
  layers: { original: 'Original case', neighbours: 'Similar cases', independent: 'Independent check' },
  noLayer: {
    findings: (ids: string): string => `Not a layer: the check of ${ids}`,
    contract: 'Not a layer: the whole task’s check',
  },
  notRun: 'not run',
  noneDeclared: 'This task has no such check',
  noneStated: 'None stated',
  fields: {
    run: 'Run',
    inputVersion: 'Input version',
    failuresBefore: 'Failures before',
    finding: 'Finding',
    allowed: 'Allowed files',
    changed: 'Actual changes',
    sideEffects: 'Side effects',
    outcome: 'Result',
    difference: 'Since last round',
    failuresAfter: 'Failures left',
    risks: 'New risks',
    remaining: 'Findings left',
    next: 'Next',
  },
  gone: (name: string): string => `Gone: ${name}`,
  appeared: (name: string): string => `New: ${name}`,
  broke: (name: string): string => `Broke ${name}`,
  outside: (path: string): string => `Changed ${path}, which this round may not`,
  noDifference: 'The same failures',
  next: {
    review: 'Review again',
    repair: 'Go on: a finding must still be resolved, and a round is left',
    complete: 'Finish: every finding that had to be resolved is resolved',
    stop: (why: string): string => `Stop: ${why}`,
  },
};
