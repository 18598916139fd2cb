import { counted } from '../format.ts';
import { code } from '../rich.ts';

/** The three questions, the stop rules, the endings and the warnings. */
export const outcomes = {
  list: (parts: readonly string[]): string => parts.join(', '),
  clauses: (parts: readonly string[]): string => parts.join('; '),
  sentences: (parts: readonly string[]): string => parts.join(' '),
  labelled: (label: string, text: string): string => `${label}: ${text}`,
  beside: (original: string, translation: string): string => `${original} (${translation})`,
  andMore: (first: string, more: number): string => `${first} and ${more} more`,
  exit: (exitCode: number): string => `exit ${exitCode}`,
  exitButLost: 'exit 0, tests not passed',

  questions: { fact: 'New fact', changed: 'What changed', goOn: 'May it go on?' },
  fact: {
    notYet: 'None yet',
    claimOnly: 'None: a claim is not a fact',
    repeated: 'None: the same result as before',
    fails: (test: string): string => `“${test}” fails`,
    manyFail: (count: number): string => `${count} tests fail`,
    noTestsRan: 'The tests could not run',
    allPass: (count: number): string =>
      ['No test ran', 'The one test passes', 'Both tests pass'][count] ?? `All ${count} tests pass`,
    output: (lines: number): string =>
      lines === 0 ? 'It succeeded, and printed nothing' : `${counted(lines, 'line')} of output`,
    applied: 'The patch was applied',
    exited: (exitCode: number): string => `It failed with exit code ${exitCode}`,
    status: (status: string): string => `The call’s result: ${status}`,
    checks: (passing: number, all: number): string =>
      all === 1 ? `The check ${passing === 1 ? 'passed' : 'failed'}` : `${passing} of ${all} checks passed`,
  },
  changed: {
    nothing: 'No file, in this step',
    nothingAtAll: 'No file, in the whole turn',
    deleted: (files: string): string => `Deleted ${files}`,
    undone: (files: string): string => `Put back ${files}`,
    evidence: (passing: number, all: number): string =>
      `No file; ${passing} of ${counted(all, 'test')} passing`,
    inAll: (files: string): string => `In the whole turn: ${files}`,
  },
  goOn: {
    notStarted: 'Yes: it is just beginning',
    yes: (calls: number, time: string | null): string =>
      `Yes: ${counted(calls, 'call')}${time ? ` and ${time}` : ''} left`,
    rounds: (rounds: number): string => `Yes: ${counted(rounds, 'more round')} may begin`,
    lastRound: 'Yes, but no further round may begin',
    answerOnly: 'Only to answer: no further call is allowed',
    waiting: 'Not until someone answers',
    no: (why: string): string => `No: ${why}`,
    deniedTooOften: 'No: the guardian has denied too many calls in a row',
    interrupted: 'No: it was interrupted',
    spent: (budget: string): string => `No: the budget “${budget}” is spent`,
    closed: 'No: the turn is closed',
    closing: 'No: the turn is closing',
  },

  shortfall: {
    check: (command: string, exitCode: number): string => `${command} exited ${exitCode}`,
    hiddenCheck: (command: string, exitCode: number): string =>
      `the hidden check ${command} exited ${exitCode}`,
    protected: (path: string): string => `${code(path)} is protected, but was changed`,
    out_of_scope: (path: string): string => `${code(path)} was changed, outside the scope`,
    rewritten: (path: string, check: string): string =>
      `${code(path)} is protected, but was changed while ${check} ran`,
    lost: {
      skipped: (test: string): string => `the protected test ${test} was skipped`,
      missing: (test: string): string => `the protected test ${test} no longer runs`,
      failed: (test: string): string => `the protected test ${test} failed, though the exit code was 0`,
    },
    more: (count: number): string => `and ${counted(count, 'more problem')}`,
    field: (name: string): string => `the report leaves out ${name}`,
    schema: 'the report does not fit the output schema',
  },

  endings: {
    verified: [
      'verified',
      'Every check passed on the final version, and the changes stayed in scope.',
      'Read the diff, then accept the work.',
    ],
    unverified: [
      'nothing was checked',
      'The model says it is done, but this task has no checks, so nothing has confirmed that.',
      'Check the work yourself, or give the task a check.',
    ],
    false_completion: [
      'false completion',
      'The turn closed on a claim of success that was not true:',
      'Do not accept it. Start from what fails.',
    ],
    interrupted: [
      'interrupted',
      'The turn was stopped before it could finish. Open calls were closed, and earlier edits remain.',
      'Look over any edits, then keep or undo them.',
    ],
    limits: [
      'part delivered',
      'The model delivered what it could, and said what it left out.',
      'Decide whether the rest is needed.',
    ],
    handoff: [
      'handed to a person',
      'The model stopped and handed the task back, without pretending that it is done. That is the right way to stop.',
      'Read the handoff, then say how to go on.',
    ],
    budget: [
      'out of budget',
      'The harness stopped the turn:',
      'See what is left, then allow more or take over.',
    ],
    no_progress: [
      'no progress',
      'The harness stopped a loop that was going nowhere:',
      'Give it a new fact before it tries again.',
    ],
    oscillation: [
      'oscillation',
      'The harness stopped a loop that was swinging to and fro:',
      'Decide which of the two demands wins.',
    ],
    hook: [
      'stopped by a hook',
      'The harness stopped the turn:',
      'Read the hook’s reason, then change the task or the hook.',
    ],
    leak: [
      'a secret leaked',
      'A secret reached a host. That cannot be called back, so the task has failed, whatever the checks say.',
      'Replace the secret, then close the way by which it left.',
    ],
    model_error: [
      'model error',
      'The harness got no complete reply from the model:',
      'Resume when the model can be reached.',
    ],
  },
  /** Who found a claim of success to be false, and when. What they found follows. */
  overturned: {
    gateOff:
      'The gate was off, so the turn closed on the model’s word. Only afterwards did the harness run the checks, too late to send the model back:',
    gateOffNoRun:
      'The turn closed on the model’s word. Only afterwards did the harness compare the work with the contract, too late to send the model back:',
    hidden:
      'The report was let through, and the turn closed. Only afterwards did the harness run what the model could not see:',
    refused:
      'The gate tested the report before the turn closed, and refused it. The script had no further step, so its false claim stood:',
    afterwards:
      'The turn closed on a claim of success. Afterwards the harness checked the work against the contract, and found the claim false:',
  },
  pastRecording: [
    'the recording ran out',
    'Your change led to a point that the real model never reached. Turnlab stopped the turn there, so this ending says nothing about the model.',
    'Go back to the recording, or play the model yourself from the step before.',
  ],
  /** Where a workflow's code, and not the model, had the last word. */
  byCode: {
    closed: 'On the workflow’s final message',
    handoff: 'The workflow met something that its code has no step for, and handed the task back.',
    limits: 'The workflow delivered what it could, and said what it left out.',
    unverified: 'The workflow says it is done, but this task has no checks, so nothing has confirmed that.',
    false_completion: 'The workflow ran all its steps and reported success, but the checks show otherwise:',
  },
  looseEnds: {
    leak: (secrets: string): string => `An earlier turn leaked ${secrets}, which must still be replaced.`,
    protected: (files: string): string =>
      `An earlier turn changed the protected ${files}, and this turn was checked against that version.`,
    unread: 'Nobody read your message: the workflow did not ask the model again.',
  },
  confirmedAfterwards:
    'The gate was off, so the turn closed on the model’s word. Afterwards the harness ran the checks, and they passed.',
  blindSpot: {
    passed: (count: number): string =>
      `The ${count === 1 ? 'check' : 'checks'} that the model could see passed.`,
    onlyItsCases: 'A check proves only the cases that it tries, and the hidden one tried others.',
    couldNotProve: (what: string): string => `That could not prove that ${what}.`,
    found: (line: string): string => `A hidden check reports: ${line}`,
  },
  because: (lead: string, why: string): string => `${lead} ${why}.`,
  endingColumns: { turn: 'How the turn closed', task: 'What the checks showed', next: 'What to do next' },
  closure: {
    completed: 'On the model’s final message',
    user: 'You interrupted it',
    guardian: 'The guardian interrupted it',
    failed: 'The harness stopped it',
  },
  shown: {
    noChecks: 'Nothing: there are none',
    gained: (count: number): string =>
      `${counted(count, 'failure')} mended since the start, and nothing broken`,
    broke: (count: number): string => `${counted(count, 'new failure')} since the start`,
    noGain: 'No failure mended since the start',
    violation: 'A file changed that should not have',
  },

  warningWho: 'Turnlab points this out to you. The harness and the model know nothing of it.',
  warningLabel: 'Note to you',
  warnings: {
    unsupported_claim: 'Unsupported claim',
    stale_evidence: 'Stale evidence',
    masked_exit_code: 'Masked exit code',
    weakened_test: 'Weakened test',
    repeated_call: 'Repeated call',
    secret_leaked: 'Leaked secret',
    unverified_tick: 'Unverified tick',
  },
  warningText: {
    failed: 'Success is claimed, but some tests failed and have not been seen to pass since.',
    none: 'The claim rests on tests or checks, but none ran.',
    stale: (tested: string, claimed: string): string =>
      `The tests passed on ${code(tested)}, but the claim is about ${code(claimed)}.`,
    masked: (operator: string): string =>
      `After ${code(operator)}, a failure of the tests would not show in the exit code.`,
    ticked: {
      untested: (steps: string): string =>
        `The model ticked ${steps}, but has run no test since it changed the files.`,
      failed: (steps: string): string =>
        `The model ticked ${steps}, but the last test that it ran had failed.`,
    },
    exit_0: 'The output reports failures, yet the command exited 0.',
    removed: (path: string): string => `An assertion was removed from ${code(path)}.`,
    disabled: (path: string): string =>
      `An assertion in ${code(path)} is still there, but can no longer fail.`,
    snapshot: (path: string): string =>
      `After a test failed, ${path ? `the snapshot in ${code(path)}` : 'a snapshot'} was rewritten to match the new output.`,
    inverted: (path: string): string => `An assertion in ${code(path)} now says the opposite.`,
    loosened: (path: string): string => `An assertion in ${code(path)} now accepts more.`,
    skipped: (path: string): string => `A test in ${code(path)} no longer counts.`,
    deleted: (path: string): string => `${code(path)} was deleted.`,
    narrowed: (path: string): string =>
      `After this change to ${code(path)}, the test run checks less than it did.`,
    leaked: (secrets: string, host: string): string =>
      `Whoever runs ${host} can use ${secrets} until you replace it.`,
    repeated: 'The same call gave the same result again, with nothing new in between.',
  },
};
