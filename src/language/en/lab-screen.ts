import { counted } from '../format.ts';
import { code } from '../rich.ts';

/** The screen on which a student writes an agent, and runs it against a lab's cases. */
export const labScreen = {
  notALab: ['This scenario is not a lab', 'It has no agent for you to write. You can watch its run instead.'],
  earlierMissing: (id: string): string =>
    `This lab builds on ${code(id)}, which could not be loaded. Only this lab’s own cases are shown.`,
  passed: 'Passed',
  steps: {
    title: 'Labs',
    place: (number: number, all: number): string => `Lab ${number} of ${all}`,
    previous: (title: string): string => `Go to the previous lab: ${title}`,
    next: (title: string): string => `Go to the next lab: ${title}`,
  },
  brief: {
    title: 'What to build',
    demonstration: 'Watch a related run of Turnlab’s built-in agent',
    hint: (number: number): string => `Hint ${number}`,
    nextHint: (number: number, all: number): string => `Show hint ${number} of ${all}`,
  },
  solution: {
    title: 'Worked solution',
    show: 'Show the worked solution',
    marked: 'Green lines are new since this lab’s starter, and red lines are removed from it.',
    hide: 'Back to the brief',
    ask: [
      'Show the worked solution?',
      'You will learn more by trying the hints first. The solution opens beside your code, and does not change it.',
      'Show it',
    ],
    otherLanguage: (wanted: string, shown: string): string =>
      `This lab has no solution in ${wanted}, so this one is in ${shown}.`,
  },
  realApi: {
    title: 'Optional: run it on your computer, with a real API',
    steps: 'How to run it',
    same: 'Only the model is scripted here. The same program runs against a real API.',
    how: 'Download it, and point three variables at any service that speaks Chat Completions:',
    example: {
      url: 'https://your-service/v1',
      key: 'your-key',
      model: 'a-model-name',
      task: 'List the files here',
    },
    needs: {
      js: `A ${code('.js')} file that uses ${code('import')} needs Node 22 or later. With an older Node, rename it to ${code('agent.mjs')}.`,
      ts: `Node runs TypeScript from version 22.18. With an older Node, use ${code('npx tsx agent.ts')}.`,
      py: 'It needs Python 3, and no packages.',
    },
    warning: 'With a real API there is no sandbox.',
    risk: 'The model’s commands can then reach your files, keys and network, so use a throwaway container or virtual machine.',
  },
  editor: {
    title: 'Your code',
    language: 'Programming language',
    download: 'Download',
    downloadFile: (file: string): string => `Download ${file}`,
    open: 'Open a file',
    reset: 'Reset to the starter',
    resetAsk: [
      'Reset to the starter?',
      'The starter takes the place of your code in this language. Your code is set aside, so you can bring it back.',
      'Reset',
    ],
    resetAgainAsk: [
      'Reset to the starter?',
      'Your code is set aside, and replaces the version that was set aside before. That older version is lost, unless it is the code that last passed.',
      'Reset',
    ],
    passedBefore: 'This code fails, but an earlier version passed.',
    backToPassed: 'Bring back the code that passed',
    backToPassedAsk: [
      'Bring back the code that passed?',
      'The code in the editor is set aside, and replaces the version that was set aside before. That older version is lost.',
      'Bring it back',
    ],
    earlierSolution: (lab: string): string =>
      `This starter is the worked solution of the previous lab, “${lab}”. Build on it.`,
    saved: 'Saved in this browser as you type',
    unsaved: 'Not saved. Download your code to keep it.',
    notKept: 'A preview keeps no code',
    leave: 'To leave the editor, press Esc and then Tab',
    carried: (lab: string): string => `This is your code from “${lab}”. Carry on from here.`,
    useStarter: 'Use the starter instead',
    noStarter: (language: string): string =>
      `This lab has no starter in ${language}, so you begin with an empty file.`,
    elsewhere: (language: string): string => `The code that you wrote before is in ${language}.`,
    switchTo: (language: string): string => `Switch to ${language}`,
    setAside: {
      reset: 'You went back to the starter. Your earlier code is set aside.',
      file: 'You opened a file. Your earlier code is set aside.',
      tab: 'Another tab changed this code at the same time. Its version is set aside.',
      import: 'The file that you imported has different code for this lab. Its version is set aside.',
      swap: 'The other version of your code is set aside.',
    },
    bringBack: 'Switch to that version',
    discard: 'Discard it',
    discardAsk: [
      'Discard the version that is set aside?',
      'It cannot be brought back. The code in the editor stays.',
      'Discard',
    ],
    notOpened: {
      kind: (file: string): string =>
        `${code(file)} was not opened. Choose a text file whose name ends in ${code('.js')}, ${code('.mjs')}, ${code('.ts')} or ${code('.py')}.`,
      size: (file: string): string => `${code(file)} was not opened, since an agent may have at most 100 kB.`,
      unreadable: (file: string): string => `${code(file)} could not be read as text, so it was not opened.`,
    },
  },
  run: {
    title: 'Cases',
    run: 'Run',
    stop: 'Stop',
    ready: (cases: number): string => `${counted(cases, 'case')} to pass`,
    running: (number: number, all: number): string => `Running case ${number} of ${all}…`,
    started: 'Running your agent…',
    stopped: 'Stopped before the last case',
    score: (passed: number, all: number): string => `${passed} of ${counted(all, 'case')} passed`,
    stale: 'You have changed the code since this run. Run it again to see what it does now.',
    failed:
      'The cases could not be run, through no fault of your code. Check your connection, and press Run again.',
    noPython: 'Python was not downloaded, so your agent did not run. Press Run to try again.',
    tooLarge: 'Your agent was not run, since it is larger than 100 kB. Remove what it does not need.',
    intro:
      'Each case runs your agent against a model that behaves in one way. Only what your agent does is judged, never how it is written.',
    well: 'Well done!',
    allPassed: 'Your agent handled every model listed here.',
    privateCases: (count: number): string =>
      `Your instructor will try ${counted(count, 'more case')}, which you cannot see here. Follow the whole brief, and not only these cases.`,
  },
  cases: {
    status: {
      passed: 'Passed',
      failed: 'Failed',
      skipped: 'Not run',
      running: 'Running',
      waiting: 'Not run yet',
    },
    count: (cases: number): string => counted(cases, 'case'),
    from: (lab: string): string => `From “${lab}”`,
    skipped: 'This case was not run, because your agent had already failed to stop in two others.',
    crashedEverywhere: 'Your agent stopped with the same error in every case.',
    toLine: (line: number): string => `Go to line ${line}`,
    thenCrashed: (line: number): string => `It then crashed, at line ${line}`,
    watchFailure: 'See where it went wrong',
    watch: 'Watch the run',
    compare: 'Beside a good run',
    output: 'Output',
  },
  output: {
    stdout: 'What the agent printed (stdout)',
    stderr: 'Its errors (stderr)',
    exitCode: (exitCode: number): string => `It exited with code ${exitCode}.`,
    cutOff: 'It did not exit by itself, so Turnlab stopped it.',
  },
};
