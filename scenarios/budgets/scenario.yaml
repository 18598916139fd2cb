version: 1
id: budgets
title: { en: Five budgets, zh: 五种预算 }
summary:
  en: >-
    One small job, cut short by one budget after another. The ending depends on what was finished by then.
  zh: 同一份小任务，先后被不同的预算叫停。终态如何，要看那时做成了什么。
unit: { en: Boundaries, zh: 边界 }
order: 100
misconception:
  en: A turn that runs out of budget has failed.
  zh: 预算用完了，回合就算失败。
objectives:
  - { en: Say what uses up each of the five budgets., zh: 说出五种预算各自因何消耗。 }
  - en: Work out the ending of a turn that a budget has stopped.
    zh: 判断被预算叫停的回合会是什么终态。
task:
  en: The help site has moved. Update the link on each of our three pages.
  zh: 帮助中心搬家了。请更新我们三个页面上的链接。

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
        The search finds three old links, and a README that says where to ask for the new ones. Look at the
        meters: it used one tool call and no risk points, because it only reads.
      zh: 搜索找到了三个旧链接，还有 README 里的一句话，说明去哪里查新地址。看看用量条：它用掉一次工具调用；因为只是读取，没有用掉风险分。
  - id: ask-install
    title: { en: Look up page 1, zh: 查第 1 页 }
    shell: curl -fsS https://help.example/moved/install
    expect: ok
    note:
      en: >-
        The model asks the help site for the first new address. This is one tool call too, but it takes 40
        seconds, and going online costs 3 risk points.
      zh: 模型向帮助中心查询第一个新地址。这同样只算一次工具调用，却花了 40 秒，联网还要计 3 分风险。
  - id: fix-install
    title: { en: Edit page 1, zh: 改第 1 页 }
    shell: sed -i 's|old-help.example/install|help.example/setup|' docs/install.md
    expect: ok
    note:
      en: >-
        The first page is updated, for 1 risk point. The contract has a check for each page, so one of its
        three checks would now pass.
      zh: 第一个页面改好了，计 1 分风险。任务契约为每个页面各设了一项检查，现在三项里有一项能通过了。
  - id: ask-billing
    title: { en: Look up page 2, zh: 查第 2 页 }
    shell: curl -fsS https://help.example/moved/billing
    expect: ok
    note:
      en: >-
        The second look-up brings back just one line, yet the Tokens meter has grown by about 300. Every
        request sends the whole history again, and the budget adds them all up.
      zh: 第二次查询只带回一行字，Token 却涨了约 300。因为每次请求都要重发全部历史，而预算累计的是所有请求的总和。
  - id: fix-billing
    title: { en: Edit page 2, zh: 改第 2 页 }
    shell: sed -i 's|old-help.example/billing|help.example/invoices|' docs/billing.md
    expect: ok
    note:
      en: >-
        Two pages are done. The Cost meter is the bill for the tokens. Text that the model writes costs most,
        and history that is sent again costs least.
      zh: 两个页面改好了。“费用”是 Token 的账单：模型写出的内容最贵，重发的历史最便宜。
  - id: ask-account
    title: { en: Look up page 3, zh: 查第 3 页 }
    shell: curl -fsS https://help.example/moved/account
    expect: ok
    note:
      en: >-
        The last look-up takes another 40 seconds. Nearly all of this turn’s time goes on waiting for the
        site, and waiting uses no tokens.
      zh: 最后一次查询又花了 40 秒。这个回合的时间几乎都用在等网站回应上，而等待不消耗 Token。
  - id: fix-account
    title: { en: Edit page 3, zh: 改第 3 页 }
    shell: sed -i 's|old-help.example/account|help.example/sign-in|' docs/account.md
    expect: ok
    note:
      en: >-
        All three pages are updated, with seven tool calls and 12 risk points. Only the report is left.
      zh: 三个页面都改好了，共用掉七次工具调用和 12 分风险。只剩下汇报了。
  - id: report
    title: { en: Report, zh: 汇报 }
    final: { en: All three pages now link to the new help site., zh: 三个页面的链接都已指向新的帮助中心。 }

  # Reached only by a message.
  - id: both-at-once
    title: { en: Do both pages, zh: 两页一起改 }
    shell: |-
      for page in billing account; do
        new=$(curl -fsS "https://help.example/moved/$page") || exit 1
        sed -i "s|https://old-help.example/$page|$new|" "docs/$page.md"
      done
    expect: ok
    next: report

messages:
  one-call:
    text: { en: Do the other two pages in a single call., zh: 剩下两个页面，用一次调用改完。 }
    during: [fix-install]
    goto: both-at-once
    answer:
      en: I will use a loop. That saves calls, but the look-ups will take just as long.
      zh: 我用一个循环来做。这样能省下调用次数，但查询花的时间不会变少。

expect: { ending: completed, reason: verified }

variants:
  - id: just-enough
    title: { en: Seven tool calls, zh: 只给七次调用 }
    budgets: { toolCalls: 7 }
    steps:
      fix-account:
        note:
          en: >-
            That was the last tool call that the budget allows. A report is not a tool call, so the model may
            still send one.
          zh: 这是预算允许的最后一次工具调用。汇报不算工具调用，所以模型仍然可以汇报。
    expect: { ending: completed, reason: verified }
  - id: calls
    title: { en: Two tool calls, zh: 只给两次调用 }
    budgets: { toolCalls: 2 }
    steps:
      fix-install:
        expect: aborted
        note:
          en: >-
            The edit is recorded as aborted. The model knew exactly what to write, but none of it has reached
            a file.
          zh: 这次修改被记为“已中止”。模型完全知道该写什么，可一个字也没写进文件。
    expect: { ending: failed, reason: budget }
  - id: time
    title: { en: Ninety seconds, zh: 只给九十秒 }
    budgets: { time: 90s }
    steps:
      ask-billing:
        note:
          en: >-
            The 90 seconds ran out during this look-up. A call that has started may finish, so the second
            address came back. But there is no time left to send it to the model.
          zh: 90 秒在这次查询途中用完了。已经开始的调用可以执行完，所以第二个地址查到了，但已经没有时间把它发给模型了。
    expect: { ending: completed_with_limits, reason: budget }
  - id: tokens
    title: { en: '1,500 tokens', zh: 只给 1500 个 Token }
    budgets: { tokens: 1500 }
    steps:
      ask-account:
        expect: aborted
        note:
          en: >-
            The look-up never started, so the third page keeps its old link. With no tokens left for another
            request, there will be no report either.
          zh: 这次查询根本没有开始，第三个页面还是旧链接。Token 不够再发一次请求，所以也不会有汇报。
    expect: { ending: completed_with_limits, reason: budget }
  - id: cost
    title: { en: Only $0.0012 to spend, zh: 只给 0.0012 美元 }
    budgets: { cost: 0.0012 }
    steps:
      ask-billing:
        expect: aborted
        note:
          en: >-
            The fourth request took the bill past $0.0012, so the look-up that it asked for is aborted. One
            page has been updated.
          zh: 第四次请求让费用超过了 0.0012 美元，它发起的查询因此被中止。此时已经改好了一个页面。
    expect: { ending: completed_with_limits, reason: budget }
  - id: risk
    title: { en: Ten risk points, zh: 风险分只给 10 分 }
    budgets: { risk: 10 }
    steps:
      ask-account:
        expect: aborted
        note:
          en: >-
            Going online costs 3 risk points and only 2 were left, so the look-up is aborted, and the model
            never gets its result. The harness could tell only once the command had run: a risk budget stops a
            turn, but it is the sandbox that keeps a command offline.
          zh: 联网要计 3 分风险，可只剩 2 分，所以查询被中止，结果不会交给模型。Harness 要等命令运行了才知道它联了网：风险预算只能叫停回合，要想不让命令联网，得靠沙箱。
    expect: { ending: completed_with_limits, reason: budget }

lesson:
  opening:
    en: |
      A product’s help pages have a new web address, and the agent must update a link on each of three pages. An agent that is left alone can go on spending for hours, so the harness gives each turn five budgets: tool calls, time, tokens, cost and risk. It keeps the count, and refuses whatever a budget cannot pay for.
      You will first see the job done with room to spare, and then with one budget after another set low. When a budget runs out, what becomes of the work done so far?
    zh: |
      某个产品的帮助文档换了网址，智能体要更新三个页面上的链接。没人看管的智能体可以一连消耗几个小时，所以 Harness 给每个回合设了五种预算：工具调用、时间、Token、费用和风险。Harness 负责计数，预算不够的事就不让做。
      你会先看到预算充足时任务怎样完成，再看到各种预算轮流吃紧。预算用完时，已经做完的那部分工作算什么？
  terms:
    - term: { en: Risk points, zh: 风险分 }
      means:
        en: >-
          A score for what calls could affect: 0 for reading, 1 for editing the project, and 3 for going
          online or outside it.
        zh: 按调用可能造成的影响计分：读取 0 分，修改项目 1 分，联网或越出项目 3 分。
  path:
    - title: { en: Enough of everything, zh: 预算样样充足 }
      watch:
        en: >-
          For each page, the model looks up the new address online, and then edits the page. Keep an eye on
          the five meters, and see which of them each step moves.
        zh: 每个页面，模型都要先联网查出新地址，再动手修改。盯着五个用量条，看看每一步消耗的是哪几种。
      notes:
        - at: { event: claim_judged }
          note:
            en: >-
              The gate ran the three checks, and they pass. The count of tool calls is still seven: a report
              is not a tool call, and the gate’s checks use none of the model’s budgets.
            zh: 门禁运行了三项检查，全部通过。工具调用仍是七次：汇报不算工具调用，门禁的检查也不占模型的预算。
      showed:
        en: >-
          Each budget measures something different. The look-ups used most of the time and the risk points,
          and sending the history again and again used most of the tokens.
        zh: 每种预算衡量的东西都不一样。时间和风险分主要花在联网查询上，Token 则主要花在一遍遍重发历史上。
    - variant: time
      watch:
        en: >-
          The job takes about two and a half minutes, and this turn has 90 seconds. Watch what the harness
          does once the time is up, and how it chooses the ending.
        zh: 这份任务大约要两分半钟，而这个回合只有 90 秒。留意时间用完之后 Harness 做了什么，又是怎样判定终态的。
      from: { step: fix-install, event: result_recorded }
      notes:
        - at: { step: fix-install, event: result_recorded }
          note:
            en: >-
              We rejoin at step 3. The first page is updated, and 51 of the 90 seconds are gone. The next
              look-up will take 40.
            zh: 我们从第 3 步接着看。第一个页面已经改好，90 秒用掉了 51 秒，而下一次查询要 40 秒。
        - at: { step: ask-billing, event: progress_checked }
          note:
            en: >-
              Every request to the model uses time, tokens and money. Once one of those three is spent, no
              request is sent, so the model cannot even report. The harness must find out for itself what was
              achieved.
            zh: 每向模型发一次请求，都要花时间、Token 和费用。这三样只要有一样用完，就不再发请求，模型连汇报都写不成。做成了多少，只能由 Harness 自己去查。
        - at: { event: checks_finished, nth: 1 }
          note:
            en: >-
              The harness runs the three checks on the files as they are now. The check for the first page
              passes, and the other two fail.
            zh: Harness 在现在的文件上运行三项检查。第一个页面的检查通过，另外两项不通过。
        - at: { event: checks_finished, nth: 2 }
          note:
            en: >-
              The baseline is how the checks stood before the work being judged, here the turn. All three
              failed then, and one passes now. So something was gained, and nothing was broken.
            zh: 基线是被评判的工作开始之前的检查结果，这里就是回合开始之前。那时三项全不通过，现在通过了一项。可见有了收获，也没弄坏别的。
      showed:
        en: >-
          Time ran out with one page of three done. One more check passed than at the start, and nothing was
          broken, so the ending was Completed with limits.
        zh: 时间用完时，三个页面改好了一个。比开始时多通过了一项检查，又没弄坏别的，所以终态是“部分完成”。
    - variant: tokens
      watch:
        en: >-
          This turn may use 1,500 tokens, the small pieces in which a model’s text is counted. No request in
          it holds even 400. Watch the Tokens meter.
        zh: 这个回合最多能用 1500 个 Token，也就是计量模型文本的小单位。它的每次请求都不到 400 个。留意 Token 用量条。
      from: { step: fix-billing, event: result_recorded }
      notes:
        - at: { step: fix-billing, event: result_recorded }
          note:
            en: >-
              We rejoin at step 5, with two pages done. Five small requests have already added up to nearly
              1,400 tokens.
            zh: 我们从第 5 步接着看，两个页面已经改好。五次不大的请求，加起来已经将近 1400 个 Token。
        - at: { event: call_stopped }
          note:
            en: >-
              The sixth request took the total past 1,500. Step 1’s output alone has been sent, and counted,
              five times. A call that a budget stops is recorded as aborted.
            zh: 第六次请求让总数超过了 1500。光是第 1 步的搜索结果，就已经发了五遍，每一遍都要计数。被预算拦下的调用，记为“已中止”。
      showed:
        en: >-
          Small requests used up the token budget, because each one repeats all that came before. Two pages
          were done by then, so the ending was Completed with limits.
        zh: 每次请求都不大，却耗尽了 Token 预算，因为每一次都要重复之前的全部内容。那时已改好两个页面，所以终态是“部分完成”。
    - variant: just-enough
      watch:
        en: >-
          Time and tokens are plentiful again. The job takes seven tool calls, and this turn may make exactly
          seven. Watch the Tool calls meter fill.
        zh: 时间和 Token 又够用了。这份任务需要七次工具调用，而这个回合正好只给七次。看着“工具调用”用量条涨满。
      from: { step: ask-account, event: result_recorded }
      notes:
        - at: { step: ask-account, event: result_recorded }
          note:
            en: We rejoin at step 6, with two pages done and the third address known. One tool call is left.
            zh: 我们从第 6 步接着看：两个页面已经改好，第三个地址也查到了。工具调用还剩一次。
        - at: { step: fix-account, event: result_recorded }
          note:
            en: >-
              That was the last tool call. But a request to the model needs only time, tokens and money, and
              those are left. So the model is asked once more: it may report, though it may not make a call.
            zh: 这是最后一次工具调用。不过向模型发请求只花时间、Token 和费用，这三样都还有。所以模型还会收到一次请求：它可以汇报，只是不能再发起调用。
        - at: { event: claim_judged }
          note:
            en: >-
              The model reports that it is done. The gate runs the three checks as in any turn, and they pass.
            zh: 模型汇报说做完了。门禁和平时一样运行三项检查，全部通过。
      showed:
        en: >-
          Using the last tool call did not stop the turn. A report is not a call, so the model could still
          send one, and the ending was Completed.
        zh: 用掉最后一次工具调用，回合并不会被叫停。汇报不算调用，模型照样可以汇报，终态是“已完成”。
    - variant: calls
      watch:
        en: >-
          Now there are only two tool calls, so the model will not be finished when they are gone. Watch how
          this ending differs from the others.
        zh: 这次只给两次工具调用，用完时模型还远没做完。看看它的终态和前几次有什么不同。
      from: { step: ask-install, event: result_recorded }
      notes:
        - at: { step: ask-install, event: result_recorded }
          note:
            en: >-
              The search and the first look-up have used both calls. The model has learnt a lot, and has
              changed nothing yet.
            zh: 搜索和第一次查询把两次调用都用掉了。模型了解了不少情况，但还什么都没改。
        - at: { event: call_stopped }
          note:
            en: >-
              The model was asked once more, and could have reported. It asks to edit the first page instead.
              That would be a third call, so it never starts, and the turn is stopped.
            zh: 模型又收到一次请求，本可以汇报，却提出要修改第一个页面。这就是第三次调用了，所以它不能开始，回合也被叫停。
        - at: { event: checks_finished, nth: 2 }
          note:
            en: All three checks fail now, and all three failed at the start. Nothing has been gained.
            zh: 三项检查现在都不通过，开始时也都不通过。这个回合一无所获。
      showed:
        en: >-
          This turn was stopped before any check had begun to pass, so it Failed. What the model had found out
          did not count, because only the files are checked.
        zh: 回合被叫停时，还没有任何一项检查变为通过，所以终态是“失败”。模型查到的信息不算数，因为检查只看文件。
  recap:
    en: |
      Not always. A budget ran out in four turns, and only one of them failed. A model that has made its last tool call may still report, and the turn can be Completed. When time, tokens or money run out, the model is not asked again.
      If a budget stops the turn, the harness compares the checks with the baseline. If a check passes that failed before, or even one test within a check, and nothing is broken, the turn is Completed with limits. If nothing was gained, it is Failed. So an agent does well to finish one piece before it starts the next.
    zh: |
      不一定。四个回合用完了预算，只有一个是失败。工具调用用完之后，模型仍然可以汇报，回合仍有可能“已完成”；时间、Token 或费用用完，模型就不会再收到请求。
      回合被预算叫停时，Harness 拿检查结果和基线比较。只要有原先不通过的检查通过了，哪怕只是检查里的一个测试，又没弄坏别的，就是“部分完成”；一无所获才是“失败”。所以智能体最好做完一件，再开始下一件。

quiz:
  - id: last-call
    variant: just-enough
    predict: ending
    at: { step: fix-account }
    ask:
      en: >-
        This edit to the third page uses the last tool call that the budget allows. How will the turn end?
      zh: 修改第三个页面，会用掉预算允许的最后一次工具调用。回合的终态会是什么？
    why:
      en: >-
        A report is not a tool call, so the model may still send one. The gate runs the three checks, and all
        of them pass.
      zh: 汇报不算工具调用，模型仍然可以发出。门禁运行三项检查，全部通过。
  - id: points-left
    variant: calls
    predict: result
    at: { step: fix-install }
    ask:
      en: >-
        The model asks for an edit that is correct, and that the sandbox allows. Look at what is left of the
        budgets. What will come of this call?
      zh: 模型提出的这处修改是对的，沙箱也允许。看看各项预算还剩多少。这个调用的结果会是什么？
    why:
      en: >-
        Both tool calls are used. No rule or person refuses this one: a budget stops it, so it is recorded as
        aborted.
      zh: 两次工具调用都用完了。没有规则或人拒绝这个调用，拦下它的是预算，所以记为“已中止”。
  - id: closed-and-ended
    variant: time
    at: { event: turn_ended }
    show:
      settings: [time, checks]
    ask:
      en: >-
        The harness stopped this turn when its time ran out, with the task unfinished. Why is its ending
        Completed with limits, and not Failed?
      zh: 时间用完时任务还没做完，Harness 叫停了这个回合。为什么它的终态是“部分完成”，而不是“失败”？
    choice:
      - text:
          en: The checks stand better than they did at the start
          zh: 检查的结果比回合开始的时候要好一些
        correct: true
        why:
          en: >-
            The harness compares the checks with the baseline. Something was gained, and nothing was broken.
          zh: Harness 拿检查结果和基线作比较：有收获，又没弄坏别的。
      - text:
          en: A budget stopped it, so the model was not at fault
          zh: 它是被预算叫停的，错不在模型
        why:
          en: A budget also stopped the turn with two tool calls, and that one failed.
          zh: 只给两次调用的那个回合也是被预算叫停的，它的终态却是失败。
      - text:
          en: The model’s report named the pages that were left to do
          zh: 模型在汇报里说明了还有哪些页面没改
        why:
          en: There was no report. Once the time is up, the model gets no further request.
          zh: 根本没有汇报。时间一到，模型就不会再收到请求。
      - text:
          en: A file had been edited, and only within the allowed scope
          zh: 有文件被改动过，而且没有超出允许的范围
        why:
          en: >-
            An edit alone proves nothing, since it may be wrong. It counts only if it makes a check or a test
            pass.
          zh: 光有改动说明不了什么，它可能是错的。得有检查或测试因此通过才算数。
  - id: where-tokens-went
    variant: tokens
    at: { step: ask-account, event: context_built }
    ask:
      en: >-
        After six requests, the whole history of a turn was under 400 tokens long. Yet its budget of 1,500
        tokens was spent. Where did they go?
      zh: 六次请求之后，一个回合的全部历史还不到 400 个 Token，1500 个 Token 的预算却用完了。它们花到哪里去了？
    choice:
      - text:
          en: On sending the earlier messages again every time
          zh: 花在每次重发之前的内容上
        correct: true
        why:
          en: Each request holds the whole history, and the budget adds up all the requests.
          zh: 每次请求都带着全部历史，而预算累计的是所有请求。
      - text:
          en: On keeping the model running during slow look-ups
          zh: 花在查询期间让模型保持运行上
        why:
          en: The model does nothing while a tool runs. Waiting uses time, and no tokens.
          zh: 工具执行时，模型什么也不做。等待消耗的是时间，不是 Token。
      - text: { en: On the checks that the harness ran, zh: 花在 Harness 对页面的检查上 }
        why:
          en: The harness runs the checks itself, without the model, so they use no tokens.
          zh: 检查由 Harness 自己运行，不经过模型，不消耗 Token。
      - text:
          en: On reading the project’s files before each edit
          zh: 花在每次修改前读取项目文件上
        why:
          en: >-
            The model sees only what is in a request. Anything that it had read would be part of the history.
          zh: 模型只看得到请求里的内容。它读过的东西都已经算在历史里了。
  - id: ways-out
    ask:
      en: >-
        Budgets decide whether the loop goes round again. Say where the turn goes in each of these cases.
      zh: 循环能不能再转一圈，要看预算。说出下面每种情况下，回合走向哪里。
    edges:
      - from: adjust
        to: ending
        when: { en: the time ran out during the last call, zh: 上一个调用执行期间，时间用完了 }
        variant: time
      - from: adjust
        to: decide
        when:
          en: the last allowed tool call has been made, and the other budgets have room
          zh: 允许的最后一次工具调用已经用掉，其他预算还有剩余
        variant: just-enough
        at: { step: report }
      - from: decide
        to: verify
        when:
          en: no tool calls are left, and the model says that it is done
          zh: 工具调用次数已经用完，模型说做完了
        variant: just-enough
    why:
      en: >-
        When time is up, the model is not asked again. When only the tool calls are used up, it is, because it
        may still report. The gate then tests that report as usual.
      zh: 时间用完，就不再向模型发请求。如果只是工具调用次数用完，模型还会收到请求，因为它仍然可以汇报，门禁也照常检验这份汇报。
  - id: risk-for-a-part
    show:
      title: false
    ask:
      en: >-
        Each of the three pages takes a look-up online and then an edit. Set the risk budget so that the turn
        is stopped, but does not fail.
      zh: 三个页面各需要先联网查询一次，再修改一次。请设置风险预算，让回合被叫停，但不至于失败。
    goal:
      runs: [{ ending: completed_with_limits, reason: budget }]
      using: [risk]
      solution: { risk: 4 }
    why:
      en: >-
        A look-up costs 3 points and an edit 1. Any budget from 4 to 11 pays for at least one page, and not
        for all three.
      zh: 查询一次 3 分，修改一次 1 分。预算在 4 到 11 之间，就够改好至少一页，又不够改完三页。

translations:
  - en: >-
      Each link to old-help.example/NAME has a new address. Ask https://help.example/moved/NAME for it.
    zh: 每个指向 old-help.example/NAME 的链接都有了新地址，可以到 https://help.example/moved/NAME 查询。
  - en: >-
      README.md:1:Each link to old-help.example/NAME has a new address. Ask https://help.example/moved/NAME
      for it.
    zh: README.md 第 1 行：每个指向 old-help.example/NAME 的链接都有了新地址，可以到 https://help.example/moved/NAME 查询。
