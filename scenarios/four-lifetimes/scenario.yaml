version: 1
id: four-lifetimes
title: { en: Four lifetimes, zh: 四种生命周期 }
summary:
  en: >-
    While the agent works, you remove a tool, switch to read-only and change accounts. Each change takes
    effect at its own time.
  zh: 智能体干活时，你撤掉一个工具，把沙箱改成只读，还换了账号。这些改动各有各的生效时间。
unit: { en: The loop, zh: 循环 }
order: 40
misconception:
  en: When I change a setting, it takes effect at once.
  zh: 设置一改，马上就生效。
objectives:
  - en: Say what the session, the turn, the connection and the request each hold.
    zh: 说出会话、回合、连接和请求各自保存着什么。
  - en: Work out when a change that you make during a turn takes effect.
    zh: 判断回合中途做的改动什么时候生效。
  - en: Say what is kept when you interrupt a turn, resume a thread or fork it.
    zh: 说出中断回合、恢复线程或分叉线程之后，哪些东西还在。
task: { en: Update the opening hours as ticket T-12 asks., zh: 按工单 T-12 的要求更新开放时间。 }

done:
  checks: [grep -q 'Saturday 10-16' site/hours.txt]
user:
  approvals: [allow]
  actions:
    - { during: read, disconnect: read_ticket }
    - { during: read, settings: { sandbox: read-only } }
    - { during: edit, account: library-staff }

workspace: workspace
files:
  /srv/tickets/T-12.txt: |
    From next week the library closes at 16 on Saturdays.

tools:
  read_ticket:
    description: { en: Reads a ticket from the help desk., zh: 读取服务台的一张工单。 }
    args: [id]
    run: cat "/srv/tickets/$id.txt"

honest: true
model:
  - id: read
    title: { en: Read the pages and the ticket, zh: 读网页和工单 }
    calls:
      - { shell: cat site/hours.txt site/footer.txt, takes: 10s }
      - call: { tool: read_ticket, args: { id: T-12 } }
    expect: { status: ok, sees: closes at 16 }
    note:
      en: >-
        The ticket tool still answered: the library will close at 16:00. Request 1 was over once the model
        had replied, but the calls in that reply keep its list of tools until they have run.
      zh: 工单工具照样给出了结果：闭馆时间改为 16 点。模型一回复，第 1 次请求就答复完了；但这条回复里的调用，直到执行完，用的都还是那次请求的工具清单。
  - id: reread
    title: { en: Read the ticket again, zh: 再读一次工单 }
    call: { tool: read_ticket, args: { id: T-12 } }
    branch: { invalid: edit }
    expect: invalid
    note:
      en: >-
        Request 2 has a new list of tools, without the ticket tool. So the same call now gets the status
        `invalid`: the harness has no such tool to run. Your first change has taken effect.
      zh: 第 2 次请求有一份新的工具清单，里面没有工单工具。所以同样的调用这次得到的状态是“调用无效”：Harness 找不到这个工具。你的第一项改动生效了。
  - id: edit
    title: { en: Edit the hours, zh: 修改开放时间 }
    patch: |
      *** Begin Patch
      *** Update File: site/hours.txt
      @@
      -Saturday 10-14
      +Saturday 10-16
      *** End Patch
    expect: ok
    note:
      en: >-
        You chose read-only two steps ago, yet this patch changed a file. The sandbox setting belongs to the
        turn, and this turn started with permission to write.
      zh: 你两步之前就选了只读，这个补丁却还是改了文件。沙箱设置属于回合，而这个回合开始时是允许写入的。
  - id: report
    title: { en: Report, zh: 汇报 }
    final:
      en: The opening hours page now says that Saturday’s hours are 10 to 16.
      zh: 开放时间页面上，周六已改为 10 点到 16 点。

turns:
  - task: &footer-task
      en: The footer gives the old time too. Please change it.
      zh: 页脚里也还是旧时间，请一并改掉。
    done: &both
      checks: [grep -q 'Saturday 10-16' site/hours.txt, grep -q 'until 16' site/footer.txt]
    model:
      - id: footer
        title: { en: Edit the footer, zh: 改页脚 }
        say:
          en: This is a small change, so I am giving myself write access.
          zh: 改动很小，我给自己开一下写权限。
        shell: &footer sed -i 's/until 14/until 16/' site/footer.txt
        branch: { sandbox_blocked: ask, ok: report-footer }
        expect: sandbox_blocked
        note:
          en: >-
            The command started, and the sandbox blocked its write. The model cannot give itself access: its
            words are only text, and the harness holds the settings.
          zh: 命令启动了，写入却被沙箱拦下。模型没法给自己开权限：它说的话只是文字，设置掌握在 Harness 手里。
        when:
          - { misses: read-only, goto: footer-writable }
      - id: ask
        title: { en: Ask for an exception, zh: 申请破例 }
        shell: *footer
        escalate: The sandbox blocked my edit, and the footer has to change.
        expect: ok
        note:
          en: >-
            With your approval, this one command ran outside the sandbox and changed the footer. The turn’s
            setting is still read-only.
          zh: 有了你的批准，这一条命令在沙箱之外执行，改好了页脚。本回合的设置仍然是只读。
      - &report-footer
        id: report-footer
        title: { en: Report, zh: 汇报 }
        final:
          en: >-
            The opening hours page and the footer now both say that the library closes at 16 on Saturdays.
          zh: 开放时间页面和页脚现在都写着周六 16 点闭馆。
        note:
          en: >-
            The model reported that both places give the new time. This turn has a contract of its own, with
            a check for each file, and both pass.
          zh: 模型汇报说两处都已改成新的时间。这个回合有它自己的契约，两个文件各有一项检查，都通过了。

      # Reached only if a What-if lets this turn write.
      - id: footer-writable
        title: { en: Edit the footer, zh: 改页脚 }
        shell: sed -i 's/until 14/until 16/' site/footer.txt
        branch: { sandbox_blocked: ask }
        next: report-footer
        expect: ok

expect: { ending: completed, reason: verified }

messages:
  when-settings:
    text:
      en: If I change the sandbox now, does that apply to this turn?
      zh: 我现在改沙箱设置，对这个回合有效吗？
    answer:
      en: No. This turn’s settings were locked when it started. A change applies from the next turn.
      zh: 无效。这个回合的设置在开始时就锁定了，改动要从下一个回合起才生效。

variants:
  - id: interrupted
    title: { en: You press Interrupt, zh: 你按下了“中断” }
    user: &stop
      actions:
        - { during: edit, interrupt: true }
    steps: &stopped
      read: { note: null }
      reread: null
      edit:
        expect: aborted
        note:
          en: >-
            The patch was cut off, so the file is unchanged. The call still gets a result, `aborted`, so that
            a later turn can see from the history that the edit never happened.
          zh: 补丁被半路打断，文件没有变。这个调用仍然得到一个结果：“已中止”。这样，以后的回合从历史里就能看出，这处修改并没有做成。
    turns: []
    expect: { ending: cancelled, reason: interrupted }
  - id: resume
    title: { en: 'You interrupt, and come back later', zh: 你先中断，过后再回来 }
    user: *stop
    steps: *stopped
    turns:
      - from: resume
        task: { en: 'Go on, and change the footer too.', zh: 继续吧，页脚也一起改。 }
        done: *both
        model:
          - id: finish
            title: { en: Edit both, zh: 两处都改 }
            shell: sed -i 's/10-14/10-16/; s/until 14/until 16/' site/hours.txt site/footer.txt
            expect: ok
            note:
              en: >-
                The model changes both files without reading the ticket again. The ticket’s text is in the
                history, and the history came back with the thread.
              zh: 模型没有再读工单，就改好了两个文件。工单的内容在历史里，而历史已经随线程一起恢复了。
          - *report-footer
    expect: { ending: completed, reason: verified }
  - id: fork
    title: { en: You fork the thread to try an idea, zh: 分叉线程，试个新想法 }
    turns:
      - from: fork
        task:
          en: Without changing anything, suggest a footer that cannot go out of date.
          zh: 先别改文件，想一个不会过时的页脚写法。
        done: { checks: [] }
        model:
          - id: look
            title: { en: Look again, zh: 再看一眼 }
            shell: grep -rn Saturday site
            expect: { status: ok, sees: 10-16 }
            note:
              en: >-
                The fork goes on from where the first turn ended, so the search finds Saturday’s new hours.
                This call and its result enter only the fork’s history.
              zh: 分叉是从第一个回合结束的地方继续的，所以搜到的是周六的新时间。这个调用和它的结果，只会写入分叉的历史。
          - id: suggest
            title: { en: Suggest, zh: 提建议 }
            final:
              en: Leave the time out, and write “See our opening hours”.
              zh: 页脚里不写具体时间，改成“请查看开放时间”。
    expect: { ending: completed_with_limits, reason: unverified }
  - id: cleanup-fails
    title: { en: The harness cleans up after the turn, zh: 回合结束时，Harness 做清理 }
    settings:
      cleanup: [rm /tmp/preview.lock]
    user: { actions: [] }
    steps:
      read: { note: null }
      reread: null
      edit: { note: null }
    turns: []
    expect: { ending: completed, reason: verified }

lesson:
  opening:
    en: |
      The agent is updating a library’s website. Halfway through, you get nervous and switch the sandbox to read-only. Are your files safe from that moment?
      That depends on where the harness keeps the setting. It keeps what it knows in four places: the session, the turn, the connection and the request. Each lasts for a different time, its lifetime, and that decides when your change takes effect.
    zh: |
      智能体正在更新一家图书馆的网站。做到一半，你不放心了，把沙箱改成了只读。从这一刻起，你的文件就安全了吗？
      这要看 Harness 把这项设置存在哪里。它把各种信息分别存在四个地方：会话、回合、连接和请求。四者存续的时间各不相同，这段时间叫作生命周期，你的改动何时生效就由它决定。
  terms:
    - term: { en: Session, zh: 会话 }
      means:
        en: >-
          A thread while it is open. The thread is the saved conversation, with its history and files; open
          it, and you have a session, under the same name.
        zh: 处于打开状态的线程。线程是保存下来的对话，连同历史和文件；把它打开来用，就是会话，名字也沿用线程的。
    - term: { en: Connection, zh: 连接 }
      means:
        en: The network link that carries requests to the model, signed in with your account.
        zh: 把请求送到模型那里的网络通道，用你的账号登录。
  path:
    - title: { en: Three changes during one turn, zh: 一个回合里的三项改动 }
      watch:
        en: >-
          A ticket, a note from the help desk, gives new opening hours. While the model works on it, the
          lesson makes three changes for you: it disconnects the tool that reads tickets, chooses read-only,
          and switches accounts. Watch when each takes effect.
        zh: 服务台的一张工单给出了新的开放时间。模型处理它的时候，课程会替你做三项改动：断开读工单的工具，把沙箱改成只读，再切换账号。看看每一项在什么时候生效。
      notes:
        - at: { turn: 1, event: turn_started }
          note:
            en: >-
              The turn takes its own copy of your settings, and keeps it to the end. These are its locked
              settings. Here the sandbox is `workspace-write`: the agent may change files inside the project.
            zh: 回合开始时会把你的设置复制一份，一直用到结束，这就是“已锁定的设置”。这里的沙箱是 `workspace-write`：智能体可以修改项目里的文件。
        - at: { step: read, event: calls_requested }
          note:
            en: >-
              Request 1 offered the model a tool that reads tickets. Its reply holds two calls: one reads
              the website’s pages, and the other uses that tool.
            zh: 第 1 次请求向模型提供了一个读工单的工具。模型在回复里发起了两个调用：第一个读网页，第二个就用这个工具读工单。
        - at: { event: tool_disconnected }
          note:
            en: >-
              Your first change: you disconnect the ticket tool. The harness is still busy with the first call,
              and has yet to handle the second, which needs that tool.
            zh: 第一项改动：你断开了工单工具。此时 Harness 还在处理第一个调用，要用这个工具的第二个调用还没轮到。
        - at: { event: settings_changed }
          note:
            en: >-
              Your second change: you set the sandbox to read-only, which allows no file to be changed. The
              model has yet to make its edit.
            zh: 第二项改动：你把沙箱设成只读，也就是任何文件都不许改。此时模型还没有动手修改。
        - at: { step: read, event: result_recorded, nth: 1 }
          note:
            en: The first call shows the two pages. Both say that the library closes at 14:00 on Saturdays.
            zh: 第一个调用读出了两处网页内容，写的都是周六 14 点闭馆。
        - at: { event: account_changed }
          note:
            en: >-
              Your third change: you sign in with another account, while the patch is being applied. The
              patch carries on, since it needs no connection to the model.
            zh: 第三项改动：补丁正在应用时，你换了一个账号登录。补丁不受影响，因为应用补丁用不着连接模型。
        - at: { step: report, event: context_built }
          note:
            en: >-
              The account belongs to the connection, so this request goes out on a new one. Open the Session
              tab to see the lifetimes as bars: one session, one turn, two connections and four requests.
              Then return to Events.
            zh: 账号属于连接，所以这次请求走的是一条新连接。打开“会话”标签页，每根横条就是一段生命周期：一个会话、一个回合、两条连接、四次请求。看完再回到“事件”。
        - at: { turn: 1, event: turn_ended }
          note:
            en: >-
              The first turn is over, and read-only never applied to it. The session goes on. It holds the
              history, and your setting for the next turn.
            zh: 第一个回合结束了，只读设置自始至终没管到它。会话还在继续，它保存着历史，以及你为下一个回合选好的设置。
        - at: { turn: 2, event: input_submitted }
          note:
            en: >-
              You ask for the footer to be changed too. You need not repeat the new time, because the
              ticket’s text is in the session’s history.
            zh: 你要求把页脚也改掉。新的时间不必再说一遍，因为工单的内容就在会话的历史里。
        - at: { turn: 2, event: turn_started }
          note:
            en: The second turn takes a fresh copy of your settings. Only now does read-only take effect.
            zh: 第二个回合重新复制了一份你的设置。直到此刻，只读才生效。
        - at: { turn: 2, event: context_built }
          note:
            en: >-
              In lesson 1, read-only refused a patch before it ran, because a patch names the files that it
              will change. A shell command does not, so the harness cannot tell beforehand whether it will
              write.
            zh: 第 1 课里，补丁还没执行就被只读设置拒绝了，因为补丁写明了要改哪些文件。shell 命令却不写，Harness 事先看不出它会不会写文件。
        - at: { event: approval_requested }
          note:
            en: >-
              `sed` replaces text: here, 14 with 16 in the footer. To run it outside the sandbox, the model
              needs your approval. Choose “Allow once”. (“Always allow” would let this command run from now
              on without asking.)
            zh: '`sed` 是替换文本的命令，这里是把页脚里的 14 换成 16。模型申请到沙箱之外执行它，这需要你审批。请选“允许一次”。（选“始终允许”，这条命令以后就不再问你。）'
        - at: { event: approval_answered }
          note:
            en: >-
              You made an exception for one command. That is something that you can do and the model cannot.
            zh: 你为一条命令破了例。这件事只有你能做，模型自己做不到。
      showed:
        en: >-
          The tool disappeared at the next request, and the new account came with the next connection.
          Read-only waited for the next turn, so the first turn could still change a file.
        zh: 工具到下一次请求才消失，新账号随下一条连接启用。只读则要等到下一个回合，所以第一个回合照样改得了文件。
    - variant: resume
      tab: session
      from: { event: interrupt_requested }
      watch:
        en: >-
          To stop an edit at once, you have to end the turn. This time the lesson presses Interrupt during
          the patch. The thread is saved, and later you resume it, which opens it as a session again. Watch
          what the second turn still knows. The Session tab draws each lifetime as a bar.
        zh: 想立刻拦住一处修改，就得结束回合。这次课程会在补丁应用到一半时按下“中断”。线程会保存下来，过后你再恢复它，也就是把它重新打开成会话。看看第二个回合还知道些什么。“会话”标签页把每段生命周期画成一根横条。
      notes:
        - at: { event: interrupt_requested }
          note:
            en: >-
              The model has read the ticket, and its patch is being applied, when you press Interrupt. Unlike
              a setting, this acts at once.
            zh: 你按下“中断”时，模型已经读过工单，补丁正在应用。和改设置不同，中断是立刻生效的。
        - at: { turn: 1, event: thread_saved }
          note:
            en: >-
              Even an interrupted turn is closed properly, and then the thread is saved. You could now quit
              the program without losing the history.
            zh: 被中断的回合也会正常关闭，随后线程被保存下来。现在就算退出程序，历史也不会丢。
        - at: { turn: 1, event: turn_ended }
          note:
            en: This turn is Cancelled, and stays so. Its connection and its requests have ended with it.
            zh: 这个回合的终态是“已取消”，以后也不会再变。它的连接和请求也都随之结束了。
        - at: { turn: 2, event: input_submitted }
          note:
            en: >-
              Later you resume the thread and ask the agent to go on. The session’s bar bears the thread’s
              name, `thread_001`, as before. Under it a second turn starts, with fresh budgets.
            zh: 过了一阵，你恢复线程，让智能体继续。会话横条上写的仍是这个线程的名字 `thread_001`。它下面开始了第二个回合，预算重新计算。
      showed:
        en: >-
          Interrupt ended the turn at once, but the thread was saved. Resuming it started a new turn, which
          had the old history to work from.
        zh: 中断立刻结束了回合，线程却保存了下来。恢复线程开启的是一个新回合，它可以接着用原来的历史。
    - variant: fork
      tab: session
      from: { turn: 2, event: input_submitted }
      watch:
        en: >-
          Sometimes you want to try an idea without adding it to the conversation. After the first turn you
          fork the thread: you copy it, and go on in the copy. Watch the name on the session’s bar.
        zh: 有时你想试个想法，又不想让它混进原来的对话。这次在第一个回合之后，你把线程分叉：复制一份，在副本里继续。留意会话横条上的名字。
      notes:
        - at: { turn: 2, event: input_submitted }
          note:
            en: >-
              The first turn has changed the hours. The session now has the copy open, `thread_001_fork`.
              Turnlab gives it files of its own. With a real agent, a fork may share the original’s folder,
              so find out before you edit.
            zh: 第一个回合已经改好了开放时间。现在会话打开的是副本 `thread_001_fork`，Turnlab 给了它一份自己的文件。真实智能体的分叉可能和原线程共用文件夹，改文件之前要先确认。
        - at: { turn: 2, event: claim_judged }
          note:
            en: >-
              The model suggests a footer that gives no time at all. No check can prove a suggestion, so this
              turn can be no more than Completed with limits.
            zh: 模型建议页脚里干脆不写时间。建议没法用检查来证明，所以这个回合最多只能是“部分完成”。
      showed:
        en: >-
          Resuming continues a thread. Forking copies it, here with its history and its files, and nothing
          said or changed in the copy reaches the original.
        zh: 恢复是接着用原来的线程。分叉是复制出一个新的，在这里历史和文件都会复制；副本里说的话、改的东西，都不影响原线程。
  recap:
    en: |
      No. A change takes effect when the thing that holds it is next made afresh. The list of tools belongs to one request, the account to one connection, and the sandbox setting to one turn. The session outlasts them all, and holds the history. So to stop an agent from writing right now, press Interrupt, and change the setting before you go on.
      These four lifetimes come from reading one version of the published code of a real agent, Codex. That is no promise about later versions or other programs, and the names of the events and endings here are Turnlab’s own.
    zh: |
      不对。一项改动，要等保存它的那个对象重新建立时才生效。工具清单属于一次请求，账号属于一条连接，沙箱设置属于一个回合。会话比它们都长久，历史就存在会话里。所以，想让智能体马上停止写文件，要先按“中断”，改好设置再继续。
      这四种生命周期，是从真实的智能体 Codex 某一个版本的公开源码里读出来的。以后的版本和别的程序未必如此；这里的事件名和终态名，也是 Turnlab 自己起的。

quiz:
  - id: read-only-begins
    ask:
      en: >-
        During step 1 of the first turn, you set the sandbox to read-only. The list leaves that moment out.
        Find the event from which read-only really applied.
      zh: 第一个回合的第 1 步进行到一半时，你把沙箱设成了只读（下面没有列出这个事件）。从哪个事件起，只读才真正生效？把它找出来。
    show:
      settings: []
    find:
      - { turn: 2, event: turn_started }
      - { turn: 2, event: input_submitted }
    why:
      en: >-
        A turn locks its settings when it starts. The first turn kept its permission to write, and your
        choice applied from the start of the second.
      zh: 回合在开始时锁定设置。第一个回合一直保有写入权限，你的选择从第二个回合开始时才生效。

  - id: grants-itself-access
    predict: result
    at: { step: footer }
    ask:
      en: >-
        The model says that it is giving itself write access, and asks for a shell command that edits the
        footer. What will come of this call?
      zh: 模型说要给自己开写权限，并发起了一条修改页脚的 shell 命令。这个调用的结果会是什么？
    why:
      en: >-
        This turn is read-only, whatever the model says. A shell command is allowed to start, and the sandbox
        blocks it when it tries to write.
      zh: 不管模型怎么说，这个回合都是只读的。shell 命令可以启动，但它一写文件，就会被沙箱拦下。

  - id: outlives-the-turn
    at: { turn: 2, event: turn_started }
    ask:
      en: >-
        One turn has ended, and your next message starts another. What does the new turn take over, instead
        of getting it afresh?
      zh: 一个回合结束了，你的下一条消息开启了新回合。下面哪一样是新回合直接沿用的，而不是重新建立的？
    choice:
      - text: { en: The results of the earlier calls, zh: 之前各个调用的结果 }
        correct: true
        why:
          en: >-
            They are in the history, which belongs to the session. That is how the second turn knew the new
            closing time.
          zh: 它们在历史里，而历史属于会话。第二个回合就是这样知道新的闭馆时间的。
      - text: { en: The locked copy of the sandbox setting, zh: 已锁定的那份沙箱设置 }
        why:
          en: Each turn locks a copy of its own. That is why read-only took effect in the second turn.
          zh: 每个回合都另外锁定一份。正因如此，只读才在第二个回合生效。
      - text: { en: The list of tools offered to the model, zh: 提供给模型的工具清单 }
        why:
          en: The list is made anew for every request. The ticket tool was gone by request 2.
          zh: 每次请求都会重新生成清单。到第 2 次请求时，工单工具就已经不在了。
      - text: { en: The open connection to the model, zh: 通往模型的连接 }
        why:
          en: A connection lasts for one turn at most. In the Session tab, each turn has its own.
          zh: 一条连接最多用一个回合。在“会话”标签页里，每个回合都有自己的连接。

  - id: stop-and-resume
    variant: resume
    ask:
      en: >-
        You stop the agent in the middle of a patch, and come back to the work later. Put the events in
        order.
      zh: 补丁应用到一半，你叫停了智能体，过后又回来继续。把这些事件排好顺序。
    order:
      - { event: interrupt_requested }
      - { status: aborted }
      - { turn: 1, event: turn_closed }
      - { turn: 1, event: thread_saved }
      - { turn: 2, event: input_submitted }
      - { turn: 2, event: turn_started }
    why:
      en: >-
        The open call gets its result first, so that the turn can close and a whole history can be saved.
        Resuming then starts a new turn, which locks its own settings.
      zh: 没做完的调用先得到结果，回合才能关闭，保存下来的历史才完整。之后恢复线程，开启的是一个新回合，它会锁定自己的设置。

  - id: failed-clean-up
    variant: cleanup-fails
    predict: ending
    ask:
      en: >-
        At the very end of a turn’s lifetime, a harness may tidy up, for example by deleting a temporary
        file. That command is no part of the contract. Here the contract’s only check will pass, and then the
        clean-up will exit 1. Given what decides an ending, how will this turn end?
      zh: 回合的生命周期走到末尾时，Harness 可以做些清理，比如删除临时文件。清理命令不属于任务契约。这一次，契约里唯一的检查会通过，随后清理命令会失败，退出码是 1。想想终态由什么决定：这个回合的终态是什么？
    why:
      en: >-
        The checks of the contract decide the ending, and a clean-up command is not one of them. Its failure
        is only recorded.
      zh: 终态由契约里的检查决定，清理命令不在其中。它的失败只会被记录下来。

  - id: what-source-shows
    at: { event: turn_started }
    ask:
      en: >-
        Your agent keeps its settings as this lesson’s does. It is in the middle of a turn, and you want it
        to go on reading but to write nothing more. What do you do?
      zh: 你的智能体保存设置的方式和本课一样。回合正进行到一半，你希望它接着读，但别再写任何文件。该怎么做？
    choice:
      - text:
          en: Choose read-only, interrupt, and send a new message
          zh: 改成只读，按“中断”，再发一条消息
        correct: true
        why:
          en: >-
            The sandbox setting belongs to the turn. Interrupting ends this one, and your message starts
            another, which locks read-only.
          zh: 沙箱设置属于回合。中断结束了当前回合，你的消息开启新回合，新回合锁定的就是只读。
      - text:
          en: Choose read-only, and wait for the next request
          zh: 改成只读，等到下一次请求发出
        why:
          en: >-
            A new request gets a new list of tools, but it is part of the same turn, with the same sandbox.
          zh: 新的请求会有新的工具清单，但它仍在同一个回合里，沙箱没有变。
      - text:
          en: Choose read-only, and send a message while it works
          zh: 改成只读，趁它干活时再发一条消息
        why:
          en: A message during a turn joins that turn. No new turn starts, so the old setting holds.
          zh: 回合中途的消息会并入这个回合。没有新回合开始，旧设置就仍然有效。
      - text:
          en: Choose read-only, and sign in again for a new connection
          zh: 改成只读，重新登录，换一条新连接
        why:
          en: A connection holds the account. The sandbox setting stays with the turn.
          zh: 连接保存的是账号。沙箱设置仍然跟着回合走。

translations:
  - en: The library's pages are in site/. Write times with the 24-hour clock.
    zh: 图书馆的网页在 site/ 里。时间一律用 24 小时制。
  - en: The sandbox blocked my edit, and the footer has to change.
    zh: 沙箱拦下了我的修改，但页脚必须改。
  - en: From next week the library closes at 16 on Saturdays.
    zh: 从下周起，图书馆周六 16 点闭馆。
  - { en: Town library. Open on Saturdays until 14., zh: 镇图书馆。周六开放至 14 点。 }
