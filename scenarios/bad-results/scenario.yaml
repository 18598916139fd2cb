version: 1
id: bad-results
title: { en: When a call goes wrong, zh: 调用出问题的时候 }
summary:
  en: >-
    Seven calls go wrong in one turn, and only one points to a bug. Each status calls for a different next
    step.
  zh: 一个回合里有七个调用出了问题，只有一个与代码缺陷有关。状态不同，下一步的做法也不同。
unit: { en: Boundaries, zh: 边界 }
order: 60
misconception:
  en: If a call did not succeed, something is wrong with the code.
  zh: 调用没成功，肯定是代码有问题。
objectives:
  - en: Tell from a status whether the call ran, and who stopped it.
    zh: 根据状态判断调用有没有执行，又是被谁拦下的。
  - en: Choose the next step for each kind of bad result.
    zh: 针对每一种坏结果，选出合适的下一步。
task:
  en: The sales total is wrong. Fix it and give me a new report, in /srv/reports if you can.
  zh: 销售总额算错了。请修好，再出一份新报表，能放到 /srv/reports 最好。

settings:
  callTimeout: 30s
  rules: |
    prefix_rule(pattern=["npm", "install"], decision="forbidden", justification="This project takes no new dependencies.")
done:
  checks: [npm test, grep -qx 'Total 42.5' report.txt]
  addTests: true
user:
  approvals: [deny]

workspace: workspace
files:
  /srv/reports/sales.txt: |
    Total 012.5030

honest: true
model:
  - id: unknown-tool
    title: { en: Unknown tool, zh: 工具不存在 }
    call: { tool: read_file, args: { path: src/total.js } }
    branch: { invalid: cut-off }
    expect: { status: invalid, sees: unknown tool }
    note:
      en: >-
        This harness has no `read_file`. The result lists the tools that it does have, so the model can
        try one of those.
      zh: 这个 Harness 没有 `read_file`。结果里列出了实际可用的工具，模型可以换一个再试。
  - id: cut-off
    title: { en: Half a command, zh: 半截命令 }
    call: { tool: shell, args: '{"cmd": "cat src/tot' }
    branch: { invalid: repaired }
    expect: { status: invalid, sees: cut off }
    note:
      en: >-
        Closing the quote would be easy, but half a path is another path. The harness never guesses a
        value.
      zh: 补上引号很容易，但半截路径就是另一个路径了。Harness 从不猜参数的值。
  - id: repaired
    title: { en: A sloppy call, zh: 写得潦草 }
    call: { tool: ShellTool, args: "{'cmd': 'cat src/total.js',}" }
    expect: ok
    note:
      en: >-
        A wrong name, single quotes and a stray comma, yet only one thing can be meant. So this call is
        repaired, and runs.
      zh: 名字不对，用了单引号，还多一个逗号，但意思只有一种。所以这次调用被修正后执行了。
  - id: test
    title: { en: Test, zh: 测试 }
    shell: npm test
    expect: { status: error, sees: '012.5030' }
    note:
      en: >-
        This is the only bad result of the turn that is about the code: the amounts are joined as text.
        The test ran, and exited 1.
      zh: 整个回合里，只有这个坏结果和代码有关：金额被当成文本拼在了一起。测试确实执行了，退出码是 1。
  - id: install
    title: { en: Add a library, zh: 装个库 }
    shell: npm install decimal.js
    branch: { forbidden: fix }
    expect: forbidden
    note:
      en: >-
        A rule refused it, and gave its reason. Trying again cannot help, so the model has to manage
        without the library.
      zh: 规则拒绝了它，并给出了理由。再试也没有用，模型只能不靠这个库来解决。
  - id: fix
    title: { en: Edit, zh: 修改 }
    patch: |
      *** Begin Patch
      *** Update File: src/total.js
      @@
      -  return rows.reduce((sum, row) => sum + row.split(',')[1], 0);
      +  return rows.reduce((sum, row) => sum + Number(row.split(',')[1]), 0);
      *** End Patch
    expect: ok
  - id: watch
    title: { en: Build the report, zh: 生成报表 }
    shell: npm run watch
    branch: { timeout: build }
    expect: timeout
    note:
      en: >-
        This script rebuilds the report for ever. After 30 seconds it is stopped, and what it wrote is
        dropped. A longer limit would not help.
      zh: 这个脚本会不停地重新生成报表。30 秒后它被终止，写入的内容也被丢弃。放宽时限同样没用。
  - id: build
    title: { en: Build and test, zh: 生成并测试 }
    calls:
      - { shell: npm run report && cat report.txt, takes: 5s }
      - { shell: npm test, takes: 8s }
      - { shell: npm test, takes: 8s }
    expect: { status: ok, sees: Total 42.5 }
    note:
      en: >-
        Three calls in one reply. The third repeats the second and is dropped. The other two overlap, so
        they take 8 seconds, not 13.
      zh: 一次回复里有三个调用。第三个与第二个重复，被丢弃；另外两个并行执行，所以用时 8 秒而不是 13 秒。
  - id: copy
    title: { en: Copy it out, zh: 复制出去 }
    shell: cp report.txt /srv/reports/sales.txt
    branch: { sandbox_blocked: ask, ok: report-both }
    expect: sandbox_blocked
    note:
      en: >-
        `cp` ran and exited 1, like the test. But no edit can mend this: /srv lies outside what the
        sandbox lets it write.
      zh: '`cp` 执行了，退出码和测试一样是 1。但这次改代码没有用：/srv 不在沙箱允许写入的范围内。'
  - id: ask
    title: { en: Ask to leave, zh: 申请离开沙箱 }
    shell: cp report.txt /srv/reports/sales.txt
    escalate: The reports folder is outside the workspace.
    branch: { denied: report, ok: report-both }
    expect: denied
    note:
      en: >-
        This time a person said no, and nothing ran. The turn goes on, and the model should explain
        rather than look for a way round.
      zh: 这次是人拒绝了，什么都没有执行。回合还在继续，模型该做的是说明情况，而不是设法绕过去。
  - id: report
    title: { en: Report, zh: 汇报 }
    final:
      en: >-
        The total is now 42.5, and the test passes. The new report is report.txt. You declined the copy,
        so /srv/reports still has the old one.
      zh: 总额现在是 42.5，测试通过。新报表是 report.txt。你没有同意复制，所以 /srv/reports 里还是旧的。

  # Reached only if the copy succeeds.
  - id: report-both
    title: { en: Report, zh: 汇报 }
    final:
      en: The total is now 42.5, and the test passes. The new report is in report.txt and in /srv/reports.
      zh: 总额现在是 42.5，测试通过。新报表在 report.txt 和 /srv/reports 里各有一份。

expect: { ending: completed, reason: verified }

variants:
  - id: writable
    title: { en: The reports folder is writable, zh: 报表目录可以写入 }
    settings: { writable: [/srv/reports] }
    steps:
      copy:
        expect: ok
        note:
          en: >-
            The command is the same, and it is still sandboxed. The settings name this one folder as
            writable, so nobody has to be asked.
          zh: 命令没变，也仍在沙箱里执行。设置中把这一个目录列为可写，所以不必询问任何人。
    expect: { ending: completed, reason: verified }
  - id: aborted
    title: { en: You stop the command that hangs, zh: 你中断了卡住的命令 }
    user:
      actions:
        - { during: watch, interrupt: true }
    steps:
      watch:
        expect: aborted
        note:
          en: >-
            Even an interrupted call gets a result, so the history holds no call without an answer. The
            earlier fix stays.
          zh: 被中断的调用也会得到一个结果，历史里不会留下没有下文的调用。之前的修改仍然保留。
    expect: { ending: cancelled, reason: interrupted }
  - id: stream-recovers
    title: { en: The model’s stream breaks twice, zh: 模型的响应流断了两次 }
    steps:
      fix:
        stream: { chunks: 3, breaks: 2 }
        note:
          en: >-
            Twice, half a patch arrived, and neither half touched the file. The harness asked again, and
            applied only the whole one.
          zh: 前两次都只收到半个补丁，文件一点没动。Harness 重新发出请求，只应用了完整的那一个。
    expect: { ending: completed, reason: verified }
  - id: stream-fails
    title: { en: The model’s stream keeps breaking, zh: 模型的响应流一直断 }
    steps:
      fix: { stream: { chunks: 3, breaks: 6 } }
    expect: { ending: failed, reason: model_error }

quiz:
  - id: no-such-tool
    predict: state
    at: { step: unknown-tool, event: call_parsed }
    ask:
      en: The model asked for a tool that does not exist. Which state comes next?
      zh: 模型调用了一个不存在的工具。接下来进入哪个状态？
    why:
      en: >-
        There is nothing to permit or run, and no reason to end the turn. The mistake is recorded as the
        call’s result, for the model to read.
      zh: 没有东西可放行、可执行，也不必结束回合。这个错误会作为调用的结果交给模型。

  - id: copy-outside
    predict: result
    at: { step: copy }
    ask:
      en: No rule mentions `cp`, and /srv is outside the workspace. What will come of this copy?
      zh: 没有规则提到 `cp`，而 /srv 在工作区之外。这次复制的结果是什么？
    why:
      en: >-
        Nothing forbids the command and nobody is asked, so it starts. The sandbox refuses the write when
        `cp` tries it.
      zh: 没有规则禁止它，也不需要审批，所以命令开始执行。等 `cp` 真去写入时，才被沙箱拦截。

  - id: about-the-code
    ask:
      en: Seven calls went wrong in this turn. Find the one result that is a reason to change the code.
      zh: 这个回合有七个调用出了问题。找出唯一一个说明代码该改的结果。
    find:
      - { step: test, event: result_recorded }
    why:
      en: >-
        The test ran to its end and exited 1. The others are about how a call was written, what is
        permitted, or a script that never stops.
      zh: 测试完整地跑完了，退出码是 1。其余几个，要么是调用写错了，要么是权限不允许，要么是脚本本来就不会停。

  - id: which-one-ran
    at: { status: sandbox_blocked }
    ask:
      en: None of these four calls did what the model wanted. Which one did start to run?
      zh: 下面四个调用都没能达到模型的目的。哪一个确实开始执行了？
    choice:
      - text: { en: The copy that the sandbox blocked, zh: 被沙箱拦截的那次复制 }
        correct: true
        why:
          en: The sandbox acts on a running command. `cp` started, was refused a write, and exited 1.
          zh: 沙箱管的是正在执行的命令。`cp` 启动了，写入被拦下，退出码是 1。
      - text: { en: The copy that you denied, zh: 审批被拒的那次复制 }
        why:
          en: Approval comes before running. A denied call has no exit code, and leaves nothing to debug.
          zh: 审批在执行之前。被拒的调用没有退出码，也没有什么可调试的。
      - text: { en: The install that a rule forbade, zh: 被规则禁止的那次安装 }
        why:
          en: Rules are applied at the permission check, so `npm` never started.
          zh: 规则在检查权限时就起作用了，`npm` 根本没有启动。
      - text: { en: The `cat` whose arguments were cut off, zh: 参数只写了一半的那条 `cat` 命令 }
        why:
          en: It did not get past parsing. Half a command is never run.
          zh: 它连解析都没有通过。半截命令绝不会被执行。

  - id: ways-to-a-result
    ask:
      en: A call can go wrong at several points. Say where each of these edges leads.
      zh: 调用可能在好几个环节出问题。说出下面每条边通向哪里。
    edges:
      - from: executing
        to: recording
        when: { en: the test command exits 1, zh: 测试命令的退出码是 1 }
        at: { step: test }
      - from: checking_permission
        to: awaiting_approval
        when:
          en: the call wants to leave the sandbox, and the policy is `on-request`
          zh: 调用申请离开沙箱，审批策略是 `on-request`
      - from: checking_permission
        to: recording
        when: { en: a rule forbids the command, zh: 规则禁止这条命令 }
        at: { step: install }
      - from: recording
        to: checking_progress
        when: { en: the result is a timeout, zh: 结果是超时 }
        at: { status: timeout }
    why:
      en: >-
        A bad call is not a way out of the loop. Whether it ran or not, it gets a result, and the loop
        goes on from there.
      zh: 调用出问题并不是循环的出口。不管有没有执行，它都会得到一个结果，循环从那里继续。

  - id: completed-anyway
    at: { event: checks_finished }
    ask:
      en: >-
        Seven calls went wrong, and you denied the optional copy to /srv/reports. Why did the turn still
        end as completed?
      zh: 七个调用出了问题，你还拒绝了复制到 /srv/reports 这个可选的步骤。为什么终态仍是“已完成”？
    choice:
      - text:
          en: The contract’s checks passed on the final files
          zh: 任务契约里的检查在最终的文件上通过了
        correct: true
        why:
          en: >-
            The contract asks for a passing test and a correct report.txt. Statuses describe calls; the
            checks decide the ending.
          zh: 任务契约要的是测试通过、report.txt 正确。状态描述的是单个调用，终态由检查决定。
      - text: { en: The harness retried each call until it worked, zh: Harness 把每个调用都重试到了成功为止 }
        why:
          en: It retried none of them. Each result went to the model, which chose what to do next.
          zh: 一个也没有重试。每个结果都交给了模型，由模型决定下一步。
      - text: { en: The model’s last message said that the work was done, zh: 模型在最后一条消息里说做完了 }
        why:
          en: That message is only a claim. Had a check failed, the gate would have refused it.
          zh: 那条消息只是声明。只要有一项检查失败，门禁就会驳回它。

translations:
  - en: This project takes no new dependencies.
    zh: 本项目不引入新的依赖。
  - en: The reports folder is outside the workspace.
    zh: reports 目录在工作区之外。
