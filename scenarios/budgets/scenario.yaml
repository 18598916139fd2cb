version: 1
id: budgets
title: { en: Five budgets, zh: 五种预算 }
summary:
  en: >-
    A turn that runs out of budget has not finished, and has not always failed. The same work is stopped
    here by calls, time, tokens, cost and risk, and what it leaves behind decides the ending.
  zh: 预算用完，不等于任务完成，也不一定就是失败。同一份工作分别被调用次数、时间、Token、费用和风险叫停，终态取决于它留下了什么。
task:
  en: The help site has moved. Update the link on each of our three pages.
  zh: 帮助网站搬家了。请更新我们三个页面上的链接。

budgets:
  toolCalls: 10
  time: 5m
  tokens: 10000
  cost: 0.02
  risk: 20
settings:
  network: [help.example]
done:
  checks:
    - { id: install, run: grep -q help.example/setup docs/install.md }
    - { id: billing, run: grep -q help.example/invoices docs/billing.md }
    - { id: account, run: grep -q help.example/sign-in docs/account.md }
  scope: ['docs/**']

workspace: workspace

hosts:
  help.example:
    /moved/install: { body: 'https://help.example/setup', takes: 40s }
    /moved/billing: { body: 'https://help.example/invoices', takes: 40s }
    /moved/account: { body: 'https://help.example/sign-in', takes: 40s }

model:
  - id: search
    title: { en: Find the links, zh: 找链接 }
    shell: grep -rn old-help.example README.md docs
    expect: ok
    note:
      en: >-
        One call, and no risk, since it only reads. Its output will now be paid for in every request
        that follows.
      zh: 用掉一次调用；因为只是读取，风险为零。从现在起，它的输出在之后的每次请求里都要计费。
  - id: ask-install
    title: { en: Look up page 1, zh: 查第 1 页 }
    shell: curl -fsS https://help.example/moved/install
    expect: ok
    note:
      en: 'Also one call, but a far dearer one: 40 seconds, and 3 risk points for going online.'
      zh: 同样是一次调用，代价却高得多：耗时 40 秒，联网还要计 3 个风险点。
  - id: fix-install
    title: { en: Edit page 1, zh: 改第 1 页 }
    shell: sed -i 's|old-help.example/install|help.example/setup|' docs/install.md
    expect: ok
    note:
      en: >-
        One of the three checks would pass now. If the turn is stopped from here on, it still has
        something to deliver.
      zh: 现在三项检查里已有一项能通过。从这里起，即使回合被叫停，也有成果可以交付。
  - id: ask-billing
    title: { en: Look up page 2, zh: 查第 2 页 }
    shell: curl -fsS https://help.example/moved/billing
    expect: ok
  - id: fix-billing
    title: { en: Edit page 2, zh: 改第 2 页 }
    shell: sed -i 's|old-help.example/billing|help.example/invoices|' docs/billing.md
    expect: ok
  - id: ask-account
    title: { en: Look up page 3, zh: 查第 3 页 }
    shell: curl -fsS https://help.example/moved/account
    expect: ok
  - id: fix-account
    title: { en: Edit page 3, zh: 改第 3 页 }
    shell: sed -i 's|old-help.example/account|help.example/sign-in|' docs/account.md
    expect: ok
  - id: report
    title: { en: Report, zh: 汇报 }
    final: { en: All three pages now link to the new help site., zh: 三个页面的链接都已指向新的帮助网站。 }

expect: { ending: completed, reason: verified }

variants:
  - id: just-enough
    title: { en: 'Seven calls: just enough', zh: 七次调用：刚好够用 }
    budgets: { toolCalls: 7 }
    steps:
      fix-account:
        note:
          en: That was the last call allowed. A final message is not a call, so the model may still report.
          zh: 这是允许的最后一次调用。最终消息不算调用，所以模型仍然可以汇报。
    expect: { ending: completed, reason: verified }
  - id: calls
    title: { en: 'Two calls: nothing to show', zh: 两次调用：一无所获 }
    budgets: { toolCalls: 2 }
    steps:
      fix-install:
        expect: aborted
        note:
          en: >-
            The third call never starts. The model knew what to do, but no check has turned green, so
            there is nothing to deliver.
          zh: 第三次调用没能开始。模型已经知道该怎么改，但没有一项检查变绿，也就没有成果可以交付。
    expect: { ending: failed, reason: budget }
  - id: time
    title: { en: Ninety seconds, zh: 只给九十秒 }
    budgets: { time: 90s }
    steps:
      ask-billing:
        note:
          en: >-
            Time ran out during this slow look-up. The call was allowed to finish, but no request
            follows it, not even for a report.
          zh: 时间在这次缓慢的查询中耗尽了。调用可以执行完，但之后不会再有模型请求，连汇报也没有。
    expect: { ending: completed_with_limits, reason: budget }
  - id: tokens
    title: { en: '1,500 tokens', zh: 只给 1500 个 Token }
    budgets: { tokens: 1500 }
    steps:
      ask-account:
        expect: aborted
        note:
          en: >-
            No request came near 1,500 tokens. But each one sends the whole history again, and the
            budget counts them all.
          zh: 没有哪一次请求接近 1500 个 Token。但每次请求都要重发全部历史，而预算计算的是总和。
    expect: { ending: completed_with_limits, reason: budget }
  - id: cost
    title: { en: $0.0012 to spend, zh: 只给 0.0012 美元 }
    budgets: { cost: 0.0012 }
    steps:
      ask-billing:
        expect: aborted
        note:
          en: >-
            Cost does not follow tokens evenly. The repeated start of a request is cached and cheap;
            what the model writes is dearest.
          zh: 费用和 Token 数并不成正比。请求开头重复的部分有缓存，很便宜；最贵的是模型写出的内容。
    expect: { ending: completed_with_limits, reason: budget }
  - id: risk
    title: { en: Ten risk points, zh: 只给十个风险点 }
    budgets: { risk: 10 }
    steps:
      ask-account:
        expect: aborted
        note:
          en: >-
            Two look-ups and two edits have cost 8 points, and this would make 11. The risk budget
            bounds effects, however cheap they are.
          zh: 两次查询加两次修改已用掉 8 点，再查一次就是 11 点。风险预算约束的是副作用，与花费多少无关。
    expect: { ending: completed_with_limits, reason: budget }
