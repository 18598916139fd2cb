import type { Entry } from '../entry.ts';

export const turnlab: readonly Entry[] = [
  {
    id: 'scenario',
    name: ['Scenario', '场景'],
    en: 'A task, some files and a script of what the model asks for. The outputs and the ending are not written down: they come from really running it.',
    zh: '一个任务、一些文件，加上一份写明模型会请求什么的脚本。输出和终态都不是写好的，而是真正运行出来的。',
    see: ['variant', 'model'],
    run: 'first-turn',
  },
  {
    id: 'variant',
    name: ['Variant', '变体'],
    also: '版本',
    en: 'The same scenario with something changed by its author, to show what follows from the change.',
    zh: '作者对同一个场景做了某处改动，用来展示这处改动会带来什么。',
    see: ['scenario', 'branch'],
    run: 'login-timeout/no-gate',
  },
  {
    id: 'branch',
    name: ['Branch', '分支'],
    also: 'what if 假如',
    en: 'A run in which you changed something: a setting, a file or the model’s reply. It has its own link, leaves the original alone, and is not a git branch.',
    zh: '你改过设置、文件或模型的回复之后得到的一次运行。它有自己的链接，不影响原来的版本，也与 git 分支无关。',
    see: ['variant', 'fork'],
  },
  {
    id: 'virtual-time',
    name: ['Virtual time', '虚拟时间'],
    en: 'The clock of a run, which moves by set amounts for each request and call. It stands still while an approval waits.',
    zh: '运行内部的时钟，每次请求和调用都让它前进既定的时长。等待审批时它不走。',
    see: ['budget', 'replay'],
    run: 'budgets/time',
  },
  {
    id: 'how-claims-are-labelled',
    name: ['How claims about real products are labelled', '关于真实产品的说法如何标注'],
    en: 'Products change, and public source code shows only that code at that version, not a company’s other clients. So each such claim here says how it is known.',
    zh: '产品会变；公开的源码也只能说明那份代码的那个版本，推不出同一家公司的其他客户端。所以这里的每个相关说法都注明了依据。',
    points: [
      {
        basis: 'documented',
        en: ['The maker says so', 'It is in the product’s own manual, which the note links to.'],
        zh: ['厂商这样说', '见于产品自己的手册，笔记中附有链接。'],
      },
      {
        basis: 'observed',
        en: ['It was seen to happen', 'Codex CLI 0.177.3 did this on Linux, driven by a scripted model.'],
        zh: ['实际见到过', 'Codex CLI 0.177.3 在 Linux 上由脚本模型驱动时，确实如此。'],
      },
      {
        basis: 'teaching',
        en: [
          'We chose it, to teach with',
          'Turnlab’s states, events, budgets, gate and four endings copy no product. Unlabelled definitions describe Turnlab or general practice.',
        ],
        zh: [
          '为教学而设计',
          'Turnlab 的状态、事件、预算、门禁和四种终态都不是照搬某个产品。没有标注的释义，讲的是 Turnlab 或通行的做法。',
        ],
      },
    ],
    see: ['platform-sandboxes', 'views-of-the-loop'],
  },
];
