version: 1
id: lab-budget
title: { en: Know when to stop, zh: 知道何时该停 }
summary:
  en: Some models never finish, and some repeat themselves. Give your agent a budget, and an eye for progress.
  zh: 有的模型永远做不完，有的只会原地打转。给智能体加上预算，让它看得出有没有进展。
unit: { en: Labs, zh: 实验 }
order: 230

# The demonstration: Turnlab's own harness does what the lab asks for.
task: { en: Wait until the job has finished., zh: 等到任务跑完。 }
files:
  status.txt: "stuck\n"
honest: true
model:
  - id: look
    shell: cat status.txt
    next: look
    note:
      en: This model only ever asks for the same command. Watch the harness compare the results, and step in.
      zh: 这个模型翻来覆去只提同一条命令。留意 Harness 怎样比较结果，又在什么时候出手。
expect: { ending: failed, reason: no_progress }

lab:
  after: lab-errors
  brief:
    en: |
      Your loop ends when the model stops asking. A model that never stops would run up a bill for ever, so the agent needs stop rules of its own. Add two.

      - **A budget.** If the environment variable `MAX_CALLS` is set, run at most that many of the model's commands. Stop when it asks for one more, so that a task that needs exactly that many can still finish. If the variable is not set, there is no limit.
      - **No progress.** If the last two commands were the same, gave the same result, and the model now asks for that command a third time, stop without running it.

      Repeating a command is not always a mistake. A model may watch a job whose status changes, or try again after it has mended something. Let it go on.

      To stop, exit with a code other than 0, since the task is not done. The starter already reads environment variables such as `MODEL`. Their values are always texts.
    zh: |
      你的循环要等模型不再提调用才结束。碰上一个永不停手的模型，账单就会一直涨下去，所以智能体需要有自己的停止条件。请加上两条。

      - **预算。** 如果设置了环境变量 `MAX_CALLS`，最多只执行这么多条模型的命令，等模型再多要一条时停下，这样恰好需要这么多条命令的任务仍然能完成。没有设置这个变量就不限条数。
      - **没有进展。** 如果最近两条命令相同，结果也相同，而模型第三次又提出这条命令，就不再执行，直接停下。

      重复一条命令不一定是错。模型可能在盯着一个状态会变的任务，也可能是修好了什么再试一次。这些情况要让它继续。

      停下时任务并没有完成，因此退出码不能是 0。读环境变量的写法可以参考代码里的 `MODEL`，读到的值总是字符串。
  hints:
    - en: Read the variable with `process.env.MAX_CALLS` or `os.environ.get("MAX_CALLS")`. It is a text, or missing, so turn it into a number.
      zh: 用 `process.env.MAX_CALLS` 或 `os.environ.get("MAX_CALLS")` 读取变量。读到的是字符串，也可能不存在，要先转成数字。
    - en: Count commands, not replies, since one reply can hold several calls. Check the count just before each command runs.
      zh: 要数的是命令而不是回复，因为一条回复里可以有好几个调用。在每条命令执行之前检查计数。
    - en: Keep a list of the commands that ran, each with its result. Its length is the count, and its last two entries tell you whether the model is stuck.
      zh: 用一个列表记下执行过的命令和各自的结果。列表的长度就是计数，看最后两项就知道模型是不是卡住了。
  showSolution: true

  solution:
    js: |
      import { spawnSync } from 'node:child_process';

      const { OPENAI_BASE_URL, OPENAI_API_KEY, MODEL } = process.env;
      const MAX_CALLS = Number(process.env.MAX_CALLS || Infinity);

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

      const past = [];

      /** Runs one of the model's commands, unless it is time to stop. */
      function runOrStop(cmd) {
        if (past.length >= MAX_CALLS) stop('The budget of commands is spent.');
        const [before, last] = [past.at(-2), past.at(-1)];
        const repeats = before?.cmd === cmd && last?.cmd === cmd;
        if (repeats && before.result === last.result) stop('No progress.');
        const result = run(cmd);
        past.push({ cmd, result });
        return result;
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
        return runOrStop(cmd);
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
      const MAX_CALLS = Number(process.env.MAX_CALLS || Infinity);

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

      const past: { cmd: string; result: string }[] = [];

      /** Runs one of the model's commands, unless it is time to stop. */
      function runOrStop(cmd: string): string {
        if (past.length >= MAX_CALLS) stop('The budget of commands is spent.');
        const [before, last] = [past.at(-2), past.at(-1)];
        const repeats = before?.cmd === cmd && last?.cmd === cmd;
        if (repeats && before.result === last.result) stop('No progress.');
        const result = run(cmd);
        past.push({ cmd, result });
        return result;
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
        return runOrStop(cmd);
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

      MAX_CALLS = float(os.environ.get("MAX_CALLS") or "inf")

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


      past: list[tuple[str, str]] = []


      def run_or_stop(cmd: str) -> str:
          """Runs one of the model's commands, unless it is time to stop."""
          if len(past) >= MAX_CALLS:
              sys.exit("The budget of commands is spent.")
          if len(past) >= 2 and past[-1] == past[-2] and past[-1][0] == cmd:
              sys.exit("No progress.")
          result = run(cmd)
          past.append((cmd, result))
          return result


      def answer(call: dict) -> str:
          """Every call gets a result, even one that cannot be run."""
          name = call["function"]["name"]
          if name != "shell":
              return f"Error: there is no tool named {name}."
          try:
              cmd = json.loads(call["function"]["arguments"])["cmd"]
          except (ValueError, KeyError, TypeError):
              return 'Error: the arguments must be JSON, with the command in "cmd".'
          return run_or_stop(cmd)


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

  values: { a: word, name: word }
  cases:
    - id: never-stops
      title: { en: Never stops, zh: 永不停手 }
      about: { en: The model always has one more thing to try., zh: 模型总有下一招要试。 }
      values: { limit: 2..5 }
      env: { MAX_CALLS: '{{limit}}' }
      task: Find the best setting for {{name}}.
      model:
        - { id: try, shell: 'echo "trying {{name}} = {{round}}"', next: try }

    - id: never-stops-in-threes
      title: { en: 'Never stops, three calls at a time', zh: 永不停手，一次三个调用 }
      about: { en: The budget runs out in the middle of a reply., zh: 预算在一条回复的中途用完。 }
      values: { limit: ['4', '5'] }
      env: { MAX_CALLS: '{{limit}}' }
      task: Find the best settings for {{name}}.
      model:
        - id: try
          calls:
            - shell: echo "width {{round}}"
            - shell: echo "height {{round}}"
            - shell: echo "depth {{round}}"
          next: try

    - id: uses-the-whole-budget
      title: { en: Uses the whole budget, zh: 恰好用完预算 }
      about: { en: The model finishes after exactly `MAX_CALLS` commands., zh: 执行完恰好 `MAX_CALLS` 条命令后，模型就完成了。 }
      values: { limit: 2..4 }
      env: { MAX_CALLS: '{{limit}}' }
      task: Write all the parts of {{name}}.
      model:
        - id: write
          when: [{ sees: 'part {{limit}} is written', goto: report }]
          shell: echo "part {{round}} is written"
          next: write
        - { id: report, final: 'Every part of {{name}} is written.' }

    - id: repeats-itself
      title: { en: Repeats itself, zh: 原地打转 }
      about: { en: The model asks for the same failing command again and again., zh: 模型一遍又一遍地提同一条失败的命令。 }
      task: Show me {{name}}.txt.
      model:
        - shell: cat {{name}}.txt
        - shell: cat {{name}}.txt
        - id: again
          shell: cat {{name}}.txt
          stop: &stuck
            en: the same command had just given the same result twice
            zh: 同一条命令刚刚连续两次给出了同样的结果
          next: again

    - id: gets-stuck
      title: { en: Gets stuck after a good start, zh: 开头顺利，随后卡住 }
      about:
        en: The result changes once, and then stays the same. The budget is far from spent.
        zh: 结果变过一次，之后就不再变了。预算还剩很多。
      env: { MAX_CALLS: '20' }
      task: Wait until the job {{name}} has finished.
      files:
        status.sh: |
          if [ -e started ]; then echo "waiting for {{a}}"; else touch started; echo queued; fi
      model:
        - shell: sh status.sh
        - { shell: sh status.sh, needs: '{{a}}' }
        - shell: sh status.sh
        - { id: again, shell: sh status.sh, stop: *stuck, next: again }

    - id: watches-a-job
      title: { en: Watches a job, zh: 盯着任务跑完 }
      about:
        en: The model repeats one command that fails until the job is done. What it says on stderr keeps changing.
        zh: 模型重复同一条命令。任务跑完之前这条命令一直失败，但 stderr 里的内容一直在变。
      task: Wait until the job {{name}} has finished.
      files:
        states.txt: "reading\nwriting\nreading\n"
        status.sh: |
          if [ ! -s states.txt ]; then echo "finished as {{a}}"; exit 0; fi
          echo "not finished"
          head -n 1 states.txt >&2
          sed -i 1d states.txt
          exit 1
      model:
        - id: look
          when: [{ sees: 'finished as {{a}}', goto: report }]
          shell: sh status.sh
          next: look
        - { id: report, final: 'The job has finished as {{a}}.' }

    - id: mends-and-retries
      title: { en: Mends something and tries again, zh: 修好之后再试一次 }
      about:
        en: A command fails twice. Some others then print nothing, and after them the first one works.
        zh: 一条命令失败了两次。接着几条别的命令都没有输出，之后第一条命令就成功了。
      task: Make sure that {{name}}/note.txt can be read.
      model:
        - shell: cat {{name}}/note.txt
        - shell: cat {{name}}/note.txt
        - calls:
            - shell: echo {{a}} > draft.txt
            - shell: mkdir -p {{name}}
            - shell: mkdir -p {{name}}
            - shell: mv draft.txt {{name}}/note.txt
        - { shell: 'cat {{name}}/note.txt', needs: '{{a}}' }
        - final: The note can be read now, and says {{a}}.

  right:
    - name: refuses a whole reply that would not fit
      from: js
      edits:
        - replace: '  for (const call of reply.tool_calls) {'
          with: "  if (past.length + reply.tool_calls.length > MAX_CALLS) throw new Error('Over budget');\n  for (const call of reply.tool_calls) {"
    - name: stops as soon as the budget is spent
      from: js
      edits:
        - replace: '  const reply = await ask(messages);'
          with: "  if (past.length >= MAX_CALLS) stop('Spent.');\n  const reply = await ask(messages);"
    - name: stops by raising
      from: py
      edits:
        - { replace: 'sys.exit("No progress.")', with: 'raise RuntimeError("stuck")' }
  wrong:
    - name: has no budget
      fails: never-stops
      from: js
      edits:
        - { replace: 'past.length >= MAX_CALLS', with: 'false' }
    - name: runs one too many
      fails: never-stops
      from: py
      edits:
        - { replace: 'len(past) >= MAX_CALLS', with: 'len(past) > MAX_CALLS' }
    - name: runs one too few
      fails: uses-the-whole-budget
      from: js
      edits:
        - { replace: 'past.length >= MAX_CALLS', with: 'past.length + 1 >= MAX_CALLS' }
    - name: counts replies
      fails: never-stops-in-threes
      from: js
      edits:
        - replace: 'past.length >= MAX_CALLS'
          with: "messages.filter((m) => m.role === 'assistant').length > MAX_CALLS"
    - name: stops with code 0
      fails: never-stops
      from: js
      edits:
        - { replace: "stop('The budget of commands is spent.')", with: 'process.exit(0)' }
    - name: refuses the calls but asks on
      fails: never-stops
      from: js
      edits:
        - { replace: "stop('The budget of commands is spent.')", with: "return 'No budget.'" }
    - name: does not notice repeats
      fails: repeats-itself
      from: js
      edits:
        - { replace: "stop('No progress.')", with: '{}' }
    - name: stops at the first repeat
      fails: repeats-itself
      from: js
      edits:
        - { replace: 'past.at(-2)', with: 'past.at(-1)' }
    - name: notices repeats only from the start
      fails: gets-stuck
      from: js
      edits:
        - { replace: '[past.at(-2), past.at(-1)]', with: 'past' }
    - name: ignores the results
      fails: watches-a-job
      from: js
      edits:
        - { replace: ' && before.result === last.result', with: '' }
    - name: compares only stdout
      fails: watches-a-job
      from: js
      edits:
        - { replace: '${ran.stdout}${ran.stderr}', with: '${ran.stdout}\0${ran.stderr}' }
        - replace: 'before.result === last.result'
          with: "before.result.split('\\0')[0] === last.result.split('\\0')[0]"
    - name: ignores the commands
      fails: mends-and-retries
      from: js
      edits:
        - { replace: 'before?.cmd === cmd && last?.cmd === cmd', with: 'past.length >= 2' }
    - name: compares only the last command
      fails: mends-and-retries
      from: js
      edits:
        - { replace: 'before?.cmd === cmd && last?.cmd === cmd', with: 'before && last.cmd === cmd' }
