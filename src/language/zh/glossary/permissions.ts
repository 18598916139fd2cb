import type { EntryTranslations } from '../../glossary-entry.ts';

export const permissions: EntryTranslations = {
  permission: {
    name: '权限',
    text: '一个调用能不能执行、在哪里执行。这由规则、审批策略和沙箱共同决定。',
  },
  sandbox: {
    name: '沙箱',
    text: '限制运行中的命令能写哪里、能连哪里，与命令怎么写无关。模式有 `read-only`、`workspace-write` 和 `danger-full-access` 三种。',
  },
  approval: {
    name: '审批',
    text: '回合暂停，等人对某一个操作表示允许或拒绝。审批只是同意，本身并不解除沙箱。',
  },
  'approval-policy': {
    name: '审批策略',
    text: '规定何时询问：`untrusted` 几乎事事都问，`on-request` 只问例外，`never` 则把需要询问的一律拒绝。',
  },
  'execution-policy': {
    name: '执行策略',
    also: '命令规则',
    text: '一组按命令开头几个词来匹配的规则，结论是 `allow`、`prompt` 或 `forbidden`。多条同时匹配时，以最严的为准。',
  },
  escalation: {
    name: '申请离开沙箱',
    also: '提权',
    text: '调用申请在沙箱之外执行，并说明理由。哪怕只是运行测试，需要联网也得照样申请。',
  },
  guardian: {
    name: '守护复核',
    text: '由另一个模型代替人来答复审批。它连续拒绝三次，回合就会中断。',
  },
  'non-interactive': {
    name: '非交互运行',
    text: '没有人可问的运行，比如在 CI 里，凡是需要人来审批的操作都会被拒绝。在 Turnlab 里它默认只读，真实的智能体则可能有写入权限。',
  },
  'platform-sandboxes': {
    name: '真实的沙箱靠什么实现',
    text: '沙箱由操作系统强制执行，模型说什么都没用。',
    points: [
      {
        lead: '各平台各有一套',
        text: 'Codex 在 macOS 上用 Seatbelt，在 Linux 和 WSL2 上用 bubblewrap，在 Windows 上用原生沙箱。',
      },
      { lead: '子进程同样受限', text: 'Codex 启动的测试程序也受同样的限制：通常不能联网，只能写工作区。' },
      { lead: '这里的沙箱在内存中', text: '拒绝操作的是 Turnlab 自己的文件系统和网络。' },
    ],
  },
  'permission-profiles': {
    name: '权限配置档',
    text: '配置档就是起了名字的一组限制。够用就好，比如审查根本不需要写权限。',
    points: [
      {
        lead: '内置三种',
        text: 'Codex 自带 `:read-only`、`:workspace` 和 `:danger-full-access`。这项功能仍在测试阶段。',
      },
      { lead: '也可以自定义', text: '在其中列出命令可以读写哪里、可以连接哪里。' },
      { lead: '这里用三项设置', text: '以沙箱模式、额外的可写目录和允许的域名来代替配置档。' },
    ],
  },
  'writing-rules': {
    name: '把例外写成规则',
    text: '如果同一种审批你总是给出同样的答复，就把它写成一条范围尽量小的规则，并注明理由。',
    points: [
      {
        lead: '写在哪里',
        text: 'Codex 把“始终允许”的答复逐条写成 `prefix_rule(…)`，追加到自己目录下的 `rules/default.rules`。',
      },
      {
        lead: '先试一试',
        text: '`codex execpolicy check --rules FILE -- git push` 只打印结论，不执行命令。',
      },
      {
        lead: '留意边角',
        text: '`allow` 规则会连沙箱一并解除；命令里加个重定向，`forbidden` 规则就匹配不到了。',
      },
    ],
  },
  'agents-in-ci': {
    name: '在 CI 里运行智能体',
    text: '用一个步骤运行智能体并保存记录，再用另一个步骤运行门禁，后者不理会智能体的汇报。',
    points: [
      {
        lead: '少给权限',
        text: '运行 `codex exec` 时加上 `--sandbox read-only`；需要改文件才用 `--sandbox workspace-write`。完全访问只该用在隔离的机器上。',
      },
      {
        lead: '不要依赖默认值',
        text: '不加这个参数时，Codex 按自己的配置行事：在全新的机器上它是只读的，但在你标记为信任的项目里，它可以写入工作区。',
      },
      { lead: '留下输出', text: '`--json` 打印事件，`-o` 保存最终消息，`--output-schema` 规定它的结构。' },
      { lead: '看好密钥', text: 'API 密钥只交给智能体那一步。设在整个作业上，仓库里的任何代码都读得到。' },
    ],
  },
};
