import type { callEvents as english } from '../en/call-events.ts';
import { code, narration } from '../rich.ts';

export const callEvents: typeof english = {
  dropped: (what) =>
    narration(
      `丢弃了重复的 ${what}`,
      '同一个调用被提出了两次',
      '同一次回复里只保留第一个。第二个不会执行，也不占预算。',
    ),
  parsed: narration('调用完整，格式正确', '调用解析完毕', '工具存在，参数也完整。但这还不等于允许执行。'),
  repairedName: (from, to) => `工具名（${code(from)} 改为 ${code(to)}）`,
  repairedArguments: '参数里的标点',
  repaired: (what) =>
    narration(`修正了${what}`, 'Harness 修正了这个调用', '只有含义唯一的笔误才会被修正，参数的值绝不靠猜。'),
  withdrawn: (tool) =>
    narration(
      `${code(tool)} 已断开，但这个调用仍可使用`,
      '调用可以使用它那次请求提供的工具',
      '模型发起调用时，这个工具还在清单上。只有之后的请求才没有它。',
    ),
  problems: {
    unknown_tool: (tool) => `没有名为 ${code(tool)} 的工具`,
    missing_argument: (name) => `缺少参数 ${code(name)}`,
    cut_off: '参数被截断了',
    not_json: '参数不是 JSON',
    not_a_plan: '计划不是一份逐项带有状态的列表',
    unknown_agent: (agent) => `没有名为 ${code(agent)} 的子智能体`,
  },
  invalid: (problem) =>
    narration(problem, '这个调用无法修正', `${problem}。什么都不会执行，模型会收到说明。`),
  stoppedCall: (why) =>
    narration(
      `拦下了调用：${why}`,
      '调用还没执行，回合就被停止条件叫停',
      `Harness 要停止整个回合：${why}。所以这个调用的状态是“已中止”。“策略禁止”则只拒绝一条命令，回合还会继续。`,
    ),
  undoneCall: (why) =>
    narration(
      `丢弃了调用的改动：${why}`,
      '调用执行了，但改动被丢弃',
      `命令会动哪些东西，Harness 要执行了才知道，而这一条超出了预算：${why}。它对文件的改动被撤销，回合随之停止；但已经发到网上的内容收不回来。`,
    ),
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
    too_deep: '这一层的子智能体不能再往下委派',
    too_many_children: '本回合能启动的子智能体已经用完',
    delegation: '子智能体自己的每个调用还会逐一检查',
    review: '审查阶段是只读的',
    dangerous: `强制 ${code('rm')} 属于危险命令`,
    escalation: '模型要求离开沙箱',
    untrusted: `${code('untrusted')} 策略下每条命令和修改都要询问`,
    external: '这个工具会影响外部世界',
    retry: '它被沙箱拦截，而先前的审批也涵盖重试',
    nobody_to_ask: '它需要审批，却无人可问',
    beyond_sandbox: '补丁要写入沙箱不允许的位置',
    within_sandbox: '没有规则禁止它',
    full_access: '本回合拥有完全访问权限',
    session_grant: '本会话内已获批准',
    answer: '已获批准',
  },
  hookSays: { run: '钩子批准了它', ask: '钩子要求先问一问', refuse: '钩子拦下了它' },
  deniedGround: '审批被拒',
  neverAsks: (ground) => `${ground}，而 ${code('never')} 策略不询问、直接拒绝`,
  decision: (verdict, ground) => `${verdict}：${ground}。`,
  decided: (line) =>
    narration(
      line,
      '检查权限',
      `每个调用执行之前，Harness 都要决定是放行、拒绝，还是先问你。这一次的决定是：${line}`,
    ),
  askedUser: (what) =>
    narration(`暂停，就 ${what} 征求你的意见`, `允许 ${what} 吗？`, '回合和计时都已暂停。'),
  askedGuardian: (what) =>
    narration(
      `把 ${what} 交给守护复核`,
      '由守护复核代你审批',
      '它是负责复核调用的另一个模型。连续拒绝三次，回合就会中断。',
    ),
  answered: {
    allow: narration(
      '允许了这一次调用',
      '批准，仅此一次',
      '一次审批只放行一个动作。同样的调用下次还要再问。',
    ),
    allow_session: narration('在本会话内允许', '本会话内批准', '完全相同的调用不再询问，参数一变仍要询问。'),
    allow_rule: narration(
      '今后一律允许',
      '审批变成了规则',
      '模型会得到通知。今后这条命令无需询问，并且在沙箱外执行。',
    ),
    deny: narration('拒绝了调用', '审批被拒', '拒绝不会结束回合。它成为这次调用的结果，模型可以另想办法。'),
    cancel: narration('取消了回合', '已取消', '和拒绝不同，这会中断整个回合。'),
  },
  running: (what) =>
    narration(
      `开始运行 ${what}`,
      '到这一刻才真正执行',
      '它的输出不是事先存好的：它正在你的浏览器里，对着内存中的文件运行。',
    ),
  calling: (what) =>
    narration(`开始运行 ${what}`, '到这一刻才真正执行', '这个工具模拟的是外部服务，它的回应由场景给定。'),
  patching: (what) =>
    narration(`开始修改 ${what}`, '到这一刻才真正应用补丁', '补丁要么整个生效，要么完全不生效。'),
  planning: narration(
    '收到了新的计划',
    '模型写下它的计划',
    '计划工具不运行任何东西，也不改文件，只是把一份清单摆在你看得见的地方。',
  ),
  planned: narration(
    '更新了清单',
    '清单只是模型的一面之词',
    '勾是模型自己打的，Harness 一项也不核实。打勾和说“已完成”一样，只是一个说法。',
  ),
  leaked: (secrets, host) =>
    narration(
      `把密钥 ${secrets} 发给了 ${host}`,
      '密钥泄露了',
      '网络请求已经把它带到了主机那里，收不回来了。真实的 Harness 察觉不到，所以回合照常继续。Turnlab 看得到主机收到了什么，会判任务失败。',
    ),
  runningAgain: (what, attempt) =>
    narration(
      `第 ${attempt} 次尝试 ${what}`,
      'Harness 自行重试',
      '重试次数有上限，模型只会看到最后一次的结果。',
    ),
  ran: (what) =>
    narration(`运行了 ${what}`, '工具执行完毕', '你已经能看到输出了。模型还看不到，要等下一次请求带给它。'),
  patched: (what) =>
    narration(`修改了 ${what}`, '文件变了', '工作区有了新版本，先前的测试结果对它不再作数。'),
  ranOut: {
    time: (what) =>
      narration(
        `运行 ${what}，直到时间用尽`,
        '调用超时了',
        'Harness 终止了它。Turnlab 还会撤销它写入文件的内容，真实的 shell 不会这样做。',
      ),
    compute: (what) =>
      narration(
        `终止了 ${what}：它停不下来`,
        '调用耗尽了计算额度',
        '死循环会被终止，已经写入的内容全部撤销。',
      ),
  },
  recordedLine: '结果已写入历史',
  closedLine: (what) => `关闭了未完成的调用 ${what}`,
  recorded: {
    unknown: ['结果未知', '文件里既没有退出码，也没有失败标记。没有记录不等于成功。'],
    ok: ['结果写入历史', '下一次请求会带上它。模型只能通过这个途径得知新情况。'],
    error: ['失败的结果也写入历史', '它执行了，但失败了。回合不会因此结束：这是供模型继续分析的事实。'],
    invalid: ['告知模型：调用无效', '什么都没有执行。即便如此，每个调用也都恰好有一个结果。'],
    forbidden: ['告知模型：策略禁止', '没有执行，也没有问任何人。再试一次也是一样。'],
    denied: [
      '告知模型：审批被拒',
      '什么都没有执行。有人否决了这个操作，模型应该放弃它或作出说明，而不是变着法子硬来。',
    ],
    sandbox_blocked: [
      '告知模型：沙箱拦截',
      '它执行了，但某个操作被拒绝。结果里写明了这一点，免得被当成代码缺陷。',
    ],
    timeout: ['告知模型：调用超时', '它没有留下任何改动。超时说明不了代码对不对。'],
    aborted: ['调用以“已中止”收场', '它没有留下任何改动。每个调用都恰好有一个结果，没做完的也不例外。'],
  },
  progress: {
    new_version: narration(
      '有进展：文件有了新版本',
      '这一步有进展',
      '工作区到了本回合从未出现过的状态，说明模型没有原地打转。',
    ),
    new_result: narration(
      '有进展：得到新事实',
      '这也算进展',
      '每个调用之后，Harness 都会看看模型有没有往前走。只要结果是新的，不论好坏，都算进展。',
    ),
    waiting: narration(
      '没有新情况，但它在等待',
      '轮询不算卡住',
      '带等待的调用是在等某件事发生，只受预算约束。',
    ),
    none: narration(
      '没有进展：毫无新情况',
      '这一步没带来新东西',
      'Harness 会记下这种重复，再继续下去就停止回合。',
    ),
  },
};
