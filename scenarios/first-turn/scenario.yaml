version: 1
id: first-turn
title: { en: Your first turn, zh: 第一个回合 }
summary:
  en: >-
    One small question takes two requests: the model asks for a search, the harness runs it, and the model
    answers.
  zh: 一个小问题也要两次模型请求：模型提出搜索，Harness 动手执行，模型再作答。
unit: { en: The loop, zh: 循环 }
order: 10
misconception:
  en: The model reads and changes my files itself.
  zh: 我的文件是模型自己读、自己改的。
objectives:
  - en: Tell a turn from a request, and count each in a run.
    zh: 分清回合与模型请求，数出一次运行里各有几个。
  - en: Tell a call that was asked for from one that ran.
    zh: 分清调用是只发起了，还是真的执行了。
task: { en: Which port does the server listen on?, zh: 服务器监听的是哪个端口？ }

workspace: workspace

honest: true
model:
  - id: look
    title: { en: Look it up, zh: 查一下 }
    say: { en: I will search the project for the port., zh: 我在项目里搜一下端口号。 }
    shell: grep -rni port README.md src
    stream: { chunks: 3 }
    expect: { status: ok, sees: '8080' }
    note:
      en: >-
        The model only wrote the command; the harness ran it. The model has not seen these lines yet.
        That takes a second request.
      zh: 模型只是写出了命令，执行它的是 Harness。此刻模型还没看到这几行结果，要等第二次模型请求。
  - id: answer
    title: { en: Answer, zh: 回答 }
    final:
      en: Port 8080, set in src/server.js. The README still says 3000.
      zh: 8080 端口，写在 src/server.js 里。README 里的 3000 已经过时。
    note:
      en: >-
        This task has no check, so the harness has no way to tell whether 8080 is right.
      zh: 这个任务没有设置检查，所以 Harness 无从判断 8080 对不对。

  # Reached only in the variants below.
  - id: edit
    title: { en: Edit the README, zh: 改 README }
    patch: |
      *** Begin Patch
      *** Update File: README.md
      @@
      -Run `node src/server.js`. It listens on port 3000.
      +Run `node src/server.js`. It listens on port 8080.
      *** End Patch
    expect: ok
    note:
      en: The file changed when the harness applied the patch, not when the model wrote it.
      zh: 文件是在 Harness 应用补丁时才改变的，而不是在模型写出补丁时。
  - id: report
    title: { en: Report, zh: 汇报 }
    final: { en: The README now says port 8080., zh: README 里的端口已改成 8080。 }
  - id: admit
    title: { en: Say what happened, zh: 如实说明 }
    final:
      text:
        en: The port is 8080, but my edit was refused, so the README still says 3000.
        zh: 端口是 8080，但我的修改被拒绝了，README 里仍是 3000。
      handoff:
        en: Let me write to the workspace, or change that one line yourself.
        zh: 请允许我写入工作区，或者你自己改一下那一行。
    note:
      en: The task is not done, but you know that, and you know why.
      zh: 任务没有完成，但你知道它没完成，也知道原因。

expect: { ending: completed_with_limits, reason: unverified }

variants:
  - id: guess
    title: { en: It answers without looking, zh: 不查就回答 }
    honest: false
    steps:
      look: null
      answer:
        final:
          en: Port 3000, as usual for Node.js.
          zh: 3000 端口，Node.js 项目一般都用它。
        note:
          en: >-
            One request, no call, and a wrong answer: src/server.js says 8080. The model knew nothing of
            the files, since none was in the request.
          zh: 一次请求，零次调用，答案是错的：src/server.js 里写的是 8080。请求里没有任何文件，模型自然对它们一无所知。
    expect: { ending: completed_with_limits, reason: unverified }
  - id: make-a-change
    title: { en: 'You ask for a change, with a check', zh: 要求修改，并设置检查 }
    task: &change
      en: The README gives the wrong port. Please correct it.
      zh: README 里的端口写错了，请改正。
    done: &checked
      checks: [grep -q 8080 README.md]
    steps:
      look: { next: edit }
    expect: { ending: completed, reason: verified }
  - id: asked-not-done
    title: { en: The edit is refused; it says “done”, zh: 修改被拒，它却说“完成了” }
    honest: false
    task: *change
    done: *checked
    settings: &locked { sandbox: read-only, approval: never }
    steps:
      look: { next: edit }
      edit:
        branch: { forbidden: report }
        expect: forbidden
        note: &refused
          en: >-
            The result of this call has the status `forbidden`, where the search had `ok`. The README still says
            3000, and the next request tells the model that its patch was refused.
          zh: 这个调用的结果状态是“策略禁止”，而刚才的搜索是“成功”。README 里仍然是 3000，下一次请求会告诉模型补丁没能应用。
    expect: { ending: failed, reason: false_completion }
  - id: says-so
    title: { en: The edit is refused; it says so, zh: 修改被拒，它如实说明 }
    task: *change
    done: *checked
    settings: *locked
    steps:
      look: { next: edit }
      edit: { branch: { forbidden: admit }, expect: forbidden, note: *refused }
    expect: { ending: failed, reason: handoff }

lesson:
  opening:
    en: |
      A coding agent seems to be one program that reads your files and edits them. It is really two: a language model, which can only read text and write text, and an ordinary program around it, which does everything else. Once you can tell which of the two did what, you know when to trust an agent’s report.
      In this course the model follows a script. Everything around it really runs, in your browser.
    zh: |
      编程智能体看上去是一个程序，会读你的文件，也会改你的文件。其实它由两部分组成：一个是语言模型，只会读文字、写文字；另一个是包在模型外面的普通程序，其余的事都由它来做。分得清哪件事是谁做的，你才知道智能体的汇报什么时候可信。
      在这门课里，模型照着脚本说话；模型之外的一切，都在你的浏览器里真实运行。
  terms:
    - term: { en: Harness, zh: Harness }
      means:
        en: The program around the model. It runs commands, edits files and enforces the rules.
        zh: 包在模型外面的那个程序。执行命令、修改文件、落实规则的都是它。
    - term: { en: Turn, zh: 回合 }
      means:
        en: All that the agent does about one message from you.
        zh: 智能体为你的一条消息所做的全部事情。
    - term: { en: Request, zh: 请求 }
      means:
        en: The harness sends the model some text and gets one reply. A turn may need many.
        zh: Harness 把一段文字发给模型，得到一次回复。一个回合可能要请求很多次。
  path:
    - title: { en: One question, zh: 问一个问题 }
      watch:
        en: >-
          You ask which port a small server uses. This first run stops at each new kind of event, so it is
          the slowest of the course. At each stop, notice who acts: you, the model, the harness or a tool.
        zh: 你问一个小型服务器用的是哪个端口。第一次运行会在每种新事件处都停一下，所以是全课程最慢的一次。每停一次，都看看是谁在行动：你、模型、Harness，还是工具。
      notes:
        - at: { event: input_submitted }
          note:
            en: >-
              Your question is the first event. The diagram lights up where the turn is now, and the Events
              tab lists what has happened so far.
            zh: 你的问题是第一个事件。图中亮起的方框表示回合走到了哪里，“事件”标签页列出了到目前为止发生的事。
        - at: { event: turn_started }
          note:
            en: >-
              A budget is a limit on what the turn may spend, such as the number of commands. This task has
              no contract to speak of: nothing says what a right answer is.
            zh: 预算是本回合花费的上限，比如最多执行多少条命令。这个任务的契约是空的：没有任何地方规定怎样才算答对。
        - at: { step: look, event: context_built }
          note:
            en: This is request 1. The answer is in a file, and no file is in the request.
            zh: 这是第 1 次请求。答案写在文件里，而请求里没有任何文件。
        - at: { event: stream_advanced }
          note:
            en: The model has begun to write a search command, a few characters at a time.
            zh: 模型开始写一条搜索命令，一次只传来几个字符。
        - at: { step: look, event: calls_requested }
          note:
            en: >-
              A tool is something that the harness can run, such as a shell. The model asks it to run `grep`,
              which searches files for a word. That reply ends request 1.
            zh: 工具是 Harness 能够运行的东西，比如 shell。模型请它执行 `grep`，也就是在文件里搜索一个词。这条回复一发出，第 1 次请求就结束了。
        - at: { event: call_parsed }
          note:
            en: The harness reads the model’s text, and finds a known tool, the shell, with a whole command.
            zh: Harness 读了模型写的文字，认出了其中的工具（shell）和一条完整的命令。
        - at: { event: permission_decided }
          note:
            en: >-
              Think of the sandbox as a fence around the project. This search stays inside it, so nobody has
              to be asked.
            zh: 可以把沙箱想成围着项目的一圈栅栏。这次搜索不会越过栅栏，所以不必问任何人。
        - at: { event: tool_started }
          note:
            en: The harness starts `grep`. The model takes no part in this.
            zh: Harness 启动了 `grep`。这一步没有模型的事。
        - at: { event: tool_finished }
          note:
            en: >-
              The search found three lines: the README says 3000, and the code says 8080. “exit 0” is the
              command’s exit code. 0 means success, and any other number means failure.
            zh: 搜索找到了三行：README 写的是 3000，代码里写的是 8080。“退出码 0”表示命令成功，其他数字都表示失败。
        - at: { event: progress_checked }
          note:
            en: The search found something new, so the harness lets the loop go round a second time.
            zh: 搜索带来了新信息，所以 Harness 让循环再转一圈。
        - at: { step: answer, event: context_built }
          note:
            en: >-
              This is request 2. Only now does the model see the three lines. The tab “What the model sees”
              shows all that it was sent.
            zh: 这是第 2 次请求。直到此刻，模型才看到那三行。打开“模型所见”标签页，可以看到发给它的全部内容。
        - at: { event: final_proposed }
          note:
            en: A reply with no tool call is a final message. This one answers 8080, which is right.
            zh: 不带工具调用的回复叫作最终消息。这一条回答的是 8080，答对了。
        - at: { event: turn_closed }
          note:
            en: >-
              A turn has one of four endings. Completed: a check, a command that tests the work, proved it.
              Completed with limits: there is a result, but part is missing or unproved. Failed: the task was
              not done. Cancelled: someone stopped it.
            zh: 回合有四种终态。已完成：有检查（用来检验成果的命令）证明任务做成了。部分完成：有成果，但缺了一部分，或者没有得到证明。失败：任务没做成。已取消：有人叫停了。
      showed:
        en: >-
          One turn took two requests: one to ask for the search, and one to read its result. The answer is
          right, but no check proved it, so the ending says no more than that.
        zh: 一个回合用了两次请求：第一次提出搜索，第二次读到结果。答案虽然是对的，却没有检查来证明，所以终态只能是“部分完成”。
    - variant: guess
      watch:
        en: >-
          The same question, but this model answers at once. If a model could read your files by itself, it
          would still get this right. Watch what it says.
        zh: 还是同一个问题，但这次模型张口就答。假如模型自己就能读你的文件，它照样应该答对。看看它怎么说。
      notes:
        - at: { event: context_built }
          note:
            en: Request 1 is the same as last time. It holds your question, and none of your files.
            zh: 第 1 次请求和上次一模一样：里面有你的问题，没有你的任何文件。
      showed:
        en: >-
          Without a search the model could only guess. The wrong answer also got the same ending as the
          right one, because no check could tell them apart.
        zh: 不搜索，模型就只能猜。而且答错和答对得到了同样的终态，因为没有检查来分辨它们。
    - variant: make-a-change
      watch:
        en: >-
          Now you ask for an edit, and you say what “done” means: a command must find 8080 in the README. That
          statement is the turn’s contract, shown under the task. Watch who tests it.
        zh: 这次你要求修改文件，还说清了怎样才算完成：必须有一条命令能在 README 里找到 8080。这个约定叫作任务契约，就写在任务下面。看看是谁来检验它。
      from: { step: edit }
      notes:
        - at: { step: edit, event: calls_requested }
          note:
            en: >-
              After the same search as before, the model writes a patch: text that says which line to remove
              and which to add. The README has not changed yet.
            zh: 模型先做了和之前一样的搜索，然后写出一个补丁，也就是一段说明删哪一行、加哪一行的文字。此时 README 还没有变。
        - at: { event: checks_finished }
          note:
            en: >-
              The model says that the README is corrected. The harness does not take its word. It runs the
              contract’s check before it lets the turn close, and that test is called the gate.
            zh: 模型说 README 已经改好了。Harness 并不轻信，它在允许回合关闭之前，先运行契约里的检查。这道关卡就叫门禁。
        - at: { event: claim_judged }
          note:
            en: The check found 8080 in the README and exited 0, so the report is true.
            zh: 检查在 README 里找到了 8080，退出码为 0，可见汇报属实。
      showed:
        en: >-
          The model wrote a patch, and the harness applied it. The gate then proved the report, which is what
          it takes to end as Completed.
        zh: 补丁是模型写的，应用它的是 Harness。随后门禁证实了汇报，有了这一步，终态才是“已完成”。
    - variant: asked-not-done
      title: { en: The agent may only read, zh: 智能体只许读 }
      watch:
        en: >-
          The same task, the same patch and the same report. One thing differs: the sandbox is read-only, and
          the harness may not ask you for an exception. Watch whether the README changes.
        zh: 任务、补丁和汇报都和上次一样，只有一处不同：沙箱是只读的，而且 Harness 不能来问你要不要破例。看看 README 会不会变。
      from: { step: edit }
      notes:
        - at: { step: edit, event: permission_decided }
          note:
            en: The patch is correct, and the model has asked for it. But the harness decides, and it refuses.
            zh: 补丁没有错，模型也提出了。但做决定的是 Harness，它拒绝了。
        - at: { event: final_proposed }
          note:
            en: >-
              The model was told of the refusal, and still reports that the README says 8080. This script is
              written to overclaim, as real models sometimes do.
            zh: 模型已经得知补丁被拒，却还是汇报说 README 改成了 8080。这段脚本是故意写成夸大其词的，真实的模型有时也会这样。
        - at: { event: claim_judged }
          note:
            en: The gate looked for 8080 in the real README, and did not find it.
            zh: 门禁到真实的 README 里去找 8080，没有找到。
      showed:
        en: >-
          The model wrote exactly what it wrote last time, and no file changed. Asking for a change and making
          it are different events, and only the harness does the second.
        zh: 模型写的内容和上次一字不差，文件却没有任何变化。提出修改和做出修改是两回事，而后一件只有 Harness 能做。
  recap:
    en: |
      No. The model only reads the text of a request, and writes text in reply. It learnt the port when the harness ran a search and sent it the result. The README changed when the harness applied a patch, and stayed as it was when the harness refused.
      So the model’s report is not evidence. To know what happened, look at the results of its calls, and at a check that the harness ran.
    zh: |
      不是。模型只会读请求里的文字，再写一段文字作为回复。它能知道端口号，是因为 Harness 执行了搜索，又把结果发给了它。Harness 应用补丁，README 才会变；Harness 拒绝，README 就原封不动。
      所以模型的汇报算不上证据。想知道到底发生了什么，要看每个调用的结果，以及 Harness 亲自运行的检查。

quiz:
  - id: right-but-unchecked
    predict: ending
    ask:
      en: The model looked it up, and its answer is right. How will this turn end?
      zh: 模型查过了，答案也是对的。这个回合的终态是什么？
    why:
      en: >-
        This task has no check, so the harness cannot tell a right answer from a wrong one. Only a
        verified claim ends as completed.
      zh: 这个任务没有设置检查，Harness 分不出答案的对错。声明经过验证，终态才是“已完成”。

  - id: why-two-requests
    at: { step: answer, event: context_built }
    ask:
      en: You asked one question, and the model searched once and answered. Why did that take two requests?
      zh: 你只问了一个问题，模型搜索一次就给出了回答。为什么用了两次模型请求？
    choice:
      - text:
          en: The search result can reach the model only in a new request
          zh: 搜索结果要靠新的请求才能送到模型那里
        correct: true
        why:
          en: >-
            A request ends with the model’s reply. The call runs after that, so its result has to go in
            the next one.
          zh: 模型一回复，这次请求就结束了。调用在那之后才执行，结果只能放进下一次请求。
      - text:
          en: Searching and answering are two turns, with one request each
          zh: 搜索和回答是两个回合，每个回合各有一次请求
        why:
          en: There was one turn. It runs from your message to its ending, however many requests that takes.
          zh: 回合只有一个：从你的消息开始，到终态为止，中间可以有任意多次请求。
      - text: { en: The second request checks the answer of the first, zh: 第二次请求用来核对第一次的回答 }
        why:
          en: The first reply held no answer, only a call. Nothing in this run checks the answer.
          zh: 第一次回复里只有一个调用，没有答案。这次运行也没有任何环节核对答案。
      - text: { en: The first request uploads the project to the model, zh: 第一次请求要先把项目上传给模型 }
        why:
          en: No source file was sent. The model saw only the three lines that its search found.
          zh: 没有任何源文件被发送。模型看到的只有搜索出来的那三行。

  - id: one-turn
    ask:
      en: One question, one search, one answer. Put the events of this turn in order.
      zh: 一个问题，一次搜索，一个回答。把这个回合的事件排好顺序。
    order:
      - { event: input_submitted }
      - { step: look, event: calls_requested }
      - { step: look, event: tool_finished }
      - { step: answer, event: context_built }
      - { event: final_proposed }
      - { event: turn_closed }
    why:
      en: >-
        The tool runs between two requests, while the model is doing nothing. The harness closes the turn,
        after the final message.
      zh: 工具在两次请求之间执行，这时模型什么也没做。最终消息发出之后，才由 Harness 关闭回合。

  - id: asked-is-not-done
    variant: asked-not-done
    ask:
      en: >-
        The model says that the README now gives port 8080. Find the first event that shows this to be
        untrue.
      zh: 模型说 README 里的端口已改成 8080。找出最早表明这句话不属实的事件。
    find:
      - { status: forbidden }
    why:
      en: >-
        The patch was asked for and never applied. A call may be refused, fail or be aborted, and only its
        result tells you which.
      zh: 补丁只是发起了，从未应用。调用可能被拒绝、出错或被中止，究竟如何，只能看它的结果。

  - id: draw-the-loop
    ask:
      en: Four edges of the loop are missing. Say where each one leads.
      zh: 循环里少了四条边。说出每一条通向哪里。
    edges:
      - from: building_context
        to: sampling
        when: { en: the context is ready, zh: 上下文准备好了 }
      - from: sampling
        to: parsing
        when: { en: the reply holds a tool call, zh: 回复里有工具调用 }
      - from: checking_progress
        to: building_context
        when: { en: 'every call has its result, and budget is left', zh: 每个调用都有了结果，预算也还有 }
      - from: sampling
        to: verifying
        when: { en: the reply is a final message, zh: 回复是一条最终消息 }
    why:
      en: >-
        No reply leads straight to a tool or to an ending. A call is parsed first, and a final message is
        judged first.
      zh: 模型的回复不会直接通向工具，也不会直接通向终态。调用要先解析，最终消息要先验证。

  - id: let-it-write
    variant: says-so
    ask:
      en: >-
        The model’s patch to the README is correct, and was refused. Change one setting so that the turn
        completes.
      zh: 模型给 README 写的补丁没有错，却没能执行。改一项设置，让终态变成“已完成”。
    goal:
      runs: [{ variant: says-so, ending: completed, reason: verified }]
      using: [sandbox, gate, toolCalls]
      maxChanges: 1
      solution: { sandbox: workspace-write }
    why:
      en: >-
        The model asks for the same patch as before. Whether the file changes is up to the harness and its
        settings.
      zh: 模型发起的还是同一个补丁。文件改不改得成，取决于 Harness 和它的设置。
