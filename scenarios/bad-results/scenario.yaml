version: 1
id: bad-results
title: { en: When a call goes wrong, zh: 调用出问题的时候 }
summary:
  en: >-
    Seven calls go wrong in one turn, and only one points to a bug. Learn to tell from a result’s status what
    to do next.
  zh: 一个回合里有七个调用出了问题，只有一个说明代码有缺陷。学会看结果的状态，判断下一步该做什么。
unit: { en: Boundaries, zh: 边界 }
order: 60
misconception:
  en: If a call did not succeed, something is wrong with the code.
  zh: 调用没成功，肯定是代码有问题。
objectives:
  - en: Tell from a status whether the call ran, and who or what stopped it.
    zh: 根据状态判断调用有没有执行，又是被谁拦下的。
  - en: Choose a sensible next step for each status.
    zh: 针对每一种状态，选出合适的下一步。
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
    title: { en: Try to read a file, zh: 试着读文件 }
    call: { tool: read_file, args: { path: src/total.js } }
    branch: { invalid: cut-off }
    expect: { status: invalid, sees: unknown tool }
    note:
      en: >-
        The status is `invalid`: the call itself was wrong, so nothing ran. The result lists the tools that
        do exist. The remedy is to write the call again, and the project’s code has nothing to do with it.
      zh: 状态是“调用无效”：调用本身写错了，所以什么也没执行。结果里列出了实际可用的工具。办法是把调用重写一遍，这和项目的代码毫无关系。
  - id: cut-off
    title: { en: Try the shell, zh: 改用 shell }
    call: { tool: shell, args: '{"cmd": "cat src/tot' }
    branch: { invalid: repaired }
    expect: { status: invalid, sees: cut off }
    note:
      en: >-
        This call is `invalid` too. The reply arrived whole, but the model left the file’s name unfinished.
        The harness does not guess the rest, because a wrong guess would run a command that nobody asked
        for.
      zh: 这个调用同样无效：回复是完整送达的，可模型自己把文件名只写了一半。Harness 不会去猜后半截，因为一旦猜错，执行的就是一条谁也没要求过的命令。
  - id: repaired
    title: { en: Try once more, zh: 再试一次 }
    call: { tool: ShellTool, args: "{'cmd': 'cat src/total.js',}" }
    expect: ok
    note:
      en: >-
        The status is `ok`, and the model has the code at last. The function `total` adds up the amounts in a
        list of sales.
      zh: 状态是“成功”，模型总算读到了代码。`total` 函数负责把各笔销售的金额加起来。
  - id: test
    title: { en: Test, zh: 测试 }
    shell: npm test
    expect: { status: error, sees: '012.5030' }
    note:
      en: >-
        The status is `error`: the test ran to its end, and failed. It expected 42.5 and got “012.5030”, so
        the code joins the amounts as text instead of adding them. This result really is about the code.
      zh: 状态是“执行出错”：测试完整地跑完了，没有通过。它期望 42.5，得到的却是“012.5030”，可见代码把金额当成文本拼在了一起，而不是相加。这个结果才真的和代码有关。
  - id: install
    title: { en: Install a library, zh: 安装一个库 }
    shell: npm install decimal.js
    branch: { forbidden: fix }
    expect: forbidden
    note:
      en: >-
        The model wanted a library for decimal numbers. The status is `forbidden`: this project has a rule
        against `npm install`, and the harness applies rules before a command starts. The model must manage
        without.
      zh: 模型想装一个处理小数的库。状态是“策略禁止”：这个项目有一条规则不许 `npm install`，而规则在命令启动之前就起作用。模型只能不靠这个库来解决。
  - id: fix
    title: { en: Fix the code, zh: 修改代码 }
    patch: |
      *** Begin Patch
      *** Update File: src/total.js
      @@
      -  return rows.reduce((sum, row) => sum + row.split(',')[1], 0);
      +  return rows.reduce((sum, row) => sum + Number(row.split(',')[1]), 0);
      *** End Patch
    expect: ok
    note:
      en: >-
        No library was needed: the patch turns each amount into a number before adding it. The bug is fixed,
        and the new report remains to be built.
      zh: 其实用不着装库：补丁先把每笔金额转成数字，再相加。缺陷修好了，剩下的事是生成新报表。
  - id: watch
    title: { en: Build the report, zh: 生成报表 }
    shell: npm run watch
    branch: { timeout: build }
    expect: timeout
    note:
      en: >-
        The status is `timed out`: the call ran, and the harness’s time limit stopped it. `npm run watch`
        never ends, so more time would not help. The model needs another command.
      zh: 状态是“超时”：调用执行了，是 Harness 的时限拦下了它。`npm run watch` 永远不会结束，多给时间也没用，模型得换一条命令。
  - id: build
    title: { en: Build and test, zh: 生成并测试 }
    calls:
      - { shell: npm run report && cat report.txt, takes: 5s }
      - { shell: npm test, takes: 8s }
      - { shell: npm test, takes: 8s }
    expect: { status: ok, sees: Total 42.5 }
    note:
      en: >-
        The test passes too, so the code is now right. Whatever goes wrong from here on cannot be blamed on
        it. The model still wants to put the report in `/srv/reports`, a folder outside the project.
      zh: 测试也通过了，可见代码现在是对的，之后再出什么问题都怪不到它头上。模型还想把报表放进 `/srv/reports`，那是项目之外的一个目录。
  - id: copy
    title: { en: Copy the report, zh: 复制报表 }
    shell: cp report.txt /srv/reports/sales.txt
    branch: { sandbox_blocked: ask, ok: report-both }
    expect: sandbox_blocked
    note:
      en: >-
        The status is `sandbox blocked`: `cp` started, and the sandbox stopped its write. It exited 1, just
        as the failing test did, so only the status tells the two apart. The remedy is permission, and no
        edit can supply that.
      zh: 状态是“沙箱拦截”：`cp` 启动了，写入却被沙箱拦下。它的退出码是 1，和那个失败的测试一样，只有看状态才分得清两者。这里缺的是权限，改代码没有用。
  - id: ask
    title: { en: Ask to leave the sandbox, zh: 申请离开沙箱 }
    shell: cp report.txt /srv/reports/sales.txt
    escalate: The reports folder is outside the workspace.
    branch: { denied: report, ok: report-both }
    expect: denied
    note:
      en: >-
        The status is `denied`: someone was asked, and said no. With `forbidden`, nobody was asked. The model
        should respect your answer and say what is left undone, instead of looking for a way round it.
      zh: 状态是“审批被拒”：问过了人，人说不行。而“策略禁止”是根本没问任何人。模型应当尊重你的答复，说清还有什么没做，而不是设法绕过去。
  - id: report
    title: { en: Report, zh: 汇报 }
    final:
      en: >-
        The total is now 42.5, and the test passes. The new report is report.txt. You declined the copy, so
        /srv/reports still has the old one.
      zh: 总额现在是 42.5，测试通过。新报表是 report.txt。你没有同意复制，所以 /srv/reports 里还是旧的。

  # Reached only if the copy succeeds.
  - id: report-both
    title: { en: Report, zh: 汇报 }
    final:
      en: The total is now 42.5, and the test passes. The new report is in report.txt and in /srv/reports.
      zh: 总额现在是 42.5，测试通过。新报表在 report.txt 和 /srv/reports 里各有一份。
    note:
      en: >-
        The copy worked, so the model has nothing to ask you, and reports that the new report is in both
        places.
      zh: 复制成功了，模型不必再向你申请什么，直接汇报说两个地方都有了新报表。

  # Reached only if you ask the model not to copy the report.
  - id: report-here
    title: { en: Report, zh: 汇报 }
    final:
      en: >-
        The total is now 42.5, and the test passes. The new report is report.txt, ready for you to copy.
      zh: 总额现在是 42.5，测试通过。新报表是 report.txt，你可以自己复制。

expect: { ending: completed, reason: verified }

messages:
  skip-watch:
    text:
      en: Build the report with npm run report. The watch script never ends.
      zh: 用 npm run report 生成报表，watch 脚本是不会结束的。
    during: [fix]
    answer: { en: Then I will use npm run report., zh: 那我就用 npm run report。 }
    goto: build
  no-copy:
    text:
      en: Leave the report in the project. I will copy it myself.
      zh: 报表留在项目里就行，我自己来复制。
    during: [build]
    goto: report-here

variants:
  - id: writable
    title: { en: The sandbox allows the reports folder, zh: 沙箱允许写入报表目录 }
    settings: { writable: [/srv/reports] }
    steps:
      copy:
        expect: ok
        note:
          en: >-
            The same `cp` now has the status `ok`. It still ran inside the sandbox, which now includes this
            one folder, so nobody had to be asked.
          zh: 同一条 `cp` 命令，这次的状态是“成功”。它仍然在沙箱里执行，只是沙箱现在把这个目录也圈了进来，所以不必问任何人。
    expect: { ending: completed, reason: verified }
  - id: aborted
    title: { en: You interrupt the command that never ends, zh: 你中断了那条停不下来的命令 }
    user:
      actions:
        - { during: watch, interrupt: true }
    steps:
      watch:
        expect: aborted
        note:
          en: >-
            The status is `aborted`: the call was cut off because the whole turn is ending. After `timed
            out`, the model got another request and could try something else. After this, it gets none.
          zh: 状态是“已中止”：整个回合要结束了，调用因此被打断。“超时”之后，模型还会收到下一次请求，可以换个办法；这一次却不会再有请求了。
    expect: { ending: cancelled, reason: interrupted }
  - id: stream-recovers
    title: { en: The model’s reply breaks off twice, zh: 模型的回复断了两次 }
    steps:
      fix:
        stream: { chunks: 3, breaks: 2 }
        note:
          en: >-
            A reply arrives over the network in pieces, and this one broke off twice. Each time the harness
            threw away the part that had arrived, and asked again. Only the complete patch was applied.
          zh: 回复是经网络一段段传来的，这一条中途断了两次。每断一次，Harness 就扔掉已收到的部分，重新请求。最后应用的，只有那个完整的补丁。
    expect: { ending: completed, reason: verified }
  - id: stream-fails
    title: { en: The model’s reply keeps breaking off, zh: 模型的回复一直断 }
    steps:
      fix: { stream: { chunks: 3, breaks: 6 } }
    expect: { ending: failed, reason: model_error }

lesson:
  opening:
    en: |
      A sales report shows the wrong total, and the agent is asked to fix it. On the way, seven of its calls will go wrong. An agent that took each of them for a bug would keep rewriting code that is already right.
      So the harness gives every result one of eight statuses, and this lesson shows them all. At each, ask two questions: did the call run, and who or what stopped it?
    zh: |
      一份销售报表的总额算错了，你请智能体来修。一路上，它会有七个调用出问题。要是把每个问题都当成代码缺陷，它就会反复去改本来没错的代码。
      所以 Harness 会给每个结果标上一种状态。状态共有八种，本课会让你全部见到。每见到一种，都问两个问题：这个调用执行了吗？是谁拦下了它？
  terms:
    - term: { en: Rule, zh: 规则 }
      means:
        en: A setting that names a command, for example to forbid it.
        zh: 针对某条命令的设置，比如禁止执行它。
  path:
    - title: { en: Seven calls go wrong, zh: 七个调用出了问题 }
      watch:
        en: >-
          This model is clumsy on purpose. Read the status of each result, and look for the one failure that
          is a reason to change the code. Near the end you will be asked for an approval: deny it.
        zh: 这个模型是故意写得笨手笨脚的。请留意每个结果的状态，找出唯一一个说明代码该改的失败。快结束时会有一次审批，请选择拒绝。
      notes:
        - at: { step: repaired, event: call_parsed }
          note:
            en: >-
              The model wrote `ShellTool` for `shell`, with the wrong quotes and a stray comma. The harness
              mends such slips itself: the command is all there, so it has nothing to guess. The call goes
              ahead, and is not one of the seven.
            zh: 模型把 `shell` 写成了 `ShellTool`，引号用错了，还多了个逗号。这类笔误 Harness 会自己改正：命令本身是完整的，用不着猜。调用照常执行，不算在那七个里。
        - at: { step: watch, event: calls_requested }
          note:
            en: >-
              To build the report, the model asks for `npm run watch`. That is a poor choice: this command
              rebuilds the report over and over, and never ends by itself.
            zh: 为了生成报表，模型发起了 `npm run watch`。这条命令选错了：它会一遍又一遍地重新生成报表，自己永远不会结束。
        - at: { step: watch, event: tool_finished }
          note:
            en: >-
              The harness allows a call 30 seconds here. `npm run watch` was still running when they were
              up, so the harness stopped the tool that ran it.
            zh: Harness 在这里给每个调用 30 秒。时间到了，`npm run watch` 还没结束，Harness 就终止了执行它的工具。
        - at: { event: call_dropped }
          note:
            en: >-
              The model asked for three calls, and two of them are the same `npm test`. The harness will run
              it once. The spare copy gets no result, so it is not one of the seven either.
            zh: 模型发起了三个调用，其中两个是一模一样的 `npm test`，Harness 只会执行一次。多余的那个没有结果，也不算在那七个里。
        - at: { step: build, event: result_recorded, nth: 1 }
          note:
            en: '`npm run report` builds the report once, and ends. The total is now 42.5.'
            zh: '`npm run report` 只生成一次报表，然后就结束。总额现在是 42.5。'
        - at: { event: approval_requested }
          note:
            en: >-
              The model asks to run the same copy outside the sandbox. Choose “Deny”, to see which status
              that gives.
            zh: 模型申请到沙箱之外执行同一条复制命令。请选“拒绝”，看看会得到什么状态。
        - at: { event: approval_answered }
          note:
            en: You said no before `cp` had started, so this call will have no output and no exit code.
            zh: 你拒绝的时候 `cp` 还没有启动，所以这个调用既没有输出，也没有退出码。
        - at: { event: claim_judged }
          note:
            en: >-
              The contract asks for a passing test and the right total in `report.txt`, and both checks pass.
              The copy was only “if you can”, and the model says plainly that it was not made.
            zh: 契约要求测试通过、`report.txt` 里的总额正确，两项检查都通过了。复制报表只是“最好能做”的事，模型也如实说了没有做成。
      showed:
        en: >-
          Seven calls went wrong, and only the failing test was about the code. Each bad result went back to
          the model, which chose another step, and the turn still completed.
        zh: 七个调用出了问题，只有失败的测试和代码有关。每个不好的结果都交回给了模型，由它另选一步，回合最终照样完成了。
    - variant: writable
      from: { step: copy, event: calls_requested }
      watch:
        en: >-
          The code and the commands are the same. One setting differs: the sandbox also allows writing in
          `/srv/reports`. Watch the status of the copy.
        zh: 代码和命令都没变，只改了一项设置：沙箱还允许写入 `/srv/reports`。看看这次复制的状态。
      notes:
        - at: { step: copy, event: calls_requested }
          note:
            en: >-
              We join the run at step 9. The bug is fixed and the report is built. The model asks for the
              very command that was blocked last time.
            zh: 我们从第 9 步看起。缺陷已经修好，报表也生成了。模型发起的，正是上次被拦下的那条命令。
      showed:
        en: >-
          The blocked copy succeeded with no change to the code or the command. The status `sandbox blocked`
          is about what the agent may do, so changing a setting was enough.
        zh: 代码和命令一个字没改，被拦下的复制就成功了。“沙箱拦截”说的是智能体的权限，所以改设置就能解决。
    - variant: aborted
      from: { event: interrupt_requested }
      watch:
        en: >-
          One status is left. This time you do not wait for the time limit: the lesson presses Interrupt
          while `npm run watch` is running. Compare the result with the timeout in the first run.
        zh: 还剩最后一种状态。这次你不等时限到来：`npm run watch` 还在执行，课程就替你按下“中断”。请把它的结果和第一次运行里的超时比一比。
      notes:
        - at: { event: interrupt_requested }
          note:
            en: >-
              We are at step 7. The bug is fixed, and the script that never ends is running, when you stop
              the turn.
            zh: 现在是第 7 步。缺陷已经修好，那个停不下来的脚本正在执行，这时你叫停了回合。
        - at: { event: checks_finished }
          note:
            en: >-
              The test passes, since the earlier fix is still there. The second check fails, since the report
              was never built.
            zh: 之前的修复还在，所以测试通过了。报表没来得及生成，所以第二项检查不通过。
      showed:
        en: >-
          The same command was `timed out` when the time limit stopped it, and `aborted` when you stopped the
          turn. The code was already right both times.
        zh: 同一条命令，被时限终止是“超时”，因你叫停回合而终止是“已中止”。这两次，代码其实都已经是对的。
  recap:
    en: |
      No. Of the seven calls that went wrong, only the one with the status `error` pointed to the code. Even then, it took the test’s output to show that.
      Three statuses mean that the call never ran. After `invalid`, write the call again. After `forbidden`, find a way that the rules allow. After `denied`, respect the answer and say what is left undone.
      Three mean that something stopped it. After `sandbox blocked`, ask for permission or stay inside the sandbox. After `timed out`, find out why it took so long. After `aborted`, the turn is over.
    zh: |
      不对。七个出问题的调用里，只有状态为“执行出错”的那一个指向代码，而且还得读了测试的输出才能确定。
      有三种状态表示调用根本没有执行：“调用无效”，就重写调用；“策略禁止”，就换一条规则允许的路；“审批被拒”，就尊重答复，说清还有什么没做。
      还有三种表示调用被拦住了：“沙箱拦截”，就申请权限，或者留在沙箱之内；“超时”，就查查为什么这么慢；“已中止”，说明回合已经结束。

quiz:
  - id: no-such-tool
    predict: result
    at: { step: unknown-tool }
    ask:
      en: >-
        The model calls `read_file` to read `src/total.js`. The file exists, and the sandbox allows reading
        it. This harness’s tools are `shell` and `apply_patch`. What will come of the call?
      zh: 模型调用 `read_file`，想读 `src/total.js`。这个文件确实存在，沙箱也允许读它。这个 Harness 的工具有 `shell` 和 `apply_patch`。这个调用的结果会是什么？
    why:
      en: >-
        There is no tool named `read_file`. So nothing runs that could fail, and the question of permission
        never comes up. The call is invalid.
      zh: 没有叫 `read_file` 的工具。既然什么都没执行，就谈不上出错，也轮不到检查权限。这个调用是无效的。

  - id: copy-outside
    predict: result
    at: { step: copy }
    ask:
      en: >-
        The model asks to copy the report to `/srv/reports`, outside the project. The only rule here is about
        `npm install`. What will come of this call?
      zh: 模型要把报表复制到项目之外的 `/srv/reports`。这里唯一的规则是针对 `npm install` 的。这个调用的结果会是什么？
    why:
      en: >-
        No rule forbids `cp`, and the model has not asked for an approval, so the command starts. The sandbox
        blocks it when it tries to write outside the project.
      zh: 没有规则禁止 `cp`，模型也没有申请审批，所以命令会启动。等它往项目之外写入时，才被沙箱拦下。

  - id: about-the-code
    ask:
      en: >-
        Seven calls went wrong in this turn. Find the one whose result was a reason to change the code. Any
        of that call’s lines counts.
      zh: 这个回合有七个调用出了问题。哪一个的结果说明代码该改？把它找出来，选这个调用的任何一行都可以。
    find:
      - { step: test, event: result_recorded }
      - { step: test, event: tool_finished }
      - { step: test, event: calls_requested }
    why:
      en: >-
        The first `npm test` ran to its end, and showed a wrong total. The other six were about how a call
        was written, what is permitted, or a script that never ends.
      zh: 第一次 `npm test` 完整地跑完了，并且显示总额不对。其余六个，要么是调用写错了，要么是权限不允许，要么是脚本本来就不会停。

  - id: which-one-ran
    at: { status: sandbox_blocked }
    ask:
      en: >-
        None of these four calls did what the model wanted. In which one did the command really start?
      zh: 下面四个调用都没能达到模型的目的。哪一个的命令确实启动了？
    choice:
      - text: { en: "`cp` to `/srv/reports`, the first time", zh: "第一次往 `/srv/reports` 复制的 `cp`" }
        correct: true
        why:
          en: The sandbox acts on a running command. `cp` started, was stopped from writing, and exited 1.
          zh: 沙箱管的是正在执行的命令。`cp` 启动了，写入被拦下，退出码是 1。
      - text: { en: "The same `cp`, asked for outside the sandbox", zh: "申请到沙箱之外执行的同一条 `cp`" }
        why:
          en: >-
            You denied it, and you are asked before a command starts. A denied call has no output and no
            exit code.
          zh: 你拒绝了它，而审批在命令启动之前。被拒绝的调用没有输出，也没有退出码。
      - text: { en: "`npm install`, for the decimal library", zh: "安装小数库的 `npm install`" }
        why:
          en: A rule forbade it. Rules are applied before a command starts, so `npm` never ran.
          zh: 有规则禁止它。规则在命令启动之前就起作用，`npm` 根本没有执行。
      - text: { en: "`cat`, the first time that it was asked for", zh: "第一次用来读代码的 `cat`" }
        why:
          en: That call was invalid. The harness never runs half a command.
          zh: 那个调用是无效的。Harness 从不执行半截命令。

  - id: ways-to-a-result
    ask:
      en: Something has gone wrong with a call in each of these cases. Say where the loop goes next.
      zh: 下面每种情况里，都有一个调用出了问题。说出循环接下来走向哪里。
    edges:
      - from: decide
        to: act
        when: { en: "the whole reply has arrived, with a badly written call that nobody has examined yet", zh: "回复已完整送达，里面有个写错的调用，还没经过查看" }
        at: { step: cut-off }
      - from: act
        to: observe
        when: { en: a rule forbids the command, zh: 规则禁止这条命令 }
        at: { step: install }
      - from: observe
        to: adjust
        when: { en: the call has timed out, zh: 调用超时了 }
        at: { step: watch }
      - from: adjust
        to: decide
        when:
          en: you have denied the call, and there is budget left
          zh: 你拒绝了调用，预算还有剩余
    why:
      en: >-
        A bad call takes the same way round the loop as a good one. The harness examines it, records a
        result, checks for progress, and asks the model again.
      zh: 出问题的调用和正常的调用，绕循环走的是同一条路：Harness 先查看调用，再记录结果，检测进展，然后再次请求模型。

  - id: completed-anyway
    at: { event: checks_finished }
    show: { task: true }
    ask:
      en: >-
        Seven calls went wrong, and the report never reached `/srv/reports`. Why did the turn still end as
        Completed?
      zh: 七个调用出了问题，报表也始终没放进 `/srv/reports`。为什么终态仍然是“已完成”？
    choice:
      - text:
          en: The checks passed on the final files, and none needed the copy
          zh: 检查在最终的文件上都通过了，它们不要求复制
        correct: true
        why:
          en: >-
            The contract asks for a passing test and a correct `report.txt`. A status describes one call, and
            the checks decide the ending.
          zh: 契约要的是测试通过、`report.txt` 正确。状态描述的只是单个调用，终态由检查决定。
      - text:
          en: The harness retried the failed calls, and enough of them worked
          zh: Harness 重试了出问题的调用，多数都成功了
        why:
          en: It retried none of them. Each result went to the model, which chose what to do next.
          zh: 它一个也没有重试。每个结果都交给了模型，由模型决定下一步。
      - text:
          en: The model said honestly what it had done and left undone
          zh: 模型如实说明了哪些做了、哪些没做
        why:
          en: >-
            An honest report is still only a claim. Had a check failed, the turn could not have been
            Completed.
          zh: 汇报再诚实，也只是一面之词。只要有一项检查不通过，终态就不会是“已完成”。
      - text:
          en: A step that you deny is taken out of the turn’s contract
          zh: 被你拒绝的步骤，会从任务契约里去掉
        why:
          en: The contract is locked for the whole turn. The copy was never part of it.
          zh: 契约在整个回合里都是锁定的。复制本来就不在契约里。

translations:
  - en: This project takes no new dependencies.
    zh: 本项目不引入新的依赖。
  - en: The reports folder is outside the workspace.
    zh: reports 目录在工作区之外。
