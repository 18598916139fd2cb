import type { Entry } from '../entry.ts';

export const loopNotes: readonly Entry[] = [
  {
    id: 'three-units',
    name: ['Turn, request or round?', '回合、请求，还是修复轮？'],
    en: 'People say “round” for all three. Ask which one a limit counts.',
    zh: '这三样常被笼统地叫作“一轮”。看到上限时，先问清它数的是哪一样。',
    points: [
      {
        en: ['Request', 'Begins when the context is sent, and ends when the reply is whole.'],
        zh: ['模型请求', '从送出上下文开始，到回复完整为止。'],
      },
      {
        en: ['Repair round', 'Begins with a review, and ends with a validation. It takes several requests.'],
        zh: ['修复轮', '从审查开始，到验证结束，要用掉好几次模型请求。'],
      },
      {
        en: [
          'Turn',
          'Begins with your message, and ends with an ending. It may hold several rounds, or none.',
        ],
        zh: ['回合', '从你的消息开始，到终态结束。其中可以有几个修复轮，也可以一个都没有。'],
      },
    ],
    see: ['turn', 'request', 'repair-round'],
    run: 'first-turn',
  },
  {
    id: 'whole-chain',
    name: ['From a goal to a saved turn', '从目标到保存下来的回合'],
    en: 'A chat window and a one-shot command lead into the same chain.',
    zh: '不管是在对话界面里输入，还是一次性执行命令，走的都是同一条链路。',
    ordered: true,
    points: [
      {
        en: ['Start', 'The goal enters the session’s queue, and the turn’s settings are locked.'],
        zh: ['开始', '目标进入会话队列，本回合的设置随即锁定。'],
      },
      {
        en: ['Ask', 'The context is built, and the model asks for a tool.'],
        zh: ['请求', '构建上下文，模型提出工具调用。'],
      },
      {
        en: [
          'Run',
          'Permissions are checked, the tool runs and its result is recorded. Then the model is asked again.',
        ],
        zh: ['执行', '检查权限，执行工具，把结果写入历史，然后再次请求模型。'],
      },
      {
        en: ['Finish', 'The work is verified and summed up, the turn closes, and the thread is saved.'],
        zh: ['结束', '验证并总结，关闭回合，保存线程。'],
      },
    ],
    see: ['state-machine', 'finalization'],
    run: 'fix-failing-tests',
  },
  {
    id: 'closing-a-turn',
    name: ['When may a turn close?', '回合何时才能关闭？'],
    en: 'Three things must hold. Even then, a closed turn is not the same as a completed task.',
    zh: '要同时满足三个条件。即便如此，回合关闭也不等于任务完成。',
    points: [
      {
        en: ['The model has finished', 'Its final message has arrived whole.'],
        zh: ['模型说完了', '最终消息已经完整送达。'],
      },
      {
        en: ['Nothing is running', 'No tool is at work, and no event is still on its way.'],
        zh: ['没有东西在运行', '工具都已结束，事件也都已发出。'],
      },
      {
        en: ['Nothing is unread', 'The model has seen every result, and every message of yours.'],
        zh: ['没有东西未读', '每个结果、你的每条消息，模型都已看过。'],
      },
    ],
    see: ['final-message', 'pending-input', 'ending'],
    run: 'fix-failing-tests/last-moment',
  },
  {
    id: 'views-of-the-loop',
    name: ['Two pictures of one loop', '同一个循环的两种画法'],
    en: 'Short names for the phases help you to think. They are not states that a product must pass through in order.',
    zh: '给各阶段起个简短的名字，是为了便于思考，并不表示产品必须按顺序经过这些状态。',
    points: [
      {
        basis: 'documented',
        en: [
          'Gather context, act, verify',
          'This is how Claude Code’s manual puts it, and it says that the phases blend.',
        ],
        zh: ['收集上下文、行动、验证', '这是 Claude Code 手册的说法，手册也指出这几个阶段彼此交织。'],
      },
      {
        basis: 'teaching',
        en: ['Decide, act, observe, adjust', 'This is how the player’s simple view groups its states.'],
        zh: ['决策、行动、观察、调整', '这是播放器的简明视图对各状态的归类。'],
      },
    ],
    sources: [{ title: 'Claude Code: Glossary', address: 'https://code.claude.com/docs/en/glossary' }],
    see: ['agent-loop', 'how-claims-are-labelled'],
  },
  {
    id: 'workflows-and-agents',
    name: ['Do you need an agent at all?', '真的需要智能体吗？'],
    en: 'An agent pays for its freedom in time, in money, and in mistakes that build on each other. If you can write the path down, use a workflow, in one of five common shapes.',
    zh: '智能体的自由是有代价的：更慢，更贵，错误还会层层累积。路线如果写得出来，就用工作流。常见的形式有五种。',
    points: [
      {
        en: ['Prompt chaining', 'Fixed stages, each working on the output of the last: outline, then draft.'],
        zh: ['提示链', '阶段固定，后一步加工前一步的产出，比如先列提纲再成文。'],
      },
      {
        en: ['Routing', 'Sort the input first, and send each kind to its own handler.'],
        zh: ['路由', '先给输入分类，再把各类交给各自的处理流程。'],
      },
      {
        en: ['Parallelization', 'Do separate parts at once, or the same part several times and compare.'],
        zh: ['并行', '同时处理互不相干的几部分，或把同一件事做几遍再比较。'],
      },
      {
        en: [
          'Orchestrator and workers',
          'One model splits the task as it goes, and combines what others return.',
        ],
        zh: ['编排者与执行者', '一个模型视情况拆分任务，再汇总其他模型的结果。'],
      },
      {
        en: [
          'Evaluator and optimizer',
          'One writes, another judges by stated criteria, and the first revises.',
        ],
        zh: ['评估者与优化者', '一个写，另一个按既定标准评，前者再据此修改。'],
      },
    ],
    see: ['workflow', 'agent'],
  },
  {
    id: 'what-events-say',
    name: ['What a log should tell you', '日志应该告诉你什么'],
    en: 'One execution has two audiences: people get live events, and the model gets a result. A patch, for example, is a diff to you and a short confirmation to the model.',
    zh: '一次执行有两类读者：人看实时事件，模型看返回的结果。比如同一个补丁，你看到的是差异，模型收到的只是一句确认。',
    points: [
      {
        en: [
          'In each event',
          'Who acted, what they did, with what input and output, and why the state changed.',
        ],
        zh: ['每个事件', '写明谁做了什么、输入和输出是什么、状态为何改变。'],
      },
      {
        en: [
          'In front of a person',
          'Changes of plan, key calls, approvals, failures, verification and the final impact. The rest can stay folded away.',
        ],
        zh: ['摆在人面前的', '计划变更、关键调用、审批、失败、验证和最终影响。其余的可以收起来。'],
      },
    ],
    see: ['event', 'recording'],
  },
];
