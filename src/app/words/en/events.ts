import { counted } from '../format.ts';
import { code, tell, type Telling } from '../rich.ts';

/** What each event means. Arguments that are commands or paths arrive already marked as code. */
export const events = {
  opening: tell(
    '',
    'Nothing has happened yet',
    'A turn is all that an agent does about one message from you. The harness is the program around the model: it runs the tools and enforces the rules. Read the task, then press Next step.',
  ),
  submitted: tell(
    'Submitted the task',
    'Your message starts a turn',
    'It goes to the harness, the program around the model. The model has seen nothing yet.',
  ),
  followUp: tell(
    'Sent another message',
    'A new turn in the same thread',
    'The history and the files carry over. The budgets start afresh.',
  ),
  resumed: (thread: string): Telling =>
    tell(
      `Resumed ${code(thread)} with a new message`,
      'The thread comes back from its saved record',
      'The id, the history and the files are the same, as if it had never been closed.',
    ),
  forked: (from: string, thread: string): Telling =>
    tell(
      `Forked ${code(from)} as ${code(thread)}`,
      'A fork copies the history under a new id',
      'Whatever happens here leaves the original thread as it was.',
    ),
  started: (id: string): Telling =>
    tell(
      `Started ${code(id)} and fixed its rules`,
      'The rules are fixed before the model is asked',
      'Permissions, budgets and the contract, which says what “done” means, now hold for the whole turn. Nothing that the model says can change them.',
    ),
  compacted: (items: number, before: string, after: string): Telling =>
    tell(
      `Compacted the history from ≈${before} to ≈${after} tokens`,
      'The history no longer fits, so it is compacted',
      `A summary replaces ${counted(items, 'item')}. Instructions and your messages stay; whatever the model learnt only from a result is gone.`,
    ),
  firstRequest: (items: number): Telling =>
    tell(
      `Sent ${items} items to the model`,
      'The first request carries everything',
      'The context is all that the model knows: instructions, tools, permissions and your task. It has not seen any of the code.',
    ),
  request: (items: number, added: number): Telling =>
    tell(
      `Sent ${items} items to the model; ${added} ${added === 1 ? 'is' : 'are'} new`,
      'The whole history goes to the model again',
      'The model remembers nothing between requests. Each one repeats the context and adds what has happened since.',
    ),
  requestWithInput: (items: number, added: number): Telling =>
    tell(
      `Sent ${items} items, with your message; ${added} ${added === 1 ? 'is' : 'are'} new`,
      'Your message joins this request',
      'It waited as pending input. The earlier results are still there, and it is still the same turn.',
    ),
  streaming: tell(
    'Part of the reply has arrived',
    'The reply arrives in pieces',
    'Half a command is not a command. Nothing is parsed or run until the reply is complete.',
  ),
  streamBroke: (attempt: number, wait: number): Telling =>
    tell(
      `The stream broke; retry ${attempt} in ${wait} ms`,
      'The reply broke off',
      'What had arrived is thrown away, and the same request goes out on a new connection. Each wait is twice the last.',
    ),
  streamLost: tell(
    'The stream broke again; no retries are left',
    'The model cannot be reached',
    'Retries are bounded. The turn stops and says why, instead of waiting for ever.',
  ),
  askedToRun: (what: string): string => `Asked to run ${what}. Nothing has run yet.`,
  askedToPatch: (what: string): string => `Asked to patch ${what}. Nothing has changed yet.`,
  askedForMany: (calls: number): string => `Asked for ${calls} calls at once. Nothing has run yet.`,
  asked: (line: string): Telling =>
    tell(
      line,
      'The model asks for a tool',
      'A tool call is only text. The model can run nothing: the harness decides what becomes of it.',
    ),
  final: {
    success: tell(
      'Said that the task is done',
      'The model says it is done',
      'That is a claim, not a fact. It proposes to close the turn.',
    ),
    limits: tell(
      'Delivered a part, and named its limits',
      'The model delivers a part',
      'It says what it could not do, and does not claim success.',
    ),
    handoff: tell(
      'Stopped, and asked for a person',
      'The model hands off',
      'Stopping to ask is a designed exit. Faking success would be the fault.',
    ),
  },
  dropped: (what: string): Telling =>
    tell(
      `Dropped a duplicate of ${what}`,
      'The same call was asked for twice',
      'Within one reply, the first copy stays. The second never runs and costs nothing.',
    ),
  parsed: tell(
    'The call is complete and well formed',
    'The call is parsed',
    'The tool exists and the arguments are whole. That does not yet mean that it may run.',
  ),
  repairedName: (from: string, to: string): string => `the name ${code(from)} to ${code(to)}`,
  repairedArguments: 'the punctuation of the arguments',
  repaired: (what: string): Telling =>
    tell(
      `Repaired ${what}`,
      'The call is repaired',
      'A slip is mended when there is only one thing that it can mean. No value is ever guessed.',
    ),
  withdrawn: (tool: string): Telling =>
    tell(
      `${code(tool)} has gone, but this call keeps it`,
      'A delayed call keeps the step that offered it',
      'The tool was on the list when the model asked for it. Only later requests lose it.',
    ),
  problems: {
    unknown_tool: (tool: string): string => `There is no tool named ${code(tool)}`,
    missing_argument: (name: string): string => `The argument ${code(name)} is missing`,
    cut_off: 'The arguments are cut off',
    not_json: 'The arguments are not JSON',
  },
  invalid: (problem: string): Telling =>
    tell(problem, 'The call cannot be repaired', `${problem}. Nothing runs, and the model will be told so.`),
  stoppedCall: (why: string): Telling =>
    tell(
      `Stopped the call: ${why}`,
      'A stop rule refuses the call',
      `The harness will not admit it: ${why}.`,
    ),
  verdicts: {
    sandboxed: 'Allowed inside the sandbox',
    unsandboxed: 'Allowed outside the sandbox',
    ask: 'Needs approval',
    refuse: 'Refused',
  },
  ruleSays: {
    allow: (prefix: string): string => `a rule allows ${code(prefix)}`,
    prompt: (prefix: string): string => `a rule asks about ${code(prefix)}`,
    forbidden: (prefix: string): string => `a rule forbids ${code(prefix)}`,
  },
  grounds: {
    review: 'a review is read-only',
    dangerous: `a forced ${code('rm')} counts as dangerous`,
    escalation: 'the model asked to leave the sandbox',
    untrusted: `the policy ${code('untrusted')} asks about every command and edit`,
    external: 'this tool acts on the outside world',
    retry: 'the sandbox blocked it, and the approval covers a retry',
    nobody_to_ask: 'it needs approval, and nobody is there to ask',
    beyond_sandbox: 'the patch writes where the sandbox does not allow it',
    within_sandbox: 'no rule objects',
    full_access: 'this turn has full access',
    session_grant: 'it was approved for the whole session',
    answer: 'it was approved',
  },
  deniedGround: 'the approval was denied',
  neverAsks: (ground: string): string =>
    `${ground}, and the policy ${code('never')} refuses instead of asking`,
  decision: (verdict: string, ground: string): string => `${verdict}: ${ground}`,
  decided: (line: string): Telling =>
    tell(
      line,
      'Permission is checked',
      `${line}. The sandbox limits what a call can touch; the approval policy says when to ask.`,
    ),
  askedUser: (what: string): Telling =>
    tell(`Paused to ask you about ${what}`, `May ${what} go ahead?`, 'The turn and its clock are paused.'),
  askedGuardian: (what: string): Telling =>
    tell(
      `Asked the guardian about ${what}`,
      'The guardian is asked instead of you',
      'It is a second model that reviews the call. Its third denial in a row interrupts the turn.',
    ),
  answered: {
    allow: tell(
      'Allowed this one call',
      'Approved, this once',
      'An approval grants one action. The same call would be asked about again.',
    ),
    allow_session: tell(
      'Allowed it for this session',
      'Approved for the session',
      'The identical call will not be asked about again. Other arguments will.',
    ),
    allow_rule: tell(
      'Allowed it from now on',
      'The approval becomes a rule',
      'The model is told, and from now on this command runs unasked and outside the sandbox.',
    ),
    deny: tell(
      'Denied the call',
      'Denied',
      'A denial does not end the turn. It becomes the call’s result, and the model may try another way.',
    ),
    cancel: tell('Cancelled the turn', 'Cancelled', 'Unlike a denial, this interrupts the whole turn.'),
  },
  running: (what: string): Telling =>
    tell(
      `Started ${what}`,
      'Only now does anything run',
      'This is no recording: it is running in your browser, on files in memory.',
    ),
  calling: (what: string): Telling =>
    tell(
      `Started ${what}`,
      'Only now does anything run',
      'This tool stands in for an outside service, so the scenario says what it answers.',
    ),
  patching: (what: string): Telling =>
    tell(`Started patching ${what}`, 'Only now is the patch applied', 'It applies whole or not at all.'),
  runningAgain: (what: string, attempt: number): Telling =>
    tell(
      `Started ${what} again, attempt ${attempt}`,
      'The harness tries again by itself',
      'Retries are bounded, and the model sees only the last result.',
    ),
  ran: (what: string): Telling =>
    tell(
      `Ran ${what}`,
      'The tool has finished',
      'You can see the output already. The model cannot, until the next request carries it.',
    ),
  patched: (what: string): Telling =>
    tell(
      `Patched ${what}`,
      'The files have changed',
      'The workspace has a new version, and earlier test results no longer speak for it.',
    ),
  ranOut: {
    time: (what: string): Telling =>
      tell(
        `Stopped ${what}: out of time`,
        'The call ran out of time',
        'It is stopped, and whatever it had written is undone.',
      ),
    compute: (what: string): Telling =>
      tell(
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
      'Nothing ran. A denial calls for another route or an explanation, not for debugging.',
    ],
    sandbox_blocked: [
      'The model is told that the sandbox blocked it',
      'It ran, and an operation was refused. The result says so, lest it look like a bug in the code.',
    ],
    timeout: [
      'The model is told that it timed out',
      'It left no changes. A timeout says nothing about whether the code is right.',
    ],
    aborted: [
      'The call is closed as aborted',
      'It left no changes. Every call gets exactly one result, even one that never finished.',
    ],
  },
  progress: {
    new_version: tell(
      'Progress: the files are new',
      'That was progress',
      'The workspace is in a state that this turn has not seen before, so the loop goes on.',
    ),
    new_result: tell(
      'Progress: a new fact',
      'That counts as progress',
      'Good or bad, this result is new for this version of the files, so the loop goes on.',
    ),
    waiting: tell(
      'Nothing new, but it is waiting',
      'Polling is not being stuck',
      'A call that sleeps is waiting for something. Only the budgets bound it.',
    ),
    none: tell(
      'No progress: nothing new',
      'That brought nothing new',
      'The harness counts such repeats, and will stop the turn if they go on.',
    ),
  },
  stoppedTurn: (why: string): Telling =>
    tell(
      `Stopped the turn: ${why}`,
      'A stop rule ends the turn',
      `The harness, not the model, calls a halt: ${why}.`,
    ),
  checks: {
    gate: (what: string): Telling =>
      tell(
        `Tested the claim with ${what}`,
        'The gate looks for itself',
        'The gate is a check that can block. It runs on a copy of the workspace, and only exit code 0 passes.',
      ),
    afterwards: (what: string): Telling =>
      tell(
        `Afterwards, ran ${what}`,
        'The checks show how things really stand',
        'The turn is closed, so the model will not hear of this. It decides the ending all the same.',
      ),
    baseline: (what: string): Telling =>
      tell(
        `Ran ${what} on the starting files`,
        'The baseline shows how things stood',
        'Comparing the two tells whether anything was gained, and whether anything broke.',
      ),
  },
  judged: {
    accepted: tell(
      'Accepted the report',
      'The gate lets the claim through',
      'Nothing that it can see stands against it, so the turn may close.',
    ),
    unchecked: tell(
      'Ran no check and took the model’s word',
      'There is no gate',
      'This is an open loop: the turn closes on the claim alone.',
    ),
    overtaken: tell(
      'Held the report back: your message is unread',
      'The turn cannot close yet',
      'The model wrote this before it saw your message, so it is asked again.',
    ),
    no_claim: tell(
      'Let the message through: it claims no success',
      'There is no claim to test',
      'The gate stops only claims of success. The checks will still show what was achieved.',
    ),
  },
  refused: (why: string): Telling =>
    tell(
      'Refused the report and sent the failure back',
      'The gate refuses the claim',
      `${why}. That goes back to the model as short feedback, and the turn continues.`,
    ),
  stands: (why: string): Telling =>
    tell(
      'Refused the report; the model stands by it',
      'The gate refuses the claim',
      `${why}. The model has nothing more to try, so the turn closes on a false claim.`,
    ),
  closed: (files: number, added: number, removed: number): Telling =>
    tell(
      files === 0
        ? 'Closed the turn: no file changed'
        : `Closed the turn: ${counted(files, 'file')} changed, +${added} −${removed}`,
      'The turn is closed',
      'Every call has its result, and usage and the diff are totalled. How the task ended is a separate question.',
    ),
  cleanedUp: (what: string): Telling =>
    tell(
      `Cleaned up with ${what}`,
      'The harness tidies up',
      'This comes after the answer, and cannot change it.',
    ),
  cleanupFailed: (what: string): Telling =>
    tell(
      `Clean-up with ${what} failed`,
      'A clean-up failed',
      'That is noted, and no more. The answer and the ending are not lost.',
    ),
  cleanupUndone: (what: string): Telling =>
    tell(
      `Undid the clean-up ${what}`,
      'A clean-up would have changed the work',
      'The checks vouch for the files as they were, so its changes are dropped.',
    ),
  saved: (thread: string): Telling =>
    tell(`Saved ${code(thread)}`, 'The thread is saved', 'From this record it can be resumed or forked.'),
  queuedInput: (text: string): Telling =>
    tell(
      `Said “${text}”`,
      'Your message waits its turn',
      'It starts no new turn and stops nothing. It is pending input, and joins the next request.',
    ),
  interrupted: tell(
    'Interrupted the turn',
    'The turn is interrupted',
    'Whatever is running stops and leaves no changes. Edits made earlier stay.',
  ),
  edited: (path: string): Telling =>
    tell(
      `Edited ${code(path)}`,
      'You changed a file',
      'The workspace has a new version, and earlier evidence is stale. The model is not told: it finds out only if it looks.',
    ),
  tookSeat: tell(
    'Took the model’s seat',
    'You are the model now',
    'You know only what the request holds. Run a command, patch a file or write the final message: the same permissions, budgets and gate apply.',
  ),
  handedBack: tell(
    'Handed back to the script',
    'The script takes over again',
    'It goes on from the step that it would have played, on the files as you left them.',
  ),
  interruptedLate: tell(
    'Pressed stop, too late',
    'The turn had closed already',
    'There is nothing left to interrupt.',
  ),
  settingsChanged: (what: string): Telling =>
    tell(
      `Changed ${what} for the next turn`,
      'A running turn keeps its settings',
      'The change is stored in the session, and applies from the next turn.',
    ),
  disconnected: (tool: string): Telling =>
    tell(
      `Disconnected ${code(tool)}`,
      'A tool goes away',
      'The next request will not offer it. Calls already asked for keep it.',
    ),
  accountChanged: (account: string): Telling =>
    tell(
      `Switched to the account ${code(account)}`,
      'The connection belongs to the old account',
      'It cannot be reused, so the next request opens a new one. The history stays.',
    ),
};
