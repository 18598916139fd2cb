import type { settingsHelp as english } from '../en/settings-help.ts';

export const settingsHelp: typeof english = {
  sandbox: '命令可以写哪些位置。默认 workspace-write：可写工作区和 /tmp，但不含 .git。',
  approval: '哪些调用要先经过审批才能执行。默认 on-request。',
  reviewer: '由谁来审批。默认 user。',
  rules: '若干条 prefix_rule(…)，规定哪些命令直接放行、哪些要先询问、哪些禁止。',
  writable: '沙箱额外允许写入的目录。',
  network: '能否访问场景里的主机，也可以只列出允许的域名。默认 false。',
  gate: '模型声称完成后，是否先检查再结束回合。默认 true。',
  callTimeout: '单次调用的时限，按虚拟时间计。默认 2m。',
  env: '所有命令共用的环境变量。',
  contextWindow: '一次请求最多容纳多少 token，超出就压缩历史。',
  outputLimit: '每条结果最多给模型看多少 token，超出则截去中间部分。',
  showExitCodes: '是否把退出码告诉模型。默认 true。',
  directory: '命令的起始目录。从工作区根目录到这里，沿途的 AGENTS.md 都会读入。',
  interactive: '设为 false 就像在 CI 里运行，没有人可以询问。默认 true。',
  outputSchema: '最终消息必须符合的 JSON Schema。',
  cleanup: '回合收尾时由 Harness 执行的命令。',

  toolCalls: '模型最多能发起多少次调用，被拒绝的也算。默认 50。',
  time: '整个回合的时限，按虚拟时间计，如 90s、8m。',
  tokens: '请求和回复合计最多用多少 token。',
  cost: '本回合最多花多少美元。',
  risk: '风险点数上限：写工作区记 1 点；写到工作区外、联网或脱离沙箱记 3 点。',
  rounds: '最多修复几轮。',
  repeats: '没有进展时，同一件事最多重复几次。默认 2。',
};
