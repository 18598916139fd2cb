import { counted } from '../format.ts';

/** Taking the controls: what names a branch, and what other screens share. The forms' words are in `acting.ts`. */
export const steering = {
  names: {
    change: (key: string, value: string): string => `${key}: ${value}`,
    edited: 'edited',
    edit: (file: string): string => `Edited ${file}`,
    interrupt: 'Interrupted',
    take_seat: 'Played the model',
    hand_back: 'Handed back',
    atStep: (act: string, step: string): string => `${act} (step ${step})`,
    moves: (count: number): string => counted(count, 'move'),
  },
  runs: {
    title: 'Runs of this scenario',
    recorded: 'Recorded from a real model',
    written: 'Written by the instructor',
    yours: 'Your branches',
    none: 'None yet. Try “What if…”, edit a file or play the model: each makes a branch, and the original stays.',
    open: 'not played to its end',
    save: 'Save as scenario',
    forget: 'Delete this branch',
    unsaved: 'This browser is not saving them. Copy a branch’s link to keep it.',
    compare: 'Compare endings',
    map: 'Map of endings',
    tooLong: 'That would make the link too long to share, so it was not done. Try a smaller change.',
  },
  whatIf: {
    button: 'What if…',
    lines: {
      checks: 'One command a line',
      scope: 'Any file. Or one path a line',
      protect: 'The tests. Or one path a line',
      unprotected: 'Nothing yet. One path a line',
      unreadable: 'None. Or one path a line',
    },
    network: { false: 'No host', listed: 'Listed hosts', true: 'Any host' },
    domains: 'Hosts that may be reached',
    domainsHelp: 'Names with commas between them, and without https:// or a path',
    globs:
      'A path may be a pattern, called a glob: docs/** means every file under docs, and * stands for any part of a name.',
  },
  edit: { cancel: 'Cancel' },
  afterMessage: 'Your message has reached the model',
  seat: {
    take: 'Play the model',
    modes: { shell: 'Command', patch: 'Patch', final: 'Final message' },
  },
};
