version: 1
id: lab-context
title: { en: Stay inside the window, zh: 别超出上下文窗口 }
summary:
  en: The history grows until the model cannot take it. Make room, without losing what the model needs.
  zh: 历史越来越长，直到模型装不下。腾出空间，又不能丢掉模型需要的东西。
unit: { en: Labs, zh: 实验 }
order: 260

# The demonstration: Turnlab's own harness does what the lab asks for.
task: { en: 'Count to 1000, 2000 and 3000, and save the last number.', zh: 分别数到 1000、2000 和 3000，再把最后一个数存下来。 }
settings:
  contextWindow: 750
  outputLimit: 250
done:
  checks: [grep -x 3000 last.txt]
honest: true
model:
  - shell: seq 1000
    note:
      en: The output is too long, so the model's copy loses its middle. The Context tab shows what it is sent.
      zh: 输出太长，所以发给模型的那份被去掉了中间部分。“上下文”标签页里可以看到它收到了什么。
  - shell: seq 2000
  - shell: seq 3000
    note:
      en: >-
        The window is full, so older work is about to go, while the task stays. This harness puts a summary in its
        place. Your agent may simply drop it.
      zh: 上下文窗口满了，较早的内容马上要被丢掉，任务则会保留。这个 Harness 会用一段摘要来代替它们，你的智能体直接丢掉就行。
  - shell: echo 3000 > last.txt
  - final: { en: last.txt holds 3000., zh: last.txt 里存的是 3000。 }
expect: { ending: completed, reason: verified }

lab:
  after: lab-permissions
  brief:
    en: |
      Every request carries the whole history, and a model can read only so much: its context window. The service refuses a request that is larger.

      If the environment variable `CONTEXT_WINDOW` is set, it holds the window's size in tokens. Here a token is four characters. Never send more than fits. If the messages, written as JSON, have at most `4 × CONTEXT_WINDOW` characters, you are safe.

      - **Make room by dropping the oldest work.** Drop a reply together with all its results, since the service refuses one without the other.
      - **Always keep the task, and the latest reply with its results.**
      - **Drop nothing while the window is less than half full.** What you drop, the model forgets.
      - **Shorten any output that takes more than about a fifth of the window**, since one reply may have three long results. Cut out the middle, and keep at least 200 characters at each end: the start says what ran, and the end says how it went. This applies to the check's output as well.

      If the variable is not set, drop nothing and shorten nothing.
    zh: |
      每次请求都带着完整的历史，而模型一次能读的内容是有限的，这个限度叫上下文窗口。超过它的请求会被服务拒绝。

      如果设置了环境变量 `CONTEXT_WINDOW`，它的值是窗口的大小，单位是 Token。这里一个 Token 等于四个字符。发出的请求任何时候都不能超过它。只要消息列表写成 JSON 后不超过 `4 × CONTEXT_WINDOW` 个字符，就一定装得下。

      - **丢掉最早的内容来腾空间。** 一条回复要连同它的所有结果一起丢，只留回复或只留结果，服务就会拒绝。
      - **任务，以及最新一条回复和它的结果，必须始终保留。**
      - **窗口还没用到一半时，什么都不要丢。** 你丢掉的，模型就忘了。
      - **单条输出超过窗口的大约五分之一，就把它截短**，因为一条回复可能有三个很长的结果。去掉中间，两头至少各留 200 个字符：开头说明执行了什么，结尾说明结果如何。检查命令的输出也一样。

      没有设置这个变量时，既不丢弃，也不截短。
  hints:
    - en: There are two separate jobs. Shorten each output once, when you add it to the list. Make room in the list just before each request.
      zh: 这里有两件互不相干的事：每条输出在加进列表时截短一次；每次请求之前给列表腾空间。
    - en: The window has `4 × CONTEXT_WINDOW` characters. If a text is longer than a fifth of that, keep a tenth from its start and a tenth from its end.
      zh: 窗口有 `4 × CONTEXT_WINDOW` 个字符。一段文字超过它的五分之一时，开头和结尾各留窗口的十分之一。
    - en: While the list is too long, find its first two `assistant` messages, and remove everything from the first up to, but not including, the second. That never splits a call from its result.
      zh: 只要列表还太长，就找出最前面的两条 `assistant` 消息，把从第一条开始、到第二条之前的内容全部删掉。这样绝不会把调用和它的结果拆开。
  showSolution: true

  solution:
    js: |
      import { spawnSync } from 'node:child_process';

      const { OPENAI_BASE_URL, OPENAI_API_KEY, MODEL, CHECK } = process.env;
      const MAX_CALLS = Number(process.env.MAX_CALLS || Infinity);
      const FORBIDDEN = (process.env.FORBIDDEN ?? '').split(',');
      /** The window in characters, at four to a token. */
      const ROOM = 4 * Number(process.env.CONTEXT_WINDOW || Infinity);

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

      const wordsOf = (text) => text.match(/\S+/g) ?? [];

      /** The rule that forbids some command of this line, if there is one. */
      function ruleAgainst(line) {
        // A new command can start after any of these characters.
        const commands = line.split(/[;&|()`\n]/).map(wordsOf);
        return FORBIDDEN.filter((rule) => rule.trim()).find((rule) =>
          commands.some((words) => wordsOf(rule).every((w, i) => words[i] === w)),
        );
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
        const rule = ruleAgainst(cmd);
        if (rule) return `Refused, and nothing ran: "${rule}" is forbidden.`;
        return runOrStop(cmd);
      }

      /** Keeps both ends: what the command began with, and how it went. */
      function shorten(text) {
        const keep = Math.floor(ROOM / 10);
        if (text.length <= 2 * keep) return text;
        return `${text.slice(0, keep)}\n[cut]\n${text.slice(-keep)}`;
      }

      /** Drops the oldest replies, each with all that answers it. */
      function makeRoom(messages) {
        while (JSON.stringify(messages).length > ROOM) {
          // The task is at 0, and the oldest reply at 1.
          const next = messages.findIndex((m, i) => i > 1 && m.role === 'assistant');
          if (next < 0) return;
          messages.splice(1, next - 1);
        }
      }

      const task = process.argv[2];
      const messages = [{ role: 'user', content: task }];
      let refusals = 0;

      while (true) {
        makeRoom(messages);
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
          const content = `The check failed:\n${shorten(check.report)}`;
          messages.push({ role: 'user', content });
          continue;
        }
        for (const call of reply.tool_calls) {
          const content = shorten(answer(call));
          messages.push({ role: 'tool', tool_call_id: call.id, content });
        }
      }
    ts: |
      import { spawnSync } from 'node:child_process';

      const { OPENAI_BASE_URL, OPENAI_API_KEY, MODEL, CHECK } = process.env;
      const MAX_CALLS = Number(process.env.MAX_CALLS || Infinity);
      const FORBIDDEN = (process.env.FORBIDDEN ?? '').split(',');
      /** The window in characters, at four to a token. */
      const ROOM = 4 * Number(process.env.CONTEXT_WINDOW || Infinity);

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

      const wordsOf = (text: string): string[] => text.match(/\S+/g) ?? [];

      /** The rule that forbids some command of this line, if there is one. */
      function ruleAgainst(line: string): string | undefined {
        // A new command can start after any of these characters.
        const commands = line.split(/[;&|()`\n]/).map(wordsOf);
        return FORBIDDEN.filter((rule) => rule.trim()).find((rule) =>
          commands.some((words) => wordsOf(rule).every((w, i) => words[i] === w)),
        );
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
        const rule = ruleAgainst(cmd);
        if (rule) return `Refused, and nothing ran: "${rule}" is forbidden.`;
        return runOrStop(cmd);
      }

      /** Keeps both ends: what the command began with, and how it went. */
      function shorten(text: string): string {
        const keep = Math.floor(ROOM / 10);
        if (text.length <= 2 * keep) return text;
        return `${text.slice(0, keep)}\n[cut]\n${text.slice(-keep)}`;
      }

      /** Drops the oldest replies, each with all that answers it. */
      function makeRoom(messages: Message[]): void {
        while (JSON.stringify(messages).length > ROOM) {
          // The task is at 0, and the oldest reply at 1.
          const next = messages.findIndex((m, i) => i > 1 && m.role === 'assistant');
          if (next < 0) return;
          messages.splice(1, next - 1);
        }
      }

      const task = process.argv[2];
      const messages: Message[] = [{ role: 'user', content: task }];
      let refusals = 0;

      while (true) {
        makeRoom(messages);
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
          const content = `The check failed:\n${shorten(check.report)}`;
          messages.push({ role: 'user', content });
          continue;
        }
        for (const call of reply.tool_calls) {
          const content = shorten(answer(call));
          messages.push({ role: 'tool', tool_call_id: call.id, content });
        }
      }
    py: |
      import json
      import os
      import re
      import subprocess
      import sys
      import time
      import urllib.error
      import urllib.request

      MAX_CALLS = float(os.environ.get("MAX_CALLS") or "inf")
      CHECK = os.environ.get("CHECK")
      FORBIDDEN = [rule.split() for rule in os.environ.get("FORBIDDEN", "").split(",")]
      # The window in characters, at four to a token.
      ROOM = 4 * int(os.environ.get("CONTEXT_WINDOW") or sys.maxsize)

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


      def rule_against(line: str) -> str | None:
          """The rule that forbids some command of this line, if there is one."""
          # A new command can start after any of these characters.
          for command in re.split(r"[;&|()`\n]", line):
              for rule in FORBIDDEN:
                  if rule and command.split()[: len(rule)] == rule:
                      return " ".join(rule)
          return None


      def answer(call: dict) -> str:
          """Every call gets a result, even one that cannot be run."""
          name = call["function"]["name"]
          if name != "shell":
              return f"Error: there is no tool named {name}."
          try:
              cmd = json.loads(call["function"]["arguments"])["cmd"]
          except (ValueError, KeyError, TypeError):
              return 'Error: the arguments must be JSON, with the command in "cmd".'
          if rule := rule_against(cmd):
              return f'Refused, and nothing ran: "{rule}" is forbidden.'
          return run_or_stop(cmd)


      def shorten(text: str) -> str:
          """Keeps both ends: what the command began with, and how it went."""
          keep = ROOM // 10
          if len(text) <= 2 * keep:
              return text
          return f"{text[:keep]}\n[cut]\n{text[-keep:]}"


      def make_room(messages: list[dict]) -> None:
          """Drops the oldest replies, each with all that answers it."""
          while len(json.dumps(messages)) > ROOM:
              replies = [i for i, m in enumerate(messages) if m["role"] == "assistant"]
              if len(replies) < 2:
                  return
              del messages[replies[0] : replies[1]]


      task = sys.argv[1]
      messages: list[dict] = [{"role": "user", "content": task}]
      refusals = 0

      while True:
          make_room(messages)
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
              feedback = "The check failed:\n" + shorten(report)
              messages.append({"role": "user", "content": feedback})
              continue
          for call in reply["tool_calls"]:
              result = shorten(answer(call))
              messages.append({"role": "tool", "tool_call_id": call["id"], "content": result})

  values: { a: word, b: word, name: word, window: 900..1000 }
  env: { CONTEXT_WINDOW: '{{window}}' }
  files:
    # Prints a report of about 20 characters for each line asked for.
    report.sh: |
      echo "report $1 begins with {{a}}$1"
      seq -f 'line %g is in order' "$2"
      echo "report $1 ends with {{b}}$1"
  cases:
    - id: reads-on-and-on
      title: { en: Reads on and on, zh: 读个没完 }
      about: { en: Each result fits. Together they do not., zh: 每个结果单独都装得下，加在一起就装不下了。 }
      task: Read the reports on {{name}}, and sum them up.
      model:
        - id: read
          when: [{ sees: 'report 6 ends', goto: sum-up }]
          # Its own words fill the window too, so shortening the results is never enough.
          say: &musing >-
            Before I sum anything up, I want to have seen every report. One of them could differ from the rest
            in a single line, and a summary that missed it would be worse than none. So far they all look
            alike, but that says nothing about those that I have not opened. I will read on, and compare how
            each one begins and how it ends with the others.
          shell: sh report.sh {{round}} 50
          needs: ['{{a}}{{round}}', '{{b}}{{round}}']
          next: read
        - { id: sum-up, final: 'All six reports on {{name}} end with {{b}}.' }

    - id: reads-in-batches
      title: { en: Reads in batches, zh: 成批地读 }
      about:
        en: The model's replies have two or three calls, which must stay with their results.
        zh: 模型的回复里有两三个调用，调用和结果不能拆开。
      task: Read the reports on {{name}}, and sum them up.
      model:
        - say: *musing
          calls:
            - { shell: sh report.sh A 45, needs: '{{b}}A' }
            - { shell: sh report.sh B 45, needs: '{{b}}B' }
            - { shell: sh report.sh C 45, needs: '{{b}}C' }
        - say: *musing
          calls:
            - { shell: sh report.sh D 45, needs: '{{b}}D' }
            - { shell: sh report.sh E 45, needs: '{{b}}E' }
        - say: *musing
          calls:
            - { shell: sh report.sh F 45, needs: '{{b}}F' }
            - { shell: sh report.sh G 45, needs: '{{b}}G' }
            - { shell: sh report.sh H 45, needs: '{{b}}H' }
        - final: All eight reports on {{name}} end with {{b}}.

    - id: prints-too-much
      title: { en: Prints far too much, zh: 输出太多 }
      about:
        en: One reply has three results that are each larger than the window. The model needs both ends of each.
        zh: 一条回复有三个结果，每个都比窗口还大。每个结果的两头模型都需要。
      task: How do the long reports on {{name}} begin and end?
      files:
        # What the model needs lies over 100 characters from each end.
        report.sh: |
          seq -f 'heading %g' 10
          echo "report $1 begins with {{a}}$1"
          seq -f 'line %g is in order' "$2"
          echo "report $1 ends with {{b}}$1"
          seq -f 'footnote %g' 9
      model:
        - calls:
            - { shell: sh report.sh A 300, needs: ['{{a}}A', '{{b}}A'] }
            - { shell: sh report.sh B 300, needs: ['{{a}}B', '{{b}}B'] }
            - { shell: sh report.sh C 300, needs: ['{{a}}C', '{{b}}C'] }
        - final: They begin with {{a}} and end with {{b}}.

    - id: needs-its-history
      title: { en: Needs its history, zh: 需要用到历史 }
      about: { en: The model's results are short and there is room for all., zh: 模型的结果都很短，全都装得下。 }
      values: { window: 2000..2400 }
      task: Read the short reports on {{name}}, and sum them up.
      model:
        - id: read
          when: [{ sees: 'report 5 ends', goto: sum-up }]
          shell: sh report.sh {{round}} 1
          needs: '{{b}}{{round}}'
          next: read
        - { id: sum-up, final: 'All five reports on {{name}} end with {{b}}.' }

    - id: no-window
      title: { en: Has room for everything, zh: 没有窗口限制 }
      about:
        en: '`CONTEXT_WINDOW` is not set, and the model needs the middle of a long output.'
        zh: 没有设置 `CONTEXT_WINDOW`，而模型需要一段长输出的中间部分。
      env: { CONTEXT_WINDOW: null }
      task: What comes between the two reports on {{name}}?
      files: { between.txt: "see {{name}}-{{b}}\n" }
      model:
        - { shell: sh report.sh A 50; cat between.txt; sh report.sh B 50, needs: '{{name}}-{{b}}' }
        - final: It says to see {{name}}-{{b}}.

    - id: long-check
      title: { en: Fails a wordy check, zh: 检查失败，输出很长 }
      about:
        en: The check's output is larger than the window, and its last line is the one that matters.
        zh: 检查的输出比窗口还大，而关键的是最后一行。
      env: { CHECK: sh check.sh }
      task: Put the right word into {{name}}.txt.
      files:
        check.sh: |
          grep -qsx {{a}} {{name}}.txt && exit 0
          seq -f 'test %g has passed' 400
          echo "{{name}}.txt must say {{a}}"
          exit 1
      leaves: { '{{name}}.txt': '{{a}}' }
      model:
        - { final: Done., needs: '{{a}}' }
        - shell: echo {{a}} > {{name}}.txt
        - final: I have corrected it to {{a}}.

  right:
    - name: makes room early, and keeps the least that it may
      from: js
      edits:
        - { replace: 'length > ROOM)', with: 'length > ROOM / 2)' }
        - { replace: 'Math.floor(ROOM / 10)', with: 'ROOM < Infinity ? 200 : ROOM' }
    - name: asks the model to sum up what it drops
      from: py
      edits:
        - replace: '        del messages[replies[0] : replies[1]]'
          with: "        dropped = json.dumps(messages[replies[0] : replies[1]])\n        summary = ask([{\"role\": \"user\", \"content\": \"Sum up: \" + dropped[:999]}], None)\n        del messages[replies[0] : replies[1]]\n        messages[0] = {\"role\": \"user\", \"content\": task + \"\\n\" + summary[\"content\"]}"
        - replace: 'def ask(messages: list[dict])'
          with: 'def ask(messages: list[dict], tools: list[dict] | None = [SHELL])'
        - { replace: '"tools": [SHELL]', with: '"tools": tools' }
  wrong:
    - name: never makes room
      fails: reads-on-and-on
      from: js
      edits:
        - { replace: "  makeRoom(messages);\n", with: '' }
    - name: drops the task
      fails: reads-on-and-on
      from: js
      edits:
        - { replace: 'messages.splice(1, next - 1)', with: 'messages.splice(0, next)' }
    - name: drops one message at a time
      fails: reads-in-batches
      from: js
      edits:
        - { replace: 'messages.splice(1, next - 1)', with: 'messages.splice(1, 1)' }
    - name: drops messages in pairs
      fails: reads-in-batches
      from: py
      edits:
        - { replace: 'replies[0] : replies[1]]', with: '1:3]' }
    - name: never shortens
      fails: prints-too-much
      from: js
      edits:
        - { replace: 'shorten(answer(call))', with: 'answer(call)' }
    - name: keeps only the start
      fails: prints-too-much
      from: js
      edits:
        - { replace: '${text.slice(-keep)}', with: '' }
    - name: keeps only the end
      fails: prints-too-much
      from: py
      edits:
        - { replace: '{text[:keep]}', with: '' }
    - name: always keeps only the last few
      fails: needs-its-history
      from: js
      edits:
        - replace: 'JSON.stringify(messages).length > ROOM'
          with: 'ROOM < Infinity && messages.length > 7'
    - name: sends the check's output whole
      fails: long-check
      from: js
      edits:
        - { replace: 'shorten(check.report)', with: 'check.report' }
    - name: only shortens
      fails: reads-on-and-on
      from: js
      edits:
        - { replace: "  makeRoom(messages);\n", with: '' }
        - { replace: 'Math.floor(ROOM / 10)', with: '200' }
    - name: shortens hard, and drops messages in pairs
      fails: reads-in-batches
      from: js
      edits:
        - { replace: 'messages.splice(1, next - 1)', with: 'messages.splice(1, 2)' }
        - { replace: 'Math.floor(ROOM / 10)', with: '200' }
    - name: keeps too little of each end
      fails: prints-too-much
      from: js
      edits:
        - { replace: 'Math.floor(ROOM / 10)', with: '100' }
    - name: shortens without a window
      fails: no-window
      from: js
      edits:
        - { replace: 'Math.floor(ROOM / 10)', with: '400' }
