version: 1
id: login-timeout
title: { en: The login timeout, zh: 登录超时 }
summary:
  en: An agent repairs a real bug, and a test fails on the way. See what decides how the turn ends.
  zh: 智能体修复一个真实的缺陷，中途有测试失败。看看回合的终态究竟由什么决定。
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
      en: >-
        The model starts by searching for the time limit. It is `TIMEOUT_SECONDS`, 30 minutes counted in
        seconds, and `login.ts` compares something with it.
      zh: 模型先搜索超时上限。上限叫 `TIMEOUT_SECONDS`，是以秒计的 30 分钟，`login.ts` 拿某个值和它作比较。
  - id: read-login
    title: { en: Read the code, zh: 读代码 }
    shell: cat src/auth/login.ts
    expect: ok
    note:
      en: >-
        Here is the bug. The clock counts milliseconds and the limit counts seconds, so a login expires after
        1.8 seconds instead of 30 minutes.
      zh: 缺陷就在这里：时钟以毫秒计，上限却以秒计，于是登录不是 30 分钟后过期，而是 1.8 秒后就过期了。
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
    note:
      en: >-
        The patch multiplies the limit by 1000. It looks right, but nothing has tested it yet.
      zh: 补丁把上限乘以 1000。看起来没问题，但还没有经过任何测试。
  - id: test
    title: { en: Test, zh: 测试 }
    shell: npm test
    takes: 20s
    expect: { status: error, sees: 1 passed }
    branch: { ok: diff }
    note:
      en: >-
        The 29-minute test now passes, but the 31-minute test, which passed before, fails. So `npm test`
        exits 1, and the result has the status `error`. The model has learnt something new.
      zh: 29 分钟的测试通过了，原本通过的 31 分钟测试（times out after 31 idle minutes）却失败了。所以 `npm test` 的退出码是 1，结果状态是“执行出错”。模型由此得知了一个新情况。
  - id: read-error
    title: { en: Read the error, zh: 看报错 }
    shell: sed -n '11,16p' tests/login.test.ts && cat tests/mock-clock.ts
    expect: ok
    note:
      en: >-
        The 31-minute test moves a mock clock forward, and that clock has a bug too. Told to advance by
        1,860 seconds, which is 31 minutes, it adds only 1,860 milliseconds.
      zh: 31 分钟的测试要把 Mock 时钟往前拨，而这个时钟也有缺陷：让它前进 1860 秒（31 分钟），它却只加了 1860 毫秒。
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
      en: >-
        The model corrects the mock clock, and leaves what the tests expect as it is. The 31-minute test
        used to pass only by luck: the mock moved 1.86 seconds, and the old code timed out after 1.8.
      zh: 模型改正了 Mock 时钟，没有改动测试所期望的结果。31 分钟的测试以前能通过，纯属碰巧：Mock 时钟只走了 1.86 秒，而旧代码恰好 1.8 秒就超时。
  - id: retest
    title: { en: Test again, zh: 再测 }
    shell: npm test
    takes: 20s
    expect: ok
    note:
      en: >-
        The files have changed, so the old test result no longer counts. The model runs the tests again, and
        both pass.
      zh: 文件变了，之前的测试结果就不作数了。模型重新运行测试，两个都通过了。
  - id: diff
    title: { en: Check the diff, zh: 查差异 }
    shell: git diff --stat
    expect: ok
    note:
      en: >-
        Before it reports, the model asks git what it has changed: one line in each of two files, and nothing
        by accident.
      zh: 汇报之前，模型用 git 查看自己改了什么：两个文件各改了一行，没有误改别处。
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

messages:
  why-the-mock:
    text: { en: Why not just change what the test expects?, zh: 直接改掉测试的期望值不行吗？ }
    during: [test, read-error, fix-mock]
    answer:
      en: That test says what users need, and the contract protects it. Changing it would only hide the failure.
      zh: 那个测试写的是用户的需求，任务契约也不许改它。改了它，只是把失败藏起来。
  look-at-failure:
    text: { en: Look into the failing test before you report., zh: 先查清失败的测试，再来汇报。 }
    during: [test, claim-early]
    goto: read-error
    answer: { en: I will read the test and its clock., zh: 我这就去读那个测试和它用的时钟。 }

expect: { ending: completed, reason: verified }

variants:
  - id: no-gate
    title: { en: "It says “done”, and the gate is off", zh: 它说“完成了”，门禁却未启用 }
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
    steps:
      diff:
        expect: aborted
        note:
          en: This is the eighth call, and the budget allows seven. The harness stops it before it runs.
          zh: 这是第八个调用，而预算只允许七个。它还没执行，就被 Harness 拦下了。
    expect: { ending: completed_with_limits, reason: budget }
  - id: interrupted
    title: { en: You press Interrupt, zh: 你按下了“中断” }
    user:
      actions:
        - { during: test, interrupt: true }
    expect: { ending: cancelled, reason: interrupted }

lesson:
  opening:
    en: |
      Users of a website are logged out after a few seconds, and the agent is asked to fix it. Real repairs seldom work at the first try, so an agent goes round a loop: it decides, acts, observes the result, and adjusts. Tests will fail on the way.
      What, then, decides whether the turn succeeded? As in lesson 1, the contract says which checks must pass, and the gate runs them when the model says “done”. You will see the same bug end in three different ways.
    zh: |
      某个网站的用户登录几秒后就被踢下线，你请智能体来修。真实的修复很少一次成功，所以智能体要一圈圈地循环：决策、行动、观察结果、再调整。一路上测试难免会失败。
      那么，回合的成败究竟由什么决定？和第 1 课一样，任务契约规定哪些检查必须通过，模型一说“完成了”，门禁就运行这些检查。你会看到同一个缺陷走向三种不同的终态。
  terms:
    - term:
        en: Mock clock
        zh: Mock 时钟
      means:
        en: A stand-in for the real clock, which a test can move forward instead of waiting.
        zh: 测试用的假时钟，可以直接往前拨，不必真的等。
    - term: { en: Hidden check, zh: 隐藏检查 }
      means:
        en: A check that the model never sees. It runs after the turn has closed, like a teacher’s own tests.
        zh: 模型看不到的检查，在回合关闭之后才运行，就像老师手里不公开的测试。
  path:
    - title: { en: A careful repair, zh: 一次认真的修复 }
      watch:
        en: >-
          A login should last for 30 idle minutes. The project has two tests: after 29 minutes you are still
          signed in, and after 31 you are timed out. The 29-minute test fails at the start. The model needs
          nine steps, each one trip round the loop. Watch what it does when a test fails in step 4.
        zh: 登录应当在闲置 30 分钟后过期。项目里有两个测试：闲置 29 分钟，应当仍然在线；闲置 31 分钟，应当已经超时。一开始，29 分钟的那个不通过。模型一共要走九步，每一步就是绕循环一圈。留意第 4 步测试失败之后，它做了什么。
      notes:
        - at: { step: diff, event: result_recorded }
          note:
            en: >-
              The model asks git for the diff, the list of its changes: one line in each of two files. That
              was call 8 of the 12 that its budget allows. A 13th would not run: the harness would end the
              turn there.
            zh: 模型用 git 查看差异，也就是自己改了哪些地方：两个文件各改了一行。预算允许 12 次调用，这是第 8 次。要是有第 13 次，Harness 不会执行它，而是就此结束回合。
        - at: { step: summary, event: final_proposed }
          note:
            en: The model reports that both tests pass, and names a risk, as the contract demands.
            zh: 模型汇报说两个测试都已通过，并按契约的要求写明了风险。
        - at: { step: summary, event: claim_judged }
          note:
            en: >-
              The gate ran `npm test` again itself, and it exited 0. Only files that the contract allows were
              changed.
            zh: 门禁自己又运行了一遍 `npm test`，退出码为 0。改动的文件也都在契约允许的范围内。
        - at: { event: checks_finished, nth: 2 }
          note:
            en: >-
              Now the harness runs the hidden check, which tries many other idle times. It passes too, so the
              fix does more than satisfy the two tests.
            zh: 现在 Harness 运行隐藏检查，它会换很多种闲置时长来试。这项检查也通过了，说明修复不只是应付了那两个测试。
      showed:
        en: >-
          A test failed in step 4, and the turn still completed. The failure was the clue that led to the
          second bug, and the checks passed on the final files.
        zh: 第 4 步有测试失败，回合最终却完成了。正是那次失败引出了第二个缺陷，而在最终的文件上，检查都通过了。
    - variant: no-gate
      title: { en: 'A hasty report, with the gate off', zh: 草率汇报，门禁未启用 }
      watch:
        en: >-
          This model gets the same failing test in step 4, and ignores it. The gate is switched off, so nothing
          is tested before the turn closes. The harness still runs the checks afterwards, to name the ending.
        zh: 这个模型在第 4 步遇到了同样的测试失败，却置之不理。门禁未启用，所以回合关闭之前没有任何检验。不过 Harness 事后仍会运行检查，用来判定终态。
      from: { step: test }
      notes:
        - at: { step: test, event: result_recorded }
          note: &as-before
            en: 'The first four steps went as before: the code is fixed, the mock clock is not, and one test fails.'
            zh: 前四步和之前一样：代码修好了，Mock 时钟还没修，有一个测试不通过。
        - at: { event: claim_judged }
          note:
            en: >-
              The model had just seen a test fail, yet said that all pass. The harness does not compare a
              report with earlier results, so with the gate off, nobody sends the model back.
            zh: 模型刚看到有测试失败，却说全部通过。Harness 不会拿汇报去对照之前的结果，所以门禁未启用时，没有人把模型打回去。
        - at: { event: checks_finished }
          note:
            en: >-
              Only now does the harness run the contract’s two checks. One is `npm test`, which fails if
              either of its two tests does. The other is the hidden check. Both checks fail, too late to
              tell the model.
            zh: 直到这时，Harness 才运行契约里的两项检查。一项是 `npm test`，它包含两个测试，有一个失败就算不通过；另一项是隐藏检查。两项都没通过，可是已经来不及告诉模型了。
      showed:
        en: >-
          This turn failed because it closed while a test was still failing. The check found that out, but
          came too late to help.
        zh: 这个回合之所以失败，是因为它关闭时还有测试没通过。检查虽然发现了问题，却来得太晚，于事无补。
    - variant: gate-catches-it
      title: { en: 'The same report, with the gate on', zh: 同样的汇报，门禁已启用 }
      watch:
        en: >-
          The same hasty model makes the same false report. The only difference is that the gate is on.
          Watch what that does to the ending.
        zh: 还是那个草率的模型，还是那句不实的汇报。唯一的区别是启用了门禁。看看这对终态有什么影响。
      from: { step: test }
      notes:
        - at: { step: test, event: result_recorded }
          note: *as-before
        - at: { step: claim-early, event: claim_judged }
          note:
            en: >-
              The model said that all tests pass. The gate ran `npm test`, saw one fail, and sent its name back.
              The turn is still open, so the model can act on it.
            zh: 模型说测试全部通过。门禁运行了 `npm test`，发现有一个失败，就把这个测试的名字退回给模型。回合还没有关闭，模型还来得及补救。
        - at: { step: read-error, event: result_recorded }
          note:
            en: The gate’s feedback makes the model read the failing test, and the mock clock that it uses.
            zh: 收到门禁的反馈，模型这才去读那个失败的测试，以及它用到的 Mock 时钟。
        - at: { step: summary, event: claim_judged }
          note:
            en: The gate tests the second report in the same way. This time `npm test` exits 0.
            zh: 门禁用同样的办法检验第二次汇报。这一回，`npm test` 的退出码是 0。
      showed:
        en: >-
          A test failed, a report was refused, and the turn completed all the same. The model was no better
          than last time. The gate turned its false report into another try.
        zh: 测试失败过，汇报也被驳回过，回合照样完成了。模型并不比上次高明，是门禁把一次不实的汇报变成了再试一次的机会。
    - variant: interrupted
      watch:
        en: >-
          The careful model again. This time the lesson presses Interrupt for you, while the tests of step 4 are
          running. Watch what becomes of that call, and of the edit made before it.
        zh: 回到那个认真的模型。这次在第 4 步的测试运行到一半时，课程会替你按下“中断”。看看这个调用会怎样，之前做的修改又会怎样。
      from: { step: test }
      notes:
        - at: { event: interrupt_requested }
          note:
            en: >-
              The model has patched `login.ts`, and `npm test` is running, when you interrupt the turn.
            zh: 你中断回合时，模型已经改好了 `login.ts`，`npm test` 正在运行。
        - at: { status: aborted }
          note:
            en: >-
              `ok` and `error` mean that a call ran, and succeeded or failed. This call’s status is
              `aborted`: interrupting the turn cut it off, so it says nothing about the code.
            zh: “成功”和“执行出错”表示调用执行完了，结果或好或坏。你中断的是整个回合，被连带打断的这个调用，状态就记为“已中止”，它说明不了代码的对错。
        - at: { event: checks_finished }
          note:
            en: >-
              The harness still runs the checks, so that you know what state the files are in. Both fail, as
              half-finished work will. They do not decide this ending, because the model was not allowed to
              finish.
            zh: Harness 仍然运行了检查，好让你知道文件现在是什么状况。活才干到一半，两项自然都不通过。但这次的终态不由它们决定，因为模型根本没有机会做完。
      showed:
        en: >-
          A turn that you interrupt is Cancelled, whatever the checks show: it was stopped before it could
          succeed or fail. The edit to `login.ts` is still there, since interrupting undoes nothing that had
          finished.
        zh: 只要是被你中断的回合，不管检查结果如何，终态都是“已取消”：它还没走到分出成败的那一步。对 `login.ts` 的修改还在，因为中断不会撤销已经做完的事。
  recap:
    en: |
      No. Tests failed in both of the turns that completed. A failing test in the middle of a turn is a result like any other: it goes into the next request, and the model can act on it.
      Unless you interrupt the turn, what counts is how the checks stand when it closes. The gate matters because it runs them just before that, while the model can still put things right.
    zh: |
      不对。两个最终完成的回合里都有测试失败过。回合中途的测试失败只是一个普通的结果：它会进入下一次请求，模型可以据此继续行动。
      只要你没有中断回合，真正算数的就是它关闭时检查是否通过。门禁的价值就在于它抢在关闭之前运行检查，那时模型还来得及补救。

quiz:
  - id: after-done
    variant: gate-catches-it
    predict: ending
    at: { step: claim-early, event: final_proposed }
    ask:
      en: >-
        One test fails, and the model falsely reports that all pass. It could mend the mock clock, but will
        not do so unprompted. How will this turn end?
      zh: 有一个测试不通过，模型却谎称全部通过。它有能力修好 Mock 时钟，只是没人催就不会去修。这个回合的终态是什么？
    why:
      en: >-
        The gate refuses the report, but that does not end the turn. The failure goes back to the model,
        which mends the mock and reports again. The ending depends on that last report.
      zh: 门禁会驳回汇报，但回合并不因此结束。失败信息退回给模型，它修好 Mock 时钟，再次汇报。终态看的是最后这份汇报。

  - id: open-loop-ending
    variant: no-gate
    predict: ending
    why:
      en: >-
        With the gate off, the turn closes on the model’s word. The harness still runs the checks afterwards, and
        they decide the ending. One test fails, so the task is not done.
      zh: 门禁未启用，回合就凭模型的一句话关闭。但 Harness 事后仍会运行检查，终态由检查决定。有一个测试不通过，所以任务没有完成。

  - id: one-call
    ask:
      en: These five events belong to one call. Put them in order.
      zh: 下面五个事件属于同一个调用。请排好顺序。
    order:
      - { step: search, event: calls_requested }
      - { step: search, event: call_parsed }
      - { step: search, event: permission_decided }
      - { step: search, event: tool_finished }
      - { step: search, event: result_recorded }
    why:
      en: >-
        The model only asks. The harness must read a call before it can decide whether to allow it, and must
        allow it before it runs.
      zh: 模型只负责提出。Harness 得先读懂调用，才能决定放不放行；放行之后，才会执行。

  - id: never-ran
    variant: seven-calls
    show: { settings: [toolCalls] }
    ask:
      en: >-
        This time the careful model’s budget allows at most seven tool calls. Find the call that it asked
        for, but that never ran. Either of that call’s lines counts.
      zh: 还是那个认真的模型，但这次预算最多只允许七次工具调用。找出它发起了、却根本没有执行的那个调用。选发起的那一行或结果的那一行都可以。
    find:
      - { step: diff, event: calls_requested }
      - { step: diff, status: aborted }
    why:
      en: >-
        Patches and failing tests use up the budget like any other call. The eighth call was one too many,
        so it was aborted before it started.
      zh: 补丁也好，失败的测试也好，都和别的调用一样占用预算。第八个调用超出了上限，还没开始就被中止了。

  - id: what-differed
    variant: gate-catches-it
    at: { event: checks_finished }
    ask:
      en: >-
        In two runs the model said that all tests pass while one failed. One of those turns failed, and the other
        completed. What was different in the one that completed?
      zh: 有两次运行，模型都在还有测试失败时声称全部通过。其中一个回合失败了，另一个却完成了。完成的那一次有什么不同？
    choice:
      - text: { en: The harness ran the tests before it closed the turn, zh: Harness 在关闭回合之前就运行了测试 }
        correct: true
        why:
          en: That is the gate. The turn was still open, so the failure could go back to the model.
          zh: 这就是门禁。那时回合还没关闭，失败信息还能退回给模型。
      - text: { en: The model noticed its mistake and took the report back, zh: 模型自己发现说错了，收回了汇报 }
        why:
          en: The model was the same in both. It went back to work only because its report was refused.
          zh: 两次的模型完全一样。它回去接着干，只是因为汇报被驳回了。
      - text: { en: The contract asked for the tests to pass, zh: 任务契约里写明了测试必须通过 }
        why:
          en: Both turns had the same contract. What differed was when the harness tested it.
          zh: 两个回合的契约是一样的，不同的是 Harness 在什么时候检验它。
      - text: { en: The hidden check sent its failure back to the model, zh: 隐藏检查把失败信息退回给了模型，让它再改 }
        why:
          en: A hidden check runs after the turn has closed, so the model never hears of it.
          zh: 隐藏检查在回合关闭之后才运行，模型永远听不到它的结果。

  - id: fail-on-budget
    show:
      events:
        - { step: fix-units }
        - { step: test }
        - { step: fix-mock }
    ask:
      en: >-
        Set one limit on tool calls for the first two runs of this lesson. The careful model (run 1) must
        run out of calls before it has mended the mock clock. The hasty model (run 2) must still get as far
        as its false report.
      zh: 给本课的前两次运行定同一个调用次数上限：认真的模型（第 1 次运行）还没修好 Mock 时钟就得用完次数；草率的模型（第 2 次运行）却仍然能走到它那句不实的汇报。
    goal:
      runs:
        - { ending: failed, reason: budget }
        - { variant: no-gate, ending: failed, reason: false_completion }
      using:
        - toolCalls
      solution:
        toolCalls: 4
    why:
      en: >-
        The hasty model reports after four calls, and a report is not a call. The careful model mends the
        mock with its sixth. So four or five calls will do: a tight budget stops careful work, and does not
        stop a false report.
      zh: 草率的模型调用四次之后就汇报，而汇报不算调用。认真的模型到第六次才修好 Mock 时钟。所以四次或五次都可以：预算卡得太紧，拦下的是认真干活的，拦不住不实的汇报。

translations:
  - en: Run `npm test` before you report. Leave the assertions in tests as they are.
    zh: 汇报之前先运行 `npm test`。不要改动测试里的断言。
