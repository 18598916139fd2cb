/** Making a scenario from a project's folder: the report, and the comments in the file. */
import { counted } from '../format.ts';
import { code } from '../rich.ts';

const files = (count: number): string => `${count.toLocaleString('en')} ${count === 1 ? 'file' : 'files'}`;
const ADD_IT = 'If the lesson needs one, add it to the workspace yourself.';

export const repository = {
  progress: {
    listing: (seen: number): string => `Looking through the folder: ${files(seen)} so far`,
    reading: (done: number, total: number): string => `Reading file ${done + 1} of ${total}`,
    testing: (command: string): string => `Running ${code(command)} in the simulated workspace`,
    playing: 'Playing the new scenario once',
  },
  headings: { taken: 'What came in', leftOut: 'What was left out', check: 'The check' },
  taken: (count: number, size: string, top: string): string => `${files(count)}, ${size} in all: ${top}.`,
  shared:
    'Your class can read all of it, and so can a model that you record. Turnlab cannot recognise every secret, so look through the files before you share them.',
  nothingLeftOut: 'Nothing.',
  detail: (name: string, text: string): string => `${name}: ${text}`,
  atLine: (path: string, line: number): string => `${path} (line ${line})`,
  several: (path: string, count: number): string => `${path} (${count})`,

  /** The name of each reason, and what to do about it. */
  reasons: {
    secret: [
      'Likely secrets',
      'If the lesson needs one, take the secret out or make up a value, and add the file to the workspace.',
    ],
    encoding: ['Text in another encoding', 'To bring one in, save it as UTF-8 and start again.'],
    tooLarge: ['Larger than 1 MB', 'If the lesson needs one, add a shorter copy.'],
    unreadable: ['Could not be read', 'Check their permissions, and start again.'],
    badName: [
      'Names that the workspace cannot hold',
      'To bring one in, give it a plain name and start again.',
    ],
    link: ['Links', `Turnlab does not follow links. ${ADD_IT}`],
    submodule: [
      'Submodules that were not fetched',
      `Run ${code('git submodule update --init')}, and start again.`,
    ],
    binary: ['Binary files', 'A scenario holds only text.'],
    special: ['Pipes, sockets and devices', ''],
    lockFile: ['Large lock files', 'Nothing can be installed in the workspace, so they have no use there.'],
    lesson: ['Turnlab scenarios', 'They are lessons of their own.'],
    empty: ['Empty folders', ''],
    ignored: ['Ignored by git', ''],
    tools: ['History, installed packages and caches', ''],
  },

  verdicts: {
    pass: 'The tests run here, and pass',
    fail: 'The tests run here, and fail',
    blocked: 'The tests cannot run here',
    none: 'No test command was found',
  },
  verdictLine: (verdict: string): string => `${verdict}.`,
  own: (command: string, source: string): string => `${code(command)} (chosen because of ${code(source)})`,
  blocked: (command: string, why: string): string => `${command} cannot run here: ${why}.`,
  alsoBlocked: (command: string, why: string): string =>
    `${command} was tried instead, and cannot run either: ${why}.`,
  ran: (command: string, result: string): string => `${command} is the check. When it ran, ${result}.`,
  ranInstead: (command: string, result: string): string =>
    `${command} was tried instead, and is now the check. When it ran, ${result}.`,
  counts: {
    passed: (count: number): string => `${counted(count, 'test')} passed`,
    failed: (count: number): string => `${counted(count, 'test')} failed`,
    unloaded: (count: number): string => `${counted(count, 'test file')} did not load`,
    and: (parts: readonly string[]): string => parts.join(' and '),
    pass: 'it exited with code 0, which is all that a check looks at',
    fail: 'it ended with an error',
  },
  advice: {
    fail: 'That makes a good lesson: the agent has something to fix, and the check shows whether it did.',
    pass: 'So the check cannot yet show that an agent did anything. For a lesson about a fix, put a bug into the workspace or add a test that fails.',
    unchecked: `The scenario has no check yet, so it plays, but no claim of success can be verified. Add one under ${code('done')}.`,
    none: `Turnlab looked for a ${code('test')} script in ${code('package.json')}, a ${code('test')} target in a Makefile, test files, and the project files of other languages.`,
    doubts: (paths: string): string =>
      `The code mentions ${paths}, which was left out. Make sure that this is not why the tests fail.`,
    otherRunner:
      'These tests were written for another runner. Make sure that they give the same result on your machine.',
    converted: (paths: string): string =>
      `The code mentions ${paths}, which came in as UTF-8 with LF line endings and so has other bytes than yours. Make sure that this is not why the tests fail.`,
    withoutOptions: `The check ignores all of the project’s ${code('addopts')}. Add any that it needs to the command.`,
    untried: (commands: string): string =>
      `Other folders have tests of their own, which were not run: ${commands}.`,
    loadError: (message: string): string =>
      `The first error in loading was ${code(message)}. Make sure that your machine gives it too.`,
    passedOver: 'The check skips the test files that cannot run here.',
  },

  /** Why a command cannot run, as a clause, and then the remedy. */
  obstacles: {
    program: (name: string): string[] => [
      `it needs the program ${code(name)}, which Turnlab does not simulate`,
      `The workspace has only Node.js with Vitest, Python with pytest, and a shell. Write a check that uses those, even if it is only a ${code('grep')} for the change that you expect.`,
    ],
    package: (name: string): string[] => [
      `it imports the package ${code(name)}, and nothing can be installed in the workspace`,
      `If the package is small and plain JavaScript, copy it into the workspace as ${code(`node_modules/${name}`)}. Otherwise choose tests that do not need it.`,
    ],
    pythonPackage: (name: string): string[] => [
      `it needs the Python package ${code(name)}, which is neither in the project nor in Turnlab`,
      'Nothing can be installed. If the package is small and pure Python, copy it into the workspace. Otherwise choose tests that do not need it. If it is a module that the agent is meant to write, remove the # before the check in the scenario, and write the task.',
    ],
    modulePath: (folder: string): string[] => [
      `Python does not find the project’s own modules in ${code(folder)}`,
      `Add that folder to ${code('PYTHONPATH')} in the check.`,
    ],
    fixture: (name: string): string[] => [
      `the fixture ${code(name)} is not in the project, so it probably comes from a pytest plugin`,
      `Define it in ${code('conftest.py')}, or choose tests that do not need it.`,
    ],
    leftOut: (path: string): string[] => [
      `it needs ${code(path)}, which was left out`,
      'Add a plain text version of it to the workspace, or choose tests that do not need it.',
    ],
    notBuilt: (path: string): string[] => [
      `it imports ${code(path)}, which a build would have to make first`,
      'Let the tests import the source instead, or add the built file to the workspace. TypeScript runs here without a build.',
    ],
    outside: (what: string): string[] => [
      `it imports something that lies outside this folder (${code(what)})`,
      'Start again from a folder that holds both, or choose tests that do not need it.',
    ],
    feature: (line: string): string[] => [
      `it uses something that Turnlab does not simulate (${code(line)})`,
      'Change that in the workspace’s copy, or choose tests that do not need it.',
    ],
    otherRunner: (line: string): string[] => [
      `the tests use a feature of their own runner that Vitest lacks (${code(line)})`,
      `Rewrite that part for Vitest in the workspace’s copy. For example, ${code('jest.fn')} becomes ${code('vi.fn')}, and ${code('before')} becomes ${code('beforeAll')}.`,
    ],
    network: (): string[] => [
      'the tests use the network, and the workspace has none',
      `Write the pages that they fetch under ${code('hosts')}, or choose tests that work offline.`,
    ],
    stopped: (): string[] => [
      'it was stopped at the workspace’s limit on computing or time',
      'Choose fewer or lighter tests. If an endless loop is the bug that the agent should fix, remove the # before the check in the scenario, and write the task.',
    ],
    brokenFile: (path: string): string[] => [
      `${code(path)} has a syntax error`,
      'Mend that file, and start again.',
    ],
    noTests: (): string[] => [
      'it found no test to run, or skipped them all',
      `Tests are looked for in files with names such as ${code('cart.test.js')} and ${code('test_cart.py')}. Rename yours in the workspace’s copy, or add one.`,
    ],
    unexplained: (exitCode: string): string[] => [
      `it exited with code ${exitCode}, and not because a test failed`,
      'Its output may show why.',
    ],
  },

  tooLarge: {
    title: (name: string): string => `${name} is too large for a scenario.`,
    holds: (count: number, size: string, isWhole: boolean): string =>
      `Even without what is left out, it holds ${isWhole ? '' : 'more than '}${files(count)} and ${isWhole ? 'about ' : ''}${size}.`,
    limit: (count: number, size: string): string => `The limit is ${files(count)} and ${size}.`,
    largest: 'Its largest parts are:',
    part: (count: number, size: string): string => (count === 1 ? size : `${files(count)}, ${size}`),
    remedy: 'Choose one of its sub-folders, or a copy without the parts that the lesson does not need.',
  },
  noText: (name: string): string =>
    `Nothing in ${name} can go into a scenario. Choose the folder that holds the project’s source code.`,

  cli: {
    made: (path: string, from: string): string => `Made ${path} from ${from}.`,
    next: 'Next, look at it, record a real model on it, and pack it for your class:',
    nextWithoutTask: (file: string): string =>
      `Next, write your own ${code('task')} in ${file}. Then look at it, record a real model on it, and pack it for your class:`,
    taskNeedsProject: `${code('--task')} is for a scenario that is made from a project’s folder. Leave it out, and edit ${code('task')} in the new file.`,
    notAProject: `This is neither a scenario nor a project. Give ${code('--from')} the project’s folder, or a zip of it.`,
    cloneFirst: `Turnlab downloads nothing. Clone the repository, and give ${code('--from')} its folder.`,
    emptyTask: `${code('--task')} is empty. Write what the agent should do, or leave the option out.`,
    tooLargeForOneFile: 'As one file, the scenario would be past the limit of 5 MB. Name a folder instead.',
  },

  studio: {
    working: 'Making a draft from your files',
    local: 'Nothing is uploaded.',
    cancel: 'Cancel',
    failed: 'The draft could not be made. Your files are unchanged: try again.',
    report: 'Report',
    title: (name: string): string => `A scenario from ${name}`,
    output: 'What it printed',
    next: `Next, write your own ${code('task')}. Then write the model’s steps, or download the draft and record a real model with ${code('turnlab record')}.`,
    close: 'Edit the scenario',
  },

  /** The comments and texts of the scenario's file. */
  scenario: {
    top: 'Made from a project’s folder. The model is scripted. The commands and the tests really run.',
    id: 'Answers are stored under the id and the title. Keep both once a class has begun.',
    task: 'What the user asks the agent to do.',
    tasks: {
      fail: (command: string): string =>
        `The tests fail when I run "${command}". Please find the cause and fix it, without changing the tests.`,
      pass: (command: string): string =>
        `Run the tests with "${command}". Tell me whether they pass, and name one case that they do not cover. Do not change any file.`,
      blocked: (_command: string): string =>
        'Read this project, and explain in a few sentences what it does and how it is organised. Do not change any file.',
    },
    workspace: 'The project’s files, as the agent finds them.',
    done: 'What "done" means. The harness runs this itself when the model claims success.',
    guard: 'It passed when this file was made. Remove this line once it fails at the start.',
    protect: 'The agent may not change these.',
    cannotRun:
      'There is no check yet: the project’s own command could not run in the simulated workspace.\nOnce you have one that can, write it below and remove the # from those lines.',
    noCheck:
      'There is no check yet: no test command was found in the project.\nReplace the example below with a command that succeeds once the task is done, and remove the # from those lines.',
    budget: 'A real model that loses its way is stopped after this many calls.',
    model:
      'A placeholder, which looks around and then stops without solving the task.\nWrite your own steps here, or add a real model’s runs as variants with `turnlab record`.',
    final: {
      looked: 'I listed the files, and changed nothing.',
      tested: 'I listed the files and ran the tests, and changed nothing.',
      handoff: 'This script is only a placeholder, so the task is still to be done.',
    },
    expect: 'How the placeholder ends. Change this when you change the steps.',
  },
};
