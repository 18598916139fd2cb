/** The command line's help, and what it says of bad usage. */
export const cliHelp = {
  about: "Plays a coding agent's turn. The model is scripted, and the harness and tools really run.",
  /** By the argument parser's own headings. */
  titles: {
    'Usage:': 'Usage:',
    'Arguments:': 'Arguments:',
    'Options:': 'Options:',
    'Global Options:': 'Global options:',
    'Commands:': 'Commands:',
  },
  choices: (meaning: string, choices: readonly string[], preset?: string): string =>
    `${meaning} (choices: ${choices.join(', ')}${preset === undefined ? '' : `; default: ${preset}`})`,
  version: 'print the version number',
  help: 'print the help for a command',
  lang: 'the language of messages, templates and worksheets',
  paths: 'scenario files, folders that hold them, or ids of bundled ones',
  json: 'print the events as JSON Lines',
  run: {
    about: 'run scenarios, and print what happens',
    variant: 'play this variant',
    set: 'change a key of the file, as in budgets.time=90s; repeatable',
    summary: 'print one line of JSON for each scenario',
    turns: 'stop after this many turns',
    badTurns: 'Give a whole number, 1 or more.',
    save: "write the thread's record to this file",
    resume: 'play the remaining turns from a saved thread',
    fork: 'the same, as a new thread',
  },
  check: { about: 'validate scenarios, and play every variant against its `expect`' },
  serve: {
    about: 'serve the site on 127.0.0.1',
    paths: 'scenarios to offer in place of the bundled ones, read again on every reload',
    port: 'the port, or 0 for any free one (default: 4710 if it is free)',
    badPort: 'Give a port from 0 to 65535.',
  },
  inspect: {
    about: "read other agents' transcripts: Codex, Claude Code, OpenHands, ATIF or chat messages",
    files: 'transcripts, or - for standard input',
    summary: 'print one line of JSON for each file',
    strict: 'exit 1 if there is a warning',
    only: 'list only these steps',
    search: 'list only the steps that hold these words',
  },
  new: {
    about: 'start a scenario, from a template or from another',
    path: 'the folder to make, or a .yaml file (default: my-scenario, with a random id)',
    template: 'the language of its workspace, which is JavaScript unless you choose',
    from: 'copy this scenario: a path, or the id of a bundled one',
  },
  export: {
    about: 'pack scenarios for a class, in the order given',
    format: 'what to make (default: by the ending of --out, or else html)',
    out: 'where to write it (default: a name in this folder)',
    title: 'the title of the course',
    site: 'for link, embed and qr: where students reach Turnlab',
    force: 'replace what is already there',
  },
  mistakes: {
    missingArgument: (name: string): string => `missing required argument '${name}'`,
    missingValue: (option: string): string => `option '${option}' argument missing`,
    conflict: (one: string, other: string): string => `option '${one}' cannot be used with option '${other}'`,
    unknownOption: (option: string): string => `unknown option '${option}'`,
    unknownCommand: (command: string): string => `unknown command '${command}'`,
    tooMany: (command: string, most: string, given: string): string =>
      `too many arguments for '${command}'. Expected ${most} but got ${given}.`,
    badValue: (option: string, value: string, remedy: string): string =>
      `option '${option}' argument '${value}' is invalid. ${remedy}`,
  },
  allowed: (choices: readonly string[]): string => `Allowed choices are ${choices.join(', ')}.`,
  didYouMean: (names: readonly string[]): string => `(Did you mean ${names.join(' or ')}?)`,
  seeHelp: 'Add --help to see what is accepted.',
};
