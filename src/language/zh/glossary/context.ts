import type { EntryTranslations } from '../../glossary-entry.ts';

export const context: EntryTranslations = {
  context: {
    name: '上下文',
    text: '一次请求里模型看到的全部内容：指令、工具、权限、环境、你的目标和历史。关于你的任务，除此之外它一无所知。',
  },
  history: {
    name: '历史',
    text: '线程迄今为止的消息、调用和结果。第一个回合写入全部背景信息，之后的回合只补充有变化的部分。',
  },
  token: {
    name: 'Token',
    also: '词元',
    text: '模型的输入输出用它来计量和计费。Turnlab 按每四个字节一个来估算。',
  },
  'context-window': {
    name: '上下文窗口',
    text: '一次请求最多能容纳的 Token 数。回合一长就会装满，那时总得舍弃一些内容。',
  },
  'cached-prefix': {
    name: '缓存前缀',
    also: '提示缓存',
    text: '请求开头与上一次完全相同的那一段，计费更低。所以 Harness 总是往历史后面追加，而不去改写。',
  },
  truncation: {
    name: '截断',
    text: '结果太长时，先去掉中间一段再交给模型。你仍然可以看到全文。',
  },
  compaction: {
    name: '压缩',
    text: '用一份摘要替换早先的调用和结果，以腾出空间。摘要里没写的，模型就不再知道。',
  },
  instruction: {
    name: '指令',
    text: '告诉模型该怎么做的文字。它能让某种行为更可能发生，却没有任何强制力。',
  },
  'agents-md': {
    name: 'AGENTS.md',
    text: '项目写给智能体的长期指令。从根目录往下每层读一份，越近的越靠后，合计超过 32 KiB 的部分会被截掉。',
  },
  skill: {
    name: '技能',
    text: '为某一类工作准备的一套指令，有自己的名字，被点到时才进入上下文。',
  },
  memory: {
    name: '长期记忆',
    text: '保存在线程之外的笔记，由 Harness 放进上下文。模型自己在两次请求之间什么也记不住。',
  },
  'fewer-rules': {
    name: '规则不是越多越好',
    text: '每多一条规则，别的规则就少一分注意；夹在长上下文中间的那条尤其容易被忽略。',
    points: [
      { lead: '根目录从简', text: '只管某个目录的规则就放进那个目录，在那里它们优先。' },
      { lead: '先告知，再强制', text: '`AGENTS.md` 影响写出什么，CI 决定接受什么，两者缺一不可。' },
    ],
  },
};
