import { code } from '../rich.ts';

/** What the lab's screens say in a hook lab. `lab` and `labRun` are laid over the words of those names. */
export const labHookScreen = {
  lab: {
    brief: { demonstration: 'Watch a run with a small hook' },
    editor: {
      notOpened: {
        size: (file: string): string => `${code(file)} was not opened, since a hook may have at most 100 kB.`,
      },
    },
    run: {
      started: 'Running your hook…',
      noPython: 'Python was not downloaded, so your hook did not run. Press Run to try again.',
      tooLarge: 'Your hook was not run, since it is larger than 100 kB. Remove what it does not need.',
      intro:
        'Each case is one turn of Turnlab’s own harness, with your hook installed. Only what happens in that turn is judged, never how the hook is written.',
      allPassed: 'Your hook handled every model listed here.',
    },
    cases: {
      skipped: 'This case was not run, because your hook had already hung in two others.',
      crashedEverywhere: 'Your hook stopped with the same error in every case.',
    },
  },
  labRun: {
    noGoodRun: [
      'There is no good run for this case',
      'It asks for more than Turnlab’s built-in hook can do. Go back to the lab, and open your own run instead.',
    ],
    computing: ['Running your hook again', 'Runs are not saved, so this one is made again from your code.'],
    yours: (title: string): string => `Your hook in the case “${title}”`,
    good: (title: string): string => `A good run of the case “${title}”`,
    sides: { a: 'Your hook' },
    goodAbout: 'The same task and the same model, with a hook that passes. Yours need not use its wording.',
    passed: 'Your hook passed this case.',
    spent: { commands: 'Calls that ran' },
    comparison: {
      partsWhy:
        'Up to here both hooks had the same effect, though they may have worded their answers differently.',
    },
  },
  ending:
    'In a lab’s case the harness has no checks of its own, so this ending is not your grade. The case is judged by what your hook let happen.',
  install: {
    title: 'How it is installed',
    steps: 'Show settings.json',
    same: 'The harness here installs your file just as Claude Code does, so it works there unchanged.',
    how: (file: string): string =>
      `Save it in your project as ${code(file)}, add any files that it reads, and put this into ${code('.claude/settings.json')}:`,
    needs: {
      js: `A ${code('.js')} file that uses ${code('import')} needs Node 22 or later.`,
      ts: 'Node runs TypeScript from version 22.18.',
      py: 'It needs Python 3, and no packages.',
    },
    warning: 'A hook is not a sandbox.',
    risk: 'It sees only the text of a call. A command can do the same thing in other words, or change a file without Edit or Write.',
  },
  neverRan: 'The harness did not run your hook in this case.',
};
