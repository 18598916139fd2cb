import type { records as english } from '../en/records.ts';

export const records: typeof english = {
  fromLinks: '通过链接打开的场景',
  progress: {
    title: '你的进度',
    kept: '进度只保存在这个浏览器里。没有账号，也不会发送到任何地方。',
    unsaved: '这个浏览器没法保存进度，关闭页面就会丢失。要留住它，请导出。',
    inLms: '进度由教学平台保存。分数按首次作答计算，所以不能在这里清除。',
    notInLms: '教学平台没有收到你的进度。请从平台重新打开课程，或先导出进度。',
    questionsOn: '显示自测题（讲课时可以关掉）',
    export: '导出',
    import: '导入',
    erase: '清除',
    eraseAsk: '要清除这个浏览器里的进度吗？',
    eraseWhat:
      '运行记录、答题记录、实验代码和输入过的内容都会被清除。之后只能用“导出”或“交作业”保存的文件找回运行记录、答题记录和代码。分支仍会保留。',
    codeInLms: '教学平台会记录你通过了哪些实验，但代码只保存在这个浏览器里。要换电脑，请先导出。',
    eraseCode: '清除实验代码',
    eraseCodeAsk: '要清除这个浏览器里的实验代码吗？',
    eraseCodeWhat: '已通过的实验仍然算通过。之后只能用“导出”或“交作业”保存的文件找回代码。',
    imported: '已导入，并与现有进度合并。',
    importAsk: (student) => `这是 ${student} 交的作业。是你本人吗？`,
    importWhat: '里面的答案会并入你的进度，之后无法再分开。',
    not_progress: '这不是 Turnlab 的进度文件，现有进度没有改动。请选择用“导出”生成的文件。',
    newer: '这个文件来自更新版本的 Turnlab，现有进度没有改动。请先更新再导入。',
  },
  review: {
    link: (missed) => `复习 ${missed} 道错题`,
    title: '错题',
    none: '没有需要复习的：你做过的题，最近一次都答对了。',
    untried: '还没有错题。以后答错的题会列在这里。',
    elsewhere: (missed, scenario) =>
      `你在“${scenario}”里答错了 ${missed} 道题。这个场景不在本站，请从它的链接打开再试。`,
  },
  handIn: {
    act: '交作业',
    nothing: '还没有可交的内容。请先把一次运行看到结束、做一道题，或者在实验里写些代码。',
    what: (runs, answers) =>
      `这会保存一个文件，请把它发给老师。文件里是这个浏览器的全部记录：看完了 ${runs} 次运行，做过 ${answers} 道题。`,
    onlyCode: '这会保存一个文件，请把它发给老师。',
    code: '文件里有你在下列实验中写的最新代码，老师可以重新运行它来评分。',
    noRoom: '成绩文件最大 1 MB，放不下这些实验的代码。请把代码改短，或者在实验页面下载后另外发给老师。',
    lines: (count) => `${count} 行`,
    since: (date) => `最早的一次作答是在 ${date}。`,
    name: '姓名',
    number: '学号（没有可以不填）',
    practice: '分数仅供练习参考。这个页面不会发送任何内容。',
    otherName: (date) =>
      `${date} 有人在这个浏览器上用另一个姓名或学号交过作业。如果那不是你，请重新开始，否则交上去的会是别人的答案。`,
    save: '保存成绩文件',
    notMine: '不是我做的，重新开始',
    saved: (file) => `请在下载的文件里找到 ${file}，把它发给老师。`,
    shared: '用的是公用电脑吗？拿到文件后请点“重新开始”，免得下一位同学沿用你的答案。',
    done: '完成',
    afresh: '重新开始',
    before: (date) => `这个浏览器上一次交作业是在 ${date}。那不是你？`,
  },
};
