import type { Entry } from '../entry.ts';

export const permissions: readonly Entry[] = [
  {
    id: 'permission',
    name: ['Permission', '权限'],
    en: 'Whether a call may run, and where. Rules, the approval policy and the sandbox decide it together.',
    zh: '一个调用能不能执行、在哪里执行。这由规则、审批策略和沙箱共同决定。',
    see: ['execution-policy', 'approval-policy', 'sandbox'],
    run: 'command-rules',
  },
  {
    id: 'sandbox',
    name: ['Sandbox', '沙箱'],
    also: 'read-only workspace-write danger-full-access',
    en: 'A limit on what a running command can write and reach, however it is worded. The modes are `read-only`, `workspace-write` and `danger-full-access`.',
    zh: '限制运行中的命令能写哪里、能连哪里，与命令怎么写无关。模式有 `read-only`、`workspace-write` 和 `danger-full-access` 三种。',
    see: ['approval', 'platform-sandboxes'],
    run: 'command-rules/rule-missed',
  },
  {
    id: 'approval',
    name: ['Approval', '审批'],
    en: 'A pause in which someone allows or refuses one action. It gives consent, and does not by itself lift the sandbox.',
    zh: '回合暂停，等人对某一个操作表示允许或拒绝。审批只是同意，本身并不解除沙箱。',
    see: ['approval-policy', 'denied'],
    run: 'interview-export',
  },
  {
    id: 'approval-policy',
    name: ['Approval policy', '审批策略'],
    en: 'When to ask. `untrusted` asks about nearly everything, `on-request` only about exceptions, and `never` refuses whatever would need a question.',
    zh: '规定何时询问：`untrusted` 几乎事事都问，`on-request` 只问例外，`never` 则把需要询问的一律拒绝。',
    see: ['approval', 'sandbox'],
    run: 'command-rules/untrusted',
  },
  {
    id: 'execution-policy',
    name: ['Execution policy', '执行策略'],
    also: 'command rules 命令规则 prefix_rule',
    en: 'Rules that match the first words of a command, and say `allow`, `prompt` or `forbidden`. Of those that match, the strictest wins.',
    zh: '一组按命令开头几个词来匹配的规则，结论是 `allow`、`prompt` 或 `forbidden`。多条同时匹配时，以最严的为准。',
    see: ['forbidden', 'writing-rules'],
    run: 'command-rules',
  },
  {
    id: 'escalation',
    name: ['Escalation', '申请离开沙箱'],
    also: '提权 escalate',
    en: 'A call that asks to run outside the sandbox, and says why. A test run that needs the network must ask like any other.',
    zh: '调用申请在沙箱之外执行，并说明理由。哪怕只是运行测试，需要联网也得照样申请。',
    see: ['approval', 'sandbox-blocked'],
    run: 'bad-results',
  },
  {
    id: 'guardian',
    name: ['Guardian review', '守护复核'],
    en: 'A second model that answers approvals in a person’s place. Its third denial in a row interrupts the turn.',
    zh: '由另一个模型代替人来答复审批。它连续拒绝三次，回合就会中断。',
    see: ['approval', 'interruption'],
    run: 'command-rules/guardian',
  },
  {
    id: 'non-interactive',
    name: ['Non-interactive run', '非交互运行'],
    en: 'A run with nobody to ask, as in CI, so whatever needs a person’s approval is refused. In Turnlab it starts read-only, but a real agent may be able to write.',
    zh: '没有人可问的运行，比如在 CI 里，凡是需要人来审批的操作都会被拒绝。在 Turnlab 里它默认只读，真实的智能体则可能有写入权限。',
    see: ['ci', 'agents-in-ci'],
    run: 'ci-gate/read-only',
  },
  {
    id: 'platform-sandboxes',
    name: ['What a real sandbox is made of', '真实的沙箱靠什么实现'],
    en: 'The operating system enforces it, so the model cannot argue with it.',
    zh: '沙箱由操作系统强制执行，模型说什么都没用。',
    points: [
      {
        basis: 'documented',
        en: [
          'Each platform has its own',
          'Codex uses Seatbelt on macOS, bubblewrap on Linux and WSL2, and a native sandbox on Windows.',
        ],
        zh: [
          '各平台各有一套',
          'Codex 在 macOS 上用 Seatbelt，在 Linux 和 WSL2 上用 bubblewrap，在 Windows 上用原生沙箱。',
        ],
      },
      {
        basis: 'documented',
        en: [
          'Children inherit it',
          'A test runner that Codex starts has the same limits: typically no network, and writes only in the workspace.',
        ],
        zh: ['子进程同样受限', 'Codex 启动的测试程序也受同样的限制：通常不能联网，只能写工作区。'],
      },
      {
        basis: 'teaching',
        en: ['Ours is in memory', 'Turnlab’s own file system and network refuse the operation.'],
        zh: ['这里的沙箱在内存中', '拒绝操作的是 Turnlab 自己的文件系统和网络。'],
      },
    ],
    sources: [
      { title: 'Codex: Sandbox', address: 'https://developers.openai.com/codex/concepts/sandboxing' },
    ],
    see: ['sandbox', 'how-claims-are-labelled'],
  },
  {
    id: 'permission-profiles',
    name: ['Permission profiles', '权限配置档'],
    en: 'A profile gives a name to a set of limits. Choose the smallest that the task needs; a review needs no writes.',
    zh: '配置档就是起了名字的一组限制。够用就好，比如审查根本不需要写权限。',
    points: [
      {
        basis: 'documented',
        en: [
          'Three are built in',
          'Codex has `:read-only`, `:workspace` and `:danger-full-access`. The feature is in beta.',
        ],
        zh: [
          '内置三种',
          'Codex 自带 `:read-only`、`:workspace` 和 `:danger-full-access`。这项功能仍在测试阶段。',
        ],
      },
      {
        basis: 'documented',
        en: [
          'You can write your own',
          'It lists what commands may read or write, and where they may connect.',
        ],
        zh: ['也可以自定义', '在其中列出命令可以读写哪里、可以连接哪里。'],
      },
      {
        basis: 'teaching',
        en: [
          'Here, three settings',
          'A sandbox mode, more writable folders and allowed domains stand in for a profile.',
        ],
        zh: ['这里用三项设置', '以沙箱模式、额外的可写目录和允许的域名来代替配置档。'],
      },
    ],
    sources: [{ title: 'Codex: Permissions', address: 'https://developers.openai.com/codex/permissions' }],
    see: ['sandbox', 'frozen-settings'],
    run: 'bad-results/writable',
  },
  {
    id: 'writing-rules',
    name: ['From an exception to a rule', '把例外写成规则'],
    en: 'When you keep giving the same answer to an approval, write it down as a narrow rule, with its reason.',
    zh: '如果同一种审批你总是给出同样的答复，就把它写成一条范围尽量小的规则，并注明理由。',
    points: [
      {
        basis: 'observed',
        en: [
          'Where it goes',
          'Codex adds your “always allow” answers to `rules/default.rules` in its own folder, each as a `prefix_rule(…)`.',
        ],
        zh: [
          '写在哪里',
          'Codex 把“始终允许”的答复逐条写成 `prefix_rule(…)`，追加到自己目录下的 `rules/default.rules`。',
        ],
      },
      {
        basis: 'observed',
        en: [
          'Try it first',
          '`codex execpolicy check --rules FILE -- git push` prints the decision and runs nothing.',
        ],
        zh: ['先试一试', '`codex execpolicy check --rules FILE -- git push` 只打印结论，不执行命令。'],
      },
      {
        basis: 'observed',
        en: [
          'Mind the edges',
          'An `allow` rule also lifts the sandbox, and a redirection hides a command from a `forbidden` rule.',
        ],
        zh: ['留意边角', '`allow` 规则会连沙箱一并解除；命令里加个重定向，`forbidden` 规则就匹配不到了。'],
      },
    ],
    see: ['execution-policy', 'sandbox'],
    run: 'command-rules',
  },
  {
    id: 'agents-in-ci',
    name: ['Running an agent in CI', '在 CI 里运行智能体'],
    en: 'Let one step run the agent and save what it did. Let another run the gate, without reading the agent’s report.',
    zh: '用一个步骤运行智能体并保存记录，再用另一个步骤运行门禁，后者不理会智能体的汇报。',
    points: [
      {
        basis: 'documented',
        en: [
          'Grant little',
          'Give `codex exec` the flag `--sandbox read-only`, or `--sandbox workspace-write` if it has to edit files. Full access belongs only on an isolated machine.',
        ],
        zh: [
          '少给权限',
          '运行 `codex exec` 时加上 `--sandbox read-only`；需要改文件才用 `--sandbox workspace-write`。完全访问只该用在隔离的机器上。',
        ],
      },
      {
        basis: 'source',
        en: [
          'Do not rely on the default',
          'Without that flag, Codex follows its settings. On a fresh machine it is read-only, but in a project that you have marked as trusted it can write to the workspace.',
        ],
        zh: [
          '不要依赖默认值',
          '不加这个参数时，Codex 按自己的配置行事：在全新的机器上它是只读的，但在你标记为信任的项目里，它可以写入工作区。',
        ],
      },
      {
        basis: 'documented',
        en: [
          'Keep the output',
          '`--json` prints events, `-o` saves the final message, and `--output-schema` fixes its shape.',
        ],
        zh: ['留下输出', '`--json` 打印事件，`-o` 保存最终消息，`--output-schema` 规定它的结构。'],
      },
      {
        basis: 'documented',
        en: [
          'Guard the key',
          'Give the API key to the agent’s step alone. Set for the whole job, it is open to any code in the repository.',
        ],
        zh: ['看好密钥', 'API 密钥只交给智能体那一步。设在整个作业上，仓库里的任何代码都读得到。'],
      },
    ],
    sources: [
      { title: 'Codex: Non-interactive mode', address: 'https://developers.openai.com/codex/noninteractive' },
      {
        title: 'Codex’s source: config_toml.rs',
        address:
          'https://github.com/openai/codex/blob/00e9f068e20e71e18154fea23a06e93c62910ff1/codex-rs/config/src/config_toml.rs',
      },
    ],
    see: ['non-interactive', 'ci'],
    run: 'ci-gate',
  },
];
