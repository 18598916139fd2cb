import type { serviceFaults as english } from '../en/service-faults.ts';

export const serviceFaults: typeof english = {
  notAnAddress: () => '地址必须以 http:// 或 https:// 开头。请写完整，例如 http://localhost:11434/v1',
  passwordInAddress: () => '地址里带有用户名或密码。请删掉，把密钥放进 OPENAI_API_KEY。',
  malformedKey: () => '密钥里有空格或不该出现的字符。请重新把它复制到 OPENAI_API_KEY。',
  noModel: () => '模型的名字是空的。请按服务的模型列表填写。',
  callsAsText: ({ model, said }) =>
    `${model} 把工具调用写成了普通文本（${said}），服务没有把它们解析成调用。请在服务端为这个模型开启工具调用，或换一个模型。`,
  unreachable: ({ url, said }) => `连不上 ${url}（${said}）。请检查地址，并确认服务已经启动。`,
  notAService: ({ url, said }) =>
    `${url}/chat/completions 不是 Chat Completions 服务（${said}）。请检查地址：多数服务的地址以 /v1 结尾。`,
  redirected: ({ url, said }) =>
    `${url} 要求跳转到 ${said}，Turnlab 没有向那里发送任何内容。如果你信任那个地址，请直接使用它。`,
  noKey: ({ url, said }) => `${url} 需要密钥（${said}）。请把密钥放进 OPENAI_API_KEY。`,
  wrongKey: ({ url, said }) => `${url} 不接受这个密钥（${said}）。请确认 OPENAI_API_KEY 里是这家服务的密钥。`,
  forbidden: ({ url, model, said }) =>
    `${url} 拒绝访问（${said}）。请确认 OPENAI_API_KEY 里的密钥有权使用模型 ${model}。`,
  wrongModel: ({ url, model, said }) =>
    `${url} 没有名为 ${model} 的模型（${said}）。请对照服务的模型列表检查名字。`,
  noTools: ({ url, model, said }) =>
    `${url} 上的 ${model} 不能调用工具（${said}）。请换一个模型，或在服务端开启工具调用。`,
  noCredit: ({ url, said }) => `${url} 的账户额度已用完（${said}）。请充值，或换一个密钥。`,
  tooLong: ({ model, said }) =>
    `请求超出了 ${model} 的长度上限（${said}）。请把 \`settings.contextWindow\` 和 \`settings.outputLimit\` 设得明显低于这个上限，让历史及时压缩。`,
  refused: ({ url, said }) => `${url} 拒绝了请求（${said}）。如果它没有说明怎么解决，请换一个模型试试。`,
  rateLimited: ({ url, said }) => `重试多次之后，${url} 仍在限流（${said}）。请稍后再试。`,
  comeBackLater: ({ url, said, seconds }) => `${url} 要求等待 ${seconds} 秒（${said}）。请到时再试。`,
  unavailable: ({ url, said }) => `${url} 每次重试都出错（${said}）。请稍后再试。`,
  dropped: ({ url, said }) => `与 ${url} 的连接每次都中断（${said}）。请确认服务仍在运行。`,
  timedOut: ({ url, seconds }) =>
    `${url} 连续两次超时，${seconds} 秒内没有回复。请放宽时限（最多 300 秒），或换一个更快的模型。`,
};
