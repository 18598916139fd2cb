import { capitalized, code, narration, type Narration } from '../rich.ts';

/** The events of one call, from parsing to the progress check. */
export const callEvents = {
  dropped: (what: string): Narration =>
    narration(
      `Dropped a duplicate of ${what}`,
      'The same call was asked for twice',
      'Within one reply, the first copy stays. The second never runs and costs nothing.',
    ),
  parsed: narration(
    'The call is complete and well formed',
    'The call is parsed',
    'The tool exists and the arguments are whole. That does not yet mean that it may run.',
  ),
  repairedName: (from: string, to: string): string => `the name ${code(from)} to ${code(to)}`,
  repairedArguments: 'the punctuation of the arguments',
  repaired: (what: string): Narration =>
    narration(
      `Repaired ${what}`,
      'The call is repaired',
      'The harness corrects a typing mistake when there is only one thing that it can mean. It never guesses a value.',
    ),
  withdrawn: (tool: string): Narration =>
    narration(
      `${code(tool)} was disconnected, but this call may still use it`,
      'A call may use the tools that its request offered',
      'The tool was on the list when the model asked for it. Only later requests lose it.',
    ),
  problems: {
    unknown_tool: (tool: string): string => `There is no tool named ${code(tool)}`,
    missing_argument: (name: string): string => `The argument ${code(name)} is missing`,
    cut_off: 'The arguments are cut off',
    not_json: 'The arguments are not JSON',
    not_a_plan: 'The plan is not a list of steps, each with a status',
    unknown_agent: (agent: string): string => `There is no subagent named ${code(agent)}`,
  },
  invalid: (problem: string): Narration =>
    narration(
      problem,
      'The call cannot be repaired',
      `${problem}. Nothing runs, and the model will be told so.`,
    ),
  stoppedCall: (why: string): Narration =>
    narration(
      `Stopped the call: ${why}`,
      'A stop rule ends the turn before this call runs',
      `The harness is stopping the turn: ${why}. So the call’s status is “aborted”. “Forbidden” would refuse just this command, and let the turn go on.`,
    ),
  undoneCall: (why: string): Narration =>
    narration(
      `Dropped the call’s changes: ${why}`,
      'The call ran, but its changes are dropped',
      `The harness learns what a command touches only by running it, and this one went over the budget: ${why}. Its file changes are undone and the turn stops, but what it sent over the network cannot be called back.`,
    ),
  verdicts: {
    sandboxed: 'Allowed, inside the sandbox',
    unsandboxed: 'Allowed, outside the sandbox',
    ask: 'Needs approval',
    refuse: 'Refused',
  },
  ruleSays: {
    allow: (prefix: string): string => `a rule allows ${code(prefix)}`,
    prompt: (prefix: string): string => `a rule asks about ${code(prefix)}`,
    forbidden: (prefix: string): string => `a rule forbids ${code(prefix)}`,
  },
  grounds: {
    too_deep: 'a subagent at this depth may not start another',
    too_many_children: 'this turn may start no more subagents',
    delegation: 'each of the subagent’s own calls will be checked',
    review: 'a review is read-only',
    dangerous: `a forced ${code('rm')} counts as dangerous`,
    escalation: 'the model asked to leave the sandbox',
    untrusted: `the policy ${code('untrusted')} asks about every command and edit`,
    external: 'this tool acts on the outside world',
    retry: 'the sandbox blocked it, and the approval covers a retry',
    nobody_to_ask: 'it needs approval, and nobody is there to ask',
    beyond_sandbox: 'the patch writes where the sandbox does not allow it',
    within_sandbox: 'no rule forbids it',
    full_access: 'this turn has full access',
    session_grant: 'it was approved for the whole session',
    answer: 'it was approved',
  },
  hookSays: { run: 'a hook approved it', ask: 'a hook asks about it', refuse: 'a hook blocked it' },
  deniedGround: 'the approval was denied',
  neverAsks: (ground: string): string =>
    `${ground}, but the approval policy is ${code('never')}, so nobody is asked`,
  decision: (verdict: string, ground: string): string => `${verdict}. ${capitalized(ground)}.`,
  decided: (line: string): Narration =>
    narration(
      line,
      'Permission is checked',
      `Before any call runs, the harness allows it, refuses it, or asks you. This one: ${line}`,
    ),
  askedUser: (what: string): Narration =>
    narration(
      `Paused to ask you about ${what}`,
      `May ${what} go ahead?`,
      'The turn and its clock are paused.',
    ),
  askedGuardian: (what: string): Narration =>
    narration(
      `Asked the guardian about ${what}`,
      'The guardian is asked instead of you',
      'It is a second model that reviews the call. Its third denial in a row interrupts the turn.',
    ),
  answered: {
    allow: narration(
      'Allowed this one call',
      'Approved, this once',
      'An approval grants one action. The same call would be asked about again.',
    ),
    allow_session: narration(
      'Allowed it for this session',
      'Approved for the session',
      'The identical call will not be asked about again. Other arguments will.',
    ),
    allow_rule: narration(
      'Allowed it from now on',
      'The approval becomes a rule',
      'The model is told, and from now on this command runs unasked and outside the sandbox.',
    ),
    deny: narration(
      'Denied the call',
      'Denied',
      'A denial does not end the turn. It becomes the call’s result, and the model may try another way.',
    ),
    cancel: narration('Cancelled the turn', 'Cancelled', 'Unlike a denial, this interrupts the whole turn.'),
  },
  running: (what: string): Narration =>
    narration(
      `Started ${what}`,
      'Only now does anything run',
      'Its output is not stored anywhere: it is running in your browser, on files in memory.',
    ),
  calling: (what: string): Narration =>
    narration(
      `Started ${what}`,
      'Only now does anything run',
      'This tool stands in for an outside service, so the scenario says what it answers.',
    ),
  patching: (what: string): Narration =>
    narration(`Started patching ${what}`, 'Only now is the patch applied', 'It applies whole or not at all.'),
  planning: narration(
    'Took the new plan',
    'The model writes down its plan',
    'The plan tool runs nothing and changes no file. It only keeps a checklist where you can see it.',
  ),
  planned: narration(
    'Updated the checklist',
    'The checklist is the model’s own word',
    'The model ticks the boxes itself, and the harness checks none of them. A tick is a claim, like “done”.',
  ),
  leaked: (secrets: string, host: string): Narration =>
    narration(
      `Sent the secret ${secrets} to ${host}`,
      'A secret has leaked',
      'A network request has carried it to a host, and cannot be called back. A real harness would not notice, so the turn goes on. Turnlab sees what hosts receive, and will fail the task.',
    ),
  runningAgain: (what: string, attempt: number): Narration =>
    narration(
      `Started ${what} again, attempt ${attempt}`,
      'The harness tries again by itself',
      'The number of retries is limited, and the model sees only the last result.',
    ),
  ran: (what: string): Narration =>
    narration(
      `Ran ${what}`,
      'The tool has finished',
      'You can see the output already. The model cannot, until the next request carries it.',
    ),
  patched: (what: string): Narration =>
    narration(
      `Patched ${what}`,
      'The files have changed',
      'The workspace has a new version, and earlier test results may no longer hold.',
    ),
  ranOut: {
    time: (what: string): Narration =>
      narration(
        `Ran ${what} until its time was up`,
        'The call ran out of time',
        'The harness stops it. Turnlab also undoes what it had written to files, which a real shell would not.',
      ),
    compute: (what: string): Narration =>
      narration(
        `Stopped ${what}: it would not end`,
        'The call used up its computing allowance',
        'An endless loop is stopped, and whatever it had written is undone.',
      ),
  },
  recordedLine: 'Recorded the result for the next request',
  closedLine: (what: string): string => `Closed the open call ${what}`,
  recorded: {
    ok: [
      'The result goes into the history',
      'The next request will carry it. That is the only way in which the model learns anything.',
    ],
    error: [
      'The failing result goes into the history',
      'It ran and failed. That does not end the turn: it is a fact for the model to work with.',
    ],
    invalid: [
      'The model is told that its call was invalid',
      'Nothing ran. Even so, every call gets exactly one result.',
    ],
    forbidden: [
      'The model is told that policy forbids it',
      'Nothing ran, and nobody was asked. Trying again would change nothing.',
    ],
    denied: [
      'The model is told that it was denied',
      'Nothing ran. Someone said no to this action, so the model should do without it or explain, and not try to sneak it through.',
    ],
    sandbox_blocked: [
      'The model is told that the sandbox blocked it',
      'It ran, and an operation was refused. The result says so, or the model might take it for a bug in the code.',
    ],
    timeout: [
      'The model is told that it timed out',
      'It left no changes. A timeout says nothing about whether the code is right.',
    ],
    unknown: [
      'The outcome is unknown',
      'The file gives neither an exit code nor a mark of failure. Silence is not success.',
    ],
    aborted: [
      'The call is closed as aborted',
      'It left no changes. Every call gets exactly one result, even one that never finished.',
    ],
  },
  progress: {
    new_version: narration(
      'Progress: the files have changed',
      'That was progress',
      'The workspace is in a state that this turn has not seen before, so the model is not going round in circles.',
    ),
    new_result: narration(
      'Progress: a new fact',
      'That counts as progress',
      'After each call the harness asks whether the model is getting anywhere. Any result that is new counts, good or bad.',
    ),
    waiting: narration(
      'Nothing new, but the call is waiting for something',
      'Polling is not being stuck',
      'A call that sleeps is waiting for something. Only the budgets limit how often it may.',
    ),
    none: narration(
      'No progress: nothing new',
      'That brought nothing new',
      'The harness counts such repeats, and will stop the turn if they go on.',
    ),
  },
};
