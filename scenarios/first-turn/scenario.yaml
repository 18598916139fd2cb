version: 1
id: first-turn
title: { en: Your first turn, zh: 第一个回合 }
summary:
  en: >-
    Ask an agent one small question, and see who really does the work: the model, or the program around it.
  zh: 问智能体一个小问题，看看真正干活的是谁：是模型，还是包在它外面的程序。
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

messages:
  can-you-see:
    text: { en: Can you see my files?, zh: 你能看到我的文件吗？ }
    answer:
      en: Not by myself. I see only the text of this request, with the results of any calls that I asked for.
      zh: 我自己看不到。我只能看到这次请求里的文字，包括我发起的调用所得到的结果。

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
            The model asked for no search, so it knew nothing of your files, and guessed. You know that 3000
            is wrong. The harness does not, since it has no check to run.
          zh: 模型没有发起搜索，对你的文件一无所知，只能靠猜。你知道 3000 是错的，Harness 却不知道，因为它没有检查可以运行。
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
          A run is one playing of a task, from your message to the end. This lesson has four. In the first,
          you ask the agent which port a small server uses. It stops at each new kind of event, so it is the
          slowest of the course. At each stop, notice who acts: you, the model, the harness or a tool.
        zh: 把一个任务从头到尾演一遍，叫作一次“运行”，本课共有四次。第一次运行里，项目是一个小型服务器，你想知道它用哪个端口，就去问智能体。每遇到一种新事件都会停一下，所以这是全课程最慢的一次。每停一次，都看看是谁在行动：你、模型、Harness，还是工具。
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
              What counts as done is the contract, which you saw under the task. It can name a check: a
              command that tests the work. This one names none. The limit on spending is the budget, here 50
              tool calls.
            zh: “怎样才算完成”写在任务契约里，就是你刚才在任务下面看到的那张清单。契约里可以写上检查，也就是用来检验成果的命令，不过这一份没有写。花费的上限叫预算，这里是最多调用 50 次工具。
        - at: { step: look, event: context_built }
          note:
            en: >-
              This is request 1. The log calls each piece of it, such as your question, an item. The answer
              is in a file, and no file is among the items.
            zh: 这是第 1 次请求。请求由一项项内容组成，你的问题就是其中一项。答案写在文件里，而这些内容里没有任何文件。
        - at: { event: stream_advanced }
          note:
            en: The model has begun to write a search command, a few characters at a time.
            zh: 模型开始写一条搜索命令，一次只传来几个字符。
        - at: { step: look, event: calls_requested }
          note:
            en: >-
              A tool is something that the harness can run, such as a shell. The model’s reply is a call: it
              asks for `grep`, which searches files for a word. With that reply, request 1 has been
              answered.
            zh: 工具是 Harness 能够运行的东西，比如 shell。模型在回复里发起了一个调用：执行 `grep`，在文件里搜索一个词。有了这条回复，第 1 次请求就答复完了。
        - at: { event: call_parsed }
          note:
            en: The harness reads the model’s text, and finds a known tool, the shell, with a whole command.
            zh: Harness 读了模型写的文字，认出了其中的工具（shell）和一条完整的命令。
        - at: { event: permission_decided }
          note:
            en: >-
              Think of the sandbox as a fence around the project. This search stays inside the fence, so it
              may run without asking you.
            zh: 可以把沙箱想成围着项目的一圈栅栏。这次搜索不会越过栅栏，所以不用问你就能执行。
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
            en: >-
              The search found something new, so the loop goes round a second time. A model that only
              repeated itself would be stopped here.
            zh: 搜索带来了新信息，所以循环可以再转一圈。要是模型只会原地重复，就会在这里被叫停。
        - at: { step: answer, event: context_built }
          note:
            en: >-
              This is request 2. Only now does the model see the three lines. The tab “What the model sees”
              shows all that it was sent.
            zh: 这是第 2 次请求。直到此刻，模型才看到那三行。打开“模型所见”标签页，可以看到发给它的全部内容。
        - at: { event: final_proposed }
          note:
            en: >-
              A reply with no tool call is the model’s final message, its report. A report that says that
              the work is done is called a claim. This one answers 8080, which is right.
            zh: 不带工具调用的回复是模型的最终消息，也叫汇报。这一条回答的是 8080，答对了。
        - at: { event: turn_closed }
          note:
            en: >-
              The turn now gets one of four endings. Completed: a check proved the work. Completed with
              limits: there is a result, but it is partial or unproved. Failed: the task was not done.
              Cancelled: someone interrupted the turn.
            zh: 接下来，回合会得到四种终态之一。已完成：检查证明任务做成了。部分完成：有成果，但不完整，或者没有得到证明。失败：任务没做成。已取消：有人中断了回合。
        - at: { event: thread_saved }
          note:
            en: >-
              This saved conversation, with its history and files, is called a thread. The next card gives
              the ending. Its button “See the handoff” opens a summary for whoever takes over: how things
              stand, and what is still needed.
            zh: 保存下来的对话，连同它的历史和文件，叫作线程（和操作系统的线程无关）。下一张卡片是终态，上面的“查看交接”会打开一份写给接手人的说明：现状如何，还需要做什么。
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
          Now you ask for an edit, and this time the contract under the task has a check: a command that
          looks for 8080 in the README. It must exit 0, which it does only if it finds that number. Watch
          who runs it.
        zh: 这次你要求修改文件，任务下面的契约里也有了一项检查：用一条命令在 README 里找 8080。它的退出码必须是 0，而只有找到了才会是 0。看看是谁来运行它。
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
              The model says that the README is corrected, and the harness does not take its word. It looks
              for 8080 itself. In the log, the seven characters beside the check name the version of the files
              that it tested.
            zh: 模型说 README 已经改好了，Harness 并不轻信，而是亲自去找 8080。事件记录里，检查旁边那串七位的字母和数字是文件版本号，表示它查的是哪一版文件。
        - at: { event: claim_judged }
          note:
            en: >-
              The check found 8080 and exited 0, so the report is true. The gate sits in the diagram’s box
              “Verify”, from which the turn now goes on to its ending.
            zh: 检查找到了 8080，退出码为 0，可见汇报属实。门禁就设在图中的“验证”方框里，回合接下来从这里走向终态。
      showed:
        en: >-
          The model wrote a patch, and the harness applied it. The gate then proved the report, which is what
          it takes to end as Completed.
        zh: 补丁是模型写的，应用它的是 Harness。随后门禁证实了汇报，有了这一步，终态才是“已完成”。
    - variant: asked-not-done
      title: { en: The agent may only read, zh: 智能体只许读 }
      watch:
        en: >-
          The task, the patch and the report are the same, but the sandbox is not. So far it was
          `workspace-write`, which allows changes inside the project. Now it is `read-only`, and the harness
          may not ask you for an exception. Watch whether the README changes.
        zh: 任务、补丁和汇报都和上次一样，不同的是沙箱。之前它是 `workspace-write`，允许修改项目里的文件；现在是 `read-only`，也就是只读，而且 Harness 不能来问你要不要破例。看看 README 会不会变。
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
            en: >-
              The README still has no 8080. Being sent back is the diagram’s arrow from Verify to Decide. It
              is not taken here, but you will see a model take it in lesson 2.
            zh: README 里仍然没有 8080。“打回去”就是图中从“验证”指向“决策”的那个箭头。这次没有走，到第 2 课你会看到模型沿着它回去返工。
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
    variant: guess
    predict: ending
    show:
      settings:
        - checks
      events:
        - { event: final_proposed }
    ask:
      en: >-
        The model answers 3000 without looking. That is wrong: the server uses 8080. Which ending does the
        harness give this turn?
      zh: 模型查也没查就回答 3000。这是错的，服务器用的是 8080。Harness 会给这个回合哪种终态？
    why:
      en: >-
        You can see that 3000 is wrong, but the harness cannot, since this task has no check. Right or
        wrong, an answer that nothing has tested is Completed with limits.
      zh: 你看得出 3000 是错的，Harness 却看不出，因为这个任务没有检查。没经过检查的答案，不论对错，终态都是“部分完成”。

  - id: why-two-requests
    at: { step: answer, event: context_built }
    show:
      task: true
      events: [{ step: look }, { event: final_proposed }]
    ask:
      en: The model searched once and then answered. Why did that take two requests?
      zh: 模型搜索了一次，然后作出回答。为什么这要用两次请求？
    choice:
      - text:
          en: The search ran only after the first reply had ended
          zh: 第一次回复结束之后，搜索才开始执行
        correct: true
        why:
          en: >-
            A request ends with the model’s reply. The call runs after that, so its result can reach the model
            only in the next request.
          zh: 模型一回复，这次请求就结束了。调用在那之后才执行，结果只能随下一次请求送到模型那里。
      - text:
          en: The search was one turn, and the answer was another
          zh: 搜索是一个回合，回答是另一个回合
        why:
          en: There was one turn. It runs from your message to its ending, however many requests that takes.
          zh: 回合只有一个：从你的消息开始，到终态为止，中间可以有任意多次请求。
      - text:
          en: The harness had the model confirm its first answer
          zh: Harness 让模型把第一次的答案再核对一遍
        why:
          en: The first reply held no answer, only a call. Nothing in this run confirms the answer.
          zh: 第一次回复里只有一个调用，没有答案。这次运行也没有任何环节核对答案。
      - text:
          en: The project’s files had to be sent to the model first
          zh: 得先把项目里的文件发送给模型
        why:
          en: No file was sent. The model saw only the three lines that the search found.
          zh: 没有任何文件被发送。模型看到的只有搜索出来的那三行。

  - id: one-turn
    ask:
      en: These events come from the turn with one search and one answer. Put them in order.
      zh: 下面的事件来自“搜索一次、回答一次”的那个回合。请排好顺序。
    order:
      - { event: turn_started }
      - { step: look, event: calls_requested }
      - { step: look, event: tool_finished }
      - { step: answer, event: context_built }
      - { event: final_proposed }
      - { event: turn_closed }
    why:
      en: >-
        The tool runs between two requests, while the model does nothing. The second request carries the
        result, and only then can the model answer.
      zh: 工具在两次请求之间执行，这时模型什么也没做。第二次请求带上了结果，模型这才答得出来。

  - id: asked-is-not-done
    variant: asked-not-done
    ask:
      en: >-
        The model’s report in this turn is false. At which of these events could you first be sure that its work
        had not been done?
      zh: 这个回合里，模型的汇报不属实。最早在下面哪个事件，你就能断定它的活没有干成？
    find:
      - { status: forbidden }
    why:
      en: >-
        Asking for the patch settles nothing, and the gate only confirms it later. A call’s result is what tells
        you whether it happened.
      zh: 提出补丁说明不了什么，门禁也只是事后再次确认。一个调用到底做没做成，要看它的结果。

  - id: draw-the-loop
    ask:
      en: Complete the loop that these runs went round.
      zh: 补全这几次运行所走的循环。
    edges:
      - from: decide
        to: act
        when: { en: the model’s reply is a `grep` command, zh: 模型回复了一条 `grep` 命令 }
      - from: observe
        to: adjust
        when: { en: the lines that it found are in the history, zh: 搜到的几行已写入历史 }
      - from: adjust
        to: decide
        when: { en: nothing calls for the turn to stop, zh: 没有理由让回合停下 }
      - from: decide
        to: verify
        when: { en: 'the model’s reply is “Port 8080”', zh: 模型回复“8080 端口” }
    why:
      en: >-
        Every reply goes to the harness. A call is checked and run, and its result comes round to the model
        again. A final message is judged before the turn may end.
      zh: 模型的每条回复都要交给 Harness。调用经过检查再执行，结果绕一圈回到模型；最终消息则要先接受判定，回合才能结束。

  - id: let-it-write
    variant: says-so
    show:
      task: true
      events: [{ step: edit }]
    ask:
      en: >-
        The model’s patch is correct, yet the README stays as it was. Change one setting so that the turn
        completes. Do without `danger-full-access`, which removes the sandbox altogether.
      zh: 模型的补丁没有错，README 却没有变。改一项设置，让终态变成“已完成”。请不要用 `danger-full-access`，它会把沙箱整个撤掉。
    goal:
      runs: [{ variant: says-so, ending: completed, reason: verified }]
      using: [sandbox, gate, toolCalls]
      maxChanges: 1
      solution: { sandbox: workspace-write }
    why:
      en: >-
        The model asks for the same patch as before. Whether the file changes is up to the harness:
        `workspace-write` lets it change files inside the project, which is all that this task needs.
      zh: 模型提出的还是同一个补丁。文件改不改得成，取决于 Harness：`workspace-write` 允许修改项目里的文件，这个任务有它就够了。
