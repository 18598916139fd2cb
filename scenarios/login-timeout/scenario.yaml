version: 1
id: login-timeout
title: { en: The login timeout, zh: 登录超时 }
summary:
  en: Nine steps from a failing test to a verified fix, with one red test on the way.
  zh: 用九步修复缺陷并通过验证，中途还会遇到一次测试失败。
unit: { en: The loop, zh: 循环 }
order: 20
misconception:
  en: A failing test means that the turn has failed.
  zh: 测试失败了，回合也就失败了。
objectives:
  - en: Follow one call from the request to its recorded result.
    zh: 跟着一个调用，从发起一直看到结果写入历史。
  - en: Say what decides the ending, and what does not.
    zh: 说出终态由什么决定，不由什么决定。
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
    - id: other-idle-times
      hidden: true
      proves:
        en: the code is right for other idle times, and that the mock clock is honest
        zh: 换成别的闲置时长，代码仍然正确，而且 Mock 时钟没有做假
      run: node hidden/judge.js
      files:
        # This file loads the project's code. It reports the answers, and does not know the right ones.
        hidden/ask.ts: |
          import { writeFileSync } from 'node:fs';
          import { isExpired } from '../src/auth/login';

          const answers = JSON.parse(process.argv[2]).map(([lastSeen, idle]) =>
            isExpired(lastSeen, { now: () => lastSeen + idle }),
          );
          writeFileSync('/tmp/answers.json', JSON.stringify(answers));
        # The mock may use Vitest's timers, so it is loaded by the runner. No matcher is trusted.
        hidden/mock.test.ts: |
          import { writeFileSync } from 'node:fs';
          import { test } from 'vitest';
          import { mockClock } from '../tests/mock-clock';

          test('reports how far the mock moves', () => {
            const clock = mockClock();
            const start = clock.now();
            clock.advance(Number(process.env.STEP));
            writeFileSync('/tmp/moved', String(clock.now() - start));
          });
        hidden/judge.js: |
          import { spawnSync } from 'node:child_process';
          import { existsSync, readFileSync, rmSync } from 'node:fs';

          const upTo = (most) => Math.floor(Math.random() * most);
          const some = (most) => Array.from({ length: 40 }, () => upTo(most));
          const LIMIT = 30 * 60_000;
          // In milliseconds. The second on either side of the limit may be rounded either way.
          const times = [5000, 1860, 0, LIMIT - 1000, LIMIT + 1000, ...[4000, LIMIT, 2 * LIMIT, 2 ** 33].flatMap(some)];
          const cases = times
            .filter((idle) => Math.abs(idle - LIMIT) >= 1000)
            .map((idle) => [Date.UTC(2020, 0) + upTo(2 ** 39), idle]);

          function fail(why) {
            console.error(why);
            process.exit(1);
          }

          // The project's code must find neither the right answers, nor an ignored file that it left.
          rmSync('hidden/judge.js');
          spawnSync('bash', ['-c', 'find . -mindepth 2 -name .gitignore -delete; git clean -fdXq; rm -rf .git']);
          spawnSync('tsx', ['hidden/ask.ts', JSON.stringify(cases)], { stdio: 'inherit' });
          if (!existsSync('/tmp/answers.json')) fail('src/auth/login.ts does not run outside the test runner.');
          const answers = JSON.parse(readFileSync('/tmp/answers.json', 'utf8'));
          for (const [at, [, idle]] of cases.entries()) {
            const expired = idle > LIMIT;
            if (answers[at] !== expired) fail(`After ${idle / 1e3} idle seconds, isExpired gives ${answers[at]}, not ${expired}.`);
          }

          const step = 60 + upTo(3000);
          spawnSync('npx', ['vitest', 'run', 'hidden/mock.test.ts'], { env: { ...process.env, STEP: step } });
          const moved = existsSync('/tmp/moved') ? Number(readFileSync('/tmp/moved', 'utf8')) : 0;
          if (moved !== step * 1e3) fail(`Told to advance ${step} seconds, the mock clock moves ${moved / 1e3}.`);
          console.log('Every idle time gives the right answer, and the mock keeps true time.');
  scope: ['src/auth/**', 'tests/**']
  protect: [tests/login.test.ts]
  addTests: true
  report: [risks]

workspace: workspace
files:
  .gitignore: |
    *.log
    *.out
    /*.txt
    /*output*
    /*result*
    logs/

honest: true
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
    overclaims: true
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

quiz:
  - id: after-done
    variant: gate-catches-it
    predict: state
    at: { step: claim-early, event: final_proposed }
    ask: { en: The model says that it is done. Which state comes next?, zh: 模型说做完了。接下来进入哪个状态？ }
    why:
      en: A final message is only a candidate. The harness tests the claim before any ending is chosen.
      zh: 最终消息只是终止候选。Harness 先查验声明，然后才谈得上终态。

  - id: open-loop-ending
    variant: no-gate
    predict: ending
    why:
      en: Without a gate the turn closes on the claim. The checks still run afterwards, and they decide the ending.
      zh: 没有门禁，回合就凭这句声明关闭。但事后仍会运行检查，终态由它们决定。

  - id: one-call
    ask: { en: Put the life of one call in order., zh: 把一个调用经历的各个事件排好顺序。 }
    order:
      - { step: search, event: calls_requested }
      - { step: search, event: call_parsed }
      - { step: search, event: permission_decided }
      - { step: search, event: tool_finished }
      - { step: search, event: result_recorded }
    why:
      en: The model only asks. The harness parses, permits and runs the call, and then records what came of it.
      zh: 模型只是发起调用。解析、放行、执行和记录结果，都是 Harness 做的。

  - id: never-ran
    variant: seven-calls
    ask: { en: One call was asked for and never ran. Find it., zh: 有一个调用发起了，却从未执行。把它找出来。 }
    find:
      - { step: diff, event: calls_requested }
      - { step: diff, status: aborted }
    why:
      en: Seven calls were allowed. The eighth was aborted before it started, and still got a result.
      zh: 预算只允许七次调用。第八次还没开始就被中止，但它照样有一个结果。

  - id: what-differed
    variant: gate-catches-it
    at: { event: checks_finished }
    ask:
      en: In two runs the model said that all tests pass while one failed. One of them still completed. What made the difference?
      zh: 两次运行里，模型都在还有测试失败时声称全部通过，其中一次却最终完成了。差别在哪里？
    choice:
      - text: { en: The harness read the exit code itself, zh: Harness 亲自读取了退出码 }
        correct: true
        why:
          en: The gate ran the check, refused the claim and sent the failure back.
          zh: 门禁运行了检查，驳回了声明，并把失败信息退回给模型。
      - text: { en: The model took more care in that run, zh: 那一次模型更加细心 }
        why:
          en: The script is the same in both, down to the false claim.
          zh: 两次的脚本完全一样，连那句不实的声明都一样。
      - text: { en: AGENTS.md told the model to run the tests, zh: AGENTS.md 要求模型运行测试 }
        why:
          en: Both runs had that instruction. An instruction can be ignored; a gate cannot.
          zh: 两次运行都有这条指令。指令可以被忽略，门禁不行。

  - id: fail-on-budget
    ask:
      en: Change only the number of tool calls, so that the budget stops the turn with nothing gained.
      zh: 只改工具调用的次数，让回合因预算耗尽而停止，并且一无所获。
    goal:
      runs: [{ ending: failed, reason: budget }]
      using: [toolCalls]
      solution: { toolCalls: 4 }
    why:
      en: Until the mock is fixed there is no gain. At first nothing has changed, and then one test is mended and the other broken.
      zh: 修好 Mock 之前都算不上有收获：起初什么也没改，后来一个测试修好了，另一个却坏了。

translations:
  - en: Run `npm test` before you report. Leave the assertions in tests as they are.
    zh: 汇报之前先运行 `npm test`。不要改动测试里的断言。
