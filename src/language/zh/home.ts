import type { home as english } from '../en/home.ts';

export const home: typeof english = {
  title: '看编程智能体\u200B如何走完一个回合',
  lede: '逐个事件地走一遍 Agent Loop：模型请求了什么，Harness 允许了什么，以及为什么“完成了”只是一句声明。',
  startHint: '大约十分钟。无需安装，也无需账号。',
  licence: 'Turnlab 是自由软件，采用 MIT 许可证。',
  notices: '许可证声明',
  offline: { saving: '正在保存离线副本…', saved: '现在断网也能使用本站。' },
  labs: {
    passed: '实验 · 已通过',
    begun: '实验 · 已开始，尚未通过',
    notBegun: '实验 · 未开始',
    find: (count) => `动手写一个自己的智能体：${count} 个实验`,
    start: '从实验 1 开始',
    again: '回到实验 1',
    continue: (number) => `继续实验 ${number}`,
    allDone: '整门课你都学完了，每个实验也都通过了。',
  },
  points: [
    ['模型按脚本演，工具是真的', 'Shell、补丁、git 和测试，都在你的浏览器里真正运行。'],
    ['由证据说了算', 'Harness 亲自运行检查。回合有四种终态，每一种都说明原因。'],
    ['每个位置都有链接', '同一次运行在哪台机器上都一样，发一个地址，全班看到的就是同一个事件。'],
  ],
};
