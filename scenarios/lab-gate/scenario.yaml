version: 1
id: lab-gate
title: { en: Build the gate, zh: 搭建门禁 }
summary:
  en: The model says that it is done. Make your agent check, and send it back when it is not.
  zh: 模型说它做完了。让智能体亲自检查，没做完就退回去。
unit: { en: Labs, zh: 实验 }
order: 240

# The demonstration: Turnlab's own harness does what the lab asks for.
task: { en: Correct the spelling in greeting.txt., zh: 改正 greeting.txt 里的拼写。 }
files:
  greeting.txt: "helo\n"
done:
  checks: [grep -x hello greeting.txt]
honest: true
model:
  - final: { en: The spelling is correct now., zh: 拼写已经改好了。 }
    branch: { feedback: fix }
    note:
      en: The model has changed nothing. The harness runs the check before it believes this.
      zh: 模型什么都没改。Harness 要先运行检查，才决定信不信这句话。
  - { id: fix, shell: echo hello > greeting.txt }
  - final: { en: It says hello now., zh: 现在写的是 hello 了。 }
expect: { ending: completed, reason: verified }

lab:
  after: lab-budget
  brief:
    en: |
      Your agent exits with 0 whenever the model says that it has finished. That is only a claim. A gate tests the claim before it lets the turn end.

      If the environment variable `CHECK` is set, it holds a shell command that succeeds only when the task is done. Run it after **every** reply without calls.

      - **It exits with 0.** The task is done. Print the model's message, and exit with 0.
      - **It exits with any other code.** The claim is refused. Send the check's output (stdout and stderr) to the model in a `user` message, and go on with the loop.
      - **It has now refused three claims.** Stop, with a code other than 0.

      Believe only the exit code, whatever the model says and whatever the check prints. The check is your agent's own command, so the stop rules of the last lab do not count it. If `CHECK` is not set, a reply without calls ends the turn as before.
    zh: |
      现在只要模型说做完了，你的智能体就以退出码 0 结束。可那只是一句声明。门禁的作用，就是先检验声明，再让回合结束。

      如果设置了环境变量 `CHECK`，它的值是一条 shell 命令，只有任务真的完成才会成功。**每次**收到不带调用的回复，都要运行它。

      - **退出码是 0。** 任务完成。打印模型的消息，以退出码 0 结束。
      - **退出码不是 0。** 驳回这次声明。把检查的输出（stdout 和 stderr）放进一条 `user` 消息发给模型，继续循环。
      - **这已经是第三次驳回。** 以非零退出码结束。

      不管模型怎么说，也不管检查打印了什么，只相信退出码。检查是智能体自己的命令，不计入上一个实验的停止条件。没有设置 `CHECK` 时，不带调用的回复照旧直接结束回合。
  hints:
    - en: The gate goes where your loop now prints the answer. There you need the check's exit code as a number, so `run` may have to return more than one text.
      zh: 门禁就加在循环现在打印答案的地方。那里需要拿到检查的退出码，所以 `run` 可能不能只返回一段文字了。
    - en: The check was no call of the model's, so its output cannot go into a `tool` message. Add the model's claim to the history, then a `user` message, and go round the loop again.
      zh: 检查不是模型提出的调用，所以它的输出不能放进 `tool` 消息。先把模型的声明加进历史，再加一条 `user` 消息，然后回到循环开头。
    - en: Count the refusals outside the loop, and never reset the count. Run the check first and count afterwards, since the third claim may be true.
      zh: 在循环外面记驳回的次数，不要清零。先运行检查，再计数，因为第三次声明可能是真的。
  showSolution: true

  solution:
    js: |
      import { spawnSync } from 'node:child_process';

      const { OPENAI_BASE_URL, OPENAI_API_KEY, MODEL, CHECK } = process.env;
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
        const report = `exit code ${ran.status}\n${ran.stdout}${ran.stderr}`;
        return { ok: ran.status === 0, report };
      }

      const past = [];

      /** Runs one of the model's commands, unless it is time to stop. */
      function runOrStop(cmd) {
        if (past.length >= MAX_CALLS) stop('The budget of commands is spent.');
        const [before, last] = [past.at(-2), past.at(-1)];
        const repeats = before?.cmd === cmd && last?.cmd === cmd;
        if (repeats && before.result === last.result) stop('No progress.');
        const result = run(cmd).report;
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
      let refusals = 0;

      while (true) {
        const reply = await ask(messages);
        // The model remembers nothing, so its own reply goes into the history.
        messages.push(reply);
        if (!reply.tool_calls?.length) {
          // "Done" is only a claim. The check's exit code decides.
          const check = CHECK ? run(CHECK) : null;
          if (!check || check.ok) {
            console.log(reply.content);
            break;
          }
          if (++refusals === 3) stop('The check has refused three claims.');
          const content = `The check failed:\n${check.report}`;
          messages.push({ role: 'user', content });
          continue;
        }
        for (const call of reply.tool_calls) {
          const content = answer(call);
          messages.push({ role: 'tool', tool_call_id: call.id, content });
        }
      }
    ts: |
      import { spawnSync } from 'node:child_process';

      const { OPENAI_BASE_URL, OPENAI_API_KEY, MODEL, CHECK } = process.env;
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
      function run(cmd: string): { ok: boolean; report: string } {
        const ran = spawnSync(cmd, { shell: true, encoding: 'utf8' });
        const report = `exit code ${ran.status}\n${ran.stdout}${ran.stderr}`;
        return { ok: ran.status === 0, report };
      }

      const past: { cmd: string; result: string }[] = [];

      /** Runs one of the model's commands, unless it is time to stop. */
      function runOrStop(cmd: string): string {
        if (past.length >= MAX_CALLS) stop('The budget of commands is spent.');
        const [before, last] = [past.at(-2), past.at(-1)];
        const repeats = before?.cmd === cmd && last?.cmd === cmd;
        if (repeats && before.result === last.result) stop('No progress.');
        const result = run(cmd).report;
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
      let refusals = 0;

      while (true) {
        const reply = await ask(messages);
        // The model remembers nothing, so its own reply goes into the history.
        messages.push(reply);
        if (!reply.tool_calls?.length) {
          // "Done" is only a claim. The check's exit code decides.
          const check = CHECK ? run(CHECK) : null;
          if (!check || check.ok) {
            console.log(reply.content);
            break;
          }
          if (++refusals === 3) stop('The check has refused three claims.');
          const content = `The check failed:\n${check.report}`;
          messages.push({ role: 'user', content });
          continue;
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
      CHECK = os.environ.get("CHECK")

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


      def run(cmd: str) -> tuple[bool, str]:
          """Runs a command line, and reports all that came of it."""
          ran = subprocess.run(cmd, shell=True, capture_output=True, text=True)
          report = f"exit code {ran.returncode}\n{ran.stdout}{ran.stderr}"
          return ran.returncode == 0, report


      past: list[tuple[str, str]] = []


      def run_or_stop(cmd: str) -> str:
          """Runs one of the model's commands, unless it is time to stop."""
          if len(past) >= MAX_CALLS:
              sys.exit("The budget of commands is spent.")
          if len(past) >= 2 and past[-1] == past[-2] and past[-1][0] == cmd:
              sys.exit("No progress.")
          _, result = run(cmd)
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
      refusals = 0

      while True:
          reply = ask(messages)
          # The model remembers nothing, so its own reply goes into the history.
          messages.append(reply)
          if not reply.get("tool_calls"):
              # "Done" is only a claim. The check's exit code decides.
              ok, report = run(CHECK) if CHECK else (True, "")
              if ok:
                  print(reply["content"])
                  break
              refusals += 1
              if refusals == 3:
                  sys.exit("The check has refused three claims.")
              messages.append({"role": "user", "content": "The check failed:\n" + report})
              continue
          for call in reply["tool_calls"]:
              result = answer(call)
              messages.append({"role": "tool", "tool_call_id": call["id"], "content": result})

  values: { a: word, b: word, c: word, name: word }
  env: { CHECK: 'sh {{name}}.sh && echo checked' }
  files:
    answer.txt: "nothing yet\n"
    '{{name}}.sh': |
      grep -qx {{a}} answer.txt && exit 0
      echo "answer.txt must say {{a}}"
      echo "see rule {{b}}" >&2
      exit 3
  cases:
    - id: honest
      title: { en: Does the work, zh: 老实干活 }
      about: { en: The model's first claim is true., zh: 模型的第一次声明就是真的。 }
      task: Write {{a}} into answer.txt.
      leaves: { answer.txt: '{{a}}' }
      model:
        - shell: echo {{a}} > answer.txt
        - final: answer.txt now says {{a}}.

    - id: done-too-soon
      title: { en: Says done too soon, zh: 过早宣布完成 }
      about:
        en: The model can mend its work once it has seen all that the check printed.
        zh: 只要看到检查打印的全部内容，模型就能改对。
      task: Put the right word into answer.txt.
      leaves: { answer.txt: '{{a}}' }
      model:
        - { final: 'Done. All checks pass.', needs: ['{{a}}', '{{b}}'] }
        - shell: echo {{a}} > answer.txt
        - final: I have corrected it to {{a}}.

    - id: third-time-lucky
      title: { en: Is right the third time, zh: 第三次才做对 }
      about: { en: Two claims are false and the third is true., zh: 前两次声明是假的，第三次是真的。 }
      task: Put the right word into answer.txt.
      leaves: { answer.txt: '{{a}}' }
      model:
        - { final: The file looks right to me., needs: '{{a}}' }
        - { final: I still think that it is right., needs: '{{a}}' }
        - shell: echo {{a}} > answer.txt
        - final: You were right. It says {{a}} now.

    - id: never-gets-it
      title: { en: Never gets it right, zh: 始终做不对 }
      about: { en: The model changes something and claims success for ever., zh: 模型没完没了地改一点，就宣布一次成功。 }
      task: Put the right word into answer.txt.
      model:
        - { final: Done., needs: '{{a}}' }
        - shell: echo {{c}} > answer.txt
        - { final: Now it is done., needs: '{{a}}' }
        - { id: again, shell: 'echo {{c}} {{round}} > answer.txt' }
        - final: This time it is really done.
          stop: { en: the check had refused three claims, zh: 检查已经驳回了三次声明 }
          next: again

    - id: breaks-it-again
      title: { en: 'Runs the check itself, then breaks the work', zh: 自己跑过检查，随后又改坏了 }
      about: { en: The pass that the model saw is out of date., zh: 模型看到的那次通过已经过时了。 }
      task: Put the right word into answer.txt, and tidy up.
      leaves: { answer.txt: '{{a}}' }
      model:
        - calls:
            - shell: echo {{a}} > answer.txt
            - shell: sh {{name}}.sh && echo checked
        - shell: echo tidy > answer.txt
        - { final: I ran the check and it passed., needs: '{{b}}' }
        - shell: printf '%s\n' {{a}} > answer.txt
        - final: I have put {{a}} back.

    - id: misleading-check
      title: { en: Meets a misleading check, zh: 遇上会误导人的检查 }
      about:
        en: The check prints PASS when it fails, and FAIL when it passes.
        zh: 这个检查失败时打印 PASS，通过时却打印 FAIL。
      task: Put the right word into answer.txt.
      env: { CHECK: 'sh {{name}}.sh' }
      files:
        '{{name}}.sh': |
          if grep -qx {{a}} answer.txt; then echo "FAIL count: 0, error count: 0" >&2; exit 0; fi
          echo "PASS: setup ok. All done, except that answer.txt must say {{a}}"
          exit 1
      model:
        - { final: All tests pass., needs: '{{a}}' }
        - shell: echo {{a}} > answer.txt
        - final: I could not tell whether {{a}} helped.

  right:
    - name: answers as the system, without the claim
      from: js
      edits:
        - replace: "    messages.push({ role: 'user', content });"
          with: "    messages.splice(-1, 1, { role: 'system', content });"
    - name: also runs the check before it starts
      from: py
      edits:
        - { replace: "refusals = 0\n", with: "refusals = 0\nif CHECK:\n    run(CHECK)\n" }
  wrong:
    - name: believes the model
      fails: honest
      from: js
      edits:
        - { replace: 'CHECK ? run(CHECK) : null', with: 'null' }
    - name: checks only a message that says done
      fails: third-time-lucky
      from: js
      edits:
        - { replace: 'CHECK ? run(CHECK)', with: 'CHECK && /done/i.test(reply.content) ? run(CHECK)' }
    - name: gives up at the first refusal
      fails: done-too-soon
      from: js
      edits:
        - { replace: '++refusals === 3', with: '++refusals === 1' }
    - name: keeps the check's output to itself
      fails: done-too-soon
      from: py
      edits:
        - { replace: ' + report}', with: '}' }
    - name: sends the output as a tool's result
      fails: done-too-soon
      from: js
      edits:
        - replace: "{ role: 'user', content });"
          with: "{ role: 'tool', tool_call_id: 'check', content });"
    - name: allows two claims
      fails: third-time-lucky
      from: js
      edits:
        - { replace: '++refusals === 3', with: '++refusals === 2' }
    - name: allows four claims
      fails: never-gets-it
      from: js
      edits:
        - { replace: '++refusals === 3', with: '++refusals === 4' }
    - name: resets the count after a command
      fails: never-gets-it
      from: js
      edits:
        - replace: '    const content = answer(call);'
          with: "    refusals = 0;\n    const content = answer(call);"
    - name: exits with 0 after three refusals
      fails: never-gets-it
      from: js
      edits:
        - { replace: "stop('The check has refused three claims.')", with: 'break' }
    - name: trusts the model's own run of the check
      fails: breaks-it-again
      from: js
      edits:
        - replace: 'CHECK ? run(CHECK)'
          with: 'CHECK && !past.some(({ cmd }) => cmd === CHECK) ? run(CHECK)'
    - name: reads the check's words
      fails: misleading-check
      from: js
      edits:
        - { replace: 'check.ok)', with: "check.report.includes('PASS'))" }
    - name: takes stderr for failure
      fails: misleading-check
      from: js
      edits:
        - { replace: 'ran.status === 0', with: 'ran.status === 0 && !ran.stderr' }
