import type { Entry } from '../entry.ts';

export const antiPatterns: readonly Entry[] = [
  {
    id: 'anti-pattern',
    name: ['Anti-pattern', '反模式'],
    en: 'A habit that looks sensible, and keeps leading to the same trouble.',
    zh: '看似合理，却总是带来同一类麻烦的做法。',
    see: ['hollow-gates', 'runaway-loops'],
  },
  {
    id: 'hollow-gates',
    name: ['Gates that only look like gates', '徒有其表的门禁'],
    en: 'Ask who acts, who checks and what blocks. Each of these lacks one of the answers.',
    zh: '问三个问题：谁来做，谁来查，靠什么拦。下面每一种都有答不上来的。',
    points: [
      {
        en: ['Taking its word', 'A self-report or a self-review brings no outside signal. Run a check.'],
        zh: ['听它自己说', '自我报告和自我审查都没有外部信号。要运行检查。'],
      },
      {
        en: ['“It ran on my machine”', 'There is no record. Keep an evidence pack.'],
        zh: ['“我本地跑过了”', '没有记录。要留下最小证据包。'],
      },
      {
        en: [
          'A check that may fail',
          'With `|| true`, `continue-on-error` or a branch condition, red has no consequence.',
        ],
        zh: ['允许失败的检查', '加了 `|| true`、`continue-on-error` 或分支条件，红了也没有后果。'],
      },
      {
        en: ['Bending the test', 'The sign is a diff that changes the tests and leaves the fault.'],
        zh: ['迁就代码改测试', '迹象是差异里动了测试，故障却原封不动。'],
      },
      {
        en: ['A rule that nobody enforces', 'Give it a command, or remove it.'],
        zh: ['没人执行的规则', '要么配上命令，要么删掉。'],
      },
      {
        en: ['A glance as the gate', 'People tire. Save them for what needs judgement.'],
        zh: ['靠人扫一眼', '人会疲劳，应当把人留给需要判断的事。'],
      },
    ],
    see: ['gate', 'self-report', 'weakened-test'],
    run: 'ci-gate/allowed-to-fail',
  },
  {
    id: 'runaway-loops',
    name: ['Loops that run away', '失控的循环'],
    en: 'Each of these looks like hard work.',
    zh: '下面每一种，看上去都很努力。',
    points: [
      {
        en: ['Feeding back the whole log', 'The fact that matters is buried. Lead with short feedback.'],
        zh: ['把整份日志塞回去', '关键事实被淹没了。先给简短的门禁反馈。'],
      },
      {
        en: ['“Fix everything”', 'After ten unrelated edits, nobody knows which did what.'],
        zh: ['“全都修掉”', '十处互不相干的改动之后，谁也说不清哪处起了什么作用。'],
      },
      {
        en: ['Fewer findings, a swelling diff', 'Roll back, and regroup them by cause.'],
        zh: ['问题少了，差异却越滚越大', '回退，按根因重新分组。'],
      },
      {
        en: ['A finding that keeps returning', 'Rebuild the reproduction, and trace the calls.'],
        zh: ['同一条发现反复出现', '重新构造复现，追查调用链。'],
      },
      {
        en: ['Mending a false positive', 'Save the disproof and close it.'],
        zh: ['去修误报', '保存反证，关闭即可。'],
      },
      {
        en: ['No way out', 'Set the rounds, the scope and the point at which a person takes over.'],
        zh: ['没有出口', '定好轮数、范围，以及何时由人接手。'],
      },
    ],
    see: ['repair-loop', 'exits-first', 'feedback'],
    run: 'stuck-retry/swinging-files',
  },
  {
    id: 'how-costs-grow',
    name: ['How the cost grows', '代价是怎样滚大的'],
    en: 'First comes rework, then failures that nobody can diagnose, then loops that do not stop, and trust goes with them. Mend them in the opposite order.',
    zh: '先是返工，接着是查不出原因的失败，最后是停不下来的循环，信任也随之耗尽。补救要倒着来。',
    ordered: true,
    points: [
      {
        en: ['Stop rules', 'End the runaway loops.'],
        zh: ['停止条件', '先让失控的循环停下。'],
      },
      {
        en: ['A form for feedback', 'Make each failure readable.'],
        zh: ['反馈格式', '再让每次失败都读得懂。'],
      },
      {
        en: ['Records', 'Make each result traceable to a version.'],
        zh: ['记录', '最后让每个结果都能追溯到版本。'],
      },
    ],
    see: ['stop-condition', 'feedback', 'evidence-pack'],
  },
];
