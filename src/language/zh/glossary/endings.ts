import type { EntryTranslations } from '../../glossary-entry.ts';

export const endings: EntryTranslations = {
  'task-contract': {
    name: '任务契约',
    text: '在第一次请求之前就定好的“完成”标准：哪些检查必须通过，哪些文件可以改，汇报里必须写明什么。',
  },
  scope: {
    name: '改动范围',
    also: '违规 受保护',
    text: '任务允许改动的文件。改了范围之外的文件，或测试之类受保护的文件，即使检查全过也算违规。',
  },
  budget: {
    name: '预算',
    also: '费用',
    text: '事先对调用次数、时间、Token、费用、风险、修复轮数或重复次数设下的上限。它既管住开销，也管住副作用。',
  },
  'risk-points': {
    name: '风险分',
    text: 'Turnlab 衡量副作用的办法：读取 0 分，写工作区 1 分，越出工作区、联网或脱离沙箱 3 分。',
  },
  'progress-detection': {
    name: '进展检测',
    also: '没有进展',
    text: '每次调用之后都问一句：有没有新事实，有没有新变化？同一个操作已经两次报同样的错，再做一遍就不算进展。',
  },
  'stop-condition': {
    name: '停止条件',
    text: '事先声明的规则：即使模型还想继续，也要结束循环。比如预算耗尽、失败重复出现，或需要人来决定。',
  },
  transient: {
    name: '暂时性',
    text: '形容可能自行消失的故障，比如服务器一时繁忙。稳定的错误则不同，重试多少次都一样。',
  },
  idempotent: {
    name: '幂等',
    text: '做一次和做多次效果相同。读取可以放心重试，超时的付款就不行。',
  },
  oscillation: {
    name: '振荡',
    text: '修好 A 就弄坏 B，修好 B 又弄坏 A，改动越来越多，证据却没有增加。这时应当停下，比较两条规则各自的目的和轻重。',
  },
  'termination-candidate': {
    name: '终止候选',
    also: '声明',
    text: '模型说的“完成了”。在查验之前，它只是一句声明。',
  },
  evidence: {
    name: '完成证据',
    text: '来自模型之外、能表明任务契约已满足的事实，比如检查在最终版本上的退出码。',
  },
  'false-completion': {
    name: '假完成',
    text: '声称成功，证据却与之矛盾。这未必是撒谎，往往只是没人去看。',
  },
  ending: {
    name: '终态',
    text: '任务最后的结局，共有四种。它与回合如何关闭是分开判定的。',
  },
  completed: {
    name: '已完成',
    text: '模型声称成功，Harness 亲自运行的检查也证实了。',
  },
  'completed-with-limits': {
    name: '部分完成',
    also: '未经验证',
    text: '有所交付，但不完整，或者没有检查可供验证。被叫停的回合，只有让原先失败的检查或测试通过、没弄坏别的、也没有违规，才算这一种。',
  },
  failed: {
    name: '失败',
    text: '声称成功却不属实，或者回合停下时没有经过验证的成果。如实停下和假完成都归这一种，所以要看原因。',
  },
  cancelled: {
    name: '已取消',
    text: '人或策略中断了回合。这与工作做得好坏无关。',
  },
  'degraded-delivery': {
    name: '降级交付',
    text: '做不到全部时，先交出有用的部分，并说明还缺什么。比如发布不了，就交一份草稿。',
  },
  handoff: {
    name: '交接',
    text: '停下来，把接手所需的信息交给人。这是设计好的出口；假装成功和无休止地重试才是故障。',
  },
  'residual-risk': {
    name: '残余风险',
    text: '检查通过之后仍可能存在的问题，或有意留下的问题。好的汇报会写明这些。',
  },
};
