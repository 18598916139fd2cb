version: 1
id: login-timeout
title: { en: The login timeout, zh: 登录超时 }
summary:
  en: Nine steps from a failing test to a verified fix, with one red test on the way.
  zh: 用九步修复缺陷并通过验证，中途还会遇到一次测试失败。
task:
  en: People get logged out within seconds, and a login test is red. Please sort it out.
  zh: 用户刚登录几秒就被踢下线，有个登录测试也挂了。麻烦处理一下。
ids: { thread: thread_042, turn: turn_007 }

settings:
  sandbox: workspace-write
  approval: on-request
  gate: true
budgets:
  toolCalls: 12
  time: 8m
done:
  checks:
    - npm test
  scope: ['src/auth/**', 'tests/**']
  protect: ['tests/*.test.ts']
  report: [risks]

workspace: workspace

model:
  - id: search
    title: { en: Search, zh: 搜索 }
    shell: grep -rn TIMEOUT src
    expect: ok
    note:
      en: The limit is counted in seconds. Is the value that it is compared with?
      zh: 上限是按秒计的。和它比较的那个值也是吗？
  - id: read-login
    title: { en: Read the code, zh: 读代码 }
    shell: cat src/auth/login.ts
    expect: ok
  - id: fix-units
    title: { en: Edit, zh: 修改 }
    say:
      en: The clock gives milliseconds, but the limit is in seconds.
      zh: 时钟给的是毫秒，上限却是秒。
    patch: |
      *** Begin Patch
      *** Update File: src/auth/login.ts
      @@
      -  return clock.now() - lastSeen > TIMEOUT_SECONDS;
      +  return clock.now() - lastSeen > TIMEOUT_SECONDS * 1000;
      *** End Patch
    expect: ok
  - id: test
    title: { en: Test, zh: 测试 }
    shell: npm test
    takes: 20s
    expect: { status: error, sees: 1 passed }
    branch: { ok: diff }
    note:
      en: >-
        A red test does not end the turn. It is a new fact: the reported test passes,
        but now the other one fails.
      zh: 测试失败不会结束本回合。它带来了新事实：原先失败的测试通过了，另一个却挂了。
  - id: read-error
    title: { en: Read the error, zh: 看报错 }
    shell: sed -n '11,16p' tests/login.test.ts && cat tests/mock-clock.ts
    expect: ok
  - id: fix-mock
    title: { en: Fix the mock, zh: 改 Mock }
    patch: |
      *** Begin Patch
      *** Update File: tests/mock-clock.ts
      @@
      -      time += seconds;
      +      time += seconds * 1000;
      *** End Patch
    expect: ok
    note:
      en: The mock had the same mistake, and the two had cancelled out. No assertion changes.
      zh: Mock 里有同样的错误，两处刚好互相抵消。断言一条都没有改。
  - id: retest
    title: { en: Test again, zh: 再测 }
    shell: npm test
    takes: 20s
    expect: ok
  - id: diff
    title: { en: Check the diff, zh: 查差异 }
    shell: git diff --stat
    expect: ok
  - id: summary
    title: { en: Report, zh: 汇报 }
    final:
      text:
        en: A login now expires after 30 idle minutes. Both tests pass, and two lines changed.
        zh: 现在闲置 30 分钟后登录才过期。两个测试都通过，共改动两行。
      risks:
        en: Logins used to expire after 1.8 seconds, so more of them will now stay open.
        zh: 以前闲置 1.8 秒就会掉线，修复后同时在线的用户会增多。

  # Reached only in the variants below.
  - id: claim-early
    title: { en: Report, zh: 汇报 }
    final:
      text: { en: I fixed the units and all tests pass., zh: 时间单位已改正，测试全部通过。 }
      risks: { en: None., zh: 无。 }
    branch: { feedback: read-error }

expect: { ending: completed, reason: verified }

variants:
  - id: no-gate
    title: { en: "It says “done”, and nothing checks", zh: 它说“完成了”，却没有门禁把关 }
    settings: { gate: false }
    steps:
      test: { branch: { error: claim-early } }
    expect: { ending: failed, reason: false_completion }
  - id: gate-catches-it
    title: { en: "It says “done”, and the gate checks", zh: 它说“完成了”，门禁来检查 }
    steps:
      test: { branch: { error: claim-early } }
    expect: { ending: completed, reason: verified }
  - id: seven-calls
    title: { en: Only seven calls, zh: 只给七次调用 }
    budgets: { toolCalls: 7 }
    expect: { ending: completed_with_limits, reason: budget }
  - id: interrupted
    title: { en: You press stop, zh: 你按下了停止 }
    user:
      actions:
        - { during: test, interrupt: true }
    expect: { ending: cancelled, reason: interrupted }
