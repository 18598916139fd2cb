version: 1
id: stuck-retry
title: { en: 'Retry, or stop?', zh: 重试，还是停下？ }
summary:
  en: >-
    Trying again is not the same as getting somewhere. A retry can cure a passing fault, but a stable
    error needs another route, and a loop with nothing new in it is stopped.
  zh: 再试一次不等于有进展。重试能解决暂态故障，稳定的错误却得换条路；毫无新意的循环会被叫停。
task:
  en: Prices in yen fail because we have no rate for it. Please refresh rates.json.
  zh: 没有日元汇率，日元价格算不出来。请更新一下 rates.json。

settings:
  network: [rates.example]
  callTimeout: 30s
done:
  checks: [npm test]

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
          zh: 一次尝试加两次重试，每次 30 秒。重试是有上限的，所以现在超时结果被回填给了模型。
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
          zh: “Not yet” 一连出现了好几次，回合却没有被叫停。带等待的调用属于轮询，只受预算约束。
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
          zh: 测试失败之后什么都没改过。门禁也可能变成死循环，所以同一个版本第二次被拒时，回合就会停止。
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
