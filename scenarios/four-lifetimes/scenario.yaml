version: 1
id: four-lifetimes
title: { en: Four lifetimes, zh: 四种生命周期 }
summary:
  en: >-
    Changing a setting does not change work that is under way. The session, the turn, the request and
    the connection each hold their own state, for their own length of time.
  zh: 改了设置，不等于正在进行的工作也跟着变。会话、回合、模型请求和连接各自持有状态，存续的时间也各不相同。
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
      zh: 你在两步之前就改成了只读，补丁却照样生效。本回合始终沿用开始时冻结的运行现场。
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
                The fork has a new thread name and a copy of the history. What is said here does not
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
            The answer is accepted. Next the harness clears up, and the lock file that it tries to
            remove does not exist. See whether the ending changes.
          zh: 回答已被接受。接下来 Harness 要做清理，而它想删除的锁文件并不存在。看看终态会不会因此改变。
    turns: []
    expect: { ending: completed, reason: verified }
