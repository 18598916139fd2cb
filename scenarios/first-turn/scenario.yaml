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
        One question, one turn, two requests. This task has no check, so the harness cannot tell whether
        the answer is right.
      zh: 一个问题，一个回合，两次模型请求。这个任务没有设置检查，所以 Harness 无从判断答案对不对。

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
          en: The model asked for a correct patch, but this turn may only read. Asked for is not done, and the README is unchanged.
          zh: 模型写的补丁没有错，但本回合只许读、不许写。发起了不等于执行了，README 原封未动。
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
