import { counted } from '../format.ts';

/** What `turnlab record` says. The failures of a service are in `service-faults.ts`. */
export const recording = {
  willSend: (url: string): string =>
    `The task, and any text of the workspace that the model reads, will be sent to ${url}`,
  staysHere:
    "Its commands run in Turnlab's workspace, not on this machine. Ctrl+C stops, and keeps the finished runs.",
  unencrypted: (withKey: boolean): string =>
    `This address is not https, so others on the network can read that text${withKey ? ' and your key' : ''}.`,
  leftOut: (keys: string): string =>
    `These name steps or findings of your script, so the recordings do without them: ${keys}.`,
  holdsKey:
    'This file of the scenario holds the key from OPENAI_API_KEY, and your class would get it. Remove it first.',
  noRoom: (room: number, most: number): string =>
    `A scenario holds at most ${most} variants, so this one has room for ${room} more. Lower --runs, or remove some.`,
  run: (number: number, runs: number, model: string): string => `Run ${number} of ${runs}, with ${model}`,
  progress: {
    labels: { report: 'report', sentBack: 'sent back', broken: 'broken reply', compacted: 'compacted' },
    retrying: 'It was empty, cut off or unreadable. Asking again.',
    byHook: 'A Stop hook objected.',
    noAnswer: 'No answer in time',
    waiting: (why: string, seconds: number): string =>
      `The request failed (${why}). Trying again in ${seconds} s.`,
  },
  saved: (id: string, ending: string): string => `Saved as ${id}: ${ending}`,
  interrupted: (kept: number): string =>
    kept === 0
      ? 'Stopped. No run had finished, so nothing was written.'
      : 'Stopped. The finished runs are kept.',
  replayDiffers: (id: string): string =>
    `${id} is saved, but its replay differs from the run. If you changed the scenario meanwhile, record it again. If not, this is a bug in Turnlab: please report it with the file.`,
  table: {
    run: 'Run',
    ending: 'Ending',
    calls: 'Calls',
    tokens: 'Tokens',
    counted: "Service's count",
    warnings: 'Warnings',
    atLeast: (count: number): string => `${count} or more`,
    notGiven: 'not given',
    none: 'none',
  },
  wrote: (runs: number, path: string): string =>
    `Wrote ${counted(runs, 'run')} to ${path}. Watch ${runs === 1 ? 'it' : 'them'}, add a \`note\` to any step, and share:`,
  out: {
    exists:
      'It already exists, and was left as it is. To add runs to it, name it as the scenario too. To replace it, add --force.',
    inWorkspace:
      "This is inside the scenario's workspace folder, where the model would read it. Name a file outside.",
    notYaml: 'The recordings go into a scenario file. Give --out a name that ends in .yaml.',
    rescued: (file: string, other: string): string =>
      `${file} was changed meanwhile: it does not load, has another task or other files, or lacks a run that was just saved. It was left as it is. All the runs now go into ${other}.`,
  },
};
