import type { events as english } from '../en/events.ts';
import { code, tell } from '../rich.ts';

export const events: typeof english = {
  opening: tell(
    '',
    '一切尚未开始',
    '智能体为你的一条消息所做的全部工作，叫作一个回合。Harness 是包在模型外面的程序，负责执行工具、落实规则。先读任务，再点“下一步”。',
  ),
  submitted: tell(
    '提交了任务',
    '你的消息开启一个回合',
    '消息先交给 Harness，也就是包在模型外面的程序。模型此时还什么都没看到。',
  ),
  followUp: tell('又发了一条消息', '同一线程里的新回合', '历史和文件都沿用，预算则重新计算。'),
  resumed: (thread) =>
    tell(
      `恢复了 ${code(thread)} 并发出新消息`,
      '线程从保存的记录中恢复',
      '编号、历史和文件都和原来一样，就像从未关闭过。',
    ),
  forked: (from, thread) =>
    tell(
      `从 ${code(from)} 分叉出 ${code(thread)}`,
      '分叉把历史复制到新编号下',
      '这里无论发生什么，都不影响原来的线程。',
    ),
  started: (id) =>
    tell(
      `开始 ${code(id)}，固定了规则`,
      '先定规则，再问模型',
      '权限、预算，以及规定怎样才算“完成”的任务契约，在整个回合内都不再变。模型说什么也改不了。',
    ),
  compacted: (items, before, after) =>
    tell(
      `把历史从约 ${before} 个 Token 压缩到约 ${after} 个`,
      '历史装不下了，于是压缩',
      `${items} 项内容被一段摘要取代。指令和你的消息还在；模型只从结果里得知的事就此丢失。`,
    ),
  firstRequest: (items) =>
    tell(
      `向模型发送了 ${items} 项内容`,
      '第一次请求带上全部背景',
      '上下文就是模型所知的一切：指令、工具、权限和你的任务。代码它还一行都没见过。',
    ),
  request: (items, added) =>
    tell(
      `向模型发送了 ${items} 项内容，其中 ${added} 项是新的`,
      '整段历史再次发给模型',
      '模型在两次请求之间什么也不记得。每次请求都要重复上下文，再补上新发生的事。',
    ),
  requestWithInput: (items, added) =>
    tell(
      `连同你的消息发送了 ${items} 项内容，${added} 项是新的`,
      '你的消息并入这次请求',
      '它此前是待处理输入。先前的结果都还在，回合也还是同一个。',
    ),
  streaming: tell(
    '收到了一部分回复',
    '回复是分段送达的',
    '半条命令不是命令。回复完整之前，既不解析，也不执行。',
  ),
  streamBroke: (attempt, wait) =>
    tell(
      `响应流断开，${wait} 毫秒后第 ${attempt} 次重试`,
      '回复中途断了',
      '已收到的部分作废，同一个请求换新连接重发。每次等待的时间翻倍。',
    ),
  streamLost: tell(
    '响应流再次断开，重试次数已用完',
    '联系不上模型',
    '重试是有上限的。回合就此停止并说明原因，而不是一直等下去。',
  ),
  askedToRun: (what) => `请求运行 ${what}，此时尚未执行。`,
  askedToPatch: (what) => `请求修改 ${what}，此时尚未改动。`,
  askedForMany: (calls) => `一次请求了 ${calls} 个调用，此时都尚未执行。`,
  asked: (line) =>
    tell(line, '模型请求使用工具', '工具调用只是一段文本。模型自己什么也执行不了，如何处理由 Harness 决定。'),
  final: {
    success: tell('声称任务已完成', '模型说做完了', '这是声明，还不是事实。它只是提议结束回合。'),
    limits: tell('交付了一部分，并说明了局限', '模型降级交付', '它说清了哪些没做到，没有声称成功。'),
    handoff: tell('停了下来，请人接手', '模型发起交接', '停下来求助是设计好的出口，假装成功才是问题。'),
  },
  dropped: (what) =>
    tell(
      `丢弃了重复的 ${what}`,
      '同一个调用被请求了两次',
      '同一次回复里只保留第一个。第二个不会执行，也不占预算。',
    ),
  parsed: tell('调用完整，格式正确', '调用解析完毕', '工具存在，参数也完整。但这还不等于允许执行。'),
  repairedName: (from, to) => `工具名（${code(from)} 改为 ${code(to)}）`,
  repairedArguments: '参数里的标点',
  repaired: (what) =>
    tell(`修正了${what}`, '调用得到修正', '只有含义唯一的笔误才会被修正，参数的值绝不靠猜。'),
  withdrawn: (tool) =>
    tell(
      `${code(tool)} 已断开，但这个调用仍可使用`,
      '延迟的调用沿用当初的工具清单',
      '模型发起调用时，这个工具还在清单上。只有之后的请求才没有它。',
    ),
  problems: {
    unknown_tool: (tool) => `没有名为 ${code(tool)} 的工具`,
    missing_argument: (name) => `缺少参数 ${code(name)}`,
    cut_off: '参数被截断了',
    not_json: '参数不是 JSON',
  },
  invalid: (problem) => tell(problem, '这个调用无法修正', `${problem}。什么都不会执行，模型会收到说明。`),
  stoppedCall: (why) => tell(`拦下了调用：${why}`, '停止条件拦下了调用', `Harness 不予放行：${why}。`),
  verdicts: {
    sandboxed: '允许在沙箱内执行',
    unsandboxed: '允许在沙箱外执行',
    ask: '需要审批',
    refuse: '拒绝执行',
  },
  ruleSays: {
    allow: (prefix) => `有规则允许 ${code(prefix)}`,
    prompt: (prefix) => `有规则要求 ${code(prefix)} 先经审批`,
    forbidden: (prefix) => `有规则禁止 ${code(prefix)}`,
  },
  grounds: {
    review: '审查阶段是只读的',
    dangerous: `强制 ${code('rm')} 属于危险命令`,
    escalation: '模型要求离开沙箱',
    untrusted: `${code('untrusted')} 策略下每条命令和修改都要询问`,
    external: '这个工具会影响外部世界',
    retry: '它被沙箱拦截，而先前的审批也涵盖重试',
    nobody_to_ask: '它需要审批，却无人可问',
    beyond_sandbox: '补丁要写入沙箱不允许的位置',
    within_sandbox: '没有规则阻止它',
    full_access: '本回合拥有完全访问权限',
    session_grant: '本会话内已获批准',
    answer: '已获批准',
  },
  deniedGround: '审批被拒',
  neverAsks: (ground) => `${ground}，而 ${code('never')} 策略不询问、直接拒绝`,
  decision: (verdict, ground) => `${verdict}：${ground}`,
  decided: (line) => tell(line, '检查权限', `${line}。沙箱限定调用能碰什么，审批策略决定何时要问人。`),
  askedUser: (what) => tell(`暂停，就 ${what} 征求你的意见`, `允许 ${what} 吗？`, '回合和计时都已暂停。'),
  askedGuardian: (what) =>
    tell(
      `把 ${what} 交给守护复核`,
      '由守护复核代你审批',
      '它是负责复核调用的另一个模型。连续拒绝三次，回合就会中断。',
    ),
  answered: {
    allow: tell('允许了这一次调用', '批准，仅此一次', '一次审批只放行一个动作。同样的调用下次还要再问。'),
    allow_session: tell('在本会话内允许', '本会话内批准', '完全相同的调用不再询问，参数一变仍要询问。'),
    allow_rule: tell(
      '今后一律允许',
      '审批变成了规则',
      '模型会得到通知。今后这条命令无需询问，并且在沙箱外执行。',
    ),
    deny: tell('拒绝了调用', '审批被拒', '拒绝不会结束回合。它成为这次调用的结果，模型可以另想办法。'),
    cancel: tell('取消了回合', '已取消', '和拒绝不同，这会中断整个回合。'),
  },
  running: (what) =>
    tell(`开始运行 ${what}`, '到这一刻才真正执行', '这不是录像：它正在你的浏览器里，对着内存中的文件运行。'),
  calling: (what) =>
    tell(`开始运行 ${what}`, '到这一刻才真正执行', '这个工具模拟的是外部服务，它的回应由场景给定。'),
  patching: (what) =>
    tell(`开始修改 ${what}`, '到这一刻才真正应用补丁', '补丁要么整个生效，要么完全不生效。'),
  runningAgain: (what, attempt) =>
    tell(`第 ${attempt} 次尝试 ${what}`, 'Harness 自行重试', '重试次数有上限，模型只会看到最后一次的结果。'),
  ran: (what) =>
    tell(`运行了 ${what}`, '工具执行完毕', '你已经能看到输出了。模型还看不到，要等下一次请求带给它。'),
  patched: (what) => tell(`修改了 ${what}`, '文件变了', '工作区有了新版本，先前的测试结果对它不再作数。'),
  ranOut: {
    time: (what) => tell(`终止了 ${what}：时间用尽`, '调用超时了', '它被终止，已经写入的内容全部撤销。'),
    compute: (what) =>
      tell(`终止了 ${what}：它停不下来`, '调用耗尽了计算额度', '死循环会被终止，已经写入的内容全部撤销。'),
  },
  recordedLine: '回填了结果，供下一次请求使用',
  closedLine: (what) => `关闭了未完成的调用 ${what}`,
  recorded: {
    ok: ['结果写入历史', '下一次请求会带上它。模型只能通过这个途径得知新情况。'],
    error: ['失败的结果也写入历史', '它执行了，但失败了。回合不会因此结束：这是供模型继续分析的事实。'],
    invalid: ['告知模型：调用无效', '什么都没有执行。即便如此，每个调用也都恰好有一个结果。'],
    forbidden: ['告知模型：策略禁止', '没有执行，也没有问任何人。再试一次也是一样。'],
    denied: ['告知模型：审批被拒', '什么都没有执行。被拒之后该换条路或作出说明，而不是去调试代码。'],
    sandbox_blocked: [
      '告知模型：沙箱拦截',
      '它执行了，但某个操作被拒绝。结果里写明了这一点，免得被当成代码缺陷。',
    ],
    timeout: ['告知模型：调用超时', '它没有留下任何改动。超时说明不了代码对不对。'],
    aborted: ['调用以“已中止”收场', '它没有留下任何改动。每个调用都恰好有一个结果，没做完的也不例外。'],
  },
  progress: {
    new_version: tell(
      '有进展：文件有了新版本',
      '这一步有进展',
      '工作区到了本回合从未出现过的状态，循环继续。',
    ),
    new_result: tell(
      '有进展：得到新事实',
      '这也算进展',
      '不论好坏，这个结果对当前版本的文件来说是新的，循环继续。',
    ),
    waiting: tell('没有新情况，但它在等待', '轮询不算卡住', '带等待的调用是在等某件事发生，只受预算约束。'),
    none: tell(
      '没有进展：毫无新情况',
      '这一步没带来新东西',
      'Harness 会记下这种重复，再继续下去就停止回合。',
    ),
  },
  stoppedTurn: (why) =>
    tell(`停止了回合：${why}`, '停止条件结束了回合', `叫停的是 Harness，不是模型：${why}。`),
  checks: {
    gate: (what) =>
      tell(
        `运行 ${what} 来查验声明`,
        '门禁亲自查验',
        '门禁是能够拦下结果的检查。它在工作区的副本上运行，只有退出码 0 才算通过。',
      ),
    afterwards: (what) =>
      tell(
        `事后运行了 ${what}`,
        '检查揭示真实状况',
        '回合已经关闭，模型不会知道这个结果，但终态仍由它决定。',
      ),
    baseline: (what) =>
      tell(
        `在初始文件上运行了 ${what}`,
        '基线显示原先的状况',
        '两相对比，才知道有没有收获，有没有弄坏什么。',
      ),
  },
  judged: {
    accepted: tell('接受了汇报', '门禁放行', '在门禁看得到的范围内，没有什么与声明矛盾，回合可以关闭。'),
    unchecked: tell('没做检查，直接采信了模型', '这里没有门禁', '这是开环：回合仅凭一句声明就关闭了。'),
    overtaken: tell(
      '暂不接受汇报：你的消息还没读',
      '回合还不能关闭',
      '模型写这段话时还没看到你的消息，所以要再问它一次。',
    ),
    no_claim: tell(
      '放行了消息：它没有声称成功',
      '没有需要查验的声明',
      '门禁只拦“成功”的声明。实际做到了多少，事后的检查仍会给出。',
    ),
  },
  refused: (why) =>
    tell('驳回了汇报，并退回失败信息', '门禁驳回了声明', `${why}。这会作为简短的反馈退回给模型，回合继续。`),
  stands: (why) =>
    tell(
      '驳回了汇报，但模型不肯改口',
      '门禁驳回了声明',
      `${why}。模型已无计可施，回合就在不实的声明上关闭了。`,
    ),
  closed: (files, added, removed) =>
    tell(
      files === 0 ? '关闭了回合：没有文件改动' : `关闭了回合：改动 ${files} 个文件，+${added} −${removed}`,
      '回合已关闭',
      '每个调用都有了结果，用量和差异也已汇总。至于任务结局如何，是另一个问题。',
    ),
  cleanedUp: (what) => tell(`用 ${what} 做了清理`, 'Harness 做清理', '清理发生在回答之后，改变不了回答。'),
  cleanupFailed: (what) =>
    tell(`清理命令 ${what} 失败`, '一项清理失败了', '只是记录在案。回答和终态都不会因此丢失。'),
  cleanupUndone: (what) =>
    tell(`撤销了清理命令 ${what}`, '这项清理会改动成果', '检查验证的是清理前的文件，所以清理的改动被丢弃。'),
  saved: (thread) => tell(`保存了 ${code(thread)}`, '线程已持久化', '凭这份记录可以恢复或分叉线程。'),
  queuedInput: (text) =>
    tell(
      `说：“${text}”`,
      '你的消息先排队',
      '它不开启新回合，也不打断什么，而是作为待处理输入并入下一次请求。',
    ),
  interrupted: tell('中断了回合', '回合被中断', '正在执行的调用会停止，且不留改动。更早的修改则保留。'),
  edited: (path) =>
    tell(
      `修改了 ${code(path)}`,
      '你改动了文件',
      '工作区有了新版本，先前的证据随之过期。模型不会得到通知，自己去看才会发现。',
    ),
  tookSeat: tell(
    '接替了模型',
    '现在你就是模型',
    '你只知道请求里带的内容。可以运行命令、给文件打补丁，或写出最终消息：权限、预算和门禁照样有效。',
  ),
  handedBack: tell('交还给了脚本', '脚本重新接手', '它从原本要走的那一步继续，用的是你留下的文件。'),
  interruptedLate: tell('按了停止，但为时已晚', '回合已经关闭了', '已经没有什么可中断的了。'),
  settingsChanged: (what) =>
    tell(`为下一回合修改了 ${what}`, '进行中的回合沿用原设置', '改动记在会话里，从下一回合起生效。'),
  disconnected: (tool) =>
    tell(`断开了 ${code(tool)}`, '少了一个工具', '下一次请求不再提供它。已经发起的调用仍可使用。'),
  accountChanged: (account) =>
    tell(
      `切换到账号 ${code(account)}`,
      '现有连接属于旧账号',
      '它不能再复用，下一次请求会新建连接。历史保持不变。',
    ),
};
