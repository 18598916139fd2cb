import type { EntryTranslations } from '../../glossary-entry.ts';

export const antiPatterns: EntryTranslations = {
  'anti-pattern': {
    name: '反模式',
    text: '看似合理，却总是带来同一类麻烦的做法。',
  },
  'hollow-gates': {
    name: '徒有其表的门禁',
    text: '问三个问题：谁来做，谁来查，靠什么拦。下面每一种都有答不上来的。',
    points: [
      { lead: '听它自己说', text: '自我报告和自我审查都没有外部信号。要运行检查。' },
      { lead: '“我本地跑过了”', text: '没有记录。要留下最小证据包。' },
      { lead: '允许失败的检查', text: '加了 `|| true`、`continue-on-error` 或分支条件，红了也没有后果。' },
      { lead: '迁就代码改测试', text: '迹象是差异里动了测试，故障却原封不动。' },
      { lead: '没人执行的规则', text: '要么配上命令，要么删掉。' },
      { lead: '靠人扫一眼', text: '人会疲劳，应当把人留给需要判断的事。' },
    ],
  },
  'runaway-loops': {
    name: '失控的循环',
    text: '下面每一种，看上去都很努力。',
    points: [
      { lead: '把整份日志塞回去', text: '关键事实被淹没了。先给简短的门禁反馈。' },
      { lead: '“全都修掉”', text: '十处互不相干的改动之后，谁也说不清哪处起了什么作用。' },
      { lead: '问题少了，差异却越滚越大', text: '回退，按根因重新分组。' },
      { lead: '同一条发现反复出现', text: '重新构造复现，追查调用链。' },
      { lead: '去修误报', text: '保存反证，关闭即可。' },
      { lead: '没有出口', text: '定好轮数、范围，以及何时由人接手。' },
    ],
  },
  'how-costs-grow': {
    name: '代价是怎样滚大的',
    text: '先是返工，接着是查不出原因的失败，最后是停不下来的循环，信任也随之耗尽。补救要倒着来。',
    points: [
      { lead: '停止条件', text: '先让失控的循环停下。' },
      { lead: '反馈格式', text: '再让每次失败都读得懂。' },
      { lead: '记录', text: '最后让每个结果都能追溯到版本。' },
    ],
  },
};
