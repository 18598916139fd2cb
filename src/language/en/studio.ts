import { counted } from '../format.ts';

export const studio = {
  title: 'Studio',
  lede: 'Write the workspace, the contract and what the model says. Everything else runs as you type, and one link takes it to your class.',
  template: {
    title: 'Start small',
    text: 'One bug, one test, four steps, a variant and a question. Change it into your own.',
    act: 'New scenario',
    language: 'Template',
    lab: 'Lab',
    labText: 'Students write an agent. Two cases test it, and one of them is private.',
    labAct: 'New lab',
  },
  copy: {
    title: 'Start from the course',
    text: 'Copy a scenario. Or play the model in one, and choose “Save as scenario” among its runs.',
    act: 'Copy',
  },
  open: {
    title: 'Start from your own files',
    text: 'Drop your project’s folder or zip here to make a scenario of it. Or drop a scenario to open it.',
    file: 'File or zip',
    folder: 'Folder',
  },
  nothingFound:
    'There is no scenario or project among these files. Choose a scenario’s file, folder or zip, or the folder that holds your project’s code.',
  drafts: 'Your drafts',
  noDrafts: 'None yet. A draft saves itself as you type.',
  draftsKept: 'They are kept in this browser alone. Download those that you want to keep for good.',
  noDraft:
    'That draft is not in this browser. Drafts stay where they were written: download it there, and open the file here.',
  newerDraft: 'That draft was saved by a newer Turnlab, and is untouched. Reload the page to update.',
  noStart: [
    'The draft could not be started',
    'The scenario could not be downloaded, or the link is damaged. Check the connection and the link.',
  ],
  duplicate: (name: string): string => `Start a new scenario from “${name}”`,
  delete: (name: string): string => `Delete “${name}”`,
  deleteDraft: (name: string): string[] => [
    `Delete “${name}”?`,
    'The draft cannot be brought back. Files and links that you have shared keep working.',
    'Delete',
  ],
  deleteFile: (path: string): string[] => [`Delete ${path}?`, 'It leaves this draft’s workspace.', 'Delete'],
  status: { saved: 'Saved', saving: 'Saving…', unsaved: 'Not saved', deleted: 'Deleted' },
  unsaved:
    'This browser is not saving drafts: its storage is blocked or full. Download your work before you close the page.',
  copied:
    'Another tab changed this draft at the same time. Both versions are kept: you are now editing a copy.',
  deleted:
    'This draft was deleted in another tab, and now exists only on this page. Keep it, or it is gone when you leave.',
  keep: { unsaved: 'Try saving again', deleted: 'Keep this draft' },

  layout: 'Layout',
  layouts: { editor: 'Editor', both: 'Both', player: 'Player' },
  download: 'Download',
  share: 'Share',
  mendFirst: 'The scenario does not load yet. Mend the errors listed under the editor, and then share it.',
  preview: 'The player, on this draft',
  lastGood: 'This is the last version that loaded.',
  noPlayer: 'The player appears once the errors are mended.',
  files: 'Files',
  findFile: {
    act: (count: number): string => `${count} files`,
    title: 'Open a file',
    search: 'Part of its path',
    found: (count: number): string =>
      count === 0 ? 'No file has that in its path.' : counted(count, 'file'),
    many: (shown: number, count: number): string =>
      `The first ${shown} of ${count} files. Type to find the others.`,
  },
  atStart: 'This is the file as the agent finds it.',
  newFile: {
    act: 'New file',
    path: 'Its path in the workspace',
    create: 'Create',
    taken: 'The workspace already has this file. Choose another name.',
    unfit: 'That cannot name a file in the workspace. Write a path such as src/util.js.',
  },
  patch: {
    act: 'Make a patch step',
    title: (path: string): string => `A step that patches ${path}`,
    where: 'Where the step goes',
    before: (id: string): string => `Before “${id}”`,
    last: 'At the end',
    hint: 'This is the file as it stands at that point. Edit it as the model would.',
    gone: 'By then an earlier step has removed this file. Choose an earlier place.',
    add: 'Add the step',
  },
  problems: 'Errors and warnings',

  checking: 'Checking…',
  found: (errors: number, warnings: number): string =>
    errors + warnings === 0
      ? 'No errors or warnings'
      : `${counted(errors, 'error')}, ${counted(warnings, 'warning')}`,
  severities: { error: 'Error', warning: 'Warning' },
  line: (line: number): string => `Line ${line}`,
  keys: 'Ctrl+Space suggests · Esc leaves the editor',
  runs: {
    title: 'Runs, expected against actual',
    run: 'Run',
    expected: 'Expected',
    actual: 'Actual',
    anything: 'not stated',
    agrees: 'As expected',
    differs: 'Not as expected',
  },
};
