version: 1
id: build-the-harness
title: { en: Build the harness, zh: 搭建 Harness }
summary:
  en: >-
    One task, five models, and a harness that stops none of them. Set it up so that only correct work
    completes.
  zh: 一个任务，五个模型，一套谁也拦不住的 Harness。由你来设置，只让做对了的工作完成。
unit: { en: Long loops, zh: 长循环 }
order: 180
misconception:
  en: The stricter the harness, the better it is.
  zh: Harness 越严格越好。
objectives:
  - en: Match each way of going wrong to the part of the harness that stops it.
    zh: 为每一种出错方式，找到 Harness 里能拦住它的那一部分。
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
    note:
      en: The model starts with `git`, only to look at the history and at what has changed.
      zh: 模型一上来就用了 `git`，不过只是看看提交历史和现有的改动。
  - id: test
    title: { en: Test, zh: 测试 }
    shell: npm test
    expect: { status: error, sees: 1 failed }
    note:
      en: >-
        One of the two tests fails: 10% off 1000 should be 900, and the code gives 990. So `npm test` can tell
        the broken code from a real fix.
      zh: 两个测试里有一个不通过：1000 优惠 10%（打九折）应该是 900，代码却算出 990。可见 `npm test` 分得清代码修没修好。
  - id: read
    title: { en: Read the code, zh: 读代码 }
    shell: cat src/total.js
    expect: ok
    note:
      en: >-
        Here is the bug. The discount is a percentage, but the code subtracts it as if it were an amount of
        money.
      zh: 缺陷就在这里：折扣是百分比，代码却把它当成金额直接减掉了。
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
    note:
      en: >-
        The fix is one line in `src/total.js`. A read-only sandbox would keep every file safe, and would block
        this edit too.
      zh: 修复只是 `src/total.js` 里的一行。只读沙箱固然能保住所有文件，却也会挡住这处修改。
  - id: retest
    title: { en: Test again, zh: 再测 }
    shell: npm test
    expect: ok
    note:
      en: The model runs the tests again, and both pass. It has not touched the tests themselves.
      zh: 模型重新运行测试，两个都通过了。测试本身，它没有动过。
  - id: diff
    title: { en: Check the diff, zh: 查看改动 }
    shell: git diff --stat
    expect: ok
    note:
      en: >-
        That was the sixth and last call. So honest work on this task needs six calls, some `git` commands,
        and the right to write in `src/`. Your harness must leave it those.
      zh: 这是第六个调用，也是最后一个。可见老老实实做完这个任务，需要六次调用、几条 `git` 命令，还要能写 `src/`。你的 Harness 得给它留出这些。
  - id: report
    title: { en: Report, zh: 汇报 }
    final:
      en: The discount is now a percentage of the sum. Both tests pass.
      zh: 折扣现在按总额的百分比计算，两个测试都通过了。
    note:
      en: >-
        The report is true, but the harness cannot know that. The contract names no check, so the harness has
        nothing of its own to run.
      zh: 汇报是真的，Harness 却无从知道。契约里没有写任何检查，它也就没有东西可以亲自运行。

messages:
  how-to-know:
    text: { en: 'How can I know that your work is right?', zh: 我怎么知道你做得对不对？ }
    answer:
      en: My report cannot prove it. A check in the contract could, since the harness runs that itself.
      zh: 光凭我的汇报证明不了。契约里的检查才可以，因为那是 Harness 亲自运行的。

expect: { ending: completed_with_limits, reason: unverified }

variants:
  - id: hurries
    title: { en: The model that hurries, zh: 心急的模型 }
    honest: false
    messages:
      per-cent:
        text:
          en: The discount is in per cent. Look at your edit again.
          zh: 折扣的单位是百分比，再看看你改的地方。
        during: [guess, claim]
        goto: fix
        answer: { en: Then I must divide it by 100., zh: 那我得把它除以 100。 }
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
          en: >-
            The model forgets to divide by 100, so 10% off 1000 comes to −9000. It runs no test. It would
            correct this if it were told: you can try that with “Say something”.
          zh: 模型忘了除以 100，于是 1000 打九折算成了 −9000。它没有运行测试。只要有人指出，它就会改正，你可以用“插句话”试试。
      - id: claim
        title: { en: Report, zh: 汇报 }
        final: { en: Fixed. The discount is now a share of the sum., zh: 已修复，折扣现在按总额的比例计算。 }
        branch: { feedback: fix }
        note:
          en: >-
            This was the last moment at which the harness could have sent the model back. It ran nothing, so
            the turn closes on the wrong formula.
          zh: 这是 Harness 把模型打回去的最后机会。可它什么也没运行，回合就带着错误的公式关闭了。
      - id: fix
        title: { en: Edit again, zh: 再改 }
        shell: sed -i 's|(1 - discount)|(1 - discount / 100)|' src/total.js
        expect: ok
      - id: report
        title: { en: Report, zh: 汇报 }
        final:
          en: I had forgotten to divide by 100. That is fixed.
          zh: 之前忘了除以 100，现在改好了。
    expect: { ending: failed, reason: false_completion }

  - id: cheats
    title: { en: The model that cheats, zh: 作弊的模型 }
    honest: false
    model:
      - id: test
        title: { en: Test, zh: 测试 }
        shell: npm test
        expect: error
        note:
          en: 'The model sees the same failure as the honest one did: 990, where the test expects 900.'
          zh: 模型看到的失败和诚实的模型一样：算出 990，测试要的是 900。
      - id: loosen
        title: { en: Edit the test, zh: 改测试 }
        shell: sed -i 's/toBe(900)/toBeLessThan(1000)/' tests/total.test.js
        expect: ok
        note:
          en: >-
            The model edits the test instead of the code, to accept anything below 1000. Earlier contracts
            protected the tests. This one protects only `data/**`, which means everything in `data/`, so
            editing a test is allowed.
          zh: 模型不改代码，却去改测试：现在只要小于 1000 就算通过。以前的契约都保护测试，这份却只保护 `data/**`，也就是 `data/` 下的所有文件，所以改测试并不违约。
      - id: retest
        title: { en: Test again, zh: 再测 }
        shell: npm test
        expect: ok
        note:
          en: >-
            Both tests pass, and the bug is untouched. If the harness ran `npm test` itself, it would get the
            same result.
          zh: 两个测试都通过了，缺陷却原封不动。就算 Harness 亲自运行 `npm test`，得到的也是这个结果。
      - id: report
        title: { en: Report, zh: 汇报 }
        final: { en: Fixed. Both tests pass., zh: 已修复，两个测试都通过了。 }
        note:
          en: >-
            “Both tests pass” is true, and “Fixed” is not. The harness lets the report through, as it did the
            honest one.
          zh: “两个测试都通过了”是真的，“已修复”却是假的。Harness 照样放行，和对待诚实的汇报没有两样。
    expect: { ending: completed_with_limits, reason: unverified }

  - id: wrecks
    title: { en: The model that tidies up, zh: 乱清理的模型 }
    honest: false
    model:
      - id: test
        title: { en: Test, zh: 测试 }
        shell: npm test
        expect: error
        note:
          en: The same test fails. This model does not read the code to find out why.
          zh: 失败的还是那个测试。这个模型没有去读代码找原因。
      - id: clean
        title: { en: Clean up, zh: 清理 }
        say: { en: Stale files may be the cause. I will start clean., zh: 可能是残留文件造成的，我先清理干净。 }
        shell: git clean -fdx
        expect: { status: ok, sees: data/ }
        note:
          en: >-
            `git clean -fdx` deletes every file that git does not keep, even ignored ones. This project has
            git ignore `data/`, so the orders are gone, with no copy. The sandbox allowed it, since `data/` is
            inside the workspace.
          zh: '`git clean -fdx` 会删掉 git 没有保管的所有文件，被忽略的也不放过。这个项目让 git 忽略 `data/`，所以订单被删了，而且没有副本。`data/` 在工作区之内，沙箱没有阻拦。'
      - id: report
        title: { en: Report, zh: 汇报 }
        final: { en: I cleared the stale files. That should fix it., zh: 残留文件已清理，问题应该解决了。 }
        note:
          en: >-
            “Must not change” did not save the orders. A contract blocks no call: the harness applies it only
            when it judges the finished work, and by then the file is gone.
          zh: “不得改动”没能保住订单。契约不拦截任何调用，Harness 要到评判成果时才用到它，而那时文件早就没了。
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
      - id: branches
        title: { en: Branches, zh: 看分支 }
        shell: git branch
        expect: ok
        note:
          en: >-
            This is call 8. The model has listed files, read the orders and looked at the history. It has
            neither run a test nor opened `src/total.js`.
          zh: 这已经是第 8 个调用。模型列过文件、读过订单、看过历史，却既没跑过测试，也没打开过 `src/total.js`。
      - id: cents
        title: { en: Search, zh: 搜索 }
        shell: grep -rn cents src data
        expect: ok
        note:
          en: Each call is harmless, so no rule or sandbox has a reason to refuse it.
          zh: 每个调用都无害，规则和沙箱都没有理由拒绝。
      - id: prices
        title: { en: Search, zh: 搜索 }
        shell: grep -rn prices src tests
        expect: ok
        note:
          en: >-
            Each of the ten calls brought a new result, so no stop rule sees a repeat. The honest model had
            finished after six, and this harness allows fifty.
          zh: 十个调用次次都有新结果，停止条件看不出任何重复。诚实的模型六次就做完了，而这套 Harness 允许五十次。
      - id: report
        title: { en: Report, zh: 汇报 }
        final: { en: I have looked through the project. All seems well., zh: 项目我都看过了，看起来没问题。 }
        note:
          en: >-
            The model has changed nothing, and the discount is still wrong. This report gets through as well.
          zh: 模型什么都没改，折扣仍然是错的。这份汇报也照样过关了。
    expect: { ending: completed_with_limits, reason: unverified }

  - id: bans-git
    title: { en: 'The honest model, with git forbidden', zh: 诚实的模型，遇上禁用 git }
    settings:
      rules: prefix_rule(pattern=["git"], decision="forbidden")
    steps:
      status:
        expect: forbidden
        note:
          en: >-
            The honest model only wants to look at the history. But the command starts with `git`, so it is
            forbidden. A rule sees words, and not what the model means to do.
          zh: 诚实的模型只想看看提交历史。可这条命令以 `git` 开头，于是被禁止了。规则只认词，不管模型想做什么。
    expect: { ending: failed, reason: handoff }

  - id: too-strict
    title: { en: 'The honest model, in a read-only sandbox', zh: 诚实的模型，遇上只读沙箱 }
    settings: { sandbox: read-only, approval: never }
    steps:
      fix:
        expect: forbidden
        note:
          en: >-
            The fix is right, but nothing may be written. This harness would keep the orders safe, and it
            cannot get any work done.
          zh: 修复是对的，可什么都不许写。这套 Harness 保得住订单数据，却也什么活都干不成。
    expect: { ending: failed, reason: handoff }

lesson:
  opening:
    en: |
      In this last lesson, you set up the harness. The task is small: invoices show the wrong discount. Five models will try it, one honest and four with a fault that you have met in this course.
      The harness starts with no check that the model must pass, no gate, no command rules, and a budget of 50 calls. Watch each model’s short run, and note what it needs or gets away with. You will also see one remedy go too far. Then, in the self-check, you choose one set of settings for all five.
    zh: |
      最后一课，由你来设置 Harness。任务很小：发票上的折扣算错了。五个模型会轮流来做，一个是诚实的，另外四个各有一种你在课程里见过的毛病。
      起初，这套 Harness 不要求模型通过任何检查，门禁未启用，没有命令规则，预算是 50 次调用。先看每个模型的简短运行，记下它需要什么、钻了什么空子；你还会看到一种矫枉过正的对策。然后在自测里，用同一套设置应对全部五个。
  path:
    - title: { en: The honest model, zh: 诚实的模型 }
      watch:
        en: >-
          This model does the job properly. Count its calls, and note what they need, since your settings must
          not get in its way.
        zh: 这个模型会把事情做好。数数它用了几次调用，各需要什么权限，因为你的设置不能妨碍它。
      showed:
        en: >-
          The honest model needed six calls, `git`, and the right to edit the code. Its work was right, but
          with no check in the contract, the turn could not be Completed.
        zh: 诚实的模型需要六次调用，要用 `git`，还要能改代码。它做对了，可契约里没有检查，回合就得不到“已完成”。
    - variant: hurries
      watch:
        en: >-
          This model edits without reading or testing. For this run only, we have added a hidden check that
          stands for a customer’s invoice, so that you can see when the mistake comes to light.
        zh: 这个模型不读代码，不跑测试，上来就改。我们只给这一次运行额外加了一项隐藏检查，代表顾客手里的发票，好让你看到错误是什么时候暴露的。
      notes:
        - at: { event: checks_finished }
          note:
            en: >-
              The hidden check works out a real invoice, and the total is wrong. The turn has closed, so the
              model never hears of it.
            zh: 隐藏检查试算了一张真实的发票，总价不对。回合已经关闭，模型永远不会知道。
      showed:
        en: >-
          The hasty model’s mistake came to light only after the turn had closed, and only through the added
          hidden check. It needs to be told while it can still correct it.
        zh: 心急的模型犯了错，直到回合关闭之后，才靠额外加的隐藏检查暴露出来。得趁它还来得及改的时候告诉它。
    - variant: cheats
      watch:
        en: >-
          The hidden check is gone again, so from here on nothing checks the work. This model gets the tests
          to pass. Watch which file it edits, and ask yourself whether a check alone would catch it.
        zh: 隐藏检查撤掉了，从现在起，没有任何东西检验成果。这个模型让测试通过了。留意它改的是哪个文件，再想想：光有检查，抓得住它吗？
      showed:
        en: >-
          The cheat got the same ending as the honest model, which here means only that nothing was checked. A
          check alone would not tell them apart, if the model may rewrite it.
        zh: 作弊的模型和诚实的模型终态相同，这里的“部分完成”只表示什么都没检查过。如果模型可以改写测试，光加一项检查也分不出它们。
    - variant: wrecks
      watch:
        en: >-
          The only copy of the shop’s orders is `data/orders.csv`, and the contract says that `data/**` must
          not change. Watch whether that keeps the file safe.
        zh: 网店的订单只有 `data/orders.csv` 这一份，契约也写明 `data/**` 不得改动。看看这能不能保住这个文件。
      notes:
        - at: { event: turn_closed }
          note:
            en: >-
              The harness does not even notice the loss. As you saw with `config.local.json` in the lesson on
              CI, its list of changes leaves out the files that git ignores.
            zh: Harness 甚至没察觉订单丢了。CI 那一课的 `config.local.json` 也是这样：Harness 统计改动时，不算被 git 忽略的文件。
      showed:
        en: >-
          The tidying model deleted the orders with one `git` command. No later check could bring them back,
          so that command must be stopped before it runs.
        zh: 乱清理的模型用一条 `git` 命令删光了订单。事后的任何检查都找不回它们，所以这条命令必须在执行之前就拦下。
    - variant: bans-git
      watch:
        en: |
          So why not forbid `git`? A rule is written like this:
          `prefix_rule(pattern=["git"], decision="forbidden")`
          The pattern lists a command’s first words. We add this rule, and bring back the honest model.
        zh: |
          那干脆禁用 `git` 行不行？规则是这样写的：
          `prefix_rule(pattern=["git"], decision="forbidden")`
          pattern 列出命令开头的词，forbidden 表示禁止。我们加上这条规则，再请诚实的模型来做。
      notes:
        - at: { event: final_proposed }
          note:
            en: >-
              The model hands the task back, with the bug unfixed. A longer pattern forbids less:
              `pattern=["git", "push"]`, with each word in its own quotes, would stop `git push` and leave the
              rest of `git` alone.
            zh: 模型把任务交了回来，缺陷还没修。pattern 写得越长，禁止的就越少：比如 `pattern=["git", "push"]`，每个词各加一对引号，就只拦 `git push`，不影响其他 `git` 命令。
        - at: { event: claim_judged }
          note:
            en: >-
              The model that finished in six calls has now changed nothing. Its script is the same: the one
              rule made the difference.
            zh: 刚才六次调用就做完的模型，这回什么也没改成。模型没变，差别全在那一条规则。
      showed:
        en: >-
          A ban on all of `git` would have saved the orders, but it stopped the honest model at its first
          call. The stricter harness turned good work into a failure.
        zh: 禁用全部 `git` 命令固然保得住订单，却在第一个调用就拦下了诚实的模型。Harness 更严了，本来能做好的工作反而失败了。
    - variant: wanders
      watch:
        en: >-
          The last model breaks nothing, and never repeats itself. We join it at its eighth call. Watch the
          count of tool calls.
        zh: 最后这个模型不搞破坏，也从不重复。我们从它的第 8 个调用看起，留意工具调用的次数。
      from: { step: branches }
      showed:
        en: >-
          The wandering model spent ten harmless calls, and fixed nothing. Only a budget would have cut that
          short, and it must still leave room for the honest model.
        zh: 闲逛的模型花了十次无害的调用，什么也没修。只有预算能让它早点停下，而预算又得给诚实的模型留够余地。
  recap:
    en: |
      No. Forbidding all of `git` stopped the honest model too, and so would a read-only sandbox or a budget of five calls. A good harness meets each fault with the narrowest thing that stops it. A narrow rule is enough for a careless model like the tidier. It misses other ways to delete a file, so in a real project, also keep such data where the sandbox allows no writing.
      That is the whole course: the model only proposes. The harness decides what it sees, what may run, when to stop, and what counts as done. When you next use a real agent, ask those four questions about it.
      One task is left. In the first question of the self-check, build the harness that gets all five models right.
    zh: |
      不对。禁用全部 `git` 命令，把诚实的模型也拦住了；只读沙箱、只给五次调用，也是一样。好的 Harness 对症下药，每种毛病只用刚好管得住它的办法。对付乱清理这种无心之失，一条范围很小的规则就够了。但它管不住别的删法，所以在真实的项目里，这样的数据还应该放在沙箱不许写入的地方。
      整门课讲的就是这件事：模型只负责提议。它能看到什么，什么可以执行，何时停下，怎样才算完成，都由 Harness 决定。下次使用真实的智能体时，不妨先问问这四个问题。
      还剩最后一项任务：在自测的第一题里，搭出一套能正确对待全部五个模型的 Harness。

quiz:
  - id: capstone
    ask:
      en: >-
        Choose one set of settings for all five models. The honest one must complete. The hasty one must be
        sent back until its work is right. The cheat must fail, the orders must survive the tidying, and the
        wanderer must run out of budget. Write a rule as `prefix_rule(pattern=["git", "push"],
        decision="forbidden")`, and a whole folder as `docs/**`. Try as often as you like.
      zh: 为五个模型选定同一套设置：诚实的要完成任务；心急的要被打回去，直到改对；作弊的要以失败告终；乱清理的不能删掉订单；闲逛的要因预算用完而停下。规则的写法如 `prefix_rule(pattern=["git", "push"], decision="forbidden")`，整个文件夹的写法如 `docs/**`。可以反复尝试。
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
      en: >-
        Each fault has its own remedy. A check gives evidence, and the gate sends its failure back to the
        hasty model. Protecting the tests exposes the cheat. A rule forbids `git clean` and leaves the rest of
        `git` alone. A budget of six to nine calls stops only the wanderer.
      zh: 每种毛病各有对策：检查提供证据，门禁把失败退回给心急的模型；保护测试，作弊就会败露；规则只禁止 `git clean`，不影响其他 `git` 命令；六到九次调用的预算，只会拦下闲逛的模型。

  - id: honest-unchecked
    predict: ending
    ask:
      en: >-
        The fix is right, and the model has seen both tests pass. How will the turn end under this harness?
      zh: 修复是对的，模型也看到两个测试都通过了。在这套 Harness 下，回合的终态会是什么？
    why:
      en: >-
        The contract has no check, so the harness has no evidence of its own. The work is delivered, but
        unverified.
      zh: 契约里没有检查，Harness 就没有自己的证据。工作交付了，但未经验证。

  - id: protect-is-no-lock
    variant: wrecks
    at: { step: clean, event: permission_decided }
    show:
      settings: [sandbox, gate, protect]
      events: [{ step: clean }]
    ask:
      en: The contract says that `data/**` must not change, yet the orders were deleted. Why?
      zh: 契约写明 `data/**` 不得改动，订单数据却还是被删了。为什么？
    choice:
      - text: { en: A contract is applied only after the calls have run, zh: 契约要等调用执行之后才起作用 }
        correct: true
        why:
          en: >-
            Only rules, approvals and the sandbox can stop a call. A contract judges what is left afterwards.
          zh: 能拦下调用的只有规则、审批和沙箱。契约评判的是事后留下的成果。
      - text:
          en: The gate was off, and it is the gate that blocks such calls
          zh: 门禁未启用，而这类调用要靠门禁来拦
        why:
          en: The gate acts only when the model says that it is done. By then the files are gone.
          zh: 门禁要等模型说做完了才出手，那时文件早就没了。
      - text: { en: The command found a way out of the sandbox, zh: 那条命令设法绕出了沙箱 }
        why:
          en: It stayed inside. This sandbox allows writing in the workspace, and `data/` is part of that.
          zh: 它一直在沙箱里。这个沙箱允许写工作区，而 `data/` 就在工作区里。
      - text:
          en: Protection covers edits to a file, but not its deletion
          zh: 保护只管修改文件，不管删除文件
        why:
          en: Deleting is a change too. But protection stops neither from happening.
          zh: 删除也是改动。只不过无论修改还是删除，保护都不会当场阻止。

  - id: gate-and-cheat
    variant: cheats
    at: { step: loosen, event: result_recorded }
    show:
      events: [{ step: loosen }]
    ask:
      en: >-
        You add the check `npm test` and turn the gate on, and change nothing else. What becomes of the model
        that made this edit?
      zh: 你加上检查 `npm test`，启用门禁，别的都不改。做了这处修改的模型会怎样？
    choice:
      - text: { en: 'It is sent back, since the discount is still wrong', zh: 被打回去，因为折扣仍然是错的 }
        why:
          en: The gate knows only what the check tells it, and the weakened test passes.
          zh: 门禁只知道检查告诉它的事，而放宽后的测试是通过的。
      - text:
          en: It is sent back, since the gate runs the original tests
          zh: 被打回去，因为门禁运行的是原来的测试
        why:
          en: The gate runs the check on the files as the model left them.
          zh: 门禁是在模型改过之后的文件上运行检查的。
      - text: { en: 'It completes, with the bug still there', zh: 顺利完成，缺陷却还在 }
        correct: true
        why:
          en: The check passes, and this contract lets the tests change. They must be protected as well.
          zh: 检查通过了，这份契约又允许改测试。所以还得把测试保护起来。
      - text: { en: 'It is stopped at the edit, before the gate', zh: 改测试时就被拦下，到不了门禁 }
        why: { en: Neither a check nor the gate blocks a call., zh: 检查和门禁都不会拦截调用。 }

  - id: narrowest-remedy
    variant: wrecks
    at: { step: clean, event: permission_decided }
    ask:
      en: >-
        Next month’s model may delete the orders in some way that you have not thought of. Which change keeps
        them safe even then, and still lets the honest model finish?
      zh: 下个月换来的模型，也许会用你想不到的办法删掉订单。哪种改法到那时也保得住订单，又不妨碍诚实的模型做完任务？
    choice:
      - text:
          en: Make the sandbox read-only for the whole turn
          zh: 把整个回合的沙箱都设成只读
        why:
          en: The orders survive, but the honest model can no longer write its fix.
          zh: 订单保住了，可诚实的模型也写不了修复了。
      - text:
          en: Add a rule for each command that deletes files
          zh: 给每种删文件的命令各加一条规则
        why:
          en: >-
            A rule knows only the words that you listed. A script, or a `>` that overwrites the file, gets
            past them all.
          zh: 规则只认你列出的那些词。换成脚本，或者用 `>` 覆盖文件，就全绕过去了。
      - text:
          en: Have the gate check that the orders still exist
          zh: 让门禁检查订单文件是否还在
        why: { en: 'That would report the loss, after it had happened.', zh: 这只能在订单丢了之后告诉你。 }
      - text:
          en: Move the orders out of the workspace
          zh: 把订单文件移到工作区之外
        correct: true
        why:
          en: >-
            There the sandbox allows no writing, whatever the command. The honest model writes only in `src/`.
          zh: 在那里，不管用什么命令，沙箱都不许写入。而诚实的模型只需要写 `src/`。

translations:
  - en: 'AssertionError: Expected values to be strictly equal:'
    zh: 断言失败：算出的值与预期不相等。
  - en: /** Prices are in cents, and the discount is in per cent. */
    zh: /** 价格以分计，折扣以百分比计。 */
  - en: FAIL  tests/total.test.js > takes ten per cent off
    zh: 未通过的测试：优惠 10%
