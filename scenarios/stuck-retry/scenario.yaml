version: 1
id: stuck-retry
title: { en: 'Retry, or stop?', zh: 重试，还是停下？ }
summary:
  en: >-
    A timeout passes, a retired API does not. See which retries help, and how the harness stops a loop
    that learns nothing.
  zh: 超时只是一时的，停用的接口却不会恢复。看看哪些重试有用，毫无进展的循环又是怎样被叫停的。
unit: { en: Boundaries, zh: 边界 }
order: 90
misconception:
  en: If it keeps trying, it will get there in the end.
  zh: 只要让它一直试，总能试成。
objectives:
  - en: Tell a transient error from a stable one.
    zh: 分清暂态错误和稳定的错误。
  - en: Spot repetition that brings nothing new, and tell it from polling.
    zh: 认出没有进展的重复，并把它与轮询区分开。
  - en: Hand off a turn that cannot go on.
    zh: 回合无法继续时，做好交接。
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
    /v1/latest: { status: 410, body: 'Version 1 is retired. See https://docs.rates.example/' }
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
  - id: fetch
    title: { en: Fetch the rates, zh: 获取汇率 }
    call: { tool: get_rates, args: {} }
    branch: { timeout: give-up }
    expect: { status: error, sees: retired }
    note:
      en: >-
        Two different failures. The harness retried the timeout by itself, since a read is safe to
        repeat. The 410 will be the same every time.
      zh: 这是两种不同的失败。超时由 Harness 自动重试，因为读取是幂等的；而 410 再试多少次都一样。
  - id: mirror
    title: { en: Try a mirror, zh: 试试镜像 }
    shell: curl -sS https://mirror.example/
    branch: { sandbox_blocked: docs }
    expect: sandbox_blocked
    note:
      en: >-
        The network is open only to rates.example. This refusal is stable too, so there is no point in
        repeating it.
      zh: 网络只对 rates.example 开放。这次拦截同样是稳定的，重复没有意义。
  - id: docs
    title: { en: Read the docs, zh: 查文档 }
    shell: curl -sS https://docs.rates.example/
    expect: { status: ok, sees: /v2/latest }
    note:
      en: >-
        An allowed domain covers its subdomains. The model followed the error’s own advice, and has a
        new fact to act on.
      zh: 允许一个域名，也就允许了它的子域名。模型照着报错里的提示去查，得到了可用的新事实。
  - id: download
    title: { en: Use version 2, zh: 改用第 2 版 }
    shell: curl -fsS https://rates.example/v2/latest -o rates.json
    expect: ok
  - id: retest
    title: { en: Test again, zh: 再测 }
    shell: npm test
    expect: ok
    note:
      en: >-
        The same command as in the first step, but on changed files. That is a new experiment, not a
        repetition.
      zh: 命令和第一步相同，文件却已经变了。这是一次新的验证，不算重复。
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
            One attempt and two retries, 30 seconds each. Retries are bounded, so the timeout now goes
            to the model.
          zh: 一次尝试加两次重试，每次 30 秒。重试是有上限的，所以现在超时的结果交给了模型。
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
          en: The same call, the same files and the same answer. The turn has learnt nothing.
          zh: 同样的调用，同样的文件，同样的回答。这一步没有带来任何新信息。
      docs:
        title: { en: And again, zh: 又取一次 }
        call: { tool: get_rates, args: {} }
        expect: aborted
        note:
          en: >-
            After two identical errors, the third call is not run at all. Most of the budget is left,
            but it would buy nothing.
          zh: 两次相同的错误之后，第三次调用根本不会执行。预算还剩很多，但再花也换不来什么。
    expect: { ending: failed, reason: no_progress }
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
          en: >-
            “Not yet” came back again and again, and the turn was not stopped. A call that waits is
            polling, and only budgets bound it.
          zh: “Not yet”一连出现了好几次，回合却没有被叫停。带等待的调用属于轮询，只受预算约束。
      docs: { note: null }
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
        say: { en: It may be the rounding., zh: 可能是取整的问题。 }
        shell: sed -i s/Math.round/Math.ceil/ src/convert.js && npm test
        expect: { status: error, sees: No rate for JPY }
        note:
          en: A new version of the code, and exactly the same failure. The edit did not touch the cause.
          zh: 代码是新版本，失败却一字不差。这次修改没有碰到根因。
      mirror:
        title: { en: Edit and test, zh: 改了再测 }
        shell: sed -i s/Math.ceil/Math.floor/ src/convert.js && npm test
        expect: { status: error, sees: No rate for JPY }
        note:
          en: >-
            No call was repeated, yet two attempts in a row have left the failure as it was. Being busy
            is not progress.
          zh: 没有哪个调用是重复的，但连续两次尝试之后，失败毫无变化。忙碌不等于有进展。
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
            Nothing has changed since the test failed. A gate can become a loop too, so its second
            refusal of one version stops the turn.
          zh: 测试失败之后什么都没改过。门禁也可能变成死循环，所以同一个版本第二次被驳回时，回合就会停止。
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
          en: The download replaces the whole file. The yen passes, and the euro fails.
          zh: 下载覆盖了整个文件。日元通过了，欧元却失败了。
      retest:
        title: { en: Get the euro, zh: 取欧元汇率 }
        shell: curl -fsS https://rates.example/v2/EUR -o rates.json && npm test
        next: download
        expect: { status: error, sees: No rate for JPY }
        note:
          en: >-
            Back to the first failure. One more swing makes yen, euro, yen, euro, and the harness calls
            that oscillation.
          zh: 又回到了最初的失败。再摆一次就是日元、欧元、日元、欧元，Harness 会判定为振荡。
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
      retest:
        title: { en: Get the euro, zh: 取欧元汇率 }
        shell: curl -fsS https://rates.example/v2/EUR -o rates.json
        next: download
        note:
          en: >-
            Every call succeeds, but each overwrites the one before. The third return to an earlier
            version of the files stops the turn.
          zh: 每个调用都成功了，却都在覆盖上一个的成果。文件第三次退回到先前的版本时，回合就会停止。
    expect: { ending: failed, reason: oscillation }

quiz:
  - id: third-time
    variant: same-call
    predict: result
    at: { step: docs }
    ask:
      en: Twice this call has returned 410, and most of the budget is left. What will come of it now?
      zh: 这个调用已经两次返回 410，预算还剩很多。这一次的结果是什么？
    why:
      en: >-
        It does not run. The same call gave the same result twice on the same files, so a stop rule aborts
        it and ends the turn.
      zh: 它不会执行。同样的调用在同样的文件上两次得到同样的结果，停止条件会中止它，并结束回合。

  - id: waiting-is-not-stuck
    variant: polling
    predict: ending
    at: { step: mirror, event: calls_requested, nth: 3 }
    ask:
      en: Twice the answer was “Not yet”, and the model makes the same call. How will the turn end?
      zh: 已经连续两次得到“Not yet”，模型又发起同一个调用。终态是什么？
    why:
      en: >-
        A call that sleeps is polling, so the rule against repeats leaves it alone. The rates come out
        before any budget is spent.
      zh: 带等待的调用属于轮询，不受重复次数的限制。预算耗尽之前，汇率就发布了。

  - id: nothing-new
    variant: same-call
    ask:
      en: Four calls were asked for, and none succeeded. Find the first one that taught the model nothing new.
      zh: 模型发起了四个调用，无一成功。找出第一个没有带来任何新信息的调用。
    find:
      - { step: mirror, event: calls_requested }
      - { step: mirror, event: result_recorded }
    why:
      en: >-
        The red test and the first 410 were failures, but each was a new fact. The second 410 only
        repeated the first.
      zh: 测试失败和第一次 410 虽然都是坏结果，却各自带来了新事实。第二次 410 只是重复。

  - id: worth-a-retry
    at: { step: fetch, event: tool_finished }
    ask:
      en: Which of these failures is worth retrying with nothing changed?
      zh: 下面哪一种失败，值得原封不动地再试一次？
    choice:
      - text: { en: Reading the exchange rates timed out, zh: 读取汇率时超时 }
        correct: true
        why:
          en: A timeout may pass, and a read is safe to repeat. Even so, the harness retries only twice.
          zh: 超时可能是暂态的，读取又是幂等的。即便如此，Harness 也只重试两次。
      - text: { en: 'The service answered 410: retired', zh: 服务返回 410：接口已停用 }
        why:
          en: That error is stable. It calls for another route, here version 2.
          zh: 这个错误是稳定的，得换一条路，比如改用第 2 版接口。
      - text: { en: The sandbox blocked a mirror site, zh: 沙箱拦截了镜像站 }
        why:
          en: The turn’s network policy is locked, so the answer will be the same.
          zh: 本回合的网络策略已经锁定，再试也是同样的结果。
      - text: { en: A call that sends a payment timed out, zh: 发起付款的调用超时 }
        why:
          en: The payment may have gone through, and a retry could pay twice. Find out what happened first.
          zh: 款项可能已经付出，重试就可能付两次。应该先查清楚状况。

  - id: gate-as-a-loop
    variant: same-claim
    at: { event: claim_judged, nth: -1 }
    ask:
      en: >-
        The gate refuses a claim. The model changes nothing, and makes the claim again. What should keep
        this from going on for ever?
      zh: 门禁驳回了声明，模型什么也没改，又声称完成了。该靠什么防止这样没完没了地循环？
    choice:
      - text:
          en: A rule that stops the turn when the same failure returns
          zh: 设一个停止条件：同样的失败再次出现就停下
        correct: true
        why:
          en: >-
            A gate can become an endless loop too. Each retry needs something new; without it, stop and
            hand off to a person.
          zh: 门禁也可能造成死循环。每次重试都得有新信息，否则就停下来交接给人。
      - text:
          en: A gate that lets the claim through after a few refusals
          zh: 让门禁在驳回几次之后，放这个声明过去
        why:
          en: Then persistence would count as passing, and the gate would prove nothing.
          zh: 那样一来，坚持就等于通过，门禁什么也证明不了。
      - text:
          en: 'Nothing: with enough feedback, the model is bound to fix it'
          zh: 不用管：反馈的次数多了，模型总会把它修好的
        why:
          en: The same files give the same feedback. Sending it again tells the model nothing.
          zh: 文件没变，反馈也就不会变。再发一遍，模型得不到任何新信息。

  - id: service-down-handoff
    variant: service-down
    ask:
      en: >-
        The yen test fails, and the rates service timed out on every attempt. The model changed nothing.
        Write the handoff.
      zh: 日元的测试失败，汇率服务每次都超时，模型没有做任何改动。请写一份交接。
    fill: handoff
    why:
      en: >-
        A failed turn still has something to hand over: the files are untouched, the failure is known, and
        someone has to check the service.
      zh: 失败的回合也有东西可交接：文件原封未动，失败的是哪一项已经清楚，还需要有人去查看服务。
