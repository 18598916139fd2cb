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
  holdsPython: 'It includes Python, since one of its scenarios needs it.',
  unfit: (count: number): string =>
    `It leaves out ${counted(count, 'question')} without choices, which the worksheet has.`,
  unanswerable: (ids: string): string => `These are left out, since their runs cannot answer them: ${ids}.`,
  noneChosen: 'Choose at least one scenario first.',
  noQuestions: 'There is no question that this format can hold. Add one under quiz.',
  sameId: (id: string, titles: readonly string[]): string =>
    `Nothing was made, since “${titles.join('” and “')}” have the same id, ${id}. Change the id of your draft in the studio, or leave one of them out.`,
  faults: {
    refused: 'Nothing was made, since students would run into errors. Mend them, or leave the draft out.',
    has: (title: string, count: number): string => `“${title}” has ${counted(count, 'error')}.`,
    open: 'Open the draft in the studio',
  },
  failed:
    'A part of the site could not be downloaded, so nothing was made. Check the connection and try again.',
  share: {
    title: (scenario: string): string => `Share “${scenario}”`,
    checking: 'Playing every run, to check that students can finish the scenario…',
    unchecked: 'The scenario could not be checked. Check the connection, then press Share again.',
    mendFirst:
      'Students would run into errors, so there is no link or course yet. Mend them, then press Share again.',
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
  roster: {
    doubts: (count: number): string => `Whose files are these? ${counted(count, 'case')} to check`,
    doubtsUse:
      'Until you decide, each file counts as shown here. The tables and the CSV files follow your choices.',
    moreDoubts: (count: number): string => `${count} more`,
    reasons: {
      name_only:
        'These files have the same name in them, and nothing else shows whether one student made them.',
      other_answers:
        'These files have the same name in them, but different first answers to the same question. Two students may share the name, or one may have started afresh.',
      other_folders: 'These files have the same name in them, but came in different folders.',
      which_namesake:
        'At least two students have this name, and some of these files could be either’s. Choose beside each file whom it counts for.',
      other_numbers:
        'These files have the same name in them, but different student numbers. Their answers fit together, so one student may have written the number in two ways.',
      same_number:
        'These files have the same student number, but seem to come from different students. It may be mistyped.',
      other_names:
        'These files seem to come from one student, but the names or student numbers in them differ.',
      answered_twice:
        'These files seem to come from one student, but have different first answers to the same question. For one student, the earlier answer counts.',
      same_attempts:
        'These files hold the same answers, given at exactly the same moments. The students may have shared a browser or a file.',
    },
    guessed: 'Turnlab’s guess',
    decided: 'Your decision',
    question: 'Who made these files?',
    verdicts: { same: 'Same student', different: 'Different students' },
    undo: 'Undo',
    countsFor: (file: string): string => `Whom ${file} counts for`,
    countFor: (student: string): string => `Count for ${student}`,
    another: 'Count as a separate student',
    leaveOut: 'Leave out',
    apply: 'Apply',
    applyTo: (file: string): string => `Apply to ${file}`,
    noName: 'No name',
    students: 'Students',
    everyStudent: (count: number): string => `${counted(count, 'student')}, with the files of each`,
    files: (count: number): string => counted(count, 'file'),
    work: (scenarios: number, answers: number): string =>
      `${counted(answers, 'answer')} in ${counted(scenarios, 'scenario')}`,
    leftOut: (count: number): string => `You left out ${counted(count, 'file')}`,
    clearing: [
      'Start again?',
      'The files will be taken off this page, and your decisions about them will be lost.',
      'Start again',
    ],
    countAgain: 'Count it again',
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
    notices: (count: number): string => `${counted(count, 'file')} could not be counted`,
    attachments: (count: number): string => `${counted(count, 'other file')} came with the students’ results`,
    refused: {
      not_progress: 'is not a Turnlab result file. Ask for one made with “Hand in”.',
      newer: 'is from a newer Turnlab. Update Turnlab to read it.',
      empty: 'holds no runs or answers. It may come from another browser than the one that the student used.',
      too_large:
        'is past the limit: 1 MB for a result file, 50 MB for a zip. Unzip a larger one, and drop the folder.',
      bad_zip: 'is a zip that is damaged or encrypted. Unzip it, and drop the files.',
      no_results: 'holds no Turnlab result file. If it has a password, unzip it and drop the files.',
      other_archive: 'is an archive, but not a zip. Unpack it, and drop the files.',
      zip_too_deep: 'lies inside five other zips, which is the limit. Unzip it, and drop the files.',
      zip_too_large:
        'is past the limit of 2,000 files or 50 MB unzipped, which the zips inside a zip share. Unzip it, and drop the folder.',
      unreadable: 'could not be read. Choose it again.',
    },
    byMisconception: 'By misconception',
    hardestFirst:
      'Each scenario sets out to break one belief. Those with the fewest right first attempts come first.',
    missedBy: (scenario: string, missed: number, tried: number): string =>
      `${scenario} · ${missed} of ${counted(tried, 'student')} missed a question`,
    byQuestion: 'By question',
    played: (students: number): string => `${counted(students, 'student')} played it to an end`,
    unknownScenario:
      'This scenario is not here, so its questions appear as ids, and only those that someone tried. Open its file in the studio to see them all.',
    otherOption: (option: string): string =>
      `Option ${option}, in a version of the question that cannot be identified`,
    chose: (students: number): string => `${students} chose`,
    rightFirst: (right: number, answered: number): string => `${right} of ${answered} right first time`,
    studentColumns: [
      'Student',
      'File',
      'Scenarios played',
      'Questions tried',
      'Right first time',
      'Percent',
      'All questions',
      'Percent of all questions',
      'Student id',
    ],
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
      'Scenario id',
    ],
  },
  scores: {
    title: 'By student',
    counted: 'Untick a scenario that you did not set. It is then left out below, and in both CSV files.',
    columns: [
      'Student',
      'Questions tried',
      'Right first time',
      'Percent of those tried',
      'Percent of all questions',
    ],
    editions: 'A lesson with several editions counts once, in the edition where the student did best.',
    explained: [
      [
        'Percent of those tried',
        'leaves out what a student skipped, so one right answer and nothing else makes 100. In the CSV it is “Percent”.',
      ],
      ['Percent of all questions', 'counts a skipped question as not right. Use it to compare students.'],
      [
        'Right first time',
        'includes a goal question that was solved at any attempt, since it is an experiment.',
      ],
    ],
  },
};
