import { counted } from '../format.ts';

/** Keeping, reviewing and handing in progress. */
export const records = {
  fromLinks: 'Opened from links',
  progress: {
    title: 'Your progress',
    kept: 'It stays in this browser. There is no account, and nothing is sent anywhere.',
    unsaved:
      'This browser is not saving your progress. It lasts until the page is closed, so export it to keep it.',
    inLms:
      'Your learning platform keeps it. First attempts make your score, so it cannot be erased from here.',
    notInLms:
      'Your learning platform is not receiving your progress. Open the course from there again, or export it.',
    questionsOn: 'Ask questions (switch off for a lecture)',
    export: 'Export',
    import: 'Import',
    erase: 'Erase',
    eraseAsk: 'Erase the progress in this browser?',
    eraseWhat:
      'The runs played, the answers, your code in the labs and all that was typed in the player and the self-checks are forgotten. Only a file saved with Export or Hand in can bring the runs, answers and code back. Branches stay.',
    codeInLms:
      'Your platform keeps which labs you have passed, but your code stays in this browser. Export it to take it to another computer.',
    eraseCode: 'Erase lab code',
    eraseCodeAsk: 'Erase your lab code from this browser?',
    eraseCodeWhat:
      'The labs that you have passed stay passed. Only a file saved with Export or Hand in can bring the code back.',
    imported: 'Imported, and merged with what was here.',
    importAsk: (student: string): string => `This file was handed in by ${student}. Is that you?`,
    importWhat: 'Its answers will be merged with yours, and cannot be taken out again.',
    not_progress:
      'That is not a Turnlab progress file, so nothing was changed. Choose a file made with Export.',
    newer: 'That file is from a newer Turnlab, so nothing was changed. Update Turnlab to import it.',
  },
  review: {
    link: (missed: number): string => `Review ${counted(missed, 'missed question')}`,
    title: 'Missed questions',
    none: 'Nothing to review: every question that you have tried was right the last time.',
    untried: 'Nothing to review yet. The questions that you miss will be listed here.',
    elsewhere: (missed: number, scenario: string): string =>
      `You missed ${counted(missed, 'question')} in “${scenario}”, which is not on this site. Open it from its link to try again.`,
  },
  handIn: {
    act: 'Hand in',
    nothing:
      'There is nothing to hand in yet. Play a run to its end, answer a question, or write code in a lab.',
    what: (runs: number, answers: number): string =>
      `This saves a file to send to your instructor. It holds all the work in this browser: ${counted(runs, 'run')} played and ${counted(answers, 'question')} tried.`,
    onlyCode: 'This saves a file to send to your instructor.',
    code: 'It holds your code for these labs. Your instructor can run it again to grade it.',
    status: { passed: 'Passed', notPassed: 'Not passed', unknown: 'Run it to check' },
    changed: 'You have changed the code since it passed. Which one do you want to hand in?',
    thatPassed: 'The code that passed',
    asItIsNow: 'The code as it is now',
    noRoom:
      'This code is left out, since a result file may have only 1 MB. Shorten it, or download it from the lab and send it as well.',
    lines: (count: number): string => counted(count, 'line'),
    since: (date: string): string => `The first answer is from ${date}.`,
    name: 'Your name',
    number: 'Your student number, if you have one',
    practice: 'Scores are for practice. Nothing is sent from this page.',
    otherName: (date: string): string =>
      `Work in this browser was handed in under another name or number on ${date}. If that was not you, start afresh, or the file will hold their answers.`,
    save: 'Save the result file',
    notMine: 'Not mine: start afresh',
    saved: (file: string): string => `Look for ${file} in your downloads, and send it to your instructor.`,
    shared:
      'Is this computer shared? Once you have the file, start afresh, so that the next student does not get your answers.',
    done: 'Done',
    afresh: 'Start afresh',
    before: (date: string): string =>
      `Work in this browser was last handed in on ${date}. Was that someone else?`,
  },
};
