import { counted } from '../format.ts';

/** Grading a class's labs, on the command line and on the Class page. */
export const grading = {
  list: (named: readonly string[], more: number): string =>
    `${named.join(', ')}${more > 0 ? ` and ${more} more` : ''}`,
  ungraded: {
    not_code: 'This is neither a source file (.js, .ts or .py) nor a result file made with “Hand in”.',
    nothing: 'There is no file in it to grade.',
    no_code:
      'This result file holds no code. Ask the student to hand in again, from the browser in which they wrote it.',
    too_large: 'The code is larger than the limit of 100 kB. Ask for the agent alone, without logs or data.',
    binary: 'The file is named as code, but it is not text. Ask for the source file itself.',
    encoding:
      'The file is not in UTF-8 or UTF-16. It may be in GBK or Windows-1252. Save it as UTF-8, and grade it again.',
    bad_result: 'This is not a Turnlab result file, or it is damaged. Ask for one made with “Hand in”.',
    result_too_large: 'This file is larger than a result file may be, which is 1 MB.',
    newer: 'This result file is from a newer Turnlab. Update Turnlab to grade it.',
    other_archive: 'This is an archive, but not a zip. Unpack it, and grade its files.',
    bad_zip: 'This zip is damaged or encrypted. Unzip it if you can, and grade its files.',
    zip_too_large:
      'There is too much here to unzip: a class’s zip may hold 20,000 files with 128 MB of code and zips, and a zip inside it 2,000 files or 50 MB. Unzip it, and grade the folder.',
    zip_too_deep: 'This zip lies inside five others, which is the limit. Unzip it, and grade its files.',
    damaged: 'This file is damaged or encrypted inside its zip. Download it again.',
    unreadable:
      'This could not be read. Check that it is an ordinary file or folder, and that you may read it.',
    link: 'This is a link, and links inside a folder are not followed. Grade what it leads to by its own path.',
    stuck: 'The sandbox stopped answering while it ran this code, so there is no grade.',
    died: 'The sandbox crashed while it ran this code, most likely for lack of memory, so there is no grade.',
  },
  holds: {
    later_lab: (labs: string): string =>
      `This result file holds no code for this lab, only for a later one: ${labs}. Grade that lab, which includes this one’s cases.`,
    other_labs: (labs: string): string => `This result file holds no code for this lab, only for ${labs}.`,
  },
  failed: (message: string): string => `Turnlab itself failed while grading this code: ${message}`,
  notes: {
    starter: 'This is the starter, unchanged.',
    solution: 'This is the worked solution, unchanged.',
    otherVersions: (files: string): string =>
      `The student also sent other code, which was not graded: ${files}.`,
  },
  columns: [
    'Student',
    'Student id',
    'File',
    'Language',
    'Passed',
    'Cases passed',
    'Cases',
    'First problem',
    'Notes',
    'Identical group',
    'Other files',
  ],
  verdicts: { passed: 'Passed', failed: 'Failed', ungraded: 'No grade' },
  headings: { student: 'Student', result: 'Result', cases: 'Cases', file: 'File' },
  progress: (done: number, all: number): string => `Graded ${done} of ${all}…`,
  tally: (passed: number, failed: number, ungraded: number): string =>
    `${counted(passed + failed + ungraded, 'submission')}: ${passed} passed, ${failed} failed${ungraded > 0 ? `, ${ungraded} without a grade` : ''}`,
  failedMost: 'Cases that failed most',
  failedBy: (failed: number, graded: number): string => `${failed} of ${graded} failed`,
  identical: 'Identical code',
  identicalMeans:
    'These have the same code, apart from line endings and trailing spaces. That does not show who wrote it, or that anyone copied.',
  group: (number: number): string => `Group ${number}`,
  passedOver: (files: string): string => `Passed over, since they seem to be no student’s work: ${files}.`,
  lacksPrivate: (count: number): string =>
    `This copy of the lab lacks ${counted(count, 'private case')}, so the grades leave ${count === 1 ? 'it' : 'them'} out. Grade with the author’s own file to include ${count === 1 ? 'it' : 'them'}.`,
  command: {
    csvOverInput: 'This is one of the files to grade, and was left as it is. Name another file with --csv.',
    csvOverOther:
      'It already exists and is not a CSV file, so it was left as it is. Name another with --csv.',
    wrote: (path: string): string => `Wrote ${path}`,
  },
  page: {
    title: 'Grade labs',
    lab: 'Lab',
    chooseLab: 'Choose a lab…',
    draft: (title: string): string => `${title} (your draft)`,
    noLabs:
      'There is no lab on this site or among your drafts. Write one in the studio, or open its file there.',
    seed: 'Seed (optional)',
    seedUse:
      'The names and numbers in the cases are drawn at random. Type any text to give everyone the same ones. Otherwise each student’s code gets those that it got on their own screen.',
    cases: (all: number, hidden: number): string =>
      `${counted(all, 'case')}${hidden > 0 ? `, of which ${hidden} ${hidden === 1 ? 'is' : 'are'} private` : ''}.`,
    openOwn: 'Open it in the studio, and it appears in this list.',
    brokenDraft: 'This draft has errors. Mend them in the studio, and come back.',
    notLoaded: 'The lab could not be downloaded. Check the connection.',
    retry: 'Try again',
    drop: 'Drop source files, result files, a folder or your LMS’s zip here.',
    how: 'The code runs again in a sandbox in this browser. No mark in a file is trusted, and nothing is uploaded.',
    reading: 'Reading the files…',
    leftOut: (files: readonly string[]): string =>
      `Not graded, since you left ${files.length === 1 ? 'it' : 'them'} out in Read results: ${files.join(', ')}.`,
    regrouped: (files: readonly string[]): string =>
      `Your choices in Read results about whose file is whose do not apply here. Check the names on these grades: ${files.join(', ')}.`,
    needsLab: 'The files are ready. Now choose the lab that they are for.',
    cancel: 'Cancel',
    resume: 'Grade the rest',
    cancelled: (done: number, all: number): string => `Cancelled, with ${done} of ${all} graded.`,
    interrupted: (done: number, all: number): string =>
      `Stopped at ${done} of ${all}, since a part of the site could not be downloaded. Check the connection.`,
    csv: 'Download the CSV',
    byStudent: 'By student',
    byCase: 'By case',
    remarks: 'First problem, and notes',
    inGroup: (number: number): string => `Identical, group ${number}`,
    open: 'Choose a student to see each case and the code.',
    othersPassed: (count: number): string =>
      `No graded submission failed ${count === 1 ? 'the other case' : `the other ${count} cases`}.`,
    noneFailed: 'No graded submission failed a case.',
    passedCases: (count: number): string => `${counted(count, 'case')} passed`,
    private: 'private',
    line: (line: number): string => `Line ${line}`,
    code: 'The code',
    otherFiles: 'Other files from this student',
    sameAs: (students: string): string => `The same code as ${students}.`,
  },
  results: {
    holdLabs: (students: number): string =>
      `${counted(students, 'student')} handed in work on labs. It is not counted here, since a lab is graded by running its code.`,
    gradeThem: 'Grade these files',
    goals: 'Settings that solved a goal',
    goalsUse:
      'Each goal is played again with the student’s settings, and the outcome counts in place of the mark in the file. Where it cannot be played again, the mark counts.',
    replaying: (done: number, all: number): string => `Playing the goals again: ${done} of ${all}…`,
    replayed: {
      solved: 'Solves it',
      unsolved: 'Does not solve it',
      unplayed: 'Not played again',
      waiting: 'Waiting',
    },
    noChanges: 'No setting was changed.',
    noSettings: 'The file does not say which settings solved it.',
  },
};
