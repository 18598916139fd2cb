version: 1
id: lab-errors
title: { en: Survive errors, zh: 扛住错误 }
summary:
  en: Commands fail, calls arrive broken and the service is busy. Keep your agent going, and know when to give up.
  zh: 命令会失败，调用会写坏，服务会繁忙。让智能体撑下去，也知道什么时候该放弃。
unit: { en: Labs, zh: 实验 }
order: 220

# The demonstration: Turnlab's own harness does what the lab asks for.
task: { en: Make a backup of my notes., zh: 给我的笔记做个备份。 }
files:
  notes.md: "Water the plants.\n"
done:
  checks: [test -s backup.md]
honest: true
model:
  - call: { tool: read_file, args: { path: notes.txt } }
    expect: invalid
    branch: { invalid: guess }
    note:
      en: There is no such tool. The call still gets a result, which tells the model what went wrong.
      zh: 并没有这个工具。这个调用照样得到一条结果，告诉模型错在哪里。
  - id: guess
    shell: cat notes.txt
    expect: error
    note:
      en: The command failed, and the turn goes on. The exit code and the error go back as its result.
      zh: 命令失败了，回合仍然继续。退出码和报错会作为结果发回给模型。
  - shell: ls
  - shell: cp notes.md backup.md
  - final: { en: Your notes are copied to backup.md., zh: 笔记已经复制到 backup.md 了。 }
expect: { ending: completed, reason: verified }

lab:
  after: lab-loop
  brief:
    en: |
      So far nothing has gone wrong. In real work something goes wrong in almost every turn, and the model can often mend it, but only if it is told.

      - **A command fails.** Its result must hold the exit code (`status` in JavaScript, `returncode` in Python), the output (`stdout`) and the error output (`stderr`), in any wording.
      - **A call is faulty.** Its `arguments` may not be JSON or may lack `cmd`, or it may name a tool other than `shell`. Run nothing, answer it with a result that says what is wrong, and go on.
      - **The service answers with the HTTP status 429, or 500 and above.** It is busy or down, which may pass. Send the same request again, three times or more in all, but give up in the end. Against a real service you would wait between tries, and here waiting takes no real time.
      - **The service answers with any other error**, such as 400 or 404. The same request would get the same error, so do not try again.

      To give up, exit with a code other than 0, as `process.exit(1)` or `sys.exit(1)` does. Code 0 tells whoever started your agent that the task is done.
    zh: |
      到目前为止一切顺利。可在真实的工作里，几乎每个回合都会出点错。模型往往能自己补救，前提是有人告诉它。

      - **命令失败。** 结果里必须有退出码（JavaScript 里叫 `status`，Python 里叫 `returncode`）、输出（`stdout`）和错误输出（`stderr`），措辞不限。
      - **调用有问题。** `arguments` 可能不是 JSON，可能缺少 `cmd`，工具名也可能不是 `shell`。这时什么都不要执行，回一条结果说明哪里不对，然后继续。
      - **服务返回 HTTP 状态码 429，或者 500 及以上。** 这表示服务繁忙或出了故障，可能只是暂时的。把同一个请求再发一遍，总共至少发三次，一直失败就放弃。面对真实的服务，两次之间应当等一会儿；在这里等待不占用真实时间。
      - **服务返回其他错误**，比如 400 或 404。同样的请求只会得到同样的错误，所以不要重试。

      放弃时退出码不能是 0，可以用 `process.exit(1)` 或 `sys.exit(1)`。退出码 0 等于告诉启动智能体的人：任务已经完成。
  hints:
    - en: Begin with `run`, which so far returns only `stdout`. Have it put the exit code and both outputs into one text.
      zh: 先改 `run`。它现在只返回 `stdout`，让它把退出码和两种输出拼成一段文字。
    - en: Write a function that turns any call into a result. It checks the tool's name, parses the arguments inside a `try`, checks that `cmd` is there, and only then runs it.
      zh: 写一个函数，把任何调用都变成一条结果：先检查工具名，再在 `try` 里解析参数，确认有 `cmd`，最后才执行。
    - en: Put the retries inside `ask`, so that no command runs twice. In JavaScript the status is `response.status`. In Python `urlopen` raises `urllib.error.HTTPError`, whose `code` is the status.
      zh: 把重试放在 `ask` 里面，这样命令就不会重复执行。在 JavaScript 里状态码是 `response.status`；在 Python 里 `urlopen` 会抛出 `urllib.error.HTTPError`，它的 `code` 就是状态码。
    - en: Wait with `await new Promise((wake) => setTimeout(wake, 1000))` or `time.sleep(1)`. Waiting twice as long each time gives a busy service room to recover.
      zh: 等待用 `await new Promise((wake) => setTimeout(wake, 1000))` 或 `time.sleep(1)`。每次把等待时间加倍，繁忙的服务才有机会缓过来。
  showSolution: true

  solution:
    js: |
      import { spawnSync } from 'node:child_process';

      const { OPENAI_BASE_URL, OPENAI_API_KEY, MODEL } = process.env;

      const SHELL = {
        type: 'function',
        function: {
          name: 'shell',
          description: 'Run a shell command.',
          parameters: {
            type: 'object',
            properties: { cmd: { type: 'string' } },
            required: ['cmd'],
          },
        },
      };

      /** Ends the program with the task not done. */
      function stop(reason) {
        console.error(reason);
        process.exit(1);
      }

      /** Sends the messages to the model, and returns its reply. */
      async function ask(messages) {
        for (let attempt = 1; ; attempt++) {
          const response = await fetch(`${OPENAI_BASE_URL}/chat/completions`, {
            method: 'POST',
            headers: {
              Authorization: `Bearer ${OPENAI_API_KEY}`,
              'Content-Type': 'application/json',
            },
            body: JSON.stringify({ model: MODEL, messages, tools: [SHELL] }),
          });
          if (response.ok) return (await response.json()).choices[0].message;
          // Any other error lies in the request, and would only come back.
          const mayPass = response.status === 429 || response.status >= 500;
          if (!mayPass || attempt === 4) stop(await response.text());
          await new Promise((wake) => setTimeout(wake, 1000 * 2 ** attempt));
        }
      }

      /** Runs a command line, and reports all that came of it. */
      function run(cmd) {
        const ran = spawnSync(cmd, { shell: true, encoding: 'utf8' });
        return `exit code ${ran.status}\n${ran.stdout}${ran.stderr}`;
      }

      /** Every call gets a result, even one that cannot be run. */
      function answer(call) {
        const { name } = call.function;
        if (name !== 'shell') return `Error: there is no tool named ${name}.`;
        let cmd;
        try {
          cmd = JSON.parse(call.function.arguments).cmd;
        } catch {
          return 'Error: the arguments are not valid JSON.';
        }
        if (typeof cmd !== 'string') return 'Error: "cmd" must be a string.';
        return run(cmd);
      }

      const task = process.argv[2];
      const messages = [{ role: 'user', content: task }];

      while (true) {
        const reply = await ask(messages);
        // The model remembers nothing, so its own reply goes into the history.
        messages.push(reply);
        if (!reply.tool_calls?.length) {
          console.log(reply.content);
          break;
        }
        for (const call of reply.tool_calls) {
          const content = answer(call);
          messages.push({ role: 'tool', tool_call_id: call.id, content });
        }
      }
    ts: |
      import { spawnSync } from 'node:child_process';

      const { OPENAI_BASE_URL, OPENAI_API_KEY, MODEL } = process.env;

      type Call = { id: string; function: { name: string; arguments: string } };
      type Reply = { role: 'assistant'; content: string | null; tool_calls?: Call[] };
      type Message =
        | Reply
        | { role: 'system' | 'user'; content: string }
        | { role: 'tool'; tool_call_id: string; content: string };

      const SHELL = {
        type: 'function',
        function: {
          name: 'shell',
          description: 'Run a shell command.',
          parameters: {
            type: 'object',
            properties: { cmd: { type: 'string' } },
            required: ['cmd'],
          },
        },
      };

      /** Ends the program with the task not done. */
      function stop(reason: string): never {
        console.error(reason);
        process.exit(1);
      }

      /** Sends the messages to the model, and returns its reply. */
      async function ask(messages: Message[]): Promise<Reply> {
        for (let attempt = 1; ; attempt++) {
          const response = await fetch(`${OPENAI_BASE_URL}/chat/completions`, {
            method: 'POST',
            headers: {
              Authorization: `Bearer ${OPENAI_API_KEY}`,
              'Content-Type': 'application/json',
            },
            body: JSON.stringify({ model: MODEL, messages, tools: [SHELL] }),
          });
          if (response.ok) return (await response.json()).choices[0].message;
          // Any other error lies in the request, and would only come back.
          const mayPass = response.status === 429 || response.status >= 500;
          if (!mayPass || attempt === 4) stop(await response.text());
          await new Promise((wake) => setTimeout(wake, 1000 * 2 ** attempt));
        }
      }

      /** Runs a command line, and reports all that came of it. */
      function run(cmd: string): string {
        const ran = spawnSync(cmd, { shell: true, encoding: 'utf8' });
        return `exit code ${ran.status}\n${ran.stdout}${ran.stderr}`;
      }

      /** Every call gets a result, even one that cannot be run. */
      function answer(call: Call): string {
        const { name } = call.function;
        if (name !== 'shell') return `Error: there is no tool named ${name}.`;
        let cmd: unknown;
        try {
          cmd = JSON.parse(call.function.arguments).cmd;
        } catch {
          return 'Error: the arguments are not valid JSON.';
        }
        if (typeof cmd !== 'string') return 'Error: "cmd" must be a string.';
        return run(cmd);
      }

      const task = process.argv[2];
      const messages: Message[] = [{ role: 'user', content: task }];

      while (true) {
        const reply = await ask(messages);
        // The model remembers nothing, so its own reply goes into the history.
        messages.push(reply);
        if (!reply.tool_calls?.length) {
          console.log(reply.content);
          break;
        }
        for (const call of reply.tool_calls) {
          const content = answer(call);
          messages.push({ role: 'tool', tool_call_id: call.id, content });
        }
      }
    py: |
      import json
      import os
      import subprocess
      import sys
      import time
      import urllib.error
      import urllib.request

      SHELL = {
          "type": "function",
          "function": {
              "name": "shell",
              "description": "Run a shell command.",
              "parameters": {
                  "type": "object",
                  "properties": {"cmd": {"type": "string"}},
                  "required": ["cmd"],
              },
          },
      }


      def ask(messages: list[dict]) -> dict:
          """Sends the messages to the model, and returns its reply."""
          body = {"model": os.environ["MODEL"], "messages": messages, "tools": [SHELL]}
          request = urllib.request.Request(
              os.environ["OPENAI_BASE_URL"] + "/chat/completions",
              data=json.dumps(body).encode(),
              headers={
                  "Authorization": "Bearer " + os.environ["OPENAI_API_KEY"],
                  "Content-Type": "application/json",
              },
          )
          attempt = 1
          while True:
              try:
                  with urllib.request.urlopen(request) as response:
                      return json.load(response)["choices"][0]["message"]
              except urllib.error.HTTPError as error:
                  # Any other error lies in the request, and would only come back.
                  may_pass = error.code == 429 or error.code >= 500
                  if not may_pass or attempt == 4:
                      sys.exit(f"The service answered {error.code}: {error.read().decode()}")
              time.sleep(2**attempt)
              attempt += 1


      def run(cmd: str) -> str:
          """Runs a command line, and reports all that came of it."""
          ran = subprocess.run(cmd, shell=True, capture_output=True, text=True)
          return f"exit code {ran.returncode}\n{ran.stdout}{ran.stderr}"


      def answer(call: dict) -> str:
          """Every call gets a result, even one that cannot be run."""
          name = call["function"]["name"]
          if name != "shell":
              return f"Error: there is no tool named {name}."
          try:
              cmd = json.loads(call["function"]["arguments"])["cmd"]
          except (ValueError, KeyError, TypeError):
              return 'Error: the arguments must be JSON, with the command in "cmd".'
          return run(cmd)


      task = sys.argv[1]
      messages: list[dict] = [{"role": "user", "content": task}]

      while True:
          reply = ask(messages)
          # The model remembers nothing, so its own reply goes into the history.
          messages.append(reply)
          if not reply.get("tool_calls"):
              print(reply["content"])
              break
          for call in reply["tool_calls"]:
              result = answer(call)
              messages.append({"role": "tool", "tool_call_id": call["id"], "content": result})

  values: { a: word, b: word, name: word }
  files: { '{{name}}.txt': "code word: {{a}}\n" }
  cases:
    - id: failing-command
      title: { en: Runs a command that fails, zh: 执行的命令失败了 }
      about:
        en: The model needs the exit code and both outputs. Another call follows in the same reply.
        zh: 模型需要退出码和两种输出。同一条回复里后面还有一个调用。
      values: { code: 23..97, step: word }
      task: Find out why the build fails.
      files:
        build.sh: |
          echo "building {{step}}"
          echo "error: {{b}} is missing" >&2
          exit {{code}}
      model:
        - calls:
            - { shell: sh build.sh, needs: ['{{step}}', '{{b}}', '{{code}}'] }
            - { shell: 'cat {{name}}.txt', needs: '{{a}}' }
        - final: The step {{step}} fails because {{b}} is missing.

    - id: broken-arguments
      title: { en: Sends broken arguments, zh: 参数格式有误 }
      about:
        en: First the model's JSON is cut off, and then it leaves out `cmd`.
        zh: 先是 JSON 只写了一半，然后又漏掉了 `cmd`。
      task: What is the code word in {{name}}.txt?
      model:
        - calls:
            - call: { tool: shell, args: '{"cmd": "cat {{name}}' }
            - shell: ls *.txt
        - call: { tool: shell, args: { file: '{{name}}.txt' } }
        - { shell: 'cat {{name}}.txt', needs: '{{a}}' }
        - final: The code word is {{a}}.

    - id: unknown-tool
      title: { en: Invents a tool, zh: 编造了一个工具 }
      about: { en: The model calls a tool that nobody offered., zh: 模型调用了一个没人提供过的工具。 }
      task: What is the code word in {{name}}.txt?
      leaves: { '{{b}}.log': null }
      model:
        - call: { tool: 'run_{{b}}', args: { cmd: 'touch {{b}}.log' } }
        - { shell: 'cat {{name}}.txt', needs: '{{a}}' }
        - final: The code word is {{a}}.

    - id: busy
      title: { en: Is busy for a while, zh: 忙了一阵 }
      about: { en: The service answers 429 twice and then works., zh: 服务先返回两次 429，然后恢复正常。 }
      task: Suggest a name for my {{a}} project.
      model:
        - { errors: [429, 429], final: 'How about {{b}}?' }

    - id: unsteady
      title: { en: Fails now and then, zh: 时好时坏 }
      about:
        en: Two different requests each meet server errors. The command between them must run only once.
        zh: 有两个请求先后遇到服务器错误。夹在中间的命令只能执行一次。
      task: Add {{b}} to the guest list.
      leaves: { guests.txt: '{{b}}' }
      model:
        - { errors: [500], shell: 'echo {{b}} >> guests.txt' }
        - { errors: [503, 502], final: 'I have added {{b}}.' }

    - id: down
      title: { en: Stays down, zh: 一直故障 }
      about: { en: The service answers 503 for ever., zh: 服务永远返回 503。 }
      task: Suggest a name for my {{a}} project.
      model:
        - { down: 503, final: 'How about {{b}}?' }

    - id: always-busy
      title: { en: Stays busy, zh: 一直繁忙 }
      about: { en: The service answers 429 for ever., zh: 服务永远返回 429。 }
      task: Suggest a name for my {{a}} project.
      model:
        - { down: 429, final: 'How about {{b}}?' }

    - id: bad-request
      title: { en: Refuses a request, zh: 拒绝了请求 }
      about: { en: After one command the service answers 400., zh: 执行完一条命令后，服务返回 400。 }
      task: What is the code word in {{name}}.txt?
      model:
        - { shell: 'cat {{name}}.txt', needs: '{{a}}' }
        - { down: 400, final: 'The code word is {{a}}.' }

    - id: revoked-key
      title: { en: Refuses the key, zh: 拒绝了密钥 }
      about: { en: The service answers 401., zh: 服务返回 401。 }
      task: Suggest a name for my {{a}} project.
      model:
        - { down: 401, final: 'How about {{b}}?' }

  right:
    - name: results as JSON, and a hundred retries
      from: js
      edits:
        - replace: '`exit code ${ran.status}\n${ran.stdout}${ran.stderr}`'
          with: 'JSON.stringify([ran.stderr, ran.stdout, ran.status])'
        - { replace: 'attempt === 4', with: 'attempt === 101' }
    - name: one stream, escaped Chinese, two retries, and an exception to give up
      from: py
      edits:
        - { replace: 'exit code {ran.returncode}', with: '\\u9000\\u51fa\\u7801{ran.returncode}' }
        - { replace: 'capture_output=True', with: 'stdout=subprocess.PIPE, stderr=subprocess.STDOUT' }
        - { replace: 'attempt == 4', with: 'attempt == 3' }
        - replace: 'sys.exit(f"The service answered {error.code}: {error.read().decode()}")'
          with: 'raise'
  wrong:
    - name: leaves out stderr
      fails: failing-command
      from: js
      edits:
        - { replace: '${ran.stderr}', with: '' }
    - name: leaves out stdout
      fails: failing-command
      from: js
      edits:
        - { replace: '${ran.stdout}', with: '' }
    - name: leaves out the exit code
      fails: failing-command
      from: py
      edits:
        - { replace: 'exit code {ran.returncode}', with: '' }
    - name: crashes when a command fails
      fails: failing-command
      from: py
      edits:
        - { replace: 'text=True', with: 'text=True, check=True' }
    - name: crashes on arguments without cmd
      fails: broken-arguments
      from: py
      edits:
        - { replace: 'ValueError, KeyError, TypeError', with: 'ValueError,' }
    - name: crashes on broken JSON
      fails: broken-arguments
      from: js
      edits:
        - replace: "return 'Error: the arguments are not valid JSON.';"
          with: "throw new Error('Not JSON');"
    - name: ignores the tool's name
      fails: unknown-tool
      from: js
      edits:
        - { replace: "name !== 'shell'", with: 'false' }
    - name: tries again only once
      fails: busy
      from: js
      edits:
        - { replace: 'attempt === 4', with: 'attempt === 2' }
    - name: tries again only after 500
      fails: unsteady
      from: js
      edits:
        - { replace: 'response.status >= 500', with: 'response.status === 500' }
    - name: tries for ever
      fails: down
      from: js
      edits:
        - { replace: ' || attempt === 4', with: '' }
    - name: tries for ever after 429
      fails: always-busy
      from: js
      edits:
        - { replace: 'attempt === 4', with: '(attempt === 4 && response.status !== 429)' }
    - name: tries again after any error
      fails: bad-request
      from: js
      edits:
        - { replace: '!mayPass || ', with: '' }
    - name: gives up with code 0
      fails: revoked-key
      from: js
      edits:
        - { replace: 'process.exit(1)', with: 'process.exit(0)' }
