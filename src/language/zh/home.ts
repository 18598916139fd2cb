import type { home as english } from '../en/home.ts';

export const home: typeof english = {
  title: '看编程智能体\u200B如何走完一个回合',
  lede: '一个事件一个事件地看懂智能体的循环，弄清它说的“完成了”为什么不能直接相信，再亲手写一个自己的智能体。',
  ledeWithoutLabs: '一个事件一个事件地看懂智能体的循环，弄清它说的“完成了”为什么不能直接相信。',
  startHint: '大约十分钟。无需安装，也无需账号。',
  licence: 'Turnlab 是自由软件，采用 MIT 许可证。',
  notices: '许可证声明',
  points: [
    ['读懂循环', '模型照着脚本说话。Shell、git 和测试，都在你的浏览器里真正运行。'],
    ['让证据说话', '检查由模型外面的程序亲自运行，光说“完成了”是过不了关的。'],
  ],
  labsPoint: ['自己动手写', '在实验里，你的智能体要对付故意捣乱的模型。不需要 API 密钥。'],
  next: {
    title: '接下来',
    lesson: {
      start: (number) => (number === 1 ? '从第 1 课开始' : `开始第 ${number} 课`),
      continue: (number) => `继续第 ${number} 课`,
      again: '回到第 1 课',
      instead: (number, title) => `也可以接着学第 ${number} 课：${title}`,
    },
    lab: {
      start: (number) => `开始实验 ${number}`,
      continue: (number) => `继续实验 ${number}`,
      again: '回到实验 1',
      instead: (number, title) => `也可以动手做实验 ${number}：${title}`,
    },
    flagship: (title) => `也可以先看一次完整的修复：${title}`,
    onlyQuestions: '这一课的运行都看完了，自测里还有题没做。',
    lessonsDone: '每一课你都学过了。',
    labsDone: '整门课你都学完了，每个实验也都通过了。',
    review: '最后，把答错的题再做一遍。',
    transcript: '现在可以看看真实的智能体了：打开它的一份日志，放到同一张图上。',
    openTranscript: '打开日志',
  },
  course: {
    title: '课程',
    otherUnit: '更多场景',
    size: (lessons, labs) =>
      [lessons > 0 && `${lessons} 课`, labs > 0 && `${labs} 个实验`].filter(Boolean).join('，'),
    done: (done, all) => `已完成 ${done} / ${all}`,
    runs: (played, all) => `运行 ${played} / ${all}`,
    answers: (right, all) => `答对 ${right} / ${all}`,
    finished: '已完成',
    next: '接下来',
    labs: { passed: '实验 · 已通过', begun: '实验 · 已开始，尚未通过', notBegun: '实验 · 未开始' },
  },
};
