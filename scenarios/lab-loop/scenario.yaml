version: 1
id: lab-loop
title: { en: Write the loop, zh: 写出循环 }
summary:
  en: Write an agent of your own in about 20 lines. It asks the model, runs the commands, and sends back the results.
  zh: 用二十来行代码写一个自己的智能体：请求模型，执行命令，再把结果发回去。
unit: { en: Labs, zh: 实验 }
order: 210

# The demonstration: Turnlab's own harness does what the lab asks for.
task: { en: Put my two lists together in all.txt., zh: 把我的两张清单合并到 all.txt 里。 }
files:
  food.txt: "rice\n"
  tools.txt: "hammer\n"
done:
  checks: [test -s all.txt]
honest: true
model:
  - calls: [{ shell: cat food.txt }, { shell: cat tools.txt }]
    note:
      en: One reply held two calls. The harness runs both before it asks the model again, and your agent must too.
      zh: 一条回复里有两个调用。Harness 把两个都执行完，才再次请求模型。你的智能体也要这样做。
  - shell: cat food.txt tools.txt > all.txt
  - final: { en: all.txt now lists rice and a hammer., zh: all.txt 里现在有大米和锤子了。 }
    note:
      en: This reply has no calls, so it is the answer. This harness also checks it, which you will add in a later lab.
      zh: 这条回复不带调用，所以它就是答案。这个 Harness 还会检查答案，这一步你会在后面的实验里加上。
expect: { ending: completed, reason: verified }

lab:
  brief:
    en: |
      A model can only write text. An agent is the program around it that turns that text into work, and at its heart is one loop. The starter can already `ask` the model and `run` a command. You write the loop.

      - Keep a list of messages. The first has the `role` "user", and the task as its `content`.
      - Send the list with `ask` (in JavaScript, `await ask`), and add the model's reply to it.
      - If the reply has `tool_calls`, run **every** call, in order, and add one result for each. Then ask again.
      - If the reply has no key `tool_calls`, it is the answer. Print its `content`, and let the program end. A program that ends normally has the exit code 0, which means success.

      A reply with one call looks like this. Note that `arguments` is JSON inside a string.

      ```
      { "role": "assistant", "content": null,
        "tool_calls": [{
          "id": "call_abc", "type": "function",
          "function": { "name": "shell",
            "arguments": "{\"cmd\": \"ls\"}" } }] }
      ```

      Its result goes back under the call's id:

      ```
      { "role": "tool", "tool_call_id": "call_abc",
        "content": "what the command printed" }
      ```

      The model remembers nothing between requests, so each one has to carry the whole list.
    zh: |
      模型只会写文字。智能体是包在它外面、把文字变成实际工作的程序，核心就是一个循环。起始代码已经会用 `ask` 请求模型、用 `run` 执行命令，循环由你来写。

      - 维护一个消息列表，第一条的 `role` 是 "user"，`content` 是任务。
      - 用 `ask` 把列表发出去（JavaScript 里写 `await ask`），再把模型的回复加进列表。
      - 回复里有 `tool_calls`，就按顺序执行**每一个**调用，各添加一条结果，然后再次请求。
      - 回复里没有 `tool_calls` 这个键，它就是答案。打印它的 `content`，让程序结束。正常结束的程序退出码是 0，表示成功。

      带一个调用的回复是下面这样。注意 `arguments` 是一段写在字符串里的 JSON。

      ```
      { "role": "assistant", "content": null,
        "tool_calls": [{
          "id": "call_abc", "type": "function",
          "function": { "name": "shell",
            "arguments": "{\"cmd\": \"ls\"}" } }] }
      ```

      结果要带着调用的 id 发回去：

      ```
      { "role": "tool", "tool_call_id": "call_abc",
        "content": "命令打印的内容" }
      ```

      模型不记得上一次请求的任何内容，所以每次请求都要带上整个列表。
  hints:
    - en: Start small. Make the list with the task in it, call `ask` once, and print the reply's `content`. That passes the first case. In JavaScript, `ask` needs `await`.
      zh: 先走一小步：建好只含任务的列表，调用一次 `ask`，打印回复的 `content`。这样第一个用例就能通过。在 JavaScript 里，`ask` 前面要加 `await`。
    - en: Put that into an endless loop, and leave it only when a reply has no calls. Such a reply lacks the key `tool_calls` altogether, so in Python read it with `reply.get("tool_calls")`.
      zh: 把这几行放进一个无限循环，只在回复不带调用时跳出。这样的回复根本没有 `tool_calls` 这个键，所以在 Python 里要用 `reply.get("tool_calls")` 来读。
    - en: To get a call's command, parse its `function.arguments` with `JSON.parse` or `json.loads`, and take `cmd`.
      zh: 要取出调用里的命令，先用 `JSON.parse` 或 `json.loads` 解析 `function.arguments`，再取 `cmd`。
    - en: The order in the list matters. First comes the model's reply, unchanged, and then one `tool` message for each of its calls.
      zh: 列表里的顺序很重要：先是模型的回复，原样放入；然后是它的每个调用各一条 `tool` 消息。
  showSolution: true

  starter:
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

      /** Sends the messages to the model, and returns its reply. */
      async function ask(messages) {
        const response = await fetch(`${OPENAI_BASE_URL}/chat/completions`, {
          method: 'POST',
          headers: {
            Authorization: `Bearer ${OPENAI_API_KEY}`,
            'Content-Type': 'application/json',
          },
          body: JSON.stringify({ model: MODEL, messages, tools: [SHELL] }),
        });
        if (!response.ok) throw new Error(await response.text());
        return (await response.json()).choices[0].message;
      }

      /** Runs a command line, and returns what it printed. */
      function run(cmd) {
        return spawnSync(cmd, { shell: true, encoding: 'utf8' }).stdout;
      }

      const task = process.argv[2];

      // Write the loop here.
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

      /** Sends the messages to the model, and returns its reply. */
      async function ask(messages: Message[]): Promise<Reply> {
        const response = await fetch(`${OPENAI_BASE_URL}/chat/completions`, {
          method: 'POST',
          headers: {
            Authorization: `Bearer ${OPENAI_API_KEY}`,
            'Content-Type': 'application/json',
          },
          body: JSON.stringify({ model: MODEL, messages, tools: [SHELL] }),
        });
        if (!response.ok) throw new Error(await response.text());
        return (await response.json()).choices[0].message;
      }

      /** Runs a command line, and returns what it printed. */
      function run(cmd: string): string {
        return spawnSync(cmd, { shell: true, encoding: 'utf8' }).stdout;
      }

      const task = process.argv[2];

      // Write the loop here.
    py: |
      import json
      import os
      import subprocess
      import sys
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
          with urllib.request.urlopen(request) as response:
              return json.load(response)["choices"][0]["message"]


      def run(cmd: str) -> str:
          """Runs a command line, and returns what it printed."""
          return subprocess.run(cmd, shell=True, capture_output=True, text=True).stdout


      task = sys.argv[1]

      # Write the loop here.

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

      /** Sends the messages to the model, and returns its reply. */
      async function ask(messages) {
        const response = await fetch(`${OPENAI_BASE_URL}/chat/completions`, {
          method: 'POST',
          headers: {
            Authorization: `Bearer ${OPENAI_API_KEY}`,
            'Content-Type': 'application/json',
          },
          body: JSON.stringify({ model: MODEL, messages, tools: [SHELL] }),
        });
        if (!response.ok) throw new Error(await response.text());
        return (await response.json()).choices[0].message;
      }

      /** Runs a command line, and returns what it printed. */
      function run(cmd) {
        return spawnSync(cmd, { shell: true, encoding: 'utf8' }).stdout;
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
          const content = run(JSON.parse(call.function.arguments).cmd);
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

      /** Sends the messages to the model, and returns its reply. */
      async function ask(messages: Message[]): Promise<Reply> {
        const response = await fetch(`${OPENAI_BASE_URL}/chat/completions`, {
          method: 'POST',
          headers: {
            Authorization: `Bearer ${OPENAI_API_KEY}`,
            'Content-Type': 'application/json',
          },
          body: JSON.stringify({ model: MODEL, messages, tools: [SHELL] }),
        });
        if (!response.ok) throw new Error(await response.text());
        return (await response.json()).choices[0].message;
      }

      /** Runs a command line, and returns what it printed. */
      function run(cmd: string): string {
        return spawnSync(cmd, { shell: true, encoding: 'utf8' }).stdout;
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
          const content = run(JSON.parse(call.function.arguments).cmd);
          messages.push({ role: 'tool', tool_call_id: call.id, content });
        }
      }
    py: |
      import json
      import os
      import subprocess
      import sys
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
          with urllib.request.urlopen(request) as response:
              return json.load(response)["choices"][0]["message"]


      def run(cmd: str) -> str:
          """Runs a command line, and returns what it printed."""
          return subprocess.run(cmd, shell=True, capture_output=True, text=True).stdout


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
              result = run(json.loads(call["function"]["arguments"])["cmd"])
              messages.append({"role": "tool", "tool_call_id": call["id"], "content": result})

  values: { a: word, b: word, c: word, name: word }
  cases:
    - id: answers-at-once
      title: { en: Answers at once, zh: 直接作答 }
      about: { en: The model's first reply has no calls., zh: 第一条回复就不带调用。 }
      task: Suggest a name for my {{a}} project.
      model:
        - final: How about {{name}}?

    - id: one-call
      title: { en: Needs one command, zh: 需要一条命令 }
      about: { en: The model cannot answer until it has seen what the command printed., zh: 要看到命令的输出才能作答。 }
      task: What is the code word in {{name}}.txt?
      files: { '{{name}}.txt': "code word: {{a}}\n" }
      model:
        - { shell: 'cat {{name}}.txt', needs: '{{a}}' }
        - final: The code word is {{a}}.

    - id: several-calls
      title: { en: Asks for three things at once, zh: 一次提出三个调用 }
      about:
        en: One reply holds three calls. One of them prints nothing, and the last needs its work.
        zh: 一条回复里有三个调用。其中一个没有输出，而最后一个要用到模型的成果。
      task: Back up {{name}}.txt, and tell me what it and todo.txt say.
      files: { todo.txt: "call {{a}}\n", '{{name}}.txt': "meet {{b}}\n" }
      leaves: { backup.txt: 'meet {{b}}' }
      model:
        - calls:
            - { shell: cat todo.txt, needs: '{{a}}' }
            - shell: cp {{name}}.txt backup.txt
            - { shell: cat backup.txt, needs: '{{b}}' }
        - final: It is backed up. You are to call {{a}} and meet {{b}}.

    - id: talks-while-working
      title: { en: Talks while it works, zh: 边说边做 }
      about:
        en: The model's replies hold both words and a call, and the commands need a real shell.
        zh: 回复里既有话也有调用，而且这些命令离不开真正的 shell。
      task: Count the "{{a}}" lines in log.txt, and save the number.
      files: { log.txt: "{{a}} one\n{{b}} two\n{{a}} three\n" }
      leaves: { count.txt: '2' }
      model:
        - { say: I will look at the log first., shell: head log.txt, needs: '{{b}}' }
        - { say: Done reading. Now I will count., shell: 'grep "{{a}} " log.txt | wc -l > count.txt' }
        - final: There are 2 {{a}} lines, and count.txt says so.

    - id: follows-a-trail
      title: { en: Follows a trail, zh: 顺藤摸瓜 }
      about: { en: The model takes four rounds and needs the whole history., zh: 要来回四次，而且需要完整的历史。 }
      task: Follow the notes from start.txt, and tell me the way.
      files:
        start.txt: "next: {{a}}.txt\n"
        '{{a}}.txt': "next: {{b}}.txt\n"
        '{{b}}.txt': "next: {{c}}.txt\n"
        '{{c}}.txt': "the end is {{name}}\n"
      model:
        - { shell: cat start.txt, needs: '{{a}}' }
        - { shell: 'cat {{a}}.txt', needs: '{{b}}' }
        - { shell: 'cat {{b}}.txt', needs: '{{c}}' }
        - { shell: 'cat {{c}}.txt', needs: '{{name}}' }
        - final: The way leads by {{a}}, {{b}} and {{c}} to {{name}}.

  right:
    - name: recursive, with require and callbacks
      js: |
        const { exec } = require('child_process');
        const env = process.env;
        const parameters = { type: 'object', properties: { cmd: { type: 'string' } } };
        const tools = [{ type: 'function', function: { name: 'shell', parameters } }];
        const headers = { authorization: 'Bearer ' + env.OPENAI_API_KEY, 'content-type': 'application/json' };
        const reply = (call) => new Promise((done) =>
          exec(JSON.parse(call.function.arguments).cmd + ' 2>&1', (_, out) =>
            done({ role: 'tool', tool_call_id: call.id, content: JSON.stringify({ out }) })));
        const step = (messages) =>
          fetch(env.OPENAI_BASE_URL + '/chat/completions', { method: 'post', headers, body: JSON.stringify({ model: env.MODEL, messages, tools }) })
            .then((response) => response.json())
            .then(async ({ choices: [{ message, finish_reason }] }) =>
              finish_reason === 'stop' ? message.content : step([...messages, message, ...(await Promise.all(message.tool_calls.map(reply)))]));
        step([{ role: 'system', content: 'Be brief.' }, { role: 'user', content: 'Task: ' + process.argv[2] }])
          .then((answer) => console.log('Answer:', answer));
    - name: through bash -c
      from: py
      edits:
        - { replace: 'cmd, shell=True', with: '["bash", "-c", cmd]' }
  wrong:
    - name: leaves out the model's reply
      fails: one-call
      from: js
      edits:
        - { replace: "  messages.push(reply);\n", with: '' }
    - name: runs only the first call
      fails: several-calls
      from: js
      edits:
        - { replace: 'of reply.tool_calls)', with: 'of reply.tool_calls.slice(0, 1))' }
    - name: gives every result the first id
      fails: several-calls
      from: js
      edits:
        - { replace: 'tool_call_id: call.id', with: 'tool_call_id: reply.tool_calls[0].id' }
    - name: sends results as the user
      fails: one-call
      from: py
      edits:
        - { replace: '"role": "tool", "tool_call_id": call["id"]', with: '"role": "user"' }
    - name: stops at any text
      fails: talks-while-working
      from: js
      edits:
        - { replace: '!reply.tool_calls?.length', with: 'reply.content' }
    - name: runs without a shell
      fails: talks-while-working
      from: py
      edits:
        - { replace: 'cmd, shell=True', with: 'cmd.split()' }
    - name: keeps only the last round
      fails: follows-a-trail
      from: js
      edits:
        - { replace: '  messages.push(reply);', with: '  messages.splice(1, Infinity, reply);' }
    - name: makes the result up
      fails: one-call
      from: js
      edits:
        - { replace: 'run(JSON.parse(call.function.arguments).cmd)', with: "'ok'" }
    - name: does not print the answer
      fails: answers-at-once
      from: js
      edits:
        - { replace: 'console.log(reply.content)', with: "console.log('Done')" }
    - name: asks on after the answer
      fails: answers-at-once
      from: js
      edits:
        - { replace: '    break;', with: '    continue;' }
