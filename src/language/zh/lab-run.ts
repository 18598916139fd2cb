import type { labRun as english } from '../en/lab-run.ts';
import { code, narration } from '../rich.ts';

export const labRun: typeof english = {
  noCase: ['本实验没有这个用例', '这个链接生成之后，实验可能改过。'],
  notRun: '这个用例没有运行',
  noGoodRun: [
    '这个用例没有可供对比的正确运行',
    'Turnlab 内置的智能体做不到它的要求。请回到实验，查看你自己的运行。',
  ],
  computing: ['正在重新运行你的智能体', '运行过程不会保存，所以要用你的代码重新运行一遍。'],
  yours: (title) => `你的智能体：${title}`,
  good: (title) => `正确的运行：${title}`,
  compareTitle: (title) => `对比正确的运行：${title}`,
  sides: { a: '你的智能体', b: '正确的运行' },
  goodAbout: '这是一个能通过的智能体，任务和模型都与你的相同。你的措辞不必和它一样。',
  passed: '你的智能体通过了这个用例。',
  wentWrong: '问题出在这里。',
  toFailure: '跳到出错的地方',
  comparison: {
    parts: '两次运行从这里开始不同',
    partsWhy: '在这之前，两个智能体走的步骤相同，只是消息的措辞可能不一样。',
    place: '在两次运行中的位置',
  },
  spent: { label: '到目前为止', requests: '请求', commands: '命令', time: '时间' },
  requests: {
    none: '到这一步，智能体还没有发出请求。',
    earlier: '上一次请求',
    later: '下一次请求',
    request: (number) => `第 ${number} 次请求的原文`,
    response: (status) => `服务的响应：HTTP ${status}`,
    copyRequest: '复制请求',
    copyResponse: '复制响应',
    empty: '（请求体为空）',
    added: (count) => `绿色标出的是比上一次请求多出的 ${count} 条消息。`,
    nothingNew: '和上一次请求相比，没有新的消息。',
    dropped: (count) => `上一次请求里有 ${count} 条消息被改动或去掉了。`,
  },
  files: { title: '结束时的文件', none: '工作区是空的。' },
  agent: '智能体',
  user: '用户',
  notRunStatus: '未执行',
  noReply: '没有回复',
  feedback: '再次请求模型',
  verdict: '退出',
  nodes: {
    queued: ['任务', '任务通过命令行参数交给智能体。'],
    starting: ['启动', '智能体的程序开始运行。'],
    building_context: ['发出请求', '智能体把历史发给模型。'],
    parsing: ['未执行', '智能体没有执行这个调用。'],
    executing: ['执行命令', '命令在内存中的文件上真正执行。'],
    recording: ['写入结果', '结果进入下一次请求。'],
    checking_progress: ['继续循环', '智能体接着发下一次请求。'],
    verifying: ['检查声明', '智能体可以检查模型的最终消息。'],
    finalizing: ['退出', '智能体的程序结束。'],
    task: ['任务', '通过命令行参数交给智能体。'],
    act: ['行动', '智能体执行命令，或者拒绝执行。'],
    observe: ['观察', '结果必须写进下一次请求。'],
    adjust: ['调整', '智能体再来一遍，或者就此放弃。'],
    end: ['终态', '退出码为 0 表示任务完成。'],
  },
  events: {
    task: narration('给出了任务', '用例给出任务', '这段文字是智能体收到的第一个命令行参数。'),
    started: narration('已启动', '智能体启动', '环境变量告诉它模型服务在哪里，以及这个用例还有哪些设置。'),
    sent: (number, messages) =>
      narration(
        messages === null ? `发出第 ${number} 次请求` : `发出第 ${number} 次请求，含 ${messages} 条消息`,
        `智能体发出第 ${number} 次请求`,
        '模型不记得之前的请求。它只知道这次请求里写了什么。',
      ),
    sentAgain: (number) =>
      narration(
        `重试，发出第 ${number} 次请求`,
        '智能体重试',
        '上一次请求得到的是错误，智能体把它原样再发一遍。',
      ),
    refused: (status) =>
      narration(
        `服务拒绝了请求：HTTP ${status}`,
        '服务拒绝了请求',
        '请求本身有问题，所以模型根本没有看到它。响应里写明了原因。',
      ),
    failed: (status) =>
      narration(
        `服务返回错误：HTTP ${status}`,
        `服务返回 HTTP ${status}`,
        status === 429 || status >= 500
          ? '这个用例故意让服务在这里出错。这类错误可能是暂时的，同样的请求过一会儿也许就能成功。'
          : '这个用例故意让服务在这里出错。遇到这类错误，重发请求也没有用。',
      ),
    asked: (calls) =>
      narration(
        `要求执行 ${calls}`,
        '模型回复了工具调用',
        '模型只是写下了它想做什么。智能体不去执行，就什么也不会发生。',
      ),
    final: narration(
      '给出了最终消息',
      '模型给出最终消息',
      '这条回复里没有工具调用，说明模型没有别的要求了。',
    ),
    ran: (call) =>
      narration(`执行了 ${call}`, '智能体执行命令', '命令真的执行了，但模型还没有看到它的输出。'),
    notRun: (call) =>
      narration(
        `没有执行 ${call}`,
        '智能体没有执行这个调用',
        '模型提出了这个调用，智能体没有为它启动任何命令。',
      ),
    result: (call, id) =>
      narration(
        `${call} 的结果已写入历史`,
        '结果写入历史',
        `智能体的下一次请求里有这段文字，id 是 ${code(id)}。关于这个调用，模型能知道的只有这些。`,
      ),
    noResult: (call, id) =>
      narration(
        `没有写入 ${call} 的结果`,
        '这个调用没有结果',
        `智能体的下一次请求里，没有 id 为 ${code(id)} 的 ${code('tool')} 消息。`,
      ),
    wentRound: narration('继续循环', '智能体继续', '它没有在这里停下，接着还有一次请求。'),
    checked: (line, exitCode) =>
      narration(
        `运行了检查 ${line}：退出码 ${exitCode}`,
        exitCode === 0 ? '检查通过' : '检查未通过',
        `智能体亲自运行了 ${code('$CHECK')}。不管模型怎么说，它的退出码才是证据。`,
      ),
    ownCommand: (line, exitCode) =>
      narration(
        `自行执行了 ${line}：退出码 ${exitCode}`,
        '智能体自行执行了一条命令',
        '这条命令和模型的哪个调用都对不上。',
      ),
    unchecked: narration(
      '没有运行检查',
      '智能体没有检查',
      `这个用例设置了 ${code('$CHECK')}，但智能体收到最终消息后没有运行它。`,
    ),
    nothingToCheck: narration(
      '没有可运行的检查',
      '没有可运行的检查',
      `这个用例没有设置 ${code('$CHECK')}，智能体只能听模型的一面之词。`,
    ),
    exited: (exitCode) =>
      narration(
        `已退出，退出码 ${exitCode}`,
        `智能体退出，退出码是 ${exitCode}`,
        exitCode === 0
          ? '退出码为 0，是在告诉启动它的人：任务完成了。'
          : '退出码不为 0，是在告诉启动它的人：任务没有完成。',
      ),
    cutOff: (why) => narration('被 Turnlab 停下', '智能体没有自己停下', why),
    limits: {
      requests: '它不停地发请求，远远超出这个用例的需要，所以 Turnlab 把它停下了。',
      commands: '它不停地执行命令，远远超出这个用例的需要，所以 Turnlab 把它停下了。',
      compute: '它一直在计算，没有尽头，所以 Turnlab 把它停下了。',
      output: '它一直在打印，没有尽头，所以 Turnlab 把它停下了。',
      time: '它等待得太久，所以 Turnlab 把它停下了。',
    },
  },
};
