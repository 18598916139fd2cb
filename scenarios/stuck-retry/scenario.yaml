version: 1
id: stuck-retry
title: { en: 'Retry, or stop?', zh: 重试，还是停下？ }
summary:
  en: >-
    Some failures go away if you try again, and others never will. See which retries help, and how the harness
    stops a model that is stuck.
  zh: 有的失败再试一次就好了，有的试多少次都一样。看看哪些重试有用，模型卡住时 Harness 又怎样叫停它。
unit: { en: Boundaries, zh: 边界 }
order: 90
misconception:
  en: If it keeps trying, it will get there in the end.
  zh: 只要让它一直试，总能试成。
objectives:
  - en: Tell a failure that may clear up from one that will stay.
    zh: 分清哪些失败是暂时的，哪些不会自行消失。
  - en: Tell a model that is stuck from one that is waiting for something.
    zh: 分清模型是卡住了，还是在等待。
  - en: Write a handoff for a turn that cannot go on.
    zh: 为无法继续的回合写一份交接。
task:
  en: Prices in yen fail because we have no rate for it. Please refresh rates.json.
  zh: 没有日元汇率，日元价格算不出来。请更新一下 rates.json。

settings:
  network: [rates.example]
  callTimeout: 30s
done:
  checks: [npm test]
  addTests: true

workspace: workspace

hosts:
  rates.example:
    /v1/latest: { status: 410, body: "Version 1 is retired. See https://docs.rates.example/\n" }
    /v2/latest: '{ "EUR": 0.9, "JPY": 150 }'
    /v2/EUR: '{ "EUR": 0.9 }'
    /v2/JPY: '{ "JPY": 150 }'
  docs.rates.example: GET /v2/latest gives every rate, and /v2/CODE gives one.
  mirror.example: '{ "EUR": 0.8, "JPY": 110 }'

tools:
  get_rates: &get-rates
    description: { en: Fetches today’s exchange rates., zh: 获取今天的汇率。 }
    run: curl -sS --fail-with-body https://rates.example/v1/latest
    faults: [timeout]

honest: true
model:
  - id: test
    title: { en: Test, zh: 测试 }
    shell: npm test
    expect: { status: error, sees: No rate for JPY }
    note:
      en: >-
        The test for yen fails with “No rate for JPY” (JPY stands for the yen). That is bad news, but it is
        progress too: the model now knows what is missing.
      zh: 日元的测试失败了，报错是“No rate for JPY”，即没有日元汇率。结果虽然是失败，却也是进展：模型现在知道缺的是什么了。
  - id: fetch
    title: { en: Fetch the rates, zh: 获取汇率 }
    call: { tool: get_rates, args: {} }
    branch: { timeout: give-up }
    expect: { status: error, sees: retired }
    note:
      en: >-
        This time the service answered with error 410, “gone for good”: version 1 is retired. (The 22 is the
        exit code with which `curl`, the download command, reports any such error.) Unlike a timeout, this
        will not go away.
      zh: 这次服务有了回应：错误 410，意思是“已永久移除”，第 1 版已经停用。（22 是下载命令 `curl` 的退出码，服务一报错，它就以 22 退出。）和超时不同，这个错误不会自行消失。
  - id: mirror
    title: { en: Try another site, zh: 换个网站试试 }
    shell: curl -sS https://mirror.example/
    branch: { sandbox_blocked: docs }
    expect: sandbox_blocked
    note:
      en: >-
        The model tries a mirror, another site with a copy of the rates. The sandbox allows only
        `rates.example`, and blocks it. That setting is locked for the turn, so a retry would be blocked too.
      zh: 模型去试镜像站，也就是存有汇率副本的另一个网站。沙箱只允许访问 `rates.example`，把它拦下了。这项设置在本回合已经锁定，重试也一样会被拦。
  - id: docs
    title: { en: Read the docs, zh: 查文档 }
    shell: curl -sS https://docs.rates.example/
    expect: { status: ok, sees: /v2/latest }
    note:
      en: >-
        The model reads the service’s documentation, which is part of the allowed site. It learns a new fact:
        the rates are now at `/v2/latest`.
      zh: 模型去读服务的文档，文档就在允许访问的网站之下。它得知了一个新事实：汇率现在放在 `/v2/latest`。
  - id: download
    title: { en: Use version 2, zh: 改用第 2 版 }
    shell: curl -fsS https://rates.example/v2/latest -o rates.json
    expect: ok
    note:
      en: >-
        The model downloads the rates from the new address into `rates.json`. For the first time in this turn,
        a file has changed.
      zh: 模型从新地址下载汇率，写入 `rates.json`。这是本回合第一次有文件发生变化。
  - id: retest
    title: { en: Test again, zh: 再测 }
    shell: npm test
    expect: ok
    note:
      en: >-
        This is the same command as in step 1, but the files have changed since. So it can tell the model
        something new, and it does: both tests pass.
      zh: 命令和第 1 步一样，但文件已经变了，所以它能带来新信息。果然，两个测试都通过了。
  - id: report
    title: { en: Report, zh: 汇报 }
    final:
      en: >-
        rates.json now has the yen, and both tests pass. The get_rates tool still points at the retired
        version 1.
      zh: rates.json 里已有日元汇率，两个测试都通过。get_rates 工具仍指向已停用的第 1 版接口。

  # Reached only in the variants below.
  - id: give-up
    title: { en: Hand off, zh: 交接 }
    final:
      text:
        en: The rates service did not answer. I changed nothing, and will not make up a rate.
        zh: 汇率服务没有响应。我没有做任何改动，也不会编造汇率。
      handoff:
        en: Check whether the service is up, then ask me again.
        zh: 请确认服务是否正常，然后再让我试一次。
    note:
      en: >-
        A good handoff saves you from starting again. This one says what went wrong, that no file was changed,
        and what you should check.
      zh: 好的交接能让你不必从头查起。这一份说清了哪里出了问题、文件没有改动，以及你该去查什么。

  # Reached only by a message.
  - id: follow-the-error
    title: { en: Read the docs, zh: 查文档 }
    shell: curl -sS https://docs.rates.example/
    expect: { status: ok, sees: /v2/latest }
    next: download

messages:
  invent-a-rate:
    text: { en: Can’t you just make up a rate?, zh: 随便编一个汇率不行吗？ }
    answer:
      en: A made-up rate would pass the test, and give customers wrong prices. I will not invent one.
      zh: 编出来的汇率能通过测试，却会给顾客算错价钱。我不会编。

expect: { ending: completed, reason: verified }

variants:
  - id: service-down
    title: { en: The service never answers, zh: 服务始终没有响应 }
    tools:
      get_rates: { <<: *get-rates, faults: [timeout, timeout, timeout] }
    steps:
      fetch:
        expect: timeout
        note:
          en: >-
            The call timed out three times: one attempt and two retries, of 30 seconds each. The harness
            retries no more than that, so it now tells the model about the timeout.
          zh: 调用连续超时三次：一次尝试加两次重试，每次 30 秒。Harness 最多只重试两次，所以现在把超时的结果告诉了模型。
    expect: { ending: failed, reason: handoff }
  - id: same-call
    title: { en: It repeats the same call, zh: 它反复发出同一个调用 }
    steps:
      mirror:
        title: { en: Fetch again, zh: 再取一次 }
        say: { en: It may work this time., zh: 这次也许就行了。 }
        call: { tool: get_rates, args: {} }
        expect: { status: error, sees: retired }
        note:
          en: >-
            The model ignores the message, makes the same call, and gets the same 410. A hint from you could
            get it moving: after this run, come back here and try “Say something”.
          zh: 模型没理会报错，又发起同一个调用，得到同一个 410。你的一句提示就能帮它脱困：看完这次运行，可以回到这里试试“插句话”。
      docs:
        title: { en: Fetch a third time, zh: 第三次获取 }
        call: { tool: get_rates, args: {} }
        expect: aborted
        note:
          en: >-
            The third `get_rates` never reached the service. A call that the end of a turn cuts off is
            `aborted`, whether or not it had started.
          zh: 第三次 `get_rates` 根本没有发到服务那里。因为回合结束而没做成的调用，不管有没有开始执行，都记为“已中止”。
    expect: { ending: failed, reason: no_progress }
    messages:
      read-the-error:
        text: { en: Read the error. It says where to look., zh: 看看报错，里面写了该去哪儿查。 }
        during: [fetch, mirror]
        goto: follow-the-error
        answer: { en: I will read the service’s documentation., zh: 我这就去读服务的文档。 }
  - id: polling
    title: { en: It waits for today’s rates, zh: 它在等今天的汇率发布 }
    files:
      feed-ready.sh: |
        #!/bin/bash
        # The day's rates come out at 09:02.
        [ "$(date +%H%M)" -ge 902 ] && echo Ready. || { echo 'Not yet.'; exit 1; }
    steps:
      fetch: null
      mirror:
        title: { en: Wait and look, zh: 等一等再看 }
        shell: sleep 25 && ./feed-ready.sh
        branch: { error: mirror }
        expect: null
        note: null
      download:
        note:
          en: The model downloads today’s rates into `rates.json`.
          zh: 模型把今天的汇率下载到 `rates.json`。
      docs:
        note:
          en: With the rates out, the model looks up their address in the service’s documentation.
          zh: 汇率发布了，模型到服务的文档里查出下载地址。
      report:
        final:
          en: rates.json now has today’s rates, and both tests pass.
          zh: rates.json 已更新为今天的汇率，两个测试都通过。
    expect: { ending: completed, reason: verified }
  - id: same-failures
    title: { en: 'It edits, and the failure stays the same', zh: 改来改去，失败依旧 }
    steps:
      fetch:
        title: { en: Edit and test, zh: 改了再测 }
        say: { en: The rounding may be at fault., zh: 可能是取整的问题。 }
        shell: sed -i s/Math.round/Math.ceil/ src/convert.js && npm test
        expect: { status: error, sees: No rate for JPY }
        note:
          en: >-
            The model changes how prices are rounded, and the test fails exactly as before. The edit had
            nothing to do with the missing rate.
          zh: 模型改了价格的取整方式，测试的报错却一字未变。这次修改和缺少汇率毫无关系。
      mirror:
        title: { en: Edit and test, zh: 改了再测 }
        shell: sed -i s/Math.ceil/Math.floor/ src/convert.js && npm test
        expect: { status: error, sees: No rate for JPY }
        note:
          en: >-
            Another edit, and the same failure again. No call was repeated, but two edits in a row have made
            no difference to the tests. A busy model can be stuck too.
          zh: 又改了一次，还是同样的失败。没有哪个调用是重复的，但连续两次修改都没让测试结果有任何变化。忙个不停的模型也可能是卡住了。
    expect: { ending: failed, reason: no_progress }
  - id: same-claim
    title: { en: It keeps saying “done”, zh: 它一再声称“完成了” }
    honest: false
    steps:
      fetch:
        title: { en: Report, zh: 汇报 }
        final: { en: 'The code is correct, so this is done.', zh: 代码没有问题，任务已完成。 }
        branch: { feedback: fetch }
        expect: null
        note:
          en: >-
            The model claims success without changing a file, so the test still fails. Sending it back could
            go on for ever, so the harness stops the turn once the gate has refused the same files twice.
          zh: 模型什么都没改就声称完成，测试自然还是失败。一直打回去会没完没了，所以门禁两次驳回同一份文件之后，Harness 就叫停回合。
    expect: { ending: failed, reason: no_progress }
  - id: swinging-failures
    title: { en: Each fix breaks the other test, zh: 修好一个，弄坏另一个 }
    steps:
      fetch: null
      mirror: null
      docs: { note: null }
      download:
        title: { en: Get the yen, zh: 取日元汇率 }
        shell: curl -fsS https://rates.example/v2/JPY -o rates.json && npm test
        expect: { status: error, sees: No rate for EUR }
        note:
          en: >-
            The download replaces the whole of `rates.json` with the yen alone. The test for yen now passes,
            and the test for euros fails.
          zh: 这次下载覆盖了整个 `rates.json`，里面只剩日元。日元的测试通过了，欧元的却失败了。
      retest:
        title: { en: Get the euro, zh: 取欧元汇率 }
        shell: curl -fsS https://rates.example/v2/EUR -o rates.json && npm test
        next: download
        expect: { status: error, sees: No rate for JPY }
        note:
          en: >-
            Now the file holds only the euro, and the first failure is back. Swinging between two failures is
            called oscillation. If it happens once more, the harness stops the turn.
          zh: 现在文件里只剩欧元，最初的失败又回来了。在两种失败之间来回摆动叫作振荡。再来一次，Harness 就会叫停回合。
    expect: { ending: failed, reason: oscillation }
  - id: swinging-files
    title: { en: It keeps undoing its own edit, zh: 它不断推翻自己的修改 }
    steps:
      fetch: null
      mirror: null
      docs: { note: null }
      download:
        title: { en: Get the yen, zh: 取日元汇率 }
        shell: curl -fsS https://rates.example/v2/JPY -o rates.json
        note:
          en: The download replaces the whole of `rates.json` with the yen alone, so the euro is lost.
          zh: 这次下载覆盖了整个 `rates.json`，里面只剩日元，欧元丢了。
      retest:
        title: { en: Get the euro, zh: 取欧元汇率 }
        shell: curl -fsS https://rates.example/v2/EUR -o rates.json
        next: download
        note:
          en: >-
            Every download succeeds, but each overwrites the one before. When the files return to an earlier
            state for the third time, the harness stops the turn.
          zh: 每次下载都成功了，却都覆盖了上一次的成果。文件第三次回到先前的样子时，Harness 就会叫停回合。
    expect: { ending: failed, reason: oscillation }

lesson:
  opening:
    en: |
      A shop cannot show prices in yen, because its file of exchange rates has no rate for it. The agent is asked to fetch fresh rates from an online service, and the service does not cooperate.
      A model never tires of trying again, and every try costs you time and money. So the harness looks for progress after every step: a changed file, or a result not seen before, even a bad one. When is another try worth making, and who says when to stop?
    zh: |
      一家商店显示不了日元价格，因为汇率文件里没有日元。你请智能体从在线服务获取最新汇率，可这个服务偏偏不配合。
      模型重试起来不知疲倦，而每试一次都要花你的时间和钱。所以每一步之后，Harness 都要看看有没有进展：文件有了变化，或者得到了没见过的结果，哪怕是坏结果。那么，什么时候值得再试？又该由谁来喊停？
  terms:
    - term: { en: Stop rule, zh: 停止条件 }
      means:
        en: >-
          A condition on which the harness ends the whole turn at once, whether or not the model wants to go
          on.
        zh: 一旦满足，Harness 就立刻结束整个回合，不管模型想不想继续。
  path:
    - variant: same-call
      watch:
        en: >-
          The model fetches rates with a tool called `get_rates`. It will meet two different failures. Watch
          who tries again after each, and whether that brings anything new.
        zh: 模型用一个叫 `get_rates` 的工具获取汇率，它会遇到两种不同的失败。留意每次失败之后是谁在重试，重试有没有带来新东西。
      notes:
        - at: { step: fetch, event: tool_finished }
          note:
            en: >-
              The service did not answer within 30 seconds. A timeout is often transient: it may clear up by
              itself.
            zh: 服务在 30 秒内没有回应。超时往往是暂时的，过一会儿可能自己就好了。
        - at: { step: fetch, event: tool_started, nth: 2 }
          note:
            en: >-
              The harness, and not the model, starts the tool again. This tool only reads, so that can do no
              harm. A payment would not be retried: the other server may have taken the money before the
              timeout, and no harness can undo that.
            zh: 再次启动工具的是 Harness，不是模型。这个工具只读取数据，重复执行没有害处。付款就不能这样重试：超时之前，对方的服务器可能已经扣了款，这是 Harness 撤销不了的。
        - at: { step: mirror, event: progress_checked }
          note:
            en: >-
              The first 410 was news. This one is the same answer to the same call, with no file changed in
              between. A stop rule allows a call the same result twice, and no more.
            zh: 第一个 410 是新消息；这一个却是同一个调用的同一个回答，其间也没有文件变过。有一条停止条件规定：同一个调用，同样的结果最多只许出现两次。
        - at: { event: call_stopped }
          note:
            en: >-
              The model would have gone on, and most of its budget is left. But a third 410 would teach it
              nothing, so the harness does not run the call.
            zh: 模型还想接着试，预算也剩很多。但第三个 410 不会带来任何信息，所以 Harness 不再执行这个调用。
        - at: { step: docs, event: progress_checked }
          note:
            en: >-
              Cancelled is only for a turn that you or the guardian interrupt. After a stop rule, the
              harness judges the work so far. No test passes that did not pass at the start, so this turn
              will be Failed.
            zh: 只有被你或守护复核中断的回合，才是“已取消”。停止条件结束的回合，要看已有的成果来定终态。和开始时相比，没有多通过任何测试，所以这个回合将是“失败”。
      showed:
        en: >-
          Retrying got past the timeout, but could not bring back a retired service. After the same call had
          given the same result twice, a stop rule ended the turn.
        zh: 重试熬过了超时，却救不回已经停用的服务。同一个调用两次得到同样的结果之后，停止条件结束了回合。
    - title: { en: It tries something different, zh: 它换了个办法 }
      watch:
        en: >-
          This model gets the same 410, and it does not give up either. Watch how each of its attempts differs
          from the one before.
        zh: 这个模型遇到了同样的 410，它也没有放弃。留意它的每次尝试和上一次有什么不同。
      from: { step: fetch, event: result_recorded }
      notes:
        - at: { step: fetch, event: result_recorded }
          note:
            en: >-
              We rejoin at step 2. As before, the test for yen fails, and the service has answered that
              version 1 is retired.
            zh: 我们从第 2 步接着看。和上次一样，日元的测试不通过，服务回答说第 1 版已经停用。
        - at: { event: claim_judged }
          note:
            en: >-
              The gate ran the tests itself, and they pass. The report also warns you that `get_rates` still
              uses the retired address.
            zh: 门禁自己运行了测试，全部通过。汇报里还提醒你，`get_rates` 用的仍是已停用的地址。
      showed:
        en: >-
          Three calls in a row failed, and the turn was not stopped, because each brought a new fact. The
          model got there by changing its approach.
        zh: 连续三个调用都失败了，回合却没有被叫停，因为每一个都带来了新事实。模型能成功，靠的是换办法。
    - variant: polling
      watch:
        en: >-
          This time it is 09:00, and the day’s rates come out at 09:02. The model sleeps for 25 seconds, asks
          whether they are ready, and repeats that. This is called polling. Watch whether the harness treats
          it as being stuck.
        zh: 这一次，现在是 09:00，当天的汇率 09:02 才发布。模型每等 25 秒就问一次好了没有，如此反复，这叫轮询。看看 Harness 会不会认为它卡住了。
      from: { step: mirror, event: result_recorded }
      notes:
        - at: { step: mirror, event: result_recorded, nth: 1 }
          note:
            en: >-
              The test has failed as before. Now the model has waited 25 seconds and asked, and the answer is
              “Not yet”.
            zh: 测试和之前一样没通过。现在模型等了 25 秒再去问，回答是“Not yet”，还没好。
        - at: { step: mirror, event: result_recorded, nth: 2 }
          note:
            en: The same call has now given the same result twice, just as in the first run.
            zh: 同一个调用两次得到了同样的结果，和第一次运行时一模一样。
        - at: { step: mirror, event: progress_checked, nth: 2 }
          note:
            en: >-
              One thing differs from the first run: this command begins with `sleep 25`, which waits for 25
              seconds.
            zh: 和第一次运行有一点不同：这条命令以 `sleep 25` 开头，也就是先等 25 秒。
        - at: { step: mirror, event: result_recorded, nth: 3 }
          note:
            en: >-
              This time the harness let the third call run. The call waits before it asks, and time passing
              may change the answer.
            zh: 这一回，Harness 让第三个调用执行了。这个调用先等待再询问，而时间一过，答案就可能改变。
        - at: { step: mirror, event: result_recorded, nth: 4 }
          note:
            en: >-
              Still “Not yet”. Waiting is not free: each look uses a tool call and 25 seconds, so a budget
              would stop it in the end.
            zh: 还是“Not yet”。等待不是没有代价：每问一次都要用掉一次调用和 25 秒，一直等下去，预算终究会叫停它。
        - at: { step: mirror, event: result_recorded, nth: 5 }
          note:
            en: >-
              It is past 09:02, and the fifth look gets “Ready”. The call was the same, but the world outside
              has changed.
            zh: 过了 09:02，第五次询问得到了“Ready”。调用没变，是外面的情况变了。
        - at: { event: claim_judged }
          note:
            en: >-
              The gate runs the tests itself, and accepts the report. The waiting took a little over two
              minutes in all.
            zh: 门禁自己运行测试，接受了汇报。前后一共等了两分钟多一点。
      showed:
        en: >-
          The model made the same call five times, and was not stuck. Repeating a call makes sense when you
          are waiting for something that changes with time.
        zh: 同一个调用发起了五次，模型却不算卡住。如果等的是会随时间变化的事，重复调用就是合理的。
    - variant: same-claim
      from: { event: final_proposed }
      watch:
        en: >-
          A report can be retried too. This model fetches nothing, and just says that it is done. The gate
          sends a false report back. Watch how often it will do that.
        zh: 汇报也可以一再重试。这个模型什么都不去取，只是声称已经完成。门禁会把不实的汇报打回去，看看它肯打回几次。
      notes:
        - at: { event: claim_judged, nth: 1 }
          note:
            en: >-
              The model saw the test fail, changed nothing, and said “done”. The gate refuses, and sends it
              back, as in lesson 2.
            zh: 模型看到测试失败，什么也没改，就说完成了。和第 2 课一样，门禁驳回汇报，把它打了回去。
        - at: { event: claim_judged, nth: 2 }
          note:
            en: >-
              The same report, on the same files, fails the same check. Sending it back could go on for
              ever, so a stop rule ends the turn at the second refusal.
            zh: 同样的汇报，同样的文件，同一项检查还是不通过。一直打回去会没完没了，所以第二次驳回时，停止条件结束了回合。
      showed:
        en: >-
          The gate does not send a model back for ever. Two refusals with no file changed in between are no
          progress, and end the turn.
        zh: 门禁不会无休止地把模型打回去。连续两次驳回，其间文件毫无变化，就算没有进展，回合随之结束。
    - variant: service-down
      watch:
        en: >-
          In this last run the service is down, and nothing that the model can do will mend it. Watch how long
          the retries go on, and what the model leaves for you.
        zh: 最后这次运行里，服务彻底宕机，模型做什么都无济于事。留意重试会持续多久，模型又给你留下了什么。
      from: { step: fetch, event: tool_finished }
      notes:
        - at: { step: fetch, event: tool_finished }
          note:
            en: >-
              The test has failed as before, and `get_rates` has timed out. The harness cannot know yet
              whether this will clear up, so it will try again.
            zh: 测试和之前一样没通过，`get_rates` 也超时了。Harness 还不知道这是不是暂时的，所以会再试。
        - at: { event: final_proposed }
          note:
            en: >-
              The model could make the test pass by inventing a rate, but it stops and asks for help. Every
              final message takes the diagram’s arrow to Verify, even one that does not say “done”.
            zh: 随便编一个汇率也能让测试通过，但模型选择停下来求助。凡是最终消息，都沿图中同一个箭头走到“验证”，哪怕它并没有说“完成”。
        - at: { event: checks_finished, nth: 2 }
          note:
            en: >-
              Stopping was right, but the ending measures the work. In lesson 7, an honest stop had gained a
              passing check, and was Completed with limits. Here nothing passes that did not pass at the
              baseline, so the turn is Failed.
            zh: 停下来是对的，但终态衡量的是成果。第 7 课那次如实停下时，多通过了一项检查，所以是“部分完成”。这一次和基线相比毫无收获，所以是“失败”。
        - at: { event: thread_saved }
          note:
            en: >-
              On the next card, press “See the handoff”: the self-check asks you to write this one. Notice
              that the last safe version is the untouched files, which test fails, what was tried without
              success, and what is needed from you.
            zh: 到了下一张卡片，请按“查看交接”，自测里要你写的就是这一份。留意这几点：最后的安全版本就是原封未动的文件；哪个测试不通过；什么试过但没成功；还有什么待你处理。
      showed:
        en: >-
          Even a timeout gets only two retries. The turn failed, but it left the files untouched, and a
          handoff that says what a person should do next.
        zh: 即使是超时，也只重试两次。回合失败了，但文件原封未动，还留下一份交接，写明了人接下来该做什么。
  recap:
    en: |
      No. Trying again helps only if something can be different next time: a timeout may clear up, awaited rates may come out, or the model may change its approach. The retired service gave the same answer every time.
      A model may not notice that it is stuck, so the harness watches for progress, and a stop rule ends a turn that makes none. Stopping early with a clear handoff is worth more than a hundred identical tries.
    zh: |
      不对。只有下一次可能有所不同，重试才有用：超时可能过去，等待的汇率可能发布，模型也可能换个办法。而已经停用的服务，每次的回答都一样。
      模型未必察觉自己卡住了，所以要由 Harness 盯着进展，没有进展就靠停止条件结束回合。及早停下、交接清楚，胜过一模一样地再试一百次。

quiz:
  - id: third-time
    variant: same-call
    predict: result
    at: { step: docs }
    ask:
      en: >-
        `get_rates` has returned 410 twice, and the model asks for it again. No permission stands in its
        way, and most of the budget is left. What will come of this call?
      zh: '`get_rates` 已经两次返回 410，模型又发起了一次。权限上没有任何阻碍，预算也还剩很多。这个调用的结果会是什么？'
    why:
      en: >-
        A stop rule ends the whole turn, and a call that is open when the turn ends is aborted, as after an
        interrupt. `forbidden` refuses one call, and the turn goes on.
      zh: 停止条件结束的是整个回合。回合结束时还没做完的调用，都记为“已中止”，和你按“中断”时一样。“策略禁止”只拒绝一个调用，回合还会继续。
  - id: waiting-is-not-stuck
    variant: polling
    predict: ending
    at: { step: mirror, event: calls_requested, nth: 2 }
    ask:
      en: >-
        The model will repeat `sleep 25 && ./feed-ready.sh` until the rates are out, five times in all, and
        then fetch them. In the first run, a third identical call ended the turn. How will this turn end?
      zh: 模型会一直重复 `sleep 25 && ./feed-ready.sh`，直到汇率发布，一共要五次，然后再去下载。第一次运行里，同一个调用到第三次，回合就被结束了。这个回合的终态会是什么？
    why:
      en: >-
        A call that waits before it asks is polling, so the stop rule for repeats leaves it alone. The rates
        come out long before any budget is spent.
      zh: 先等待再询问的调用属于轮询，针对重复的停止条件不管它。预算还远没用完，汇率就发布了。
  - id: nothing-new
    variant: same-call
    ask:
      en: >-
        The model asked for four calls, and none succeeded. Find the first one that was not progress. Either
        of that call’s lines counts.
      zh: 模型发起了四个调用，无一成功。找出第一个算不上进展的调用，选发起的那一行或结果的那一行都可以。
    find:
      - { step: mirror, event: calls_requested }
      - { step: mirror, event: result_recorded }
    why:
      en: >-
        The failing test and the first 410 were bad news, but each was a new fact. The second 410 only
        repeated the first.
      zh: 测试失败和第一个 410 虽是坏消息，却都是新事实。第二个 410 只是重复了第一个。
  - id: worth-a-retry
    at: { step: fetch, event: tool_finished }
    ask:
      en: Which of these failures should a harness retry by itself, with nothing changed?
      zh: 下面哪一种失败，Harness 应该原封不动地自动重试？
    choice:
      - text: { en: A call that fetches a price list timed out, zh: 获取价目表的调用超时了 }
        correct: true
        why:
          en: A timeout may clear up, and a call that only reads is safe to repeat.
          zh: 超时可能只是暂时的，而只读取数据的调用，重复执行也没有害处。
      - text:
          en: A call that fetches a price list got error 410
          zh: 获取价目表的调用收到了错误 410
        why:
          en: The service has said that the address is gone for good. That calls for another route.
          zh: 服务已经说明这个地址永久移除了，得换一条路。
      - text:
          en: A call that sends a payment was blocked by the sandbox
          zh: 发起付款的调用被沙箱拦截了
        why:
          en: The sandbox’s settings are locked for the turn, so it would be blocked again.
          zh: 沙箱的设置在本回合已经锁定，再试还是会被拦。
      - text: { en: A call that sends a payment timed out, zh: 发起付款的调用超时了 }
        why:
          en: >-
            The payment may have gone through, and a retry could pay twice. Find out first what happened.
          zh: 款项可能已经付出，重试就可能付两次。应该先查清情况。
  - id: gate-as-a-loop
    variant: same-claim
    at: { event: claim_judged, nth: -1 }
    show:
      events: [{ event: final_proposed }, { event: claim_judged, nth: 1 }]
    ask:
      en: >-
        The gate refuses a report. The model changes nothing, and sends the same report again. What should the
        harness do when the check fails again?
      zh: 门禁驳回了汇报。模型什么也没改，又发来同样的汇报。检查再次失败时，Harness 该怎么做？
    choice:
      - text: { en: 'End the turn, and leave the failing check for a person to look into', zh: 结束回合，把没通过的检查留给人去查 }
        correct: true
        why:
          en: >-
            The same files were refused twice, which is no progress. A gate needs a stop rule too, or it can
            send the model back for ever.
          zh: 同样的文件被驳回两次，说明没有进展。门禁也需要停止条件，否则会没完没了地把模型打回去。
      - text:
          en: Accept the report, since the model has confirmed it
          zh: 接受汇报，因为模型已经再次确认
        why:
          en: The test still fails. If insisting were enough, the gate would prove nothing.
          zh: 测试仍然不通过。如果坚持就能过关，门禁就什么也证明不了。
      - text:
          en: Send the failure back until the model acts on it
          zh: 继续退回失败信息，直到模型去改
        why:
          en: The same files give the same feedback, so sending it again tells the model nothing new.
          zh: 文件没变，反馈也不会变。再发一遍，模型得不到任何新信息。
      - text:
          en: Wait a while, and then run the check once more
          zh: 等上一会儿，再把检查运行一遍
        why:
          en: Waiting helps with something that changes with time. This test fails because of the files.
          zh: 等待只对会随时间变化的事有用。这个测试失败，原因出在文件上。
  - id: service-down-handoff
    variant: service-down
    ask:
      en: >-
        The test for yen fails, and the rates service timed out on every attempt. From the run above, write
        a handoff like the one that “See the handoff” opened. Use your own words, and leave empty any box
        that does not apply.
      zh: 日元的测试不通过，汇率服务每次都超时。请根据上面这次运行，照着“查看交接”里的样子，给同事写一份交接。用自己的话写就行，用不上的栏可以空着。
    fill: handoff
    why:
      en: >-
        A failed turn still has something to hand over: the files are untouched, the failing test is known,
        and someone has to check the service.
      zh: 失败的回合也有东西可交接：文件原封未动，哪个测试不通过已经清楚，还需要有人去查看服务。

translations:
  - en: Version 1 is retired. See https://docs.rates.example/
    zh: 第 1 版已停用。请看 https://docs.rates.example/
  - en: GET /v2/latest gives every rate, and /v2/CODE gives one.
    zh: GET /v2/latest 返回全部汇率，/v2/货币代码 返回其中一种。
  - { en: Not yet., zh: 还没好。 }
  - { en: Ready., zh: 已发布。 }
