import type { contextWindow as english } from '../en/context-window.ts';

export const contextWindow: typeof english = {
  meaning: '一次请求最多能装下多少 Token。历史一旦超出，就会在下一次请求之前被压缩。',
  parts: {
    system: '指令',
    feedback: 'Harness 的反馈',
    user: '你的消息',
    summary: '摘要',
    model: '模型的回复',
    tool: '工具结果',
  },
  over: '下一次请求装不下了',
  compacted: (tokens) => `已压缩，原为 ≈${tokens}`,
  unsent: (tokens) => `下面这次请求发出之后，历史又多了约 ${tokens} 个 Token，用量条也算上了它们。`,
};
