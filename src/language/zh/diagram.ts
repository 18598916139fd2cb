import type { diagram as english } from '../en/diagram.ts';

export const diagram: typeof english = {
  node: '状态',
  edge: '状态转移',
  transition: (from, to) => `从“${from}”到“${to}”`,
  picture: '这张图只供查看，不能编辑。同样的内容见“各状态的文字说明”。',
  attribution: 'React Flow，绘制这张图所用的库',
  boxes: {
    review: ['审查', '模型只读代码，报告审查发现。'],
    triage: ['分类', 'Harness 逐条查验发现。'],
    confirm: ['确认', '由你决定修不修。'],
    repair: ['修复', '模型只修一个问题。'],
    validate: ['验证', 'Harness 运行检查，检验这次修复。'],
    rollback: ['回退', 'Harness 撤销这次修复。'],
    gate: ['门禁', 'Harness 验收整个任务。'],
    handoff: ['交接', 'Harness 停下来，请人处理。'],
    decision: ['你的决定', '循环定不了的事，由你来定。'],
  },
  edges: {
    findings: '发现',
    realBug: '必须修复',
    askFirst: '若要求先确认',
    confirmed: '已确认',
    dismissed: '已驳回',
    nextReview: '重新审查',
    harm: '改坏了',
    nothingLeft: '没有要修的了',
    needsPerson: '需要人来处理',
    mayDecide: '可由你决定',
    noRounds: '轮数用完',
  },
  explained: {
    review: '模型阅读代码，不能做任何改动。它把看到的每个问题报告为一条审查发现。',
    triage:
      'Harness 运行每条发现的检查，核实它是否属实，再挑一条去修。没有要修的了、需要人来处理或轮数用完时，循环从这里退出。',
    confirm: '如果循环要求先确认，那么动手之前，由你确认或驳回这条发现。',
    repair: '模型只修这一条，也只能改动修复范围内的文件。每修一次算一轮。',
    validate: 'Harness 运行检查，检验这次修复。随后重新审查；如果几轮下来没有进展，停止条件会结束循环。',
    rollback:
      '修复改了范围之外的文件，Harness 就撤销它。如果开启了回退，弄坏原本通过的测试的修复也会被撤销。',
    gate: '没有要修的问题了，Harness 按任务契约验收整个任务。',
    handoff: 'Harness 结束回合，并写明需要人做什么。',
    decision: '你答复交接。新的回合由此开始，循环接着进行。',
    ending: '回合关闭，终态由证据决定。被叫停的循环也会留下一份交接，你可以答复它。',
  },
};
