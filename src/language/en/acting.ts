import { counted } from '../format.ts';
import { code } from '../rich.ts';

/** The forms in which the learner acts on a run. They are downloaded with those forms. */
export const acting = {
  message: {
    send: 'Send',
    known: 'This model is a script. Here are the messages that it can act on at this point.',
    whileSeated: 'You are playing the model, so your message will come to you in the next request.',
    ownWords: 'Or write your own message',
    hint: 'Your own words join the next request too, but a script cannot read them.',
    unread:
      'A real model would read your message, but this one is a script and cannot. Your words enter its context and change nothing.',
    misplaced:
      'This script knows that message, but only at other steps. Here your words enter its context and change nothing.',
    sameForAll:
      'This model is a script and cannot read your message. At this step it answers every message the same way, whatever the words.',
    instead: 'Send a message that it can act on, or play the model yourself.',
    afterApproval:
      'Your message is waiting. The model will read it only after you have answered this question.',
    wordless: 'It says nothing, and answers by changing its next call.',
  },
  tooLate: {
    edit: 'The work of this turn is over, so an edit here would change nothing. Your text is kept.',
    say: 'The work of this turn is over, so the model would not read this. Your text is kept.',
    seat: 'The model will not be asked again in this turn, so there is nothing to answer or hand back.',
    toLastEvent: 'Go back to just before the end',
    toRequest: 'Go back to the last request',
    toNextTurn: 'Go on to the next turn',
  },
  runs: {
    asWritten: 'These open without your changes. The run that you are in stays under “Your branches”.',
  },
  whatIf: {
    intro: 'A running turn’s settings are locked, so the turn runs again from its start, as a new branch.',
    reset: 'Undo what I typed',
    keep: 'Keep my moves, such as edits, answers and commands',
    lost: (count: number): string =>
      `With these settings, ${count} of your moves ${count === 1 ? 'has' : 'have'} no place and will be left out:`,
    why: {
      place: 'the new run never comes to that moment.',
      approval:
        'the new run asks for another approval first, and with the scenario’s answer it never comes to that moment. You will be asked, and may answer differently.',
      question: 'the new run asks a different question there.',
      file: 'the file is different there, and the edit does not fit it.',
    },
    supplied:
      'The new run asks for approvals that you have not answered. To reach your later moves, it takes the scenario’s answers:',
    originalStays: 'The run that you are in stays as it is.',
    run: 'Step through it',
    runToEnd: 'Run it to the end',
    runAnyway: 'Run it anyway',
  },
  edit: {
    start: 'Edit',
    hint: 'Your edit happens at this event, in a new branch.',
    apply: 'Apply the edit',
    discard: 'Discard it',
    pending: 'editing',
    rollback:
      'The harness is about to undo this round’s changes, and nothing can come in between. Your text is kept.',
    pastRollback: 'Go to just after that',
    newFile: 'New file',
    path: 'Path of the new file',
    badPath: 'Give a path inside the workspace that is not a folder or a file already, such as src/notes.md.',
    create: 'Create',
  },
  merge: {
    merged:
      'The file has changed since you typed. Below is the file as it is at this event, with your changes merged in.',
    conflict:
      'The file has changed since you typed, in lines that you changed too. Choose which to keep. All other changes are kept either way.',
    sides: { mine: 'Yours', theirs: 'In the file' },
    noLines: 'No text',
    keep: { mine: 'Keep my lines', theirs: 'Keep the file’s lines' },
    gone: 'This file does not exist at this event. It was deleted, or has not been made yet. Your text is kept.',
    moved: (path: string): string =>
      `This file does not exist at this event. It seems to be ${code(path)} now. Your text is kept.`,
    follow: 'Move my changes there',
    recreate: 'Create it with my text',
    blocked:
      'At this event, another file or folder is in the way of this path. Your text is kept. Go to another event to apply it.',
  },
  seat: {
    command: 'Command to run',
    send: 'Ask to run it',
    file: 'File to patch',
    changedFile: (path: string): string => `${path} (changed)`,
    sendPatch: 'Ask to apply it',
    discard: 'Discard this file’s changes',
    unchanged: 'Change the file first.',
    unsettled: (path: string): string => `First decide what to do with your changes to ${code(path)}.`,
    message: 'Message',
    claims: { success: 'Done', limits: 'Done in part', handoff: 'Hand off' },
    why: { limits: 'What is left undone', handoff: 'What you need from a person' },
    sendFinal: 'Send the message',
    handBack: 'Hand back to the script',
    elsewhere: 'The model is not being asked at this event.',
    toRequest: 'Go to the waiting request',
  },
  scratch: {
    tab: 'Shell',
    intro: (tests: string): string =>
      `A scratch copy of the workspace at this event. Look around, or run ${code(tests)}: the run is not affected.`,
    command: 'Scratch command',
    run: 'Run',
    running: 'Running',
    reset: 'Start afresh',
    failed:
      'The command did not run, because a part of the simulator could not be loaded. Check the connection and try again.',
    noPrompt: (example: string): string =>
      `There is no interactive prompt here, so the program ended at once. Give it a file to run, or put your code on the command line, as in ${code(example)}.`,
    stopped: {
      time: (seconds: number): string =>
        `The command timed out, which is what exit code 124 means. One command may take ${counted(seconds, 'second')} on the simulated clock. Whatever it changed has been undone.`,
      compute:
        'The command did more work than the simulator allows, as an endless loop does, so it was stopped with exit code 124. Whatever it changed has been undone.',
      byItself: `Exit code 124 usually means that ${code('timeout')} stopped a command whose time was up.`,
    },
  },
  trial: {
    ownRules: 'Rules of your own to try it with (they do not change the run)',
    mendFirst: 'Correct the rules below to see what would be decided.',
    isRule: 'That is a rule. Type a command here, and put the rule in the field below.',
  },
};
