import { counted } from '../format.ts';

/** Sharing a scenario, packing a course, and reading a class's results. */
export const teaching = {
  title: 'Class',
  lede: 'Pack the scenarios that you teach, and see where your students went wrong. It all happens in this browser.',
  formats: {
    html: ['One HTML file', 'Opens from disk, with no network.'],
    site: ['A static folder', 'Unzip it onto any web server.'],
    scorm: ['SCORM 1.2 package', 'Reports completion and score to your LMS.'],
    gift: ['Moodle questions (GIFT)', 'Those that can be put as choices.'],
    worksheet: ['Worksheet', 'To print, with its key on a new sheet.'],
  },
  made: (file: string): string => `Downloaded ${file}.`,
  unfit: (count: number): string =>
    `It leaves out ${counted(count, 'question')} without choices, which the worksheet has.`,
  unanswerable: (ids: string): string => `These are left out, since their runs cannot answer them: ${ids}.`,
  noneChosen: 'Choose at least one scenario first.',
  noQuestions: 'There is no question that this format can hold. Add one under quiz.',
  sameId: (id: string): string =>
    `Two of the scenarios have the id ${id}. Give your draft another, or leave one out.`,
  failed:
    'A part of the site could not be downloaded, so nothing was made. Check the connection and try again.',
  share: {
    title: (scenario: string): string => `Share “${scenario}”`,
    errors: (count: number): string =>
      `The scenario loads, but has ${counted(count, 'error')}. Students would meet them too.`,
    asLink: 'As a link',
    asFile: 'As a file',
    site: 'Where students reach Turnlab',
    badSite: 'Write the site’s whole address, such as https://example.edu/turnlab/',
    onlyHere:
      'This address works on your computer alone. Put in one that students can reach, or send them a file.',
    link: 'The link carries the whole scenario. Nothing is uploaded.',
    tooLong: (length: number, most: number): string =>
      `The link would have ${length} characters, and the limit is ${most}. Send a file instead.`,
    embed: 'Copy embed code',
    qr: 'QR code of the link',
    qrUse: 'The code is dense, so show it large.',
    saveQr: 'Download',
    noQr: 'This link is too long for a QR code.',
    yaml: 'One YAML file',
    yamlUse: 'For another instructor.',
  },
  pack: {
    title: 'Pack a course',
    choose: '1. Choose scenarios',
    all: 'Whole course',
    none: 'Clear',
    draft: 'your draft',
    order: '2. Name and order it',
    name: 'Title of the course',
    empty: 'The scenarios that you tick appear here.',
    take: '3. Download it',
    languages:
      'A course has both languages. Moodle questions and the worksheet are in the language of this page.',
  },
  results: {
    title: 'Read results',
    drop: 'Drop your students’ result files here, or the zip that your LMS gathers them in.',
    choose: 'Choose files',
    folder: 'Choose a folder',
    how: 'Students make theirs with “Hand in”, on the course page or under a self-check.',
    practice:
      'Scores are for practice. A static site cannot hide its answers, and a result file can be edited.',
    read: (students: number, files: number): string =>
      `${counted(students, 'student')}, from ${counted(files, 'file')}`,
    studentsCsv: 'CSV by student',
    questionsCsv: 'CSV by question',
    clear: 'Start again',
    notices: (count: number): string => `${counted(count, 'file')} to look at`,
    refused: {
      not_progress: 'is not a Turnlab result file. Ask for one made with “Hand in”.',
      newer: 'is from a newer Turnlab. Update Turnlab to read it.',
      empty: 'holds no runs or answers. It may come from another browser than the one that the student used.',
      too_large: 'is past the limit: 1 MB for a result file, 50 MB for a zip.',
      bad_zip: 'is a zip that is empty, damaged or encrypted. Unzip it, and drop the files.',
      zip_too_large: 'is past the limit of 2,000 files or 50 MB unzipped. Drop it in parts.',
      unreadable: 'could not be read. Choose it again.',
    },
    twins: {
      duplicate: (other: string): string => `repeats ${other}, so it is not counted again.`,
      namesake: (other: string): string =>
        `has the same name as ${other}, but other answers. Both are counted.`,
    },
    byMisconception: 'By misconception',
    hardestFirst:
      'Each scenario sets out to break one belief. Those with the fewest right first attempts come first.',
    missedBy: (scenario: string, missed: number, tried: number): string =>
      `${scenario} · ${missed} of ${counted(tried, 'student')} missed a question`,
    byQuestion: 'By question',
    played: (students: number): string => `${counted(students, 'student')} played it to an end`,
    unknownScenario:
      'This scenario is not here, so only its ids are shown. Open its file in the studio to see the questions.',
    chose: (students: number): string => `${students} chose`,
    rightFirst: (right: number, answered: number): string => `${right} of ${answered} right first time`,
    studentColumns: ['Student', 'File', 'Scenarios played', 'Questions tried', 'Right first time', 'Percent'],
    questionColumns: [
      'Scenario',
      'Misconception',
      'Question id',
      'Question',
      'Tried',
      'Right first time',
      'Percent',
      'Commonest wrong answer',
      'Students who gave it',
    ],
  },
};
