import type { Entry } from '../entry.ts';

export const endingNotes: readonly Entry[] = [
  {
    id: 'after-each-ending',
    name: ['What each ending asks of you', '每种终态之后，你该做什么'],
    en: 'Each ending hands you something different.',
    zh: '终态不同，交到你手里的东西也不同。',
    points: [
      {
        en: ['Completed', 'You get the change and its evidence. Read the diff and the stated risks.'],
        zh: ['已完成', '你拿到改动和证据。请读一遍差异和写明的风险。'],
      },
      {
        en: [
          'Completed with limits',
          'You get a part, and a list of the rest. Accept it, or supply what was missing.',
        ],
        zh: ['部分完成', '你拿到一部分成果和未竟事项。可以就此接受，也可以补上所缺的条件。'],
      },
      {
        en: ['Failed', 'You get the blocker, and what was tried. Change something before you run it again.'],
        zh: ['失败', '你得知卡在哪里、试过什么。先做些改变，再重新运行。'],
      },
      {
        en: ['Cancelled', 'You get the files as they were left. Look at them, then resume or undo.'],
        zh: ['已取消', '文件停在中断时的样子。先看一看，再决定恢复还是撤销。'],
      },
    ],
    see: ['ending', 'handoff'],
    run: 'budgets',
  },
  {
    id: 'when-a-person-decides',
    name: ['When a person must decide', '什么时候必须由人决定'],
    en: 'Some questions are not answered by trying again. Record the decision, the findings that it closes and the repairs to run again.',
    zh: '有些问题，再试多少次也不会有答案。人做了决定之后，要记下决定本身、它了结的审查发现，以及需要重做的修复。',
    points: [
      {
        en: ['What is wanted is unclear', 'Two rules conflict, or it is a question for the business.'],
        zh: ['目标不明', '两条规则互相冲突，或者这是个业务问题。'],
      },
      {
        en: [
          'Others depend on it',
          'A public interface would change, or a permission or an outside service is needed.',
        ],
        zh: ['牵涉他人', '要改公开接口，或者需要授权、需要外部服务。'],
      },
      {
        en: [
          'The evidence is unsound',
          'The fault comes and goes, or the test environment cannot be trusted.',
        ],
        zh: ['证据靠不住', '故障时有时无，或者验证环境本身不可信。'],
      },
    ],
    see: ['handoff', 'oscillation'],
    run: 'oscillation',
  },
  {
    id: 'good-handoff',
    name: ['What a handoff holds', '一份交接该写什么'],
    en: 'The next person should not have to repeat the work in order to understand it.',
    zh: '接手的人不该为了弄清情况，再把活儿重做一遍。',
    points: [
      {
        en: [
          'Where things stand',
          'The last safe version, what passes, what fails, and the smallest way to see it fail.',
        ],
        zh: ['现状', '最后的安全版本，哪些通过、哪些失败，以及最小的复现办法。'],
      },
      {
        en: ['What was learnt', 'What kept repeating, what is ruled out, and what was not done.'],
        zh: ['已知', '什么在反复出现，什么已被排除，什么还没有做。'],
      },
      {
        en: [
          'How to go on',
          'The information or permission needed, a command to resume with, and two options with their risks.',
        ],
        zh: ['出路', '需要什么信息或授权，用哪条命令继续，以及两个选项和各自的风险。'],
      },
    ],
    see: ['handoff', 'ledger'],
    run: 'shop-gate/refuse-everything',
  },
];
