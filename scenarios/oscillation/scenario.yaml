version: 1
id: oscillation
title: { en: Two rules at odds, zh: 两条规则打架 }
summary:
  en: >-
    Not every red test can be mended with more code. When each repair undoes the last, the rules
    themselves conflict, and a person has to choose.
  zh: 不是每个失败的测试都能靠改代码解决。如果每次修复都推翻上一次，冲突的就是规则本身，得由人来取舍。
unit: { en: Long loops, zh: 长循环 }
order: 170
misconception:
  en: With enough rounds, any failing test can be made to pass.
  zh: 只要轮数够多，任何失败的测试都能修好。
objectives:
  - en: Recognise oscillation from the ledger and the chart.
    zh: 从循环账本和图表里认出振荡。
  - en: Write a handoff from which a person can decide, and the loop resume.
    zh: 写出一份交接，让人能据此决定，循环也能据此恢复。
task:
  en: A shipping test is failing. Review the fee calculation and repair it.
  zh: 有一个运费测试失败了。请审查运费计算并修复。

budgets: { rounds: 6 }
done:
  checks: [npm test]
  addTests: true
repair:
  rollback: false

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
  - id: test
    title: { en: See it fail, zh: 先看到失败 }
    shell: cat src/shipping.js && npm test
    expect: { status: error, sees: 1 failed }
  - id: review
    title: { en: Report a finding, zh: 提交审查发现 }
    final: { en: The promotion is not applied to every large order., zh: 有些大额订单没有享受到包邮。 }
    findings:
      - &promotion
        id: F-01
        priority: high
        place: src/shipping.js:2-3
        trigger: { en: An order of $150 that weighs 25 kg., zh: 一笔 150 美元、重 25 千克的订单。 }
        wrong: { en: It pays $30 instead of shipping free., zh: 本该包邮，却收了 30 美元。 }
        cause: { en: Weight is looked at before price., zh: 先判断了重量，后判断金额。 }
        check: npx vitest run tests/promotion.test.js
  - id: free-first
    title: { en: Promotion first, zh: 包邮优先 }
    patch: &free-first |
      *** Begin Patch
      *** Update File: src/shipping.js
      @@
      +  if (total >= 100 && kg > 20) return 0;
         if (kg > 20) return 30;
      *** End Patch
    expect: ok
  - id: end-1
    expect: error
    title: { en: End round 1, zh: 结束第 1 轮 }
    final: { en: Large orders ship free now., zh: 大额订单现在包邮了。 }
    note:
      en: >-
        The promotion test passes, and the freight test breaks. This loop is set to keep such a change, so
        one failure has been traded for another.
      zh: 包邮测试通过了，重货测试却失败了。这个循环被设成不回退，于是只是拿一个失败换了另一个。
  - id: review-2
    title: { en: Review again, zh: 再次审查 }
    final: { en: A heavy parcel escapes the freight charge., zh: 有重货包裹漏收了运费。 }
    findings:
      - id: F-02
        priority: high
        place: src/shipping.js:2
        trigger: { en: A parcel of 25 kg that is worth $150., zh: 一个重 25 千克、价值 150 美元的包裹。 }
        wrong: { en: It ships free instead of paying $30., zh: 本该收 30 美元，却包邮了。 }
        cause: { en: Price is looked at before weight., zh: 先判断了金额，后判断重量。 }
        check: npx vitest run tests/freight.test.js
    note:
      en: 'Taken alone, this is a sound finding. But compare its trigger with that of F-01: it is the same order.'
      zh: 单独看，这条审查发现没有毛病。可是对照一下 F-01 的触发条件：说的是同一笔订单。
  - id: freight-first
    title: { en: Freight first, zh: 重货优先 }
    patch: |
      *** Begin Patch
      *** Update File: src/shipping.js
      @@
      +  if (kg >= 25) return 30;
         if (total >= 100 && kg > 20) return 0;
      *** End Patch
    expect: ok
  - id: end-2
    expect: error
    title: { en: End round 2, zh: 结束第 2 轮 }
    final: { en: Heavy parcels pay freight again., zh: 重货包裹重新收运费了。 }
    note:
      en: >-
        Each repair broke what the other fixed. The diff has grown and the evidence has not, so the loop
        stops with four rounds to spare, and sets out both options.
      zh: 两次修复各自破坏了对方修好的东西。差异变大了，证据却没有增加，所以循环在还剩四轮时就停下，并列出两个选项。

turns:
  - from: resume
    task:
      en: >-
        Freight wins: we cannot carry heavy parcels at a loss. The promotion is for parcels of up to 20 kg.
        You may correct its test and the rules.
      zh: 以重货规则为准，我们不能亏本运重货。包邮只适用于 20 千克以内的包裹。可以修改包邮测试和规则文档。
    decision: { closes: [F-01] }
    done: { protect: [tests/freight.test.js] }
    model:
      - id: reread
        title: { en: Read the rules, zh: 重读规则 }
        shell: cat docs/rules.md tests/promotion.test.js && git diff
        expect: ok
        note:
          en: >-
            The loop resumes from its saved record. The decision has closed F-01, and the ledger still holds
            the first two rounds.
          zh: 循环从保存的记录恢复。这个决定关闭了 F-01，前两轮仍然留在循环账本里。
      - id: review-3
        title: { en: Review afresh, zh: 重新审查 }
        final:
          en: The test, the rules and my two special cases all still assume the old promotion.
          zh: 测试、规则文档和我加的两个特例，都还停留在旧的包邮规则上。
        findings:
          - id: F-03
            priority: high
            place: tests/promotion.test.js:4
            files: [docs/rules.md, src/shipping.js]
            trigger: { en: The promotion’s test order weighs 25 kg., zh: 包邮测试用的订单重 25 千克。 }
            wrong: { en: It expects free shipping that is no longer offered., zh: 它期望的包邮已经不适用了。 }
            cause: { en: The promotion had no weight limit., zh: 包邮规则原先没有重量上限。 }
            check: npx vitest run tests/promotion.test.js
      - id: apply
        title: { en: Apply the decision, zh: 落实决定 }
        patch: |
          *** Begin Patch
          *** Update File: docs/rules.md
          @@
          -- Promotion: every order of $100 or more ships free. It is meant to raise the size of orders.
          +- Promotion: an order of $100 or more ships free up to 20 kg. It is meant to raise the size of orders.
          *** Update File: tests/promotion.test.js
          @@
          -const order = { total: 150, kg: 25 };
          +const order = { total: 150, kg: 20 };
          *** Update File: src/shipping.js
          @@
          -  if (kg >= 25) return 30;
          -  if (total >= 100 && kg > 20) return 0;
          *** End Patch
        expect: ok
        note:
          en: >-
            Both special cases go, and the code is as it was at the start. A test changes, but only because a
            person changed the rule and allowed it.
          zh: 两个特例都删掉了，代码回到了最初的样子。测试之所以能改，是因为有人改了规则，并且给了授权。
      - id: end-3
        title: { en: End round 3, zh: 结束第 3 轮 }
        final: { en: The promotion now stops at 20 kg., zh: 包邮现在以 20 千克为上限。 }
      - id: last-review
        title: { en: Last review, zh: 最后一次审查 }
        final: { en: The two rules no longer overlap., zh: 两条规则不再重叠了。 }
        note:
          en: One sentence from a person settled what no number of rounds could have.
          zh: 再多修复轮也解决不了的事，人的一句话就解决了。

expect: { ending: completed, reason: verified }

variants:
  - id: undecided
    title: { en: Nobody decides, zh: 没有人来决定 }
    turns: []
    expect: { ending: failed, reason: oscillation }
  - id: rollback
    title: { en: Regressions are rolled back, zh: 出现回归缺陷就回退 }
    repair: { rollback: true }
    turns: []
    steps:
      end-1:
        note:
          en: The promotion test passes, but the freight test breaks, so the change is rolled back.
          zh: 包邮测试通过了，重货测试却失败了，所以这次改动被回退。
      review-2:
        final: { en: F-01 is still open., zh: F-01 仍未解决。 }
        findings: null
        note: null
      freight-first:
        title: { en: Try once more, zh: 再试一次 }
        patch: *free-first
      end-2:
        final: { en: Large orders ship free again., zh: 大额订单又包邮了。 }
        note:
          en: >-
            Rollback keeps the code clean, but cannot settle the conflict. The same failure comes twice in a
            row, and the loop stops.
          zh: 回退能让代码保持干净，却解决不了冲突。同样的失败连续出现两次，循环停止。
    expect: { ending: failed, reason: no_progress }
  - id: asks-first
    title: { en: The review spots the conflict, zh: 审查时就看出冲突 }
    turns: []
    steps:
      test:
        shell: cat docs/rules.md tests/*.js && npm test
      review:
        final: { en: Two tests want different fees for one order., zh: 两个测试对同一笔订单要求不同的运费。 }
        findings:
          - <<: *promotion
            question:
              en: Which rule wins when an order is both large and heavy?
              zh: 一笔订单既是大额又是重货时，以哪条规则为准？
        note:
          en: >-
            The finding carries a question that only the business can answer, so no repair begins. It reaches
            a person with no round spent and no file changed.
          zh: 这条审查发现带着一个只有业务方才能回答的问题，所以不会开始修复。一轮没花、一个文件没改，问题就交到了人手里。
    expect: { ending: failed, reason: handoff }

quiz:
  - id: undecided-ending
    variant: undecided
    predict: ending
    ask:
      en: The second finding is mended, and four rounds are left. How does the turn end?
      zh: 第二条发现修好了，还剩四轮。这个回合的终态会是什么？
    why:
      en: This repair breaks what the last one mended. The loop stops at once, and nothing passes that did not before.
      zh: 这次修复弄坏了上次刚修好的东西。循环立即停止，而且和开始时相比毫无收获。

  - id: write-handoff
    variant: undecided
    fill: handoff
    why:
      en: A good handoff lets someone decide without reading the whole log, and says where to start again.
      zh: 好的交接让人不必读完整份日志就能作出决定，还会说明从哪里接着做。

  - id: second-turn
    ask: { en: Find where the second turn begins., zh: 找出第二个回合开始的地方。 }
    find: [{ event: input_submitted, turn: 2 }]
    why:
      en: The handoff ended the first turn. The decision is a new message, and so a new turn, though the loop’s record carries over.
      zh: 交接时第一个回合就结束了。人的决定是一条新消息，所以是新回合，只是循环的记录沿用了下来。

  - id: audit
    at: { event: loop_started, turn: 2 }
    ask:
      en: You audit someone’s repair loop. Which of these is a fault in it?
      zh: 你在审计别人的修复循环。下面哪一项是它的毛病？
    choice:
      - text: { en: The model’s report decides whether a round passed, zh: 一轮是否通过，由模型的汇报说了算 }
        correct: true
        why:
          en: Validation must be independent of the model. Also look for separate phases, rounds tied to a version, and exits declared first.
          zh: 验证必须独立于模型。此外还要看：阶段是否分开，每轮是否绑定版本，出口是否事先声明。
      - text: { en: It sometimes stops and hands over with rounds to spare, zh: 它有时轮数还没用完就停下来交接 }
        why:
          en: That is a designed exit. Using up the rounds on a conflict would be the fault.
          zh: 这是设计好的出口。在冲突上耗光轮数才是毛病。
      - text: { en: It can be resumed after a person changes a rule, zh: 有人改了规则之后，它还能恢复运行 }
        why:
          en: That is what the saved record is for.
          zh: 保存记录正是为了这个。
