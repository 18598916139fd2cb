import type { wire as english } from '../en/wire.ts';
import { code } from '../rich.ts';

export const wire: typeof english = {
  intro: `同一次请求如果通过 Chat Completions API 发给真实的模型，就是下面这个样子。${code('tools')} 说明模型可以调用哪些工具。每个调用都有一个 ${code('id')}，它的结果凭 ${code('tool_call_id')} 与之对应。这里保留模型读到的原文，译文见“逐项查看”。`,
  request: (number) => `第 ${number} 次请求`,
  reply: '模型的回复',
  noReply: '运行到这里，还没有收到完整的回复。',
  copyRequest: '复制请求',
  copyReply: '复制回复',
  simulated: `这些内容不会真的发送出去。Token 数是估算值，${code('created')} 是运行中的虚拟秒数。`,
};
