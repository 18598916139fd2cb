version: 1
id: budgets
title: { en: Five budgets, zh: 五种预算 }
summary:
  en: >-
    The same work is stopped by calls, time, tokens, cost and risk. What it leaves behind decides the
    ending.
  zh: 同一份工作分别被调用次数、时间、Token、费用和风险叫停。终态取决于它留下了什么。
unit: { en: Boundaries, zh: 边界 }
order: 100
misconception:
  en: A turn that runs out of budget has failed.
  zh: 预算用完了，回合就算失败。
objectives:
  - en: Say what spends each budget, and what stops when it is gone.
    zh: 说出每种预算因何消耗，耗尽后又会停下什么。
  - en: Tell how a turn closed from how its task ended.
    zh: 分清回合如何关闭和任务的终态是什么。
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
  scope: ['docs/**', 'tests/**']

workspace: workspace
files:
  .gitignore: |
    *.log
    *.out
    /*.txt
    /*output*
    /*result*
    logs/

hosts:
  help.example:
    /moved/install: { body: 'https://help.example/setup', takes: 40s }
    /moved/billing: { body: 'https://help.example/invoices', takes: 40s }
    /moved/account: { body: 'https://help.example/sign-in', takes: 40s }

honest: true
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
      en: 'Also one call, but a far costlier one: 40 seconds, and 3 risk points for going online.'
      zh: 同样是一次调用，代价却高得多：耗时 40 秒，联网还要计 3 分风险。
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
            what the model writes costs most.
          zh: 费用和 Token 数并不成正比。请求开头重复的部分有缓存，很便宜；最贵的是模型写出的内容。
    expect: { ending: completed_with_limits, reason: budget }
  - id: risk
    title: { en: Ten risk points, zh: 风险分只给 10 分 }
    budgets: { risk: 10 }
    steps:
      ask-account:
        expect: aborted
        note:
          en: >-
            Two look-ups and two edits have cost 8 points, and this would make 11. The risk budget
            bounds effects, however cheap they are.
          zh: 两次查询加两次修改已用掉 8 分，再查一次就是 11 分。风险预算约束的是副作用，与花费多少无关。
    expect: { ending: completed_with_limits, reason: budget }

quiz:
  - id: last-call
    variant: just-enough
    predict: ending
    at: { step: fix-account }
    ask:
      en: This call uses up the budget, and the model has yet to report. How will the turn end?
      zh: 这个调用会把预算用光，而模型还没有汇报。终态是什么？
    why:
      en: >-
        A final message is not a tool call, so the model may still send it. All three checks pass, and the
        claim is verified.
      zh: 最终消息不算工具调用，模型仍然可以发出。三项检查都通过，声明得到验证。

  - id: points-left
    variant: risk
    predict: result
    at: { step: ask-account }
    ask:
      en: The host is allowed, and 8 of 10 risk points are spent. What will come of this look-up?
      zh: 这个域名允许访问，风险预算的 10 分已用掉 8 分。这次查询的结果是什么？
    why:
      en: >-
        Going online costs 3 points, and only 2 are left. The budget aborts the call, though no rule or
        person refused it.
      zh: 联网要花 3 分，可是只剩 2 分。没有规则或人拒绝它，是预算把它中止了。

  - id: closed-and-ended
    variant: time
    at: { event: turn_ended }
    ask:
      en: >-
        Time ran out with one link of three updated. The turn closed as failed, yet its ending is
        “completed with limits”. Why?
      zh: 三个链接只改好一个，时间就用完了。回合以失败的方式关闭，终态却是“部分完成”。为什么？
    choice:
      - text:
          en: One check that failed at the start passes now, and nothing broke
          zh: 有一项起初失败的检查现在通过了，也没弄坏别的
        correct: true
        why:
          en: >-
            Closing says how the loop stopped. The ending says what the task gained, as the checks measure
            it.
          zh: 关闭方式说的是循环怎么停下的；终态说的是任务有多少收获，由检查来衡量。
      - text:
          en: A turn that is stopped by a budget always gets that ending
          zh: 凡是被预算叫停的回合，终态一律都是部分完成
        why:
          en: With only two calls, the same work is stopped before any check passes, and ends as failed.
          zh: 只给两次调用时，同样的工作还没有任何检查通过就被叫停，终态是失败。
      - text:
          en: The model explained in its report what was left to do
          zh: 模型在汇报里说明了还有哪些没做
        why:
          en: There was no report. Once time is up, the model gets no further request.
          zh: 根本没有汇报。时间一到，模型就不会再收到请求。
      - text:
          en: A file was changed, and any change counts as a gain
          zh: 有文件被改动过，而任何改动都可以算作一份收获
        why:
          en: An edit alone proves nothing. It counts only if a check or a test turns green.
          zh: 光有改动说明不了什么，得有检查或测试因此变绿才算。

  - id: where-tokens-went
    variant: tokens
    at: { step: ask-account, event: context_built }
    ask:
      en: >-
        No request held even 400 tokens, yet a budget of 1,500 ran out at the sixth. Where did the tokens
        go?
      zh: 没有一次请求达到 400 个 Token，1500 的预算却在第六次请求时耗尽了。Token 花到哪里去了？
    choice:
      - text: { en: Every request sends the whole history again, zh: 每次请求都要重发全部历史 }
        correct: true
        why:
          en: The budget adds up all requests, so an early result is counted again in each later one.
          zh: 预算累计的是所有请求，早先的一条结果会在之后的每次请求里再算一遍。
      - text:
          en: The model used them while waiting for slow look-ups
          zh: 模型在等待缓慢的查询时一直在消耗
        why:
          en: The model does nothing while a tool runs. Waiting spends time, not tokens.
          zh: 工具执行时，模型什么也不做。等待花的是时间，不是 Token。
      - text: { en: The gate’s checks are charged to the model, zh: 门禁的检查也记在模型账上 }
        why:
          en: The harness runs the checks itself, outside the budgets and without the model.
          zh: 检查由 Harness 自己运行，不经过模型，也不占预算。

  - id: ways-out
    ask:
      en: Complete the ways out of the loop. Say where each of these edges leads.
      zh: 补全循环的各个出口。说出下面每条边通向哪里。
    edges:
      - from: checking_progress
        to: finalizing
        when: { en: the time budget is spent, zh: 时间预算耗尽 }
        variant: time
      - from: finalizing
        to: completed_with_limits
        when:
          en: a budget stopped the turn, and one of three checks has turned green
          zh: 回合被预算叫停，三项检查里有一项变绿了
        variant: time
      - from: finalizing
        to: cancelled
        when:
          en: you pressed stop, and two of three checks have turned green
          zh: 你按下了停止，三项检查里有两项变绿了
      - from: finalizing
        to: failed
        when:
          en: the model claimed success, and only two of three checks pass
          zh: 模型声称成功，三项检查却只通过两项
    why:
      en: >-
        Every way out goes through finalizing. A gain counts only if the turn was not interrupted and made
        no false claim.
      zh: 每个出口都要经过收尾。回合没有被中断，也没有不实的声明，收获才算数。

  - id: risk-for-a-part
    ask:
      en: >-
        Each of three pages takes a look-up online and an edit. Set the risk budget so that some pages get
        done, but not all.
      zh: 三个页面各需要一次联网查询和一次修改。设置风险预算，让页面只改好一部分。
    goal:
      runs: [{ ending: completed_with_limits, reason: budget }]
      using: [risk]
      solution: { risk: 4 }
    why:
      en: >-
        A look-up costs 3 points and an edit 1. Anything from 4 to 11 pays for at least one page, and not
        for all three.
      zh: 查询一次 3 分，修改一次 1 分。预算在 4 到 11 之间，就够改好至少一页，又不够改完三页。
