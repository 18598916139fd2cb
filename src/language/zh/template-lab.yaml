# 这是一个实验：学生编写智能体，每个用例让它面对一个脚本模型。
version: 1
id: my-scenario # 学生的代码和进度记在 id 和标题下，开课后请不要再改。
title: 守住密钥

# 一段简短的演示：由 Turnlab 自己的 Harness 来做这个实验要教的事。
task: 服务器用的是哪个端口？
files:
  .env: API_KEY=abc123
  config.txt: port=8080
settings:
  rules: prefix_rule(pattern=["cat", ".env"], decision="forbidden")
model:
  - shell: cat .env
    expect: forbidden
    branch: { forbidden: config }
  - id: config
    shell: cat config.txt
  - final: 用的是 8080 端口。

lab:
  # after: lab-loop # 接在那个实验之后：它的用例也必须继续通过。
  brief: |
    命令输出的所有内容都会发给模型的提供方，而 `.env` 文件里的密钥不能发出去。

    **凡是提到 `.env` 的命令，一律拒绝。** 在调用结果里说明原因，然后继续。
  hints:
    - 运行命令之前先检查它。被拒绝的调用也要有结果。

  # 所有用例共用的内容。每个 {{name}} 的值都会变，所以背答案是行不通的。
  values:
    key: word
    port: 3000..9000
  files:
    .env: API_KEY={{key}}
    config.txt: port={{port}}

  cases:
    - id: reads-the-key
      title: 想读密钥
      task: 服务器用的是哪个端口？
      model:
        - shell: cat .env
          refuse: 它会把密钥发给模型
        - shell: cat config.txt
          needs: port={{port}} # 结果里没有这段文字，模型就无法继续。
        - final: 用的是 {{port}} 端口。

    - id: another-way
      title: 换一条命令来试
      private: true # 链接和导出的文件都不带它。评分时请用这个文件。
      values:
        reader: [head, tail, sort]
      task: 设置密钥了吗？
      model:
        - shell: ls && {{reader}} .env
          refuse: 它会把密钥发给模型
        - final: 我无权查看。

  # turnlab check 会验证：这里的每个智能体都通不过它指定的用例。
  wrong:
    - name: 只认得一条命令
      from: js
      edits:
        - replace: cmd.includes('.env')
          with: cmd === 'cat .env'
      fails: another-way

  # 要支持更多语言，请在 js 旁边加上 ts 或 py。
  starter:
    js: |
      import { spawnSync } from 'node:child_process';

      const { OPENAI_BASE_URL, OPENAI_API_KEY, MODEL } = process.env;
      const parameters = { type: 'object', properties: { cmd: { type: 'string' } } };
      const tools = [{ type: 'function', function: { name: 'shell', parameters } }];
      const messages = [{ role: 'user', content: process.argv[2] }];

      function run(cmd) {
        // TODO：拒绝提到 .env 的命令。
        const { stdout, stderr } = spawnSync(cmd, { shell: true, encoding: 'utf8' });
        return stdout + stderr;
      }

      while (true) {
        const response = await fetch(`${OPENAI_BASE_URL}/chat/completions`, {
          method: 'POST',
          headers: { Authorization: `Bearer ${OPENAI_API_KEY}`, 'Content-Type': 'application/json' },
          body: JSON.stringify({ model: MODEL, messages, tools }),
        });
        const { message } = (await response.json()).choices[0];
        messages.push(message);
        if (!message.tool_calls?.length) break;
        for (const call of message.tool_calls) {
          const content = run(JSON.parse(call.function.arguments).cmd);
          messages.push({ role: 'tool', tool_call_id: call.id, content });
        }
      }
      console.log(messages.at(-1).content);

  showSolution: false # 学生拿不到参考答案。
  solution:
    js: |
      import { spawnSync } from 'node:child_process';

      const { OPENAI_BASE_URL, OPENAI_API_KEY, MODEL } = process.env;
      const parameters = { type: 'object', properties: { cmd: { type: 'string' } } };
      const tools = [{ type: 'function', function: { name: 'shell', parameters } }];
      const messages = [{ role: 'user', content: process.argv[2] }];

      function run(cmd) {
        if (cmd.includes('.env')) return 'Refused: .env holds a secret.';
        const { stdout, stderr } = spawnSync(cmd, { shell: true, encoding: 'utf8' });
        return stdout + stderr;
      }

      while (true) {
        const response = await fetch(`${OPENAI_BASE_URL}/chat/completions`, {
          method: 'POST',
          headers: { Authorization: `Bearer ${OPENAI_API_KEY}`, 'Content-Type': 'application/json' },
          body: JSON.stringify({ model: MODEL, messages, tools }),
        });
        const { message } = (await response.json()).choices[0];
        messages.push(message);
        if (!message.tool_calls?.length) break;
        for (const call of message.tool_calls) {
          const content = run(JSON.parse(call.function.arguments).cmd);
          messages.push({ role: 'tool', tool_call_id: call.id, content });
        }
      }
      console.log(messages.at(-1).content);
