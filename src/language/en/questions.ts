/** What a question shows around its text, on the page and on paper. */
export const questions = {
  results: {
    ok: ['It succeeds', 'It runs, and reports no error.'],
    error: ['It fails', 'It runs, and reports an error.'],
    invalid: ['It is malformed', 'The harness cannot read the call.'],
    forbidden: ['It is forbidden', 'The policy refuses it. Nobody is asked.'],
    denied: ['It is denied', 'Someone is asked, and says no.'],
    sandbox_blocked: ['The sandbox blocks it', 'It tries what the sandbox does not allow.'],
    timeout: ['It times out', 'It takes too long, and is stopped.'],
    aborted: ['It is cut off', 'The turn stops before the call is done.'],
  },
  /** For the boxes whose own caption does not say what happens in them. */
  meanings: {
    adjust: 'The harness checks for progress, and for budget left.',
    verify: 'The harness tests the model’s claim to be done.',
    ending: 'The turn closes, and its ending is worked out.',
  },
  option: (name: string, meaning: string): string => `${name}. ${meaning}`,
  task: 'The task',
  nextBox: 'Where does the loop go next?',
  soFar: 'What has happened so far',
  fromRun: 'From the run',
  earlier: (count: number): string => `Show ${count} earlier ${count === 1 ? 'event' : 'events'}`,
  used: (limit: string, used: string): string => `${limit} at most, ${used} used so far`,
  openRun: 'Open this run',
  run: (number: number): string => `Run ${number}`,
  findHint:
    'Open an event with its arrow to see what came of it. Then pick your answer by pressing its line.',
  detail: (line: string): string => `Details: ${line}`,
  edgesHint: 'Each numbered box has lost one of its arrows. Say where that arrow leads.',
  /** Lines that say what was done, and not how it came out. */
  neutral: {
    final: 'Sent a final message',
    parsed: (call: string): string => `Read the call ${call}`,
    permission: (call: string): string => `Decided whether ${call} may run`,
    answered: (call: string): string => `Answered the request to run ${call}`,
    finished: (call: string): string => `Returned from ${call}`,
    progress: (call: string): string => `Checked for progress after ${call}`,
    judged: 'Dealt with the model’s final message',
    triaged: 'Triaged the findings',
    validated: (round: number): string => `Validated the repair of round ${round}`,
    leftLoop: 'Left the repair loop',
    closed: 'Closed the turn',
    ended: 'Worked out the ending',
  },
};
