import type { exercises as english } from '../en/exercises.ts';

export const exercises: typeof english = {
  gate: {
    command: '验收命令',
    location: '在哪里运行',
    evidence: '留下的证据',
    blocking: '失败时拦下什么',
    feedback: '给模型的反馈',
    stop: '停止条件',
    agents: 'AGENTS.md 里怎么说',
    beforeClose: '回合关闭之前，由 Harness 在工作区的副本上运行',
    afterClose: (command) => `不论模型之前运行过什么，Harness 只在回合关闭之后才运行 ${command}`,
    hidden: (command) => `事后运行，模型看不到，相当于 CI：${command}`,
    blocks: (refusals) => `“成功”的声明。这次运行中驳回了 ${refusals} 次。`,
    blocksAfterwards: '事后的检查退出码不为 0 时，成果不予验收',
    noRetries: '不需要：失败不会退回给模型',
    blocksNothing: '什么也不拦：这是开环',
    cannotFail: (command) => `${command} 什么也拦不下：即使失败，它的退出码也是 0`,
    stopsAt: (repeats, calls) => `同一版本被驳回 ${repeats} 次，或用完 ${calls} 次工具调用`,
  },
  flaws: {
    endings: () => '打开上面的运行，看看终态是怎么决定的，再改一改重新运行。多试几次不会扣分。',
    changes: (made, most) =>
      `目标达到了，但你改了 ${made} 项设置，这道题最多只能改 ${most} 项。请把不起作用的改动还原。`,
    masked: () =>
      '终态虽然对了，靠的却是这个 Harness 另外盯着受保护的测试。测试失败时，你的检查仍以 0 退出。请让它保留测试自己的退出码。',
  },
};
