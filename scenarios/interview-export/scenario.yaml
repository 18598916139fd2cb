version: 1
id: interview-export
title: { en: Publishing the interviews, zh: 发布访谈结论 }
summary:
  en: >-
    Saying no to an approval does not end the turn or waste the work. It refuses one action, and the
    agent can still deliver a draft.
  zh: 拒绝审批不会结束回合，也不会让工作白做。被拒绝的只是一个动作，智能体仍然可以交付草稿。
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
      zh: 三次读取并行执行，结果仍按调用的顺序回填。读完全文才知道，P3 其实没有放弃。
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
      zh: 拒绝作为一个结果回填给了模型，模型随即调整了计划。草稿留在工作区里，不需要审批。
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
    title: { en: You allow it for the session, zh: 你选择本会话内都允许 }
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
    steps:
      publish: { branch: { ok: report, denied: report } }
    expect: { ending: failed, reason: false_completion }
