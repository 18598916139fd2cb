import { counted } from '../format.ts';

/** The course page. */
export const home = {
  title: 'See how a coding agent gets through a turn',
  lede: 'Step through an agent’s loop one event at a time, learn why its “done” is only a claim, and then write an agent of your own.',
  ledeWithoutLabs:
    'Step through an agent’s loop one event at a time, and learn why its “done” is only a claim.',
  startHint: 'About ten minutes. Nothing to install, and no account.',
  licence: 'Turnlab is free software, under the MIT licence.',
  notices: 'Licence notices',
  points: [
    [
      'Read the loop',
      'The model is scripted. The shell, git and the tests really run, here in your browser.',
    ],
    [
      'Let evidence decide',
      'The program around the model runs the checks itself. Saying “done” does not pass them.',
    ],
  ],
  labsPoint: [
    'Write your own',
    'In the labs, your agent faces models that misbehave on purpose. It needs no API key.',
  ],
  next: {
    title: 'Your next step',
    lesson: {
      start: (number: number): string => `Start lesson ${number}`,
      continue: (number: number): string => `Continue lesson ${number}`,
      again: 'Back to lesson 1',
      instead: (number: number, title: string): string => `Or go on with lesson ${number}: ${title}`,
    },
    lab: {
      start: (number: number): string => `Start lab ${number}`,
      continue: (number: number): string => `Continue lab ${number}`,
      again: 'Back to lab 1',
      instead: (number: number, title: string): string => `Or write code in lab ${number}: ${title}`,
    },
    flagship: (title: string): string => `Or see a whole repair first: ${title}`,
    onlyQuestions: 'You have played its runs. Some questions of its self-check are still open.',
    lessonsDone: 'You have been through every lesson.',
    labsDone: 'You have been through the whole course, and passed every lab.',
    review: 'What is left is to try again the questions that you missed.',
    transcript: 'Now ask the same questions of a real agent: open one of its logs on the same diagram.',
    openTranscript: 'Open a transcript',
  },
  course: {
    title: 'The course',
    otherUnit: 'More scenarios',
    size: (lessons: number, labs: number): string =>
      [lessons > 0 && counted(lessons, 'lesson'), labs > 0 && counted(labs, 'lab')]
        .filter(Boolean)
        .join(' and '),
    done: (done: number, all: number): string => `${done} of ${all} done`,
    runs: (played: number, all: number): string => `${played} of ${counted(all, 'run')}`,
    answers: (right: number, all: number): string => `${right} of ${counted(all, 'question')}`,
    finished: 'Done',
    next: 'Next',
    labs: { passed: 'Lab · passed', begun: 'Lab · begun, not passed yet', notBegun: 'Lab · not begun' },
  },
};
