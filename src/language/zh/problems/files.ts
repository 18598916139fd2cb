import { word } from '../../coded.ts';
import type { files as english } from '../../en/problems/files.ts';
import { quote } from '../../quoting.ts';

export const files: typeof english = {
  noSuchFile: '找不到这个文件或文件夹。请检查路径的拼写。',
  fileInPath: '路径中有一段是文件，不是文件夹。请检查路径的拼写。',
  isFolder: '这是文件夹。请指定一个文件。',
  permissionDenied: '没有权限。请修改权限，或换一个位置。',
  linkLoop: '符号链接互相指向，形成了循环。请删掉其中一个。',
  diskFull: '磁盘已满。请清理空间，或换一个位置。',
  verbatim: ({ text }) => text,
  unreadable: ({ path, cause }) => `无法读取 ${quote(path)}。${word(files, cause)}`,

  tooLarge: ({ megabytes }) => `场景超过了 ${megabytes} MB 的上限。请删除或缩短其中最大的文件。`,
  zipTooLarge: ({ megabytes }) =>
    `这个 zip 解压后超过了 ${megabytes} MB 的上限。请删除或缩短其中最大的文件。`,
  tooManyFiles: ({ most }) => `一个场景最多只能有 ${most} 个文件。请只保留这一课需要的。`,
  tooManySteps: ({ most }) => `一个场景最多只能有 ${most} 个步骤。请拆成几个场景。`,
  tooManyVariants: ({ most }) => `一个场景最多只能有 ${most} 个变体。请拆成几个场景。`,
  tooManyValues: ({ most, megabytes }) =>
    `别名展开后，文件超过了上限（${most} 个值或 ${megabytes} MB）。请少用别名重复内容。`,
  tooDeep: ({ most }) => `嵌套超过了 ${most} 层的上限。请减少层级。`,
  aliasesTooDeep: (limit) => `${files.tooDeep(limit)}别名如果写在它自己的锚点里，就会无限嵌套。`,

  zeroByte: '文件里有零字节：它不是文本文件，或者存成了 UTF-32。请删掉它，或另存为 UTF-8。',
  notText: '这不是文本文件。场景里只能放文本，请删掉它。',
  badEncoding: ({ encoding }) => `文件在这里不是有效的 ${encoding}，可能是用别的编码保存的。请另存为 UTF-8。`,

  isDevice: '这是设备文件。请指定一个场景文件。',
  noScenarioInFolder:
    '这个文件夹里没有 scenario.yaml。请指定场景文件，或它所在的文件夹。要根据项目创建场景，请运行 `turnlab new 名字 --from 文件夹`。',
  twoScenarioFiles: ({ first, second }) =>
    `这个文件夹里同时有 ${first} 和 ${second}。请删掉一个，或直接指定文件。`,
  idInTwoFiles: ({ id, other }) => `${other} 的 id 也是 ${quote(id)}。请给其中一个换个 id。`,

  workspaceOutside: ({ folder }) =>
    `工作区 ${quote(folder)} 在场景文件夹之外。请把它移到这个文件旁边，再写成 \`workspace: workspace\` 这样。`,
  workspaceNotGiven: ({ folder }) =>
    `文件夹 ${quote(folder)} 没有随这个文件一起提供。请打开整个场景文件夹，或把文件写在 \`files\` 下面。`,
  workspaceEmpty: ({ folder }) =>
    `文件夹 ${quote(folder)} 没有随这个文件一起提供。请打开整个场景文件夹，或添加其中的文件。`,
  workspaceIsFile: ({ path }) => `${quote(path)} 不是文件夹。请指定存放工作区文件的文件夹。`,
  linkLeadsOutside: ({ path }) => `${quote(path)} 是符号链接，指向场景文件夹之外。请换成一份副本。`,
  linkToAncestor: ({ path }) => `${quote(path)} 是符号链接，指向它自己的上级文件夹。请删掉这个链接。`,
  specialFile: ({ path }) => `${quote(path)} 不是普通文件。请删掉它。`,

  zipDamaged: '这个 zip 已损坏或已加密。请重新压缩文件夹。',
  zipPathOutside: ({ path }) => `${quote(path)} 指向这个 zip 之外。请重新压缩文件夹。`,
  zipNameEncoding: '这个 zip 里有文件名不是 UTF-8 编码。请先解压，再打开文件夹。',
  noScenarioInZip: '这个 zip 里没有 scenario.yaml。请压缩它所在的文件夹。',
  severalScenariosInZip: '这个 zip 里有多个场景。请先解压，再指定文件夹。',
  noFolderInZip: ({ folder }) => `这个 zip 里没有文件夹 ${quote(folder)}。请压缩整个场景文件夹。`,

  saveToFolder: '这是文件夹。请指定其中的一个文件名。',
  saveOverOtherFile: '这个文件已经存在，而且不是线程存档，所以没有覆盖。请换个文件名，或先删掉它。',
  threadOfOtherScenario: ({ savedFrom, id }) =>
    `这个线程是从场景 ${quote(savedFrom)} 保存的，不是 ${quote(id)}。请指定那个场景。`,
};
