import type { EntryTranslations } from '../../glossary-entry.ts';

export const repair: EntryTranslations = {
  'repair-loop': {
    name: '审查—修复—验证',
    also: '修复循环',
    text: '由三个彼此分开的阶段组成的循环：只读地找问题，修好其中一个，再独立地检验。修复可能弄坏别处，所以它未必收敛。',
  },
  'repair-round': {
    name: '修复轮',
    text: '审查、修复、验证各走一遍。每一轮结束时，剩下的问题都应比开始时少。',
  },
  finding: {
    name: '审查发现',
    text: '审查者指出的一处问题，要写明位置、触发条件、错误行为，以及能证伪它的检查。它不构成修改的授权；“可能会慢”在实测之前还不算审查发现。',
  },
  triage: {
    name: '分类',
    text: '动手之前先把审查发现分门别类，看哪些值得修。',
  },
  'root-cause': {
    name: '根因',
    text: '一组症状背后的那一个毛病。根因相同的审查发现要合在一起修。',
  },
  'repair-window': {
    name: '修复范围',
    also: '修复窗口',
    text: '为修复一个已确认的根因，这一轮允许改动的文件。它连同目标、基线、停止条件和预算一起告诉模型，Harness 发给模型的消息里称之为“window”。',
  },
  validator: {
    name: '验证器',
    text: '可重复、结论明确、不依赖模型自述的检查。测试、类型检查、Schema 校验、静态检查、截图对比、数据对账和浏览器脚本都可以充当。',
  },
  counterexample: {
    name: '反例',
    text: '能让代码出错的一个具体输入。把它留作测试，故障再出现时就藏不住了。',
  },
  baseline: {
    name: '基线',
    text: '改动之前各项检查的结果。没有它，就分不清哪些是修好的，哪些是弄坏的。',
  },
  regression: {
    name: '回归缺陷',
    text: '改动之前正常、改动之后却坏了的地方。',
  },
  rollback: {
    name: '回退',
    text: '修复改了范围之外的文件或弄坏了原本通过的检查时，把文件退回最后一个安全版本。',
  },
  ledger: {
    name: '修复记录',
    text: '一份记录，逐轮写明从哪里开始、改了什么、结果如何。有了它，谁都能接着做下去。',
  },
  'false-positive': {
    name: '误报',
    text: '报告了问题，其实并不存在。留下反证，直接关闭，不必改代码。',
  },
  'false-negative': {
    name: '漏报',
    text: '确实存在、却被检查放过的问题。办法是改进检查，而不是再跑一遍。',
  },
};
