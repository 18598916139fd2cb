/** Files, folders and zips that cannot be read, and the limits on their size. */
import { word, type Coded } from '../../coded.ts';
import { quote } from '../../quoting.ts';

/** Why the operating system could not read or write a file. */
const systemErrors = {
  noSuchFile: 'There is no such file or folder. Check the spelling of the path.',
  fileInPath: 'A part of the path is a file, not a folder. Check the spelling of the path.',
  isFolder: 'This is a folder. Name a file.',
  permissionDenied: 'Permission is denied. Change the permissions, or use another place.',
  linkLoop: 'Its links go round in a circle. Remove one of them.',
  diskFull: 'The disk is full. Make room, or use another place.',
  /** Words that Turnlab did not write, and so cannot translate. */
  verbatim: ({ text }: { text: string }): string => text,
};

export type SystemError = Coded<typeof systemErrors>;

const grouped = (count: number): string => count.toLocaleString('en');
const tooDeep = ({ most }: { most: number }): string =>
  `The nesting is deeper than the limit of ${most} levels. Flatten it.`;

export const files = {
  ...systemErrors,
  unreadable: ({ path, cause }: { path: string; cause: SystemError }): string =>
    `${quote(path)} cannot be read. ${word(systemErrors, cause)}`,

  tooLarge: ({ megabytes }: { megabytes: number }): string =>
    `The scenario is larger than the limit of ${megabytes} MB. Remove or shorten its largest files.`,
  zipTooLarge: ({ megabytes }: { megabytes: number }): string =>
    `This zip expands past the limit of ${megabytes} MB. Remove or shorten its largest files.`,
  tooManyFiles: ({ most }: { most: number }): string =>
    `The scenario has more than the limit of ${grouped(most)} files. Keep only those that the lesson needs.`,
  tooManySteps: ({ most }: { most: number }): string =>
    `The scenario has more than the limit of ${grouped(most)} steps. Split it into several.`,
  tooManyVariants: ({ most }: { most: number }): string =>
    `The scenario has more than the limit of ${most} variants. Split it into several.`,
  tooManyValues: ({ most, megabytes }: { most: number; megabytes: number }): string =>
    `With its aliases expanded, the file is past the limit of ${grouped(most)} values or ${megabytes} MB. Repeat less through aliases.`,
  tooDeep,
  aliasesTooDeep: (limit: { most: number }): string =>
    `${tooDeep(limit)} An alias inside its own anchor nests without end.`,

  zeroByte:
    'This is not a text file, or it is saved as UTF-32: it holds a zero byte. Remove it, or save it as UTF-8.',
  notText: 'This is not a text file. A scenario holds only text: remove it.',
  badEncoding: ({ encoding }: { encoding: string }): string =>
    `The file is not valid ${encoding} here, so it was probably saved in another encoding. Save it as UTF-8.`,

  isDevice: 'This is a device. Name a scenario file.',
  noScenarioInFolder:
    'This folder holds no scenario.yaml. Name a scenario file, or the folder that holds one. To make one from a project, run `turnlab new NAME --from FOLDER`.',
  twoScenarioFiles: ({ first, second }: { first: string; second: string }): string =>
    `This folder holds both ${first} and ${second}. Remove one, or name the file.`,
  idInTwoFiles: ({ id, other }: { id: string; other: string }): string =>
    `${other} has the id ${quote(id)} too. Give one of them another.`,

  workspaceOutside: ({ folder }: { folder: string }): string =>
    `The workspace ${quote(folder)} is outside the scenario's folder. Move it beside this file, and name it as in \`workspace: workspace\`.`,
  workspaceNotGiven: ({ folder }: { folder: string }): string =>
    `The folder ${quote(folder)} did not come with this file. Open the whole scenario folder, or write the files under \`files\`.`,
  workspaceEmpty: ({ folder }: { folder: string }): string =>
    `The folder ${quote(folder)} did not come with this file. Open the whole scenario folder, or add its files.`,
  workspaceIsFile: ({ path }: { path: string }): string =>
    `${quote(path)} is not a folder. Name the folder that holds the workspace's files.`,
  linkLeadsOutside: ({ path }: { path: string }): string =>
    `${quote(path)} is a link that leads outside the scenario's folder. Replace it with a copy.`,
  linkToAncestor: ({ path }: { path: string }): string =>
    `${quote(path)} is a link to a folder that holds it. Remove the link.`,
  specialFile: ({ path }: { path: string }): string => `${quote(path)} is not an ordinary file. Remove it.`,

  zipDamaged: 'This zip is damaged or encrypted. Zip the folder again.',
  zipPathOutside: ({ path }: { path: string }): string =>
    `${quote(path)} lies outside the zip's own folder. Zip the folder again.`,
  zipNameEncoding: 'A file name in this zip is not UTF-8. Unzip it, and open the folder.',
  noScenarioInZip: 'This zip holds no scenario.yaml. Zip the folder that holds one.',
  severalScenariosInZip: 'This zip holds several scenarios. Unzip it, and name the folder.',
  noFolderInZip: ({ folder }: { folder: string }): string =>
    `The zip holds no folder ${quote(folder)}. Zip the whole scenario folder.`,

  saveToFolder: 'This is a folder. Name a file in it.',
  saveOverOtherFile:
    'This file exists and is not a saved thread, so it is left alone. Choose another name, or remove it.',
  threadOfOtherScenario: ({ savedFrom, id }: { savedFrom: string; id: string }): string =>
    `This thread was saved from ${quote(savedFrom)}, not ${quote(id)}. Name that scenario.`,
};
