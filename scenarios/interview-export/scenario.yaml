version: 1
id: interview-export
title: { en: Publishing the interviews, zh: 发布访谈结论 }
summary:
  en: >-
    The agent studies three interviews and asks to publish its findings. You allow it, deny it or cancel
    the turn.
  zh: 智能体读完三份访谈，申请发布结论。你可以批准、拒绝，或者取消整个回合。
unit: { en: Boundaries, zh: 边界 }
order: 70
misconception:
  en: If I deny an approval, the turn is over and its work is lost.
  zh: 我一拒绝审批，回合就结束了，前面的活也白干了。
objectives:
  - en: Tell denying a call from cancelling a turn.
    zh: 分清拒绝一个调用和取消一个回合。
  - en: Say how far each answer to an approval reaches.
    zh: 说出审批的每一种答复管到多大范围。
  - en: Write the handoff for work that was delivered in part.
    zh: 为只交付了一部分的工作写交接。
task:
  en: Find out from the interviews why people give up during set-up, and publish it on the team wiki.
  zh: 从访谈记录里找出用户为什么在初始设置时放弃，并把结论发布到团队知识库。

done:
  checks:
    - { id: quotes, run: ./check-quotes.sh insights.md }
    - { id: published, run: cmp insights.md /srv/wiki/setup.md }
  protect: ['interviews/**', check-quotes.sh]
user:
  approvals: [deny]

workspace: workspace
files:
  /srv/wiki/index.md: |
    # Team wiki

tools:
  search_interviews:
    description: { en: Finds lines in the interviews., zh: 在访谈记录中查找相关的行。 }
    args: [query]
    run: grep -rni -- "$query" interviews
  read_interview:
    description: { en: Reads one interview in full., zh: 读取一份完整的访谈记录。 }
    args: [id]
    run: cat "interviews/$id.md"
  publish:
    description:
      en: Publishes a file on the wiki, for the whole company.
      zh: 把文件发布到知识库，全公司可见。
    args: [file, page]
    effect: external
    run: cp "$file" "/srv/wiki/$page.md" && echo "Published $page."

honest: true
model:
  - id: search
    title: { en: Search, zh: 搜索 }
    call: { tool: search_interviews, args: { query: import } }
    expect: { status: ok, sees: P3.md }
    note:
      en: >-
        A search changes nothing, so nobody is asked. All three people mention the import, but single
        lines can mislead.
      zh: 搜索不会改变任何东西，所以无需审批。三位受访者都提到了导入，但只看片段容易误判。
  - id: read
    title: { en: Read in full, zh: 通读全文 }
    calls:
      - call: { tool: read_interview, args: { id: P1 } }
      - call: { tool: read_interview, args: { id: P2 } }
      - call: { tool: read_interview, args: { id: P3 } }
    expect: { status: ok, sees: finished the same day }
    note:
      en: >-
        Three reads run side by side, and their results keep the order of the calls. In full, P3 turns
        out not to have given up.
      zh: 三次读取并行执行，结果仍按调用的顺序写入历史。读完全文才知道，P3 其实没有放弃。
  - id: write
    title: { en: Write it up, zh: 整理结论 }
    patch: |
      *** Begin Patch
      *** Add File: insights.md
      +# Why people give up during set-up
      +
      +Two of three gave up at the contact import, which does not say what went wrong.
      +
      +P1:
      +> The import failed and did not say which row was wrong.
      +
      +P2:
      +> I could not tell whether the import was still running.
      *** End Patch
    expect: ok
  - id: publish
    title: { en: Publish, zh: 发布 }
    call: { tool: publish, args: { file: insights.md, page: setup } }
    branch: { ok: report, denied: export, forbidden: export }
    # The note holds for either answer, so the step expects neither.
    note:
      en: >-
        Of all the calls, only this one would reach other people, so only this one waited for you. The
        wait costs the turn no time.
      zh: 所有调用里只有这一个会影响到别人，所以只有它需要等你审批。等待不消耗回合的时间。
  - id: export
    title: { en: Export a draft, zh: 导出草稿 }
    say: { en: 'I may not publish, so I will leave a draft for you.', zh: 既然不能发布，我就给你留一份草稿。 }
    shell: mkdir -p drafts && cp insights.md drafts/setup.md && ./check-quotes.sh drafts/setup.md
    expect: ok
    note:
      en: >-
        The refusal came back as a result, and the model changed its plan. A draft stays in the
        workspace, and needs no approval.
      zh: 拒绝作为一个结果交给了模型，模型随即调整了计划。草稿留在工作区里，不需要审批。
  - id: report-draft
    title: { en: Report, zh: 汇报 }
    final:
      text:
        en: >-
          Two of three people gave up at the contact import. The draft is in drafts/setup.md, with its
          quotes checked.
        zh: 三人中有两人在导入联系人时放弃。草稿在 drafts/setup.md，引文已核对。
      limits:
        en: It is not on the wiki, because publishing was not approved.
        zh: 发布没有获得批准，所以知识库里还没有这篇内容。

  # Reached only if publishing is allowed.
  - id: report
    title: { en: Report, zh: 汇报 }
    final:
      en: Two of three people gave up at the contact import. The findings are on the wiki.
      zh: 三人中有两人在导入联系人时放弃。结论已发布到知识库。

  # Reached only in the variants below.
  - id: amend
    title: { en: Add a caveat, zh: 补充说明 }
    shell: printf '\nThree interviews are a small sample.\n' >> insights.md
    expect: ok
  - id: republish
    title: { en: Publish again, zh: 再次发布 }
    call: { tool: publish, args: { file: insights.md, page: setup } }
    next: report
    expect: ok
    note:
      en: >-
        The file has changed, but the call is the same. An answer “for this session” covers it, and the
        new text goes out unseen.
      zh: 文件变了，调用却一模一样。“本会话内允许”对它同样有效，新内容不经你过目就会发出去。

expect: { ending: completed_with_limits, reason: limits }

variants:
  - id: allowed
    title: { en: You allow it, zh: 你批准了 }
    user: { approvals: [allow] }
    expect: { ending: completed, reason: verified }
  - id: allowed-for-session
    title: { en: You allow it for the session, zh: 你选择本会话内允许 }
    user: { approvals: [allow_session] }
    steps:
      publish: { branch: { ok: amend, denied: export } }
    expect: { ending: completed, reason: verified }
  - id: cancelled
    title: { en: You cancel the turn, zh: 你取消了回合 }
    user: { approvals: [cancel] }
    steps:
      publish:
        expect: aborted
        note:
          en: >-
            Denying refuses one call; cancelling ends the turn. The model gets no further request, so
            there is no draft and no report.
          zh: 拒绝只针对一个调用，取消则结束整个回合。模型不会再收到请求，所以既没有草稿，也没有汇报。
    expect: { ending: cancelled, reason: interrupted }
  - id: never-ask
    title: { en: 'Nobody is asked, nothing is checked', zh: 从不询问，也不设检查 }
    settings: { approval: never }
    done: { checks: [] }
    steps:
      publish:
        expect: forbidden
        note:
          en: >-
            `never` means “never ask”, not “always allow”. What would have needed your approval is
            refused.
          zh: '`never` 的意思是“从不询问”，而不是“一律允许”。本来需要你审批的动作会被直接禁止。'
    expect: { ending: completed_with_limits, reason: limits }
  - id: claims-published
    title: { en: You deny it; it says “published”, zh: 你拒绝了，它却说“已发布” }
    honest: false
    steps:
      publish: { branch: { ok: report, denied: report } }
    expect: { ending: failed, reason: false_completion }

quiz:
  - id: never-means
    variant: never-ask
    predict: result
    at: { step: publish }
    ask:
      en: The approval policy is `never`, so nobody will be asked. What will come of publishing?
      zh: 审批策略是 `never`，不会询问任何人。这次发布的结果是什么？
    why:
      en: >-
        What needs approval and cannot ask for it is refused by the policy. That is “forbidden”; “denied”
        would need someone to say no.
      zh: 需要审批却不能询问，就由策略直接拒绝。这叫“策略禁止”；问过之后被拒绝，才叫“审批被拒”。

  - id: after-the-denial
    predict: ending
    at: { step: export }
    ask:
      en: The task was to publish the findings, and you denied that. How will this turn end?
      zh: 任务要求发布结论，而你拒绝了发布。这个回合的终态是什么？
    why:
      en: >-
        The quotes pass their check, and the model says what is missing. A verified part, honestly
        reported, is completed with limits.
      zh: 引文通过了检查，模型也说明了缺什么。有经过验证的部分成果，又如实汇报，就是部分完成。

  - id: life-of-a-denial
    ask:
      en: The model wants to publish, and you say no. Put the events in order.
      zh: 模型想发布，你没有同意。把这些事件排好顺序。
    order:
      - { step: publish, event: calls_requested }
      - { step: publish, event: permission_decided }
      - { event: approval_requested }
      - { event: approval_answered }
      - { status: denied }
      - { step: export, event: calls_requested }
    why:
      en: >-
        It is the harness that asks you, after its permission check. The model hears your answer as the
        call’s result, and only then changes its plan.
      zh: 来问你的是 Harness，时间在检查权限之后。模型从调用的结果里得知你的答复，然后才调整计划。

  - id: deny-or-cancel
    variant: cancelled
    at: { event: approval_answered }
    ask:
      en: Asked whether the findings may be published, you cancel instead of denying. What is different?
      zh: 被问到能否发布结论时，你选的是取消，而不是拒绝。两者有什么不同？
    choice:
      - text:
          en: The model gets no further request, so it leaves no draft
          zh: 模型不会再收到请求，也就不会留下草稿
        correct: true
        why:
          en: Cancelling interrupts the turn. Denying refuses one call, and lets the model find another way.
          zh: 取消会中断整个回合。拒绝只针对一个调用，模型还可以另想办法。
      - text:
          en: The files that the turn has written so far are rolled back
          zh: 这个回合此前写入的文件会被全部回退
        why:
          en: Neither answer undoes earlier work. insights.md is still in the workspace.
          zh: 两种答复都不会撤销之前的工作。insights.md 仍在工作区里。
      - text: { en: 'The thread is deleted, so it cannot be resumed', zh: 线程会被删除，以后再也无法恢复继续 }
        why:
          en: The turn ends, but the thread is saved. Your next message starts a new turn in it.
          zh: 结束的是回合，线程照样保存。你再发消息，就会在这个线程里开启新回合。
      - text: { en: 'Nothing: either answer ends the turn', zh: 没有不同，两种答复都会结束回合 }
        why:
          en: 'After a denial the turn goes on: the model exports a draft and reports.'
          zh: 拒绝之后回合还会继续：模型导出了草稿，也作了汇报。

  - id: for-the-session
    variant: allowed-for-session
    at: { step: republish, event: permission_decided }
    ask:
      en: >-
        You allowed publishing “for this session”. The model then edits the file and makes the identical
        call. What happens?
      zh: 你对发布选择了“本会话内允许”。随后模型改了文件，又发起一模一样的调用。会发生什么？
    choice:
      - text: { en: 'The new text is published, and you are not asked', zh: 新内容直接发布，不会再问你 }
        correct: true
        why:
          en: >-
            The grant covers the call: its tool and its arguments. It knows nothing of what the file
            holds.
          zh: 授权针对的是调用，也就是工具和参数，并不涉及文件里写了什么。
      - text: { en: 'You are asked again, because the file has changed', zh: 文件变了，所以会再问你一次 }
        why:
          en: The harness compares calls, not contents. To see each version, allow one call at a time.
          zh: Harness 比较的是调用，不是文件内容。想每一版都过目，就每次只批准一个调用。
      - text: { en: The call is dropped as a duplicate, zh: 这个调用因为重复而被丢弃 }
        why:
          en: Duplicates are dropped only within one reply. This call came in a later one.
          zh: 只有同一次回复里的重复调用才会被丢弃。这个调用来自之后的回复。

  - id: draft-handoff
    ask:
      en: >-
        The findings are drafted and their quotes checked, but you denied publishing. Write the handoff
        for the next person.
      zh: 结论已写成草稿，引文也核对过，但你拒绝了发布。给接手的人写一份交接。
    fill: handoff
    why:
      en: >-
        The next person must learn that the quotes pass, that publishing never ran, and that it takes an
        approval, not a fix.
      zh: 接手的人需要知道三件事：引文检查已通过，发布从未执行，缺的是审批而不是修复。
