/** The top and the foot of the course page. */
export const home = {
  title: 'See how a coding agent gets through a turn',
  lede: 'Step through the loop one event at a time: what the model asks for, what the harness allows, and why “done” is only a claim.',
  startHint: 'About ten minutes. Nothing to install, and no account.',
  licence: 'Turnlab is free software, under the MIT licence.',
  notices: 'Licence notices',
  offline: { saving: 'Saving a copy for offline use…', saved: 'This site now works without a network.' },
  labs: {
    passed: 'Lab · passed',
    begun: 'Lab · begun, not passed yet',
    notBegun: 'Lab · not begun',
    find: (count: number): string =>
      `Write an agent of your own: ${count === 1 ? 'the lab' : `${count} labs`}`,
    start: 'Start lab 1',
    again: 'Back to lab 1',
    continue: (number: number): string => `Continue lab ${number}`,
    allDone: 'You have been through the whole course, and passed every lab.',
  },
  points: [
    [
      'The model is scripted, the tools are real',
      'The shell, the patches, git and the tests really run, here in your browser.',
    ],
    [
      'Evidence decides',
      'The harness runs the checks itself. A turn ends in one of four ways, and says why.',
    ],
    [
      'Every place has a link',
      'A run is the same on every machine, so an address shows a class the same event.',
    ],
  ],
};
