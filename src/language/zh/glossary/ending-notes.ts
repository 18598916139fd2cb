import type { EntryTranslations } from '../../glossary-entry.ts';

export const endingNotes: EntryTranslations = {
  'after-each-ending': {
    name: '每种终态之后，你该做什么',
    text: '终态不同，交到你手里的东西也不同。',
    points: [
      { lead: '已完成', text: '你拿到改动和证据。请读一遍差异和写明的风险。' },
      { lead: '部分完成', text: '你拿到一部分成果和未竟事项。可以就此接受，也可以补上所缺的条件。' },
      { lead: '失败', text: '你得知卡在哪里、试过什么。先做些改变，再重新运行。' },
      { lead: '已取消', text: '文件停在中断时的样子。先看一看，再决定恢复还是撤销。' },
    ],
  },
  'when-a-person-decides': {
    name: '什么时候必须由人决定',
    text: '有些问题，再试多少次也不会有答案。人做了决定之后，要记下决定本身、它了结的审查发现，以及需要重做的修复。',
    points: [
      { lead: '目标不明', text: '两条规则互相冲突，或者这是个业务问题。' },
      { lead: '牵涉他人', text: '要改公开接口，或者需要授权、需要外部服务。' },
      { lead: '证据靠不住', text: '故障时有时无，或者验证环境本身不可信。' },
    ],
  },
  'good-handoff': {
    name: '一份交接该写什么',
    text: '接手的人不该为了弄清情况，再把活儿重做一遍。',
    points: [
      { lead: '现状', text: '最后的安全版本，哪些通过、哪些失败，以及最小的复现办法。' },
      { lead: '已知', text: '什么在反复出现，什么已被排除，什么还没有做。' },
      { lead: '出路', text: '需要什么信息或授权，用哪条命令继续，以及两个选项和各自的风险。' },
    ],
  },
};
