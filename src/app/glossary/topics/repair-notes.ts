import type { Entry } from '../entry.ts';

export const repairNotes: readonly Entry[] = [
  {
    id: 'exits-first',
    name: ['Declare the exits first', '先把出口定好'],
    en: 'A reviewer can always find something more. Write down when to stop before the first round.',
    zh: '审查总能再挑出点什么来。所以在第一轮之前，就要写下何时停止。',
    points: [
      {
        en: [
          'Enough',
          'The target checks pass, and no high-priority finding is open. Record why the minor ones stay.',
        ],
        zh: ['够了', '目标检查通过，高优先级的审查发现都已关闭。留下的小问题，记下不修的理由。'],
      },
      {
        en: ['Too long', 'Set a time and a number of rounds. Three is a fair start.'],
        zh: ['太久了', '限定时间和轮数，不妨从三轮开始。'],
      },
      {
        en: [
          'Stuck',
          'The same failure comes twice, the failures stop shrinking, or two edits undo each other.',
        ],
        zh: ['卡住了', '同样的失败出现两次，失败不再减少，或两次修改互相抵消。'],
      },
      {
        en: ['Not ours to decide', 'The network, a new dependency or a public schema needs approval.'],
        zh: ['做不了主', '联网、新增依赖或改动公开的 Schema，都要先审批。'],
      },
    ],
    see: ['stop-condition', 'residual-risk'],
    run: 'seventh-round',
  },
  {
    id: 'five-classes',
    name: ['Five kinds of finding', '审查发现的五种类别'],
    en: 'Only the first kind leads straight to an edit.',
    zh: '只有第一类可以直接动手修。',
    points: [
      {
        en: ['Reproducible defect', 'Write the smallest test that fails.'],
        zh: ['可复现的缺陷', '写出最小的失败测试。'],
      },
      {
        en: ['Shared cause', 'Merge it with the others.'],
        zh: ['同一根因', '与同源的几条合并。'],
      },
      {
        en: ['Missing context', 'Follow the calls, or gather evidence from a run.'],
        zh: ['缺少上下文', '追查调用链，或收集运行时的证据。'],
      },
      {
        en: ['False positive', 'Record the disproof.'],
        zh: ['误报', '记下反证。'],
      },
      {
        en: ['Style', 'See what the project’s rules say.'],
        zh: ['风格问题', '看项目规则怎么说。'],
      },
    ],
    see: ['triage', 'finding'],
    run: 'findings-47',
  },
  {
    id: 'repair-prompt',
    name: ['Asking for one repair', '怎样交代一次修复'],
    en: 'A narrow request gives a diff that you can explain.',
    zh: '要求提得窄，得到的差异才解释得清。',
    points: [
      {
        en: ['Name', 'One finding, the files that may change, and the behaviour that must not.'],
        zh: ['写明', '修哪一条审查发现，可以改哪些文件，哪些行为必须保持。'],
      },
      {
        en: ['Rule out', 'Refactoring, dependency updates and every other finding.'],
        zh: ['排除', '重构、升级依赖，以及其他所有审查发现。'],
      },
      {
        en: ['Ask for', 'The smallest diff, and which trigger each part of it answers.'],
        zh: ['要求', '给出最小的差异，并说明每处改动针对哪个触发条件。'],
      },
    ],
    see: ['repair-window', 'root-cause'],
    run: 'three-rounds',
  },
  {
    id: 'three-layers',
    name: ['Three layers of validation', '验证的三个层次'],
    en: 'Record the version and the environment with each result.',
    zh: '每个结果都要连同版本和环境一起记下。',
    ordered: true,
    points: [
      {
        en: ['The original case', 'The counterexample now passes: an expired session is refused.'],
        zh: ['原始反例', '原先失败的用例现在通过，比如过期的登录会被拒绝。'],
      },
      {
        en: [
          'Its neighbours',
          'So do nearby cases: a valid session, two refreshes at once, a cache that is down.',
        ],
        zh: ['相邻用例', '附近的情况也正常，比如有效的登录、并发刷新、缓存故障。'],
      },
      {
        en: ['Another kind of check', 'Types or a linter may see what the tests cannot.'],
        zh: ['独立检查', '类型检查或静态检查，也许能看到测试看不到的问题。'],
      },
    ],
    see: ['validator', 'counterexample'],
    run: 'three-rounds',
  },
  {
    id: 'ledger-contents',
    name: ['What to keep for each round', '每一轮要记下什么'],
    en: 'The version stops you from acting on an old diagnosis. The difference from the last round stops you from trying one fix twice.',
    zh: '记下版本，就不会照着过时的诊断动手；记下与上一轮的差别，就不会把同一个修法试两遍。',
    points: [
      {
        en: [
          'Before',
          'Run and round, version, failures, the finding with its evidence, class and priority, the hypothesis and the scope.',
        ],
        zh: ['之前', '运行编号和轮次、版本、当前的失败、审查发现及其证据、类别和优先级、假设、允许的范围。'],
      },
      {
        en: ['During', 'The diff, the validation command and its result, in a form that a program can read.'],
        zh: ['期间', '差异、验证命令及其结果，用程序读得懂的格式保存。'],
      },
      {
        en: [
          'After',
          'What differs from the last round, what remains, new risks, and whether to go on and why.',
        ],
        zh: ['之后', '与上一轮的差别、剩余的问题、新的风险，以及是否继续和理由。'],
      },
    ],
    see: ['ledger', 'version'],
    run: 'three-rounds',
  },
  {
    id: 'aids-for-long-loops',
    name: ['Preparing a project for long loops', '为长循环准备好项目'],
    en: 'An agent can correct only what it can run and see.',
    zh: '智能体只能纠正它跑得起来、看得见的东西。',
    points: [
      {
        en: ['Easy to start', 'A readable layout, one reliable start command and fixed test data.'],
        zh: ['容易启动', '目录结构清楚，有一条可靠的启动命令和固定的测试数据。'],
      },
      {
        en: ['Easy to judge', 'Structured test output, and screenshots at a wide and a narrow size.'],
        zh: ['容易判断', '测试输出是结构化的，界面有宽、窄两种尺寸的截图。'],
      },
      {
        en: [
          'Written down',
          '`AGENTS.md`, a plan, project memory, and a skill for any loop that has settled.',
        ],
        zh: ['有据可查', '有 `AGENTS.md`、计划和项目记忆；已经定型的循环写成技能。'],
      },
      {
        en: ['Fenced off', 'Secrets, the network and production stay out of reach.'],
        zh: ['做好隔离', '密钥、网络和生产环境都不让它碰到。'],
      },
    ],
    see: ['agents-md', 'skill', 'memory'],
  },
  {
    id: 'auditing-a-loop',
    name: ['Auditing a repair loop', '审计修复循环'],
    en: 'Read the ledger, and expect a yes to each question.',
    zh: '对照循环账本，下面每个问题的答案都应当是肯定的。',
    points: [
      {
        en: ['Phases', 'Are the three kept apart, with a validator that is independent of the model?'],
        zh: ['阶段', '三个阶段是否分开？验证器是否独立于模型？'],
      },
      {
        en: ['Rounds', 'Is each tied to a version, a confirmed finding and new evidence?'],
        zh: ['轮次', '每一轮是否都对应一个版本、一条已确认的审查发现和新的证据？'],
      },
      {
        en: ['Exits', 'Were they set beforehand, and could someone resume after either success or a stop?'],
        zh: ['出口', '是否事先定好？不论成功还是中途停下，别人能否接着做？'],
      },
    ],
    see: ['repair-loop', 'ledger'],
  },
];
