import type { EntryTranslations } from '../../glossary-entry.ts';

export const gateNotes: EntryTranslations = {
  'tests-passed': {
    name: '“测试通过了”可能是什么意思',
    text: '想知道是哪一种，就请对方给出版本、命令、退出码和摘要，再自己重跑一遍。最容易漏掉的是版本。',
    points: [
      { lead: '全部通过', text: '这是你以为的意思。' },
      { lead: '一部分通过', text: '其实只跑了一个文件。' },
      { lead: '有的没通过', text: '但被归咎于环境，或被认为无关紧要。' },
    ],
  },
  'reading-exit-codes': {
    name: '怎样读退出码',
    text: '要马上读，下一条命令就会把它覆盖。',
    points: [
      { lead: '在 bash 里', text: '运行 `echo "exit=$?"`。' },
      {
        lead: '在管道里',
        text: '`npm test | tee log` 返回的是 `tee` 的退出码，除非事先执行了 `set -o pipefail`。',
      },
      { lead: '在 PowerShell 里', text: '读取 `$LASTEXITCODE`，不为 0 时要自己让脚本停下。' },
    ],
  },
  'where-gates-sit': {
    name: '门禁放在哪里，以哪个为准',
    text: '各处运行同一条命令，但只能有一处说了算。',
    points: [
      { lead: '包装脚本', text: '智能体一停就检查，但前提是有人用它。' },
      { lead: '提交前钩子', text: '反馈快，但可以跳过。' },
      { lead: 'CI', text: '设为合并的必要条件后，作者就绕不过去。以它为准。' },
      { lead: '本地绿，CI 红', text: '相信 CI，再比较两边的依赖、数据库状态、并行方式和环境变量。' },
    ],
  },
  'good-checks': {
    name: '什么样的检查才算好',
    text: '门禁的好坏取决于它运行的检查。有缺陷漏过去，就补充覆盖。',
    points: [
      { lead: '见过它变红', text: '修复之前先看它失败一次，否则无从知道它会不会失败。' },
      { lead: '覆盖风险', text: '既测必须拒绝的情况，也测必须照常工作的情况。' },
      { lead: '断言结果', text: '把订单读回来核对，比确认 `save` 被调用过更有说服力。' },
      { lead: '有人读过', text: '智能体写的断言要读一遍，涉及金额、状态和权限的尤其如此。' },
      { lead: '容易找到', text: '备一张五六行的表，写明哪类改动该跑哪条命令。' },
    ],
  },
  'taming-a-flaky-check': {
    name: '对付不稳定的检查',
    text: '随机失败的门禁，只会教大家一遍遍重跑，直到通过为止。',
    points: [
      { lead: '消除偶然因素', text: '锁定依赖，固定初始数据，让用例互不影响。' },
      {
        lead: '在那之前',
        text: '让它照常运行并留下记录，但不拦截。这只是权宜之计，它的结果不能当作完成证据。',
      },
    ],
  },
};
