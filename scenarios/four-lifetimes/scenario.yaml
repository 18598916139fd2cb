version: 1
id: four-lifetimes
title: { en: Four lifetimes, zh: 四种生命周期 }
summary:
  en: >-
    You change tools, permissions and account in mid-turn. Session, turn, request and connection each keep
    their own state.
  zh: 你在回合中途改了工具、权限和账号。会话、回合、模型请求和连接各自持有状态，存续的时间也不同。
unit: { en: The loop, zh: 循环 }
order: 40
misconception:
  en: When I change a setting, it takes effect at once.
  zh: 设置一改，马上就生效。
objectives:
  - en: Say which state belongs to the session, the turn, the request or the connection.
    zh: 说出哪些状态分别属于会话、回合、模型请求和连接。
  - en: Say what survives an interruption, a resume and a fork.
    zh: 说出中断、恢复和分叉之后，哪些东西还在。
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
    title: { en: Read both, zh: 读页面和工单 }
    calls:
      - { shell: cat site/hours.txt site/footer.txt, takes: 10s }
      - call: { tool: read_ticket, args: { id: T-12 } }
    expect: { status: ok, sees: closes at 16 }
    note:
      en: >-
        You disconnected the ticket tool while its call was waiting. It ran all the same: a call keeps
        the tools of the request that offered them.
      zh: 调用还在排队时，你断开了工单工具。它照样执行了：调用沿用的是它所属那次请求提供的工具。
  - id: reread
    title: { en: Read it again, zh: 再读工单 }
    call: { tool: read_ticket, args: { id: T-12 } }
    branch: { invalid: edit }
    expect: invalid
    note:
      en: >-
        A new request has a new list of tools, and the ticket tool is not on it. What it returned before
        is still in the history.
      zh: 新的请求有新的工具清单，里面已经没有工单工具了。不过它之前返回的内容还留在历史里。
  - id: edit
    title: { en: Edit the hours, zh: 改时间 }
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
        You chose read-only two steps ago, yet the patch went through. This turn keeps the settings that
        it started with.
      zh: 你在两步之前就改成了只读，补丁却照样生效。本回合始终沿用开始时锁定的设置。
  - id: report
    title: { en: Report, zh: 汇报 }
    final: { en: The hours page now gives 10-16 for Saturday., zh: 开放时间页面上，周六已改为 10-16。 }
    note:
      en: >-
        You switched accounts during the edit, so this request needed a new connection. The turn and its
        history went on as before.
      zh: 你在修改期间切换了账号，所以这次请求用了新的连接。回合和历史都不受影响。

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
        branch: { sandbox_blocked: ask }
        expect: sandbox_blocked
        note:
          en: >-
            The new turn took up your read-only setting, and the model’s words cannot undo it. It knew
            the new time from the session’s history.
          zh: 新回合采用了你设置的只读，模型说什么也改变不了。至于新的时间，它是从会话的历史里得知的。
      - id: ask
        title: { en: Ask first, zh: 先申请 }
        shell: *footer
        escalate: This turn is read-only, and the footer has to change.
        expect: ok
      - &report-footer
        id: report-footer
        title: { en: Report, zh: 汇报 }
        final:
          en: The hours page and the footer now both say 16.
          zh: 开放时间页面和页脚现在都是 16 点。

expect: { ending: completed, reason: verified }

variants:
  - id: interrupted
    title: { en: You press stop, zh: 你按下了停止 }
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
            The turn ends here, with the patch unapplied. The thread does not: its history, with this
            aborted call, is saved.
          zh: 回合到此结束，补丁没有生效。线程却没有结束：它的历史连同这次已中止的调用，都会被持久化。
    turns: []
    expect: { ending: cancelled, reason: interrupted }
  - id: resume
    title: { en: 'You press stop, and resume later', zh: 你按下停止，稍后恢复 }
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
                The same thread, rebuilt from its saved record. The ticket is still in the history, but
                the turn, its spending and its connection are new.
              zh: 还是同一个线程，由保存的记录重建而来。工单内容仍在历史里，但回合、用量和连接都是新的。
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
                The fork has a new thread id and a copy of the history. What is said here does not
                enter the first thread.
              zh: 分叉出的线程有新的名字和一份历史副本。这里说的话不会进入原来的线程。
          - id: suggest
            title: { en: Suggest, zh: 提建议 }
            final:
              en: Leave the time out, and write “See our opening hours”.
              zh: 页脚里不写具体时间，改成“请查看开放时间”。
    expect: { ending: completed_with_limits, reason: unverified }
  - id: cleanup-fails
    title: { en: The clean-up fails, zh: 收尾时清理失败 }
    settings:
      cleanup: [rm /tmp/preview.lock]
    user: { actions: [] }
    steps:
      read: { note: null }
      reread: null
      edit: { note: null }
      report:
        note:
          en: >-
            The answer is accepted. Next the harness cleans up, and the lock file that it tries to
            remove does not exist. See whether the ending changes.
          zh: 回答已被接受。接下来 Harness 要做清理，而它想删除的锁文件并不存在。看看终态会不会因此改变。
    turns: []
    expect: { ending: completed, reason: verified }

quiz:
  - id: read-only-begins
    ask:
      en: >-
        You switched to read-only while the first call was running. Find the event from which that setting
        applies.
      zh: 第一个调用还在执行时，你把沙箱改成了只读。找出这项设置从哪个事件起生效。
    find:
      - { turn: 2, event: turn_started }
      - { turn: 2, event: input_submitted }
    why:
      en: Neither the next call nor the next request takes up new settings. The next turn does, as it starts.
      zh: 下一个调用、下一次请求都不会采用新设置。要等下一个回合开始，它才生效。

  - id: grants-itself-access
    predict: result
    at: { step: footer }
    ask:
      en: You chose read-only, but the model says it gives itself write access. What will come of this?
      zh: 你选了只读，模型却说要给自己开写权限。这个调用的结果是什么？
    why:
      en: >-
        A turn’s settings are locked as it starts, and the model’s words change none of them. `sed` runs,
        and the sandbox refuses its write.
      zh: 设置在回合开始时就锁定了，模型说什么也改不了。`sed` 执行了，写入却被沙箱拦截。

  - id: outlives-the-turn
    at: { turn: 2, event: turn_started }
    ask:
      en: >-
        Codex’s source divides its state among objects like these. Which one holds state that the next
        turn can reuse?
      zh: Codex 的源码把状态分给了下面这几类对象。哪一个持有的状态可以留给下一个回合复用？
    choice:
      - text: { en: '`ModelClient`: the provider and the sign-in', zh: '`ModelClient`：模型服务商和登录信息' }
        correct: true
        why:
          en: These belong to the session, as the history does. Nothing about them is tied to one task.
          zh: 它们和历史一样属于会话，不与某一个任务绑定。
      - text: { en: '`TurnContext`: the directory and the permissions', zh: '`TurnContext`：工作目录和权限' }
        why:
          en: It is built anew for each turn. That is why your read-only setting took hold in the second one.
          zh: 它每个回合都重新建立。正因如此，你设置的只读才在第二个回合生效。
      - text: { en: '`StepContext`: the tools on offer', zh: '`StepContext`：提供给模型的工具清单' }
        why:
          en: It lasts for one request. A delayed call keeps it, but the next request gets a new list.
          zh: 它只属于一次请求。延迟执行的调用会沿用它，下一次请求则会拿到新的清单。
      - text: { en: '`ToolCallRuntime`: the calls under way', zh: '`ToolCallRuntime`：正在执行的调用' }
        why:
          en: It is bound to the calls that it runs. Only their results last, in the history.
          zh: 它与所执行的调用绑定。留下来的只有写入历史的结果。

  - id: stop-and-resume
    variant: resume
    ask:
      en: You press stop during a patch, and come back later. Put the events in order.
      zh: 补丁执行到一半，你按下停止，过后又回来继续。把这些事件排好顺序。
    order:
      - { event: interrupt_requested }
      - { status: aborted }
      - { turn: 1, event: turn_closed }
      - { turn: 1, event: thread_saved }
      - { turn: 2, event: input_submitted }
      - { turn: 2, event: turn_started }
    why:
      en: >-
        Even a stopped turn gives its open call a result, closes and is saved. Resuming continues the
        thread with a new turn; the old turn stays cancelled.
      zh: 被中断的回合也要先给未完成的调用一个结果，再关闭、保存。恢复是在原线程上开启新回合，旧回合的终态仍是“已取消”。

  - id: failed-clean-up
    variant: cleanup-fails
    predict: ending
    ask:
      en: The check will pass, and then a clean-up command will exit 1. How will the turn end?
      zh: 检查会通过，但随后的清理命令会以退出码 1 结束。终态是什么？
    why:
      en: >-
        A clean-up error is recorded, and that is all. The work was already verified, so the ending does
        not change.
      zh: 清理出错只会被记录下来。工作已经通过验证，终态不受影响。

  - id: what-source-shows
    at: { event: turn_started }
    ask:
      en: >-
        The four lifetimes come from reading Codex’s public source at a fixed commit. What does such a
        reading establish?
      zh: 四种生命周期的说法，来自对 Codex 某个固定提交的公开源码的阅读。这样的阅读能确定什么？
    choice:
      - text: { en: How the published code works at that commit, zh: 公开的代码在那个提交上如何工作 }
        correct: true
        why:
          en: >-
            That is an observation of one version of the source. Keep it apart from official statements
            and from teaching models like Turnlab.
          zh: 这是对某一版源码的观察，要与官方说法、与 Turnlab 这样的教学模型区分开。
      - text:
          en: How the desktop client works inside, as it is the same product
          zh: 桌面客户端的内部实现，毕竟是同一个产品
        why:
          en: >-
            Public interfaces show what a client can call. They do not show how an unpublished client is
            built.
          zh: 公开的接口只能说明客户端可以调用什么，说明不了未公开的客户端是怎么实现的。
      - text: { en: What later versions are bound to keep doing, zh: 以后的版本必须保持哪些行为 }
        why:
          en: Internal types are no promise. The next commit may rename or remove them.
          zh: 内部类型不是承诺，下一个提交就可能改名或删掉它们。
      - text: { en: That Codex has the four endings shown here, zh: Codex 也有这里的四种终态 }
        why:
          en: The names of the states, events and endings here are Turnlab’s own, made for teaching.
          zh: 这里的状态、事件和终态都是 Turnlab 为教学而命名的。

translations:
  - en: This turn is read-only, and the footer has to change.
    zh: 本回合是只读的，但页脚必须修改。
  - en: The library's pages are in site/. Write times with the 24-hour clock.
    zh: 图书馆的网页在 site/ 里。时间一律用 24 小时制。
