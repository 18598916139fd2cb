import type { Entry } from '../entry.ts';

export const rolloutNotes: readonly Entry[] = [
  {
    id: 'rolling-out-a-gate',
    name: ['Rolling out a gate', '一步步建立门禁'],
    en: 'The first seven steps also serve as a checklist for a gate that you already have.',
    zh: '前七步也可以当作清单，用来核对已有的门禁。',
    ordered: true,
    points: [
      {
        en: ['Choose the command', 'It should be red until the work is done.'],
        zh: ['选定验收命令', '工作没做完时，它应当是红的。'],
      },
      {
        en: ['Give it a place', 'It runs there every time.'],
        zh: ['固定位置', '每次都在那里运行，从不跳过。'],
      },
      {
        en: ['Keep evidence', 'Save the exit code beside `git rev-parse HEAD`, from a clean checkout.'],
        zh: ['留下证据', '检出一份干净的代码，把退出码和 `git rev-parse HEAD` 记在一起。'],
      },
      {
        en: ['Make it block', 'A failure stops the merge.'],
        zh: ['让它拦截', '不通过就不能合并。'],
      },
      {
        en: ['Shape the feedback', 'Write a template, and try it on one real failure.'],
        zh: ['定好反馈', '写一个模板，拿一次真实的失败试用。'],
      },
      {
        en: [
          'Set a stop rule',
          'Each retry needs something new, and the same failure twice goes to a person.',
        ],
        zh: ['设停止条件', '每次重试都要有新信息；同样的失败出现两次，就交给人。'],
      },
      {
        en: ['Announce it', 'Put its name, how to run it and what passes in `AGENTS.md`.'],
        zh: ['广而告之', '在 `AGENTS.md` 里写明名称、运行方法和通过标准。'],
      },
      {
        en: ['Settle the exceptions', 'Turn approvals that keep recurring into rules.'],
        zh: ['固化例外', '把反复出现的审批写成规则。'],
      },
    ],
    see: ['acceptance-command', 'feedback', 'stop-condition'],
    run: 'shop-gate',
  },
  {
    id: 'auditing-a-gate',
    name: ['Auditing a gate', '审计门禁'],
    en: 'For any process, point to the command, who reads its exit code, the form of the feedback and the result that counts. A blank is an open loop.',
    zh: '面对任何流程，都试着指出：验收命令是哪条，谁读退出码，反馈是什么格式，以哪个结果为准。有一项答不上来，就是开环。',
    points: [
      {
        en: ['Plant a failure', 'Break a test on a draft branch, see that it is blocked, and revert it.'],
        zh: ['埋一个失败', '在草稿分支上故意弄坏一个测试，确认被拦下，再撤销。'],
      },
      {
        en: ['Read the configuration', 'Look for steps that may fail, or that run only on some branches.'],
        zh: ['读配置', '找出允许失败的步骤，以及只在部分分支上运行的步骤。'],
      },
      {
        en: ['Trace ten merges', 'Each of the last ten should have a passing run on its own version.'],
        zh: ['追查十次合并', '最近十次，每次都应有对应版本的通过记录。'],
      },
      {
        en: [
          'Match each “must”',
          'Every one needs a command. A rule about architecture needs a static check.',
        ],
        zh: ['核对每个“必须”', '每一条都要有可运行的命令，架构规则则要有静态检查。'],
      },
    ],
    see: ['gate', 'open-loop'],
    run: 'ci-gate/planted',
  },
  {
    id: 'small-teams',
    name: ['Is it worth it for a small team?', '小团队也值得做吗？'],
    en: 'Yes. An agent writes faster than two or three people can review or remember, and three things, under an hour’s work, are enough to start.',
    zh: '值得。智能体写代码的速度，两三个人既审不过来，也记不过来。起步只要三样东西，大约一小时就能备齐。',
    points: [
      {
        en: ['One command', 'It runs the tests and the linter, and stops at the first failure.'],
        zh: ['一条命令', '运行测试和静态检查，一遇失败就停。'],
      },
      {
        en: ['One CI job', 'It runs that command, and blocks the merge.'],
        zh: ['一个 CI 作业', '运行这条命令，不通过就阻止合并。'],
      },
      {
        en: ['One template', 'It carries a failure back to the agent.'],
        zh: ['一个模板', '用来把失败反馈给智能体。'],
      },
    ],
    see: ['rolling-out-a-gate', 'closed-loop'],
  },
];
