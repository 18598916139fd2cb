import type { EntryTranslations } from '../../glossary-entry.ts';

export const rolloutNotes: EntryTranslations = {
  'rolling-out-a-gate': {
    name: '一步步建立门禁',
    text: '前七步也可以当作清单，用来核对已有的门禁。',
    points: [
      { lead: '选定验收命令', text: '工作没做完时，它应当是红的。' },
      { lead: '固定位置', text: '每次都在那里运行，从不跳过。' },
      { lead: '留下证据', text: '检出一份干净的代码，把退出码和 `git rev-parse HEAD` 记在一起。' },
      { lead: '让它拦截', text: '不通过就不能合并。' },
      { lead: '定好反馈', text: '写一个模板，拿一次真实的失败试用。' },
      { lead: '设停止条件', text: '每次重试都要有新信息；同样的失败出现两次，就交给人。' },
      { lead: '广而告之', text: '在 `AGENTS.md` 里写明名称、运行方法和通过标准。' },
      { lead: '固化例外', text: '把反复出现的审批写成规则。' },
    ],
  },
  'auditing-a-gate': {
    name: '审计门禁',
    text: '面对任何流程，都试着指出：验收命令是哪条，谁读退出码，反馈是什么格式，以哪个结果为准。有一项答不上来，就是开环。',
    points: [
      { lead: '埋一个失败', text: '在草稿分支上故意弄坏一个测试，确认被拦下，再撤销。' },
      { lead: '读配置', text: '找出允许失败的步骤，以及只在部分分支上运行的步骤。' },
      { lead: '追查十次合并', text: '最近十次，每次都应有对应版本的通过记录。' },
      { lead: '核对每个“必须”', text: '每一条都要有可运行的命令，架构规则则要有静态检查。' },
    ],
  },
  'small-teams': {
    name: '小团队也值得做吗？',
    text: '值得。智能体写代码的速度，两三个人既审不过来，也记不过来。起步只要三样东西，大约一小时就能备齐。',
    points: [
      { lead: '一条命令', text: '运行测试和静态检查，一遇失败就停。' },
      { lead: '一个 CI 作业', text: '运行这条命令，不通过就阻止合并。' },
      { lead: '一个模板', text: '用来把失败反馈给智能体。' },
    ],
  },
};
