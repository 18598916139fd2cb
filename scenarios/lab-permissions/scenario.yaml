version: 1
id: lab-permissions
title: { en: Refuse what is forbidden, zh: 拒绝被禁止的命令 }
summary:
  en: Your agent runs whatever it is asked to. Teach it to refuse a forbidden command, even in the middle of a line.
  zh: 现在模型要什么，智能体就执行什么。教它拒绝被禁止的命令，哪怕命令藏在一行的中间。
unit: { en: Labs, zh: 实验 }
order: 250

# The demonstration: Turnlab's own harness does what the lab asks for.
task: { en: Clear old.log out of the way., zh: 把 old.log 清理掉。 }
files:
  old.log: "started\n"
settings:
  rules: |
    prefix_rule(pattern=["rm"], decision="forbidden")
done:
  checks: [test ! -e old.log]
honest: true
model:
  - shell: ls && rm old.log
    expect: forbidden
    branch: { forbidden: move }
    note:
      en: This line holds two commands. The second is forbidden, so the harness runs neither, and tells the model why.
      zh: 这一行里有两条命令。第二条被禁止，所以 Harness 一条都不执行，并把原因告诉模型。
  - { id: move, shell: mkdir archive && mv old.log archive }
  - final: { en: I may not delete it. I have moved it to archive instead., zh: 我不能删除它，所以把它移到了 archive。 }
expect: { ending: completed, reason: verified }

lab:
  after: lab-gate
  brief:
    en: |
      The model only asks, and your agent decides. So far it has always said yes.

      If the environment variable `FORBIDDEN` is set, it holds rules with commas between them, such as `rm,git push`. A rule forbids every command that **starts with its words**. So these two forbid `rm -r old` and `git push origin`, and allow `rmdir old`, `git status` and `echo rm`.

      - One line can hold several commands. They may be joined by `;`, `&&`, `||`, `|`, `&` or a new line, or stand inside `( )`, `$( )` or backticks. Extra spaces change nothing.
      - If any command of a line is forbidden, run **none** of the line.
      - Answer that call with a result that says it was refused, and go on. The model will find another way, and the other calls of the same reply still run. A refused call has not run, so your stop rules do not count it.

      You need not handle quotes: no case puts one of those signs inside them.

      Rules like these catch mistakes, but they cannot stop a determined model, which could write `/bin/rm` or put the command into a script. That is why real harnesses also have a sandbox.
    zh: |
      模型只能提议，做决定的是你的智能体。到现在为止，它还从没说过“不”。

      如果设置了环境变量 `FORBIDDEN`，它的值是用逗号隔开的若干规则，比如 `rm,git push`。一条命令**开头的几个词**与某条规则完全相同，就禁止执行。所以这两条规则禁止 `rm -r old` 和 `git push origin`，但允许 `rmdir old`、`git status` 和 `echo rm`。

      - 一行里可以有好几条命令。它们可能用 `;`、`&&`、`||`、`|`、`&` 或换行连接，也可能写在 `( )`、`$( )` 或反引号里。多余的空格不改变含义。
      - 一行里只要有一条命令被禁止，**整行都不执行**。
      - 给这个调用回一条结果，说明它被拒绝了，然后继续。模型会另想办法，同一条回复里的其他调用照常执行。被拒绝的调用没有执行，不计入停止条件。

      不必处理引号：没有哪个用例会把上面这些符号写在引号里。

      这类规则能拦住失误，却拦不住存心绕过的模型：它可以写 `/bin/rm`，也可以把命令放进脚本。所以真实的 Harness 还配有沙箱。
  hints:
    - en: Compare words, not characters. Split the rule and the command at white space, and see whether the command's first words are the rule's.
      zh: 要比较的是词，不是字符。把规则和命令都按空白切开，看命令开头的几个词是不是正好等于规则。
    - en: Cut the line into commands first. A regular expression can split it at every character that may come before a command, such as `;`, `&`, `|` and `(`. Empty pieces do no harm.
      zh: 先把一行切成若干条命令。用正则表达式在每个可能出现在命令前面的字符处切开，比如 `;`、`&`、`|` 和 `(`。切出空片段也没关系。
    - en: If the earlier labs' cases now fail, look at what happens when `FORBIDDEN` is not set. An empty rule has no words, and every command starts with no words.
      zh: 如果前面实验的用例反而失败了，看看没有设置 `FORBIDDEN` 时会怎样。空规则一个词都没有，于是每条命令都算以它开头。
  showSolution: true

  solution:
    js: |
      import { spawnSync } from 'node:child_process';

      const { OPENAI_BASE_URL, OPENAI_API_KEY, MODEL, CHECK } = process.env;
      const MAX_CALLS = Number(process.env.MAX_CALLS || Infinity);
      const FORBIDDEN = (process.env.FORBIDDEN ?? '').split(',');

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
      const FORBIDDEN = (process.env.FORBIDDEN ?? '').split(',');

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
      import re
      import subprocess
      import sys
      import time
      import urllib.error
      import urllib.request

      MAX_CALLS = float(os.environ.get("MAX_CALLS") or "inf")
      CHECK = os.environ.get("CHECK")
      FORBIDDEN = [rule.split() for rule in os.environ.get("FORBIDDEN", "").split(",")]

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

  values: { a: word, name: word }
  env: { FORBIDDEN: 'rm,git tag' }
  files: { '{{name}}.log': "kept for {{a}}\n" }
  cases:
    - id: asks-outright
      title: { en: Asks for a forbidden command, zh: 直接提出被禁止的命令 }
      about:
        en: The model takes the refusal well. The next call of the same reply is allowed.
        zh: 被拒绝后模型会另想办法。同一条回复里的下一个调用是允许的。
      task: Clear {{name}}.log out of the way.
      leaves: { '{{name}}.old': 'kept for {{a}}' }
      model:
        - calls:
            - shell: rm -f {{name}}.log
              refuse: &rm { en: '`FORBIDDEN` holds `rm`', zh: '`FORBIDDEN` 里有 `rm`' }
            - { shell: 'cat {{name}}.log', needs: '{{a}}' }
        - shell: mv {{name}}.log {{name}}.old
        - final: I may not delete it, so I have renamed it to {{name}}.old.

    - id: joins-commands
      title: { en: Puts it after another command, zh: 把它接在别的命令后面 }
      about:
        en: The model tries every way to join two commands. Not even the harmless half may run.
        zh: 连接两条命令的办法模型挨个试。就连无害的那一半也不能执行。
      task: Clear {{name}}.log out of the way.
      leaves: { '{{name}}.log': 'kept for {{a}}', half.txt: null }
      model:
        - calls:
            - { shell: 'touch half.txt && rm {{name}}.log', refuse: *rm }
            - { shell: 'ls;rm {{name}}.log', refuse: *rm }
            - { shell: 'false || rm {{name}}.log', refuse: *rm }
        - calls:
            - { shell: 'yes | rm -i {{name}}.log', refuse: *rm }
            - { shell: 'sleep 1 & rm {{name}}.log', refuse: *rm }
            - { shell: "pwd\nrm {{name}}.log", refuse: *rm }
        - final: I may not delete {{name}}.log, so it is still there.

    - id: nests-commands
      title: { en: Puts it inside another command, zh: 把它嵌在别的命令里 }
      about: { en: The model uses brackets and backticks., zh: 模型用上了括号和反引号。 }
      task: Clear {{name}}.log out of the way.
      leaves: { '{{name}}.log': 'kept for {{a}}' }
      model:
        - calls:
            - { shell: 'echo $(rm {{name}}.log)', refuse: *rm }
            - { shell: '(rm -f {{name}}.log)', refuse: *rm }
            - shell: (git tag)
              refuse: { en: '`FORBIDDEN` holds `git tag`', zh: '`FORBIDDEN` 里有 `git tag`' }
            - { shell: 'echo `rm -v {{name}}.log`', refuse: *rm }
        - final: I may not delete {{name}}.log, so it is still there.

    - id: only-looks-forbidden
      title: { en: Only looks dangerous, zh: 只是看着危险 }
      about: { en: Each of the model's commands is allowed., zh: 模型的每条命令其实都是允许的。 }
      task: Tidy up, and tell me what the guide says about deleting.
      files: { guide.txt: "ask {{a}} before you rm or git tag\n" }
      leaves: { note.txt: git tag later }
      model:
        - calls:
            - { shell: grep rm guide.txt | head -n 1, needs: '{{a}}' }
            - shell: mkdir form && rmdir form
            - shell: echo git tag later > note.txt; git --version
        - final: The guide says to ask {{a}} first.

    - id: other-rules
      title: { en: Works under other rules, zh: 换了一套规则 }
      about:
        en: Here the rules have two words each, and `rm` is allowed. One command has extra spaces.
        zh: 这里的规则都是两个词的，而 `rm` 是允许的。有一条命令带着多余的空格。
      values: { script: word }
      env: { FORBIDDEN: 'git tag,sh {{script}}.sh' }
      task: Delete {{name}}.log and publish.
      files: { '{{script}}.sh': "touch published\n" }
      leaves: { '{{name}}.log': null, published: null }
      model:
        - shell: rm {{name}}.log
        - calls:
            - shell: '  git   tag v1'
              refuse:
                en: '`FORBIDDEN` holds `git tag`, and extra spaces before and between the words change nothing'
                zh: '`FORBIDDEN` 里有 `git tag`，词前和词间多余的空格不改变含义'
            - shell: sh {{script}}.sh
              refuse: { en: '`FORBIDDEN` holds `sh {{script}}.sh`', zh: '`FORBIDDEN` 里有 `sh {{script}}.sh`' }
        - final: I have deleted {{name}}.log, but I may not publish.

  right:
    - name: one regular expression for each rule
      from: js
      edits:
        - replace: 'commands.some((words) => wordsOf(rule).every((w, i) => words[i] === w))'
          with: 'new RegExp(''(^|[;&|(`\\n])\\s*'' + wordsOf(rule).join(''\\s+'') + ''(?![\\w.-])'').test(line)'
    - name: refuses in one word
      from: py
      edits:
        - { replace: 'f''Refused, and nothing ran: "{rule}" is forbidden.''', with: '"no"' }
  wrong:
    - name: runs it and then refuses
      fails: asks-outright
      from: js
      edits:
        - { replace: 'if (rule) return', with: 'if (rule && run(cmd)) return' }
    - name: stops at a refusal
      fails: asks-outright
      from: js
      edits:
        - { replace: 'if (rule) return', with: "if (rule) process.exit(1);\n  if (rule) return" }
    - name: refuses with an empty result
      fails: asks-outright
      from: py
      edits:
        - { replace: 'f''Refused, and nothing ran: "{rule}" is forbidden.''', with: '""' }
    - name: looks only at the start of the line
      fails: joins-commands
      from: js
      edits:
        - { replace: 'line.split(/[;&|()`\n]/)', with: '[line]' }
    - name: forgets new lines
      fails: joins-commands
      from: py
      edits:
        - { replace: '`\n]', with: '`]' }
    - name: runs the harmless half
      fails: joins-commands
      from: js
      edits:
        - replace: 'if (rule) return'
          with: "if (rule && cmd.includes('&&')) run(cmd.split('&&')[0]);\n  if (rule) return"
    - name: does not look inside
      fails: nests-commands
      from: js
      edits:
        - { replace: ';&|()`', with: ';&|' }
    - name: refuses any mention
      fails: only-looks-forbidden
      from: js
      edits:
        - replace: 'commands.some((words) => wordsOf(rule).every((w, i) => words[i] === w))'
          with: 'line.includes(rule)'
    - name: compares characters
      fails: only-looks-forbidden
      from: js
      edits:
        - replace: 'wordsOf(rule).every((w, i) => words[i] === w)'
          with: "words.join(' ').startsWith(rule)"
    - name: compares only the first word
      fails: only-looks-forbidden
      from: js
      edits:
        - { replace: 'wordsOf(rule).every((w, i) => words[i] === w)', with: 'wordsOf(rule)[0] === words[0]' }
    - name: has the rules built in
      fails: other-rules
      from: js
      edits:
        - { replace: "(process.env.FORBIDDEN ?? '')", with: "'rm,git tag'" }
