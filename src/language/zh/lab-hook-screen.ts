import type { labHookScreen as english } from '../en/lab-hook-screen.ts';
import { code } from '../rich.ts';

export const labHookScreen: typeof english = {
  lab: {
    brief: { demonstration: '看一个小钩子的演示' },
    editor: { notOpened: { size: (file) => `没有打开 ${code(file)}：钩子不能超过 100 kB。` } },
    run: {
      started: '正在运行你的钩子…',
      noPython: 'Python 没有下载完，所以钩子没有运行。按“运行”可以重试。',
      tooLarge: '钩子超过了 100 kB，所以没有运行。请删掉用不着的内容。',
      intro:
        '每个用例都是 Turnlab 的 Harness 装上你的钩子后运行的一个回合。评判只看回合里发生了什么，不看代码怎么写。',
      allPassed: '这里列出的每一种模型，你的钩子都应付下来了。',
    },
    cases: {
      skipped: '你的钩子已经在另外两个用例里卡住，所以没有运行这个用例。',
      crashedEverywhere: '在每个用例里，你的钩子都因为同一个错误而退出。',
    },
  },
  labRun: {
    noGoodRun: [
      '这个用例没有可供对比的正确运行',
      'Turnlab 内置的钩子做不到它的要求。请回到实验，查看你自己的运行。',
    ],
    computing: ['正在重新运行你的钩子', '运行过程不会保存，所以要用你的代码重新运行一遍。'],
    yours: (title) => `你的钩子在用例“${title}”里`,
    good: (title) => `用例“${title}”的正确运行`,
    sides: { a: '你的钩子' },
    goodAbout: '任务和模型都与你的相同，只是换上了一个能通过的钩子。你的措辞不必和它一样。',
    passed: '你的钩子通过了这个用例。',
    spent: { commands: '已执行的调用' },
    comparison: { partsWhy: '在这之前，两个钩子的效果相同，只是回答的措辞可能不一样。' },
  },
  ending:
    '在实验的用例里，Harness 自己没有任何检查，所以这个终态不是你的成绩。用例看的是钩子放行了什么、拦下了什么。',
  install: {
    title: '钩子是怎么装上的',
    steps: '查看 settings.json',
    same: '这里的 Harness 安装钩子的方式和 Claude Code 一样，所以你的文件不用改就能拿去用。',
    how: (file) =>
      `把它保存为项目里的 ${code(file)}，备好它要读的文件，再把下面的内容写进 ${code('.claude/settings.json')}：`,
    needs: {
      js: `用了 ${code('import')} 的 ${code('.js')} 文件需要 Node 22 或更高版本。`,
      ts: 'Node 从 22.18 起可以直接运行 TypeScript。',
      py: '只需要 Python 3，不用安装任何包。',
    },
    warning: '钩子不是沙箱。',
    risk: '它只看得到调用的文字。命令可以换个写法做同样的事，也可以不经过 Edit 和 Write 就改动文件。',
  },
  neverRan: '在这个用例里，Harness 没有运行过你的钩子。',
};
