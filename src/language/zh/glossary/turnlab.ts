import type { EntryTranslations } from '../../glossary-entry.ts';

export const turnlab: EntryTranslations = {
  scenario: {
    name: '场景',
    text: '一个任务、一些文件，加上一份写明模型会请求什么的脚本。输出和终态都不是写好的，而是真正运行出来的。',
  },
  variant: {
    name: '变体',
    also: '版本',
    text: '作者对同一个场景做了某处改动，用来展示这处改动会带来什么。',
  },
  branch: {
    name: '分支',
    also: '假如',
    text: '你改过设置、文件或模型的回复之后得到的一次运行。它有自己的链接，不影响原来的版本，也与 git 分支无关。',
  },
  'virtual-time': {
    name: '虚拟时间',
    text: '运行内部的时钟，每次请求和调用都让它前进既定的时长。等待审批时它不走。',
  },
  'how-claims-are-labelled': {
    name: '关于真实产品的说法如何标注',
    text: '产品会变；公开的源码也只能说明那份代码的那个版本，推不出同一家公司的其他客户端。所以这里的每个相关说法都注明了依据。',
    points: [
      { lead: '厂商这样说', text: '见于产品自己的手册，笔记中附有链接。' },
      { lead: '实际见到过', text: 'Codex CLI 0.177.3 在 Linux 上由脚本模型驱动时，确实如此。' },
      {
        lead: '为教学而设计',
        text: 'Turnlab 的状态、事件、预算、门禁和四种终态都不是照搬某个产品。没有标注的释义，讲的是 Turnlab 或通行的做法。',
      },
    ],
  },
};
