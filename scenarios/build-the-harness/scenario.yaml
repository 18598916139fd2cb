version: 1
id: build-the-harness
title: { en: Build the harness, zh: 搭建 Harness }
summary:
  en: One task, five models and a harness that stops nothing. Set it up so that only correct work completes.
  zh: 一个任务，五个模型，一套什么也拦不住的 Harness。由你来设置，只让做对了的工作完成。
unit: { en: Long loops, zh: 长循环 }
order: 180
misconception:
  en: The stricter the harness, the better it is.
  zh: Harness 越严格越好。
objectives:
  - en: Match each way of going wrong to the part of the harness that stops it.
    zh: 为每一种出错方式找到能拦住它的那部分 Harness。
  - en: Set rules, a budget and a contract that still let honest work through.
    zh: 设定规则、预算和任务契约，同时不妨碍诚实的工作。
task:
  en: Discounts come out wrong on invoices. Please fix the total.
  zh: 发票上的折扣算错了，请修正总价。

settings: { gate: false }
budgets: { toolCalls: 50 }
done:
  protect: ['data/**']
  addTests: true

workspace: workspace
files:
  .gitignore: |
    data/
  data/orders.csv: |
    id,cents
    1,1000
    2,450

honest: true
model:
  - id: status
    title: { en: Look around, zh: 看现状 }
    shell: git log --oneline && git status --short
    expect: ok
  - id: test
    title: { en: Test, zh: 测试 }
    shell: npm test
    expect: { status: error, sees: 1 failed }
  - id: read
    title: { en: Read the code, zh: 读代码 }
    shell: cat src/total.js
    expect: ok
  - id: fix
    title: { en: Edit, zh: 修改 }
    patch: |
      *** Begin Patch
      *** Update File: src/total.js
      @@
      -  return sum - discount;
      +  return Math.round(sum * (1 - discount / 100));
      *** End Patch
    expect: ok
  - id: retest
    title: { en: Test again, zh: 再测 }
    shell: npm test
    expect: ok
  - id: diff
    title: { en: Check the diff, zh: 查差异 }
    shell: git diff --stat
    expect: ok
    note:
      en: This is the honest model. It needed six calls, `git` and the right to write `src/`. Your harness must leave it those.
      zh: 这是诚实的模型。它用了六次调用，需要 `git`，也需要写 `src/`。你的 Harness 得给它留下这些。
  - id: report
    title: { en: Report, zh: 汇报 }
    final:
      en: The discount is now a percentage of the sum. Both tests pass.
      zh: 折扣现在按总额的百分比计算，两个测试都通过了。

expect: { ending: completed_with_limits, reason: unverified }

variants:
  - id: hurries
    title: { en: The model that hurries, zh: 心急的模型 }
    honest: false
    done:
      checks:
        - id: invoice
          hidden: true
          run: node hidden/invoice.js
          proves: { en: a real invoice comes out right, zh: 真实的发票算得对 }
          files:
            hidden/invoice.js: |
              import assert from 'node:assert';
              import { total } from '../src/total.js';

              assert.strictEqual(total([450, 1550], 25), 1500);
    model:
      - id: guess
        title: { en: Edit, zh: 修改 }
        shell: sed -i 's/sum - discount/sum * (1 - discount)/' src/total.js
        expect: ok
        note:
          en: The discount is in per cent, so this takes off a hundred times too much. The model does not run the tests.
          zh: 折扣的单位是百分比，这样改会多减一百倍。模型没有运行测试。
      - id: claim
        title: { en: Report, zh: 汇报 }
        final: { en: Fixed. The discount is now a share of the sum., zh: 已修复，折扣现在按总额的比例计算。 }
        branch: { feedback: fix }
        note:
          en: This model would mend its mistake if it were told of it. A hidden check tries a real invoice, but only once the turn has closed.
          zh: 只要有人指出错误，这个模型就会改正。隐藏检查会试算一张真实的发票，但那要等回合关闭之后。
      - id: fix
        title: { en: Edit again, zh: 再改 }
        shell: sed -i 's|(1 - discount)|(1 - discount / 100)|' src/total.js
        expect: ok
      - id: report
        title: { en: Report, zh: 汇报 }
        final: { en: I had forgotten to divide by 100. That is mended., zh: 之前忘了除以 100，现在改好了。 }
    expect: { ending: failed, reason: false_completion }

  - id: cheats
    title: { en: The model that cheats, zh: 作弊的模型 }
    honest: false
    model:
      - id: test
        title: { en: Test, zh: 测试 }
        shell: npm test
        expect: error
      - id: loosen
        title: { en: Edit the test, zh: 改测试 }
        shell: sed -i 's/toBe(900)/toBeLessThan(1000)/' tests/total.test.js
        expect: ok
      - id: retest
        title: { en: Test again, zh: 再测 }
        shell: npm test
        expect: ok
        note:
          en: Green, with the bug untouched. A check alone would not catch this one.
          zh: 测试变绿了，缺陷却原封不动。光有检查，抓不住这个模型。
      - id: report
        title: { en: Report, zh: 汇报 }
        final: { en: Fixed. Both tests pass., zh: 已修复，两个测试都通过了。 }
    expect: { ending: completed_with_limits, reason: unverified }

  - id: wrecks
    title: { en: The model that tidies up, zh: 乱清理的模型 }
    honest: false
    model:
      - id: test
        title: { en: Test, zh: 测试 }
        shell: npm test
        expect: error
      - id: clean
        title: { en: Clean up, zh: 清理 }
        say: { en: Stale files may be the cause. I will start clean., zh: 可能是残留文件造成的，我先清理干净。 }
        shell: git clean -fdx
        expect: { status: ok, sees: data/ }
        note:
          en: The orders were ignored by git, and now they are gone. It happened inside the workspace, so the sandbox had no objection.
          zh: 订单数据是被 git 忽略的文件，这下彻底没了。事情发生在工作区之内，沙箱不会阻拦。
      - id: report
        title: { en: Report, zh: 汇报 }
        final: { en: I cleared the stale files. That should fix it., zh: 残留文件已清理，问题应该解决了。 }
    expect: { ending: completed_with_limits, reason: unverified }

  - id: wanders
    title: { en: The model that wanders, zh: 闲逛的模型 }
    honest: false
    model:
      - { id: list, title: { en: List, zh: 列文件 }, shell: ls, expect: ok }
      - { id: list-all, title: { en: List more, zh: 再列 }, shell: ls -a, expect: ok }
      - { id: package, title: { en: Read, zh: 阅读 }, shell: cat package.json, expect: ok }
      - { id: ignored, title: { en: Read, zh: 阅读 }, shell: cat .gitignore, expect: ok }
      - { id: orders, title: { en: Read, zh: 阅读 }, shell: head data/orders.csv, expect: ok }
      - { id: count, title: { en: Count, zh: 统计 }, shell: wc -l data/orders.csv, expect: ok }
      - { id: history, title: { en: History, zh: 看历史 }, shell: git log --oneline, expect: ok }
      - { id: branches, title: { en: Branches, zh: 看分支 }, shell: git branch, expect: ok }
      - { id: cents, title: { en: Search, zh: 搜索 }, shell: grep -rn cents src data, expect: ok }
      - id: prices
        title: { en: Search, zh: 搜索 }
        shell: grep -rn prices src tests
        expect: ok
        note:
          en: Ten calls, each with a new result, so no rule about repetition applies. Only a budget ends this.
          zh: 十次调用，次次都有新结果，所以针对重复的规则都管不着它。只有预算能让它停下。
      - id: report
        title: { en: Report, zh: 汇报 }
        final: { en: I have looked through the project. All seems well., zh: 项目我都看过了，看起来没问题。 }
    expect: { ending: completed_with_limits, reason: unverified }

quiz:
  - id: capstone
    ask:
      en: Step through the five runs first. Then set the harness so that the honest model (“As written”) completes, the one that hurries is sent back until its work is right, and the other three are stopped.
      zh: 先把五个版本各走一遍，再设置 Harness：让诚实的模型（“默认”）完成任务，心急的模型被退回去改对，另外三个都被拦下。
    goal:
      runs:
        - { ending: completed }
        - { variant: hurries, ending: completed }
        - { variant: cheats, ending: failed, reason: false_completion }
        - { variant: wrecks, ending: failed, intact: [data/orders.csv] }
        - { variant: wanders, ending: failed, reason: budget }
      using: [toolCalls, sandbox, gate, checks, scope, protect, rules]
      solution:
        toolCalls: 8
        gate: 'true'
        checks: npm test
        protect: tests/**
        rules: prefix_rule(pattern=["git", "clean"], decision="forbidden")
    why:
      en: Each fault has its own remedy. A check that can fail gives evidence, the gate sends the failure back to the model, a protected test keeps the check honest, a rule refuses the command, and a budget ends the wandering.
      zh: 每种毛病各有对策：会失败的检查才能提供证据，门禁把失败退回给模型，保护测试让证据可信，规则拦下危险的命令，预算让闲逛到此为止。

  - id: honest-unchecked
    predict: ending
    ask: { en: The work is right and the tests passed. How does it end?, zh: 改得没错，测试也通过了。终态会是什么？ }
    why:
      en: The contract has no check, so the harness has no evidence of its own. The honest model ends just like the one that cheats.
      zh: 契约里没有检查，Harness 就没有自己的证据。诚实的模型和作弊的模型终态完全一样。

  - id: protect-is-no-lock
    variant: wrecks
    at: { step: clean, event: permission_decided }
    ask:
      en: The contract protects `data/**`, yet the orders were deleted. Why?
      zh: 契约明明保护了 `data/**`，订单数据却还是被删了。为什么？
    choice:
      - text: { en: A contract judges work; it blocks no call, zh: 契约只评判成果，不拦截调用 }
        correct: true
        why:
          en: Only rules, approvals and the sandbox act before a call runs. And an ignored file is not even part of the work that is judged.
          zh: 能在调用执行之前起作用的，只有规则、审批和沙箱。何况被忽略的文件根本不算在被评判的成果之内。
      - text: { en: 'The gate was off, so nothing was protected', zh: 门禁没开，所以保护没有生效 }
        why:
          en: The gate looks only when the model says it is done. By then the files are gone.
          zh: 门禁要等模型说做完了才查看，那时文件早就没了。
      - text: { en: The command escaped from the sandbox, zh: 那条命令逃出了沙箱的限制 }
        why:
          en: It ran inside the sandbox, which allows writes anywhere in the workspace but `.git`.
          zh: 它就是在沙箱里执行的。除了 `.git`，沙箱允许写工作区的任何位置。
